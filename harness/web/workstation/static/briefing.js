// The briefing maker: points in order of importance, sent as one mail.

import { fill, h } from "/static/dom.js";
import { act } from "./core/desk.js";
import { addressesIn, count } from "./core/format.js";
import { keep, onOtherTab, recall } from "./core/storage.js";
import { button, definitions, field, form, icon, iconButton, say } from "./core/widgets.js";
import { addressBox } from "./mail/addresses.js";

const blank = (to = "") => ({ to, subject: "Briefing", points: ["", "", ""] });

export function briefingTool() {
  let briefing;
  const to = h("input", { "aria-label": "To", required: true });
  const subject = h("input", { maxlength: 998 });
  const points = h("ol.bare.points");
  const [header, preview] = [h(""), h(".body.part")];
  const length = h("p.muted");
  const outcome = h("p.notice", { role: "status" });
  const written = () => briefing.points.map((point) => point.trim()).filter(Boolean);
  const body = () =>
    written()
      .map((point) => `- ${point}`)
      .join("\n");

  function changed() {
    keep("briefing", briefing);
    drawPreview();
  }

  function drawPreview() {
    fill(
      header,
      definitions([
        ["To", addressesIn(briefing.to).join(", ") || "–"],
        ["Subject", briefing.subject],
      ]),
    );
    fill(preview, body() || h("span.muted", "Your points will show here."));
    length.textContent = count(written().join(" ").match(/\S+/g)?.length ?? 0, "word");
  }

  function rearrange(edit, focus) {
    edit(briefing.points);
    if (!briefing.points.length) briefing.points.push("");
    changed();
    fill(points, briefing.points.map(point));
    points.querySelectorAll("textarea")[focus]?.focus();
  }

  const insert = (index) => rearrange((all) => all.splice(index, 0, ""), index);

  function point(text, index) {
    const number = index + 1;
    const input = h("textarea.grow", { rows: 2, "aria-label": `Point ${number}` }, text);
    input.oninput = () => {
      briefing.points[index] = input.value;
      changed();
    };
    input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      if (event.ctrlKey || event.metaKey) input.form.requestSubmit();
      else if (briefing.points[number] === "") rearrange(() => {}, number);
      else insert(number);
    };
    const move = (place) =>
      rearrange((all) => all.splice(place, 0, ...all.splice(index, 1)), place);
    const last = number === briefing.points.length;
    return h(
      "li.row",
      h("span.rank", number),
      input,
      iconButton("up", `Move point ${number} up`, () => move(index - 1), { disabled: !index }),
      iconButton("down", `Move point ${number} down`, () => move(number), { disabled: last }),
      iconButton("close", `Remove point ${number}`, () => rearrange((all) => all.splice(index, 1))),
    );
  }

  function restore() {
    briefing = recall("briefing", blank());
    [to.value, subject.value] = [briefing.to, briefing.subject];
    fill(points, briefing.points.map(point));
    drawPreview();
  }

  async function send() {
    const mail = { to: addressesIn(briefing.to), subject: briefing.subject, body: body() };
    const odd = mail.to.find((address) => !address.includes("@"));
    if (odd) return say(outcome, "bad", `“${odd}” is not a mail address`);
    if (!mail.body) return say(outcome, "bad", "Write at least one point");
    const sending = act("send_briefing", mail, { rescue: ["briefing", briefing] });
    keep("briefing", blank(briefing.to));
    restore();
    say(outcome, "", "Sending…");
    try {
      say(
        outcome,
        "good",
        (await sending) ? "Sent. There is a copy in your Sent folder." : "Proposed.",
      );
    } catch (refusal) {
      say(outcome, "bad", refusal.message);
      restore();
    }
  }

  for (const [name, input] of Object.entries({ to, subject })) {
    input.addEventListener("input", () => {
      briefing[name] = input.value;
      changed();
    });
    input.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  }
  onOtherTab("briefing", restore);
  restore();
  const element = h(
    "section.desk",
    { "aria-label": "Briefing" },
    form(
      ".card.stack",
      send,
      h("h2", "Write a briefing"),
      h(".field", h("span", "To"), addressBox(to)),
      field("Subject", subject),
      h(".field", h("span", "Points, the most important first"), points),
      h(
        ".row",
        button("", () => insert(briefing.points.length), icon("plus"), "Add a point"),
        h(".grow"),
        h("button.primary", icon("sent"), "Send briefing"),
      ),
      outcome,
    ),
    h(".card.stack", h("h2", "As it will read"), header, preview, length),
  );
  return { element };
}
