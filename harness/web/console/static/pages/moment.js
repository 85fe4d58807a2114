// A subject's tools as they stood at one step, to be read and not worked in.

import { h } from "/static/dom.js";
import { heading, nameIn, shown } from "/workstation/static/core/format.js";
import { select } from "/workstation/static/core/widgets.js";
import { badge, definitions, note, prose, table, tabs } from "../core/parts.js";
import { transcript } from "./transcript.js";

// Each is [title, the part of the moment that it needs, its drawing].
const TOOLS = {
  mail: ["Mail", "folders", mail],
  records: ["Records", "records", records],
  web: ["Web", "pages", web],
  planner: ["Planner", "planner", planner],
  todo: ["To-do", "todos", todos],
  assistant: ["Assistant", "conversation", assistant],
  model: ["Model", "calls", transcript],
};

export function momentView(moment, step, look) {
  const offered = Object.entries(TOOLS).filter(([, [, part]]) => moment[part]);
  const [name, [, , draw] = []] = offered.find(([each]) => each === step.tool) ?? offered[0] ?? [];
  const titles = Object.fromEntries(offered.map(([each, [title]]) => [each, title]));
  const details = Object.entries(step.details)
    .filter(([key]) => key !== "exchange")
    .map(([key, value]) => [heading(key), plain(value, step.names)]);
  return [
    h(
      ".row",
      tabs(titles, name, (tool) => look({ tool })),
      h(".grow"),
      h("span.muted", `In the story: ${shown(moment.date.slice(0, 16))}`),
    ),
    draw?.(moment, step, look) ?? h("div"),
    h(
      ".step",
      { tabindex: 0 },
      h("p", h("strong", step.text), h("span.muted", ` · position ${step.position}`)),
      definitions(details),
    ),
  ];
}

function plain(value, names = {}) {
  if (Array.isArray(value)) return value.map((each) => plain(each, names)).join(", ");
  if (typeof value === "string" && Object.hasOwn(names, value)) return names[value];
  if (typeof value !== "object" || !value) return shown(value);
  return Object.entries(value)
    .map(([key, each]) => `${heading(key)}: ${plain(each, names)}`)
    .join("; ");
}

const pane = (...content) => h(".pane.stack", { tabindex: 0 }, content);

const entry = (id, current, onclick, style, ...lines) =>
  h(
    "button.entry",
    { type: "button", class: style, "aria-current": id === current, "data-key": id, onclick },
    lines.map((line) => h("span.line", line)),
  );

/** A link in the subject's text would lead to a page of theirs, which the console has not. */
function inert(html) {
  const element = prose(html);
  for (const link of element.querySelectorAll("a")) link.removeAttribute("href");
  return element;
}

function mail({ folders, message }, step, look) {
  const holdsIt = (name) => folders[name].some(({ id }) => id === message?.id);
  const folder = step.folder ?? Object.keys(folders).find(holdsIt) ?? "inbox";
  const names = Object.keys(folders).map((name) => [name, heading(name)]);
  const onchange = (event) => look({ folder: event.target.value });
  const row = ({ id, flags, sender, to, subject }) => {
    const who = folder === "sent" ? `To ${to.map(nameIn).join(", ")}` : nameIn(sender);
    const style = flags.includes("seen") ? "" : "unread";
    return entry(id, message?.id, () => look({ mail: id }), style, who, subject);
  };
  return h(
    ".split",
    h(".entries", select("Folder", names, folder, onchange), folders[folder].map(row)),
    message
      ? pane(
          h("h2", message.subject),
          note(
            `${message.sender} to ${message.to.join(", ")} · ${shown(message.date.slice(0, 16))}`,
          ),
          message.html ? inert(message.html) : h("p.body", message.body),
          message.attachments.map(({ name, text }) =>
            h("details", h("summary", name), h("pre", text ?? "This is not text.")),
          ),
        )
      : h(".empty", "No message has been opened."),
  );
}

function records({ records: changed }) {
  const values = (at) => (row) =>
    row.fields.map((each) => each[at] !== null && h("p", plain({ [each[0]]: each[at] })));
  const columns = [
    ["Table", (row) => row.table],
    ["Record", (row) => `${row.id}, ${row.change}`],
    ["At the start", values(1)],
    ["Now", values(2)],
  ];
  return pane(table(columns, changed, "No record has changed yet."));
}

function web({ pages, page }, _step, look) {
  const link = ({ id, title, site }) =>
    entry(id, page?.id, () => look({ page: id }), "", title, site);
  const listing = ({ title, columns, rows }) => [
    title && h("h3", title),
    table(
      columns.map((name, at) => [heading(name), (row) => shown(row[at])]),
      rows,
      "Nothing is listed.",
    ),
  ];
  return h(
    ".split",
    h(".entries", pages.map(link)),
    page
      ? pane(
          h("h2", page.title),
          inert(page.html),
          page.tables.map(listing),
          page.forms.length > 0 && note(`Forms: ${page.forms.map((f) => f.title).join(", ")}`),
        )
      : h(".empty", "No page has been opened."),
  );
}

/** The rows that the step was about come first. */
function planner({ planner: { note: words, columns, rows } }, { details }) {
  const touched = ([id]) => Object.values(details).includes(id);
  const cell = (row, at) => {
    const lines = [row[1][at]].flat().map((value) => h("p", shown(value)));
    return at === 0 && touched(row) ? h("mark", row[1][at]) : lines;
  };
  return pane(
    note(words),
    table(
      columns.map((name, at) => [name, (row) => cell(row, at)]),
      Object.entries(rows).toSorted((a, b) => touched(b) - touched(a)),
      "Nothing is planned.",
    ),
  );
}

function todos({ todos: items }) {
  const columns = [
    ["To-do", (todo) => todo.text],
    ["State", (todo) => (todo.done ? badge("final", "Done") : badge("open"))],
  ];
  return pane(table(columns, items, "The list is empty."));
}

function assistant({ conversation: { chat, proposals } }) {
  const said = [...chat, ...proposals].toSorted((a, b) => b.time - a.time);
  const columns = [
    ["From", (line) => heading(line.author ?? "assistant")],
    ["Latest first", (line) => line.text ?? line.reason],
    ["Proposal", (line) => line.status && badge(line.status)],
  ];
  return pane(table(columns, said, "Nothing has been said."));
}
