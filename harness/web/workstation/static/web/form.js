// A form as the scenario defines it.

import { h } from "/static/dom.js";
import { act } from "../core/desk.js";
import { control } from "../core/fields.js";
import { keep, onOtherTab, recall } from "../core/storage.js";
import { form } from "../core/widgets.js";

export function pageForm({ id, title, description, fields }) {
  const key = `form:${id}`;
  const controls = fields.map(control);
  const outcome = h("p.notice", { role: "status" });
  const submit = h("button.primary", {}, "Submit");
  const states = () => controls.map((each) => each.state);
  const remember = () => keep(key, states());

  function restore() {
    const kept = recall(key, []);
    for (const [index, each] of controls.entries()) each.state = kept[index];
  }

  function say(kind, text) {
    outcome.className = `notice ${kind}`;
    outcome.textContent = text;
  }

  async function send() {
    const values = Object.fromEntries(fields.map(({ name }, i) => [name, controls[i].answer()]));
    const rescue = [key, states()];
    // Cleared now: after a reload, a filled form beside a queued one would invite a repeat.
    keep(key, null);
    submit.disabled = true;
    say("", "Sending…");
    try {
      const answer = await act("submit_form", { form: id, values }, { rescue });
      say("good", answer ? (answer.result?.note ?? "Done.") : "Proposed.");
    } catch (refusal) {
      say("bad", refusal.message);
    }
    submit.disabled = false;
    restore();
  }

  const element = form(
    ".card.stack",
    send,
    h("h3", {}, title),
    description && h("p.muted", {}, description),
    controls.map((each) => each.element),
    h(".row", {}, submit),
    outcome,
  );
  element.ariaLabel = title;
  element.addEventListener("input", remember);
  onOtherTab(key, restore);
  restore();

  const fieldFor = (classes) => fields.findIndex(({ cls }) => classes.includes(cls));
  return {
    element,
    takes: (classes) => fieldFor(classes) >= 0,
    prefill(classes, record) {
      const index = fieldFor(classes);
      controls[index].state = record;
      say("", "");
      remember();
      const next = controls[index + 1]?.element.querySelector("input, select, textarea");
      (next ?? submit).focus();
    },
  };
}
