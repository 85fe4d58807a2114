// A form as the scenario defines it.

import { h } from "/static/dom.js";
import { act } from "../core/desk.js";
import { control } from "../core/fields.js";
import { keep, onOtherTab, recall } from "../core/storage.js";
import { form, say } from "../core/widgets.js";

/** `given` has the values that the page has settled already. */
export function pageForm({ id, title, description, fields, given = {} }) {
  const key = ["form", id, ...Object.values(given)].join(":");
  const controls = fields.map(control);
  const outcome = h("p.notice", { role: "status" });
  const submit = h("button.primary", "Submit");
  const states = () => controls.map((each) => each.state);
  const remember = () => keep(key, states());

  function restore() {
    const kept = recall(key, []);
    for (const [index, each] of controls.entries()) each.state = kept[index];
  }

  async function send() {
    const values = Object.fromEntries(fields.map(({ name }, i) => [name, controls[i].answer()]));
    const rescue = [key, states()];
    // Cleared now: after a reload, a filled form beside a queued one would invite a repeat.
    keep(key, null);
    submit.disabled = true;
    say(outcome, "", "Sending…");
    try {
      const answer = await act(
        "submit_form",
        { form: id, values: { ...values, ...given } },
        { rescue },
      );
      say(outcome, "good", answer ? (answer.result?.note ?? "Done.") : "Proposed.");
    } catch (refusal) {
      say(outcome, "bad", refusal.message);
    }
    submit.disabled = false;
    restore();
  }

  const element = form(
    ".card.stack",
    send,
    h("h3", title),
    description && h("p.muted", description),
    controls,
    h(".row", submit),
    outcome,
  );
  element.ariaLabel = title;
  element.addEventListener("input", remember);
  onOtherTab(key, restore);
  restore();

  return {
    id,
    title,
    element,
    size: fields.length,
    /** `choices` has a record for some of the fields, by name. */
    prefill(choices) {
      for (const [index, { name }] of fields.entries())
        if (choices[name]) controls[index].state = choices[name];
      say(outcome, "", "");
      remember();
      const next = controls[fields.findIndex(({ name }) => !choices[name])];
      (next?.element.querySelector("input, select, textarea") ?? submit).focus();
    },
    /** Submit once for each of these, and leave the fields alone. */
    async submitAll(rows) {
      say(outcome, "", "Sending…");
      const sent = rows.map((choices) => {
        const values = Object.fromEntries(fields.map(({ name }) => [name, choices[name].id]));
        return act("submit_form", { form: id, values });
      });
      const refusals = (await Promise.allSettled(sent)).flatMap(({ reason }) => reason ?? []);
      const tally = `${rows.length - refusals.length} of ${rows.length} done`;
      say(
        outcome,
        refusals.length ? "bad" : "good",
        [tally, ...refusals.map((r) => r.message)].join(". "),
      );
    },
  };
}
