// The pieces that pages are made of.

import { fill, h } from "/static/dom.js";
import { heading } from "/workstation/static/core/format.js";
import { toast } from "/workstation/static/core/toast.js";
import { explain } from "./server.js";

export { definitions, dialog, prose } from "/workstation/static/core/widgets.js";
export { toast };

const ROWS_AT_ONCE = 200;
const LABELS = { no_show: "No-show", absent: "Missed a session" };
const TONES = {
  good: ["active", "running", "final", "connected", "accepted"],
  warn: ["paused", "provisional", "no_show", "absent", "dropout", "abandoned"],
  bad: ["excluded", "withdrawn", "failed_skills", "declined", "offline"],
};

export const complain = (error) => toast(explain(error), { kind: "bad" });

/** A button that waits for its work, so that a double click does it once, and shows a refusal. */
export function action(style, label, work, attributes) {
  const onclick = async () => {
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    try {
      await work();
    } catch (error) {
      complain(error);
      if (!error.status) console.error(error);
    }
    element.ariaBusy = null;
  };
  const element = h(`button${style}`, { type: "button", onclick, ...attributes }, label);
  return element;
}

/** A button that asks for a file. */
export function fileButton(style, label, work) {
  const onchange = async () => {
    const [file] = input.files;
    if (file) await work(file).catch(complain);
    input.value = "";
  };
  const accept = ".csv,.tsv,.txt,.xlsx";
  const input = h("input.unseen", { type: "file", accept, onchange });
  return h(`label.button${style}`, input, label);
}

export function badge(state, text = LABELS[state] ?? heading(state)) {
  const tone = Object.keys(TONES).find((name) => TONES[name].includes(state));
  return h("span.badge", { class: tone }, text);
}

export const minutes = (seconds) => `${Number((seconds / 60).toFixed(1))} min`;
export const note = (...content) => h("p.muted", content);
export const notices = (texts, tone = "warn") => texts.map((t) => h(`p.notice.${tone}`, t));
export const buttons = (...children) => h(".row.wrap", children);

export const card = (title, tools, ...content) =>
  h("section.card.stack", h(".row.wrap", h("h2.grow", title), tools), content);

export const meter = (value, label) => h("progress", { value, max: 1, "aria-label": label });

/** A column is [heading, (row) => cell, class]. `view` remembers how many rows were asked for. */
export function table(columns, rows, none, view = {}) {
  if (!rows.length) return note(none);
  const used = columns.filter(Boolean);
  const title = ([text, , style]) =>
    h("th", { scope: "col", class: style }, text || h("span.unseen", "Actions"));
  const line = (row) =>
    h(
      "tr",
      used.map(([, cell, style]) => h("td", { class: style }, cell(row))),
    );
  const element = h(".table", { tabindex: 0 });
  const draw = (limit) => {
    view.limit = limit;
    const left = rows.length - limit;
    return fill(
      element,
      h("table", h("thead", h("tr", used.map(title))), h("tbody", rows.slice(0, limit).map(line))),
      left > 0 && action(".quiet", `Show more (${left} left)`, () => draw(limit * 2)),
    );
  };
  return draw(view.limit ?? ROWS_AT_ONCE);
}

/** One of several views, as buttons. */
export const tabs = (names, chosen, choose) =>
  h(
    ".tabs",
    Object.entries(names).map(([name, label]) =>
      action("", label, () => choose(name), { "aria-pressed": name === chosen, "data-key": name }),
    ),
  );

/** A link that cannot be shown again. */
export function secret(link) {
  const box = h("input.grow", { value: link, readonly: true, "aria-label": "Link" });
  const copy = () => {
    box.select();
    // navigator.clipboard needs HTTPS, which a laboratory's network may lack.
    if (document.execCommand("copy")) button.textContent = "Copied";
  };
  const button = action("", "Copy", copy);
  return h(".row", box, button);
}
