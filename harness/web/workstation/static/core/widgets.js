// Small parts that several tools use.

import { fill, h } from "/static/dom.js";
import { explain, file } from "./server.js";
import { toast } from "./toast.js";
import { track } from "./tracking.js";

const SVG = "http://www.w3.org/2000/svg";
const ICONS = {
  mail: "M3 5h18v14H3zM3 7l9 6.5 9-6.5",
  web: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  planner: "M4 5h16v15H4zM4 10h16M8 3v4M16 3v4M8 14h3M13 17h3",
  records: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  todo: "M4 4h16v16H4zM8 12l3 3 5-6",
  briefing: "M6 3h9l4 4v14H6zM9 11h7M9 14h7M9 17h4",
  assistant: "M4 4h16v12h-9l-4 4v-4H4zM8 8.5h8M8 12h5",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2.2M12 17h.01",
  inbox: "M3 13l3-8h12l3 8v6H3zM3 13h5l1 3h6l1-3h5",
  sent: "M21 3L3 10l7 4 4 7zM21 3L10 14",
  drafts: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  archive: "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  reply: "M9 6l-5 5 5 5M4 11h10a6 6 0 016 6v1",
  everyone: "M12 6l-5 5 5 5M7 6l-5 5 5 5M7 11h9a6 6 0 016 6v1",
  forward: "M15 6l5 5-5 5M20 11H10a6 6 0 00-6 6v1",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  label: "M3 4h9l9 9-8 8L3 11zM7.5 8h.01",
  clip: "M20 11l-8 8a5 5 0 01-7-7l8-8a3.3 3.3 0 015 4.5l-8 8a1.6 1.6 0 01-2.4-2.2L15 7",
  close: "M6 6l12 12M18 6L6 18",
  fold: "M5 17h14",
  plus: "M12 5v14M5 12h14",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  back: "M14 6l-6 6 6 6",
  next: "M10 6l6 6-6 6",
  undo: "M8 4L4 8l4 4M4 8h10a6 6 0 010 12H8",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.2h.01",
  tick: "M5 12l5 5 9-10",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
};

export function icon(name, drawing = ICONS[name]) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", drawing);
  return svg;
}

export const button = (style, onclick, ...content) =>
  h(`button${style}`, { type: "button", onclick }, content);

export function iconButton(name, label, onclick, attributes) {
  const named = { title: label, "aria-label": label, "data-key": label };
  return h("button.quiet.square", { type: "button", onclick, ...named, ...attributes }, icon(name));
}

export const empty = (name, text) => h(".empty", icon(name), h("p", text));

/** Each item is [value, text], or a text that is its own value. */
export const options = (items, chosen) =>
  items
    .map((item) => (Array.isArray(item) ? item : [item, item]))
    .map(([value, text]) => h("option", { value, selected: value === chosen }, text));

export const select = (label, items, chosen, onchange) =>
  h("select", { "aria-label": label, "data-key": label, onchange }, options(items, chosen));

export const searchBox = (label, attributes) =>
  h("input", { type: "search", placeholder: label, "aria-label": label, ...attributes });

export const sideLink = (href, current, ...content) =>
  h("a.side-item", { href, "aria-current": current, "data-key": href }, content);

/** `sign` is 1 or -1 for the column that the rows are sorted by. */
export function sortingHeader(label, numeric, sign, onclick) {
  const order = { 1: "ascending", "-1": "descending" }[sign];
  const sort = h("button", { "data-key": label, onclick }, label);
  return h("th", { class: numeric && "number", "aria-sort": order }, sort);
}

export function say(notice, kind, text) {
  notice.className = `notice ${kind}`;
  notice.textContent = text;
}

export const field = (label, control) => h("label.field", h("span", label), control);

export const definitions = (pairs) =>
  h(
    "dl.facts",
    pairs.map(([term, text]) => [h("dt", term), h("dd", text)]),
  );

/** Only for markup that the server has sanitised. */
export function prose(html) {
  const element = h(".prose");
  element.innerHTML = html;
  return element;
}

export function form(style, onsubmit, ...children) {
  const submit = (event) => {
    event.preventDefault();
    onsubmit();
  };
  return h(`form${style}`, { onsubmit: submit }, children);
}

/** A form that is not sent again until `work` is done, and shows a refusal above its last part. */
export function waitingForm(style, work, ...children) {
  const trouble = h("p.notice.bad", { role: "alert" });
  const send = async () => {
    const submit = element.querySelector("button:not([type])");
    submit.disabled = true;
    await work().catch((error) => fill(trouble, explain(error)));
    submit.disabled = false;
  };
  const element = form(style, send, children.toSpliced(-1, 0, trouble));
  return element;
}

export function dialog(title, ...content) {
  const close = iconButton("close", "Close", () => box.close());
  const box = h(
    "dialog",
    { "aria-label": title, onclose: () => box.remove() },
    h(".stack", h(".row", h("h2.grow", title), close), content),
  );
  document.body.append(box);
  box.showModal();
  return box;
}

export function save(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveFile(name, blob) {
  save(name, blob);
  track("download", name);
}

export const download = (name, path) =>
  file(path).then(
    (blob) => saveFile(name, blob),
    (error) => toast(explain(error), { kind: "bad" }),
  );

export const isTyping = (event) => Boolean(event.target.closest("input, textarea, select, dialog"));

export function matching(query) {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain(query).split(/\s+/).filter(Boolean);
  return (text) => {
    const searched = words.length ? plain(text) : "";
    return words.every((word) => searched.includes(word));
  };
}
