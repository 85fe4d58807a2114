// A table of records that sorts, filters, totals and edits in place.

import { fill, h } from "/static/dom.js";
import { count } from "../core/format.js";
import { explain, path, view } from "../core/server.js";
import { inTurn } from "../core/signal.js";
import {
  button,
  dialog,
  icon,
  iconButton,
  searchBox,
  select,
  sortingHeader,
} from "../core/widgets.js";
import { pageForm } from "../web/form.js";
import { weekView } from "./calendar.js";
import {
  editInDialog,
  labelOf,
  mayEdit,
  recordForm,
  recordLink,
  remove,
  valueText,
} from "./editing.js";
import { fieldFor } from "./record.js";

const PAGE = 100;
const RANGES = { integer: "number", number: "number", date: "date", datetime: "date" };
const YES_NO = [
  ["true", "Yes"],
  ["false", "No"],
];

/** The boxes under a column's heading, each with the test that it makes. */
function filterBoxes(field) {
  const label = labelOf(field);
  const box = (test, element) => ({ field: field.name, test, element });
  const choices = field.type === "boolean" ? YES_NO : field.choices;
  if (choices.length) return [box("is", select(`Filter ${label}`, [["", "All"], ...choices]))];
  const input = (type, word) =>
    searchBox(`${word} ${label}`, { type, step: "any", placeholder: word, title: word });
  const range = RANGES[field.type];
  return range
    ? [box("at_least", input(range, "From")), box("at_most", input(range, "To"))]
    : [box("contains", input("search", "Filter"))];
}

export function tablePage(table) {
  const { type, title, fields } = table;
  const state = { sort: null, descending: false, offset: 0 };
  let [found, editing, log] = [null, null, false];
  const boxes = fields.map(filterBoxes);
  const search = searchBox(`Search ${title}`, { placeholder: "Search" });
  const groupable = fields
    .filter((f) => f.type !== "longtext")
    .map((f) => [f.name, `Totals by ${labelOf(f)}`]);
  const grouping = select("Totals", [["", "No totals"], ...groupable]);
  const [head, body, foot] = [h("tr"), h("tbody"), h(".row.table-foot")];
  const filters = h(
    ".filters",
    fields.map((field, i) => h(".field", h("span", labelOf(field)), h(".row", boxes[i]))),
  );
  const grid = h("div", h(".scroll", { tabindex: 0 }, h("table", h("thead", head), body)), foot);
  const week = table.calendar && weekView(table, () => refresh(true));
  const inWeek = () => week && !week.element.hidden;

  const load = inTurn(async () => {
    const tests = boxes.flat().filter(({ element }) => element.value);
    const given = {
      query: search.value,
      filters: tests.map(({ field, test, element }) => ({ field, test, value: element.value })),
      ...state,
      group_by: grouping.value || null,
      limit: PAGE,
    };
    const asked = inWeek() ? week.search(given) : given;
    const query = { search: JSON.stringify(asked), log };
    log = false;
    try {
      found = { ...(await view(path`/tables/${type}`, query)), group: asked.group_by };
    } catch (error) {
      return fill(foot, h("p.notice.bad", explain(error)));
    }
    if (inWeek()) week.draw(found);
    else if (!found.items.length && state.offset) go({ offset: 0 });
    else if (!editing) draw();
  });

  function refresh(visit) {
    log ||= visit;
    load();
  }

  function go(change, logged = true) {
    Object.assign(state, { offset: 0 }, change);
    editing = null;
    refresh(logged);
  }

  function edit(key) {
    const last = editing;
    editing = key;
    draw();
    if (!key) body.querySelector(`[data-key="${CSS.escape(last)}"]`)?.focus();
  }

  function cell(record, field) {
    const [key, value] = [`${record.id}/${field.name}`, record[field.name]];
    const text = valueText(value, field.cls && found.names);
    const kind = typeof value === "number" ? "number" : field.type;
    if (key === editing) {
      const how = { record, names: found.names, close: () => editing === key && edit(null) };
      return h("td.editing", recordForm(table, [field], how));
    }
    if (found.group || !mayEdit(table, field)) return h("td", { class: kind, title: text }, text);
    const about = {
      "data-key": key,
      title: text,
      "aria-label": `Change ${labelOf(field)} of ${record.id}: ${text}`,
    };
    return h("td", { class: kind }, h("button.cell", { ...about, onclick: () => edit(key) }, text));
  }

  function totalsColumn(name) {
    const named = (wanted) => fields.find((field) => field.name === wanted);
    const [, of, how] = name.match(/^(.+)_(sum|mean)$/) ?? [];
    return named(name) ?? { name, label: named(of) && `${labelOf(named(of))}, ${how}` };
  }

  function draw() {
    const { items, total, next, group } = found;
    const columns = group ? Object.keys(items[0] ?? {}).map(totalsColumn) : fields;
    const header = (field) => {
      const sorted = state.sort === field.name;
      const onclick = () => go({ sort: field.name, descending: sorted && !state.descending });
      const numeric = typeof items[0]?.[field.name] === "number";
      return sortingHeader(labelOf(field), numeric, sorted && (state.descending ? -1 : 1), onclick);
    };
    const deletes = !group && table.may.includes("delete");
    const line = (record) =>
      h(
        "tr",
        !group && h("td", recordLink(record.id)),
        columns.map((field) => cell(record, field)),
        deletes &&
          h(
            "td.choose",
            iconButton("trash", `Delete ${record.id}`, () => remove(record.id)),
          ),
      );
    fill(head, !group && header({ name: "id" }), columns.map(header), deletes && h("td"));
    fill(body, items.map(line));
    const part = total > PAGE ? `${state.offset + 1}–${state.offset + items.length} of ` : "";
    fill(
      foot,
      h("span.muted", total ? part + count(total, "row") : "Nothing to show"),
      state.offset > 0 && button(".small", () => go({ offset: state.offset - PAGE }), "Previous"),
      next && button(".small", () => go({ offset: next }), "Next"),
    );
  }

  for (const box of [search, filters]) {
    // What is typed shows at once, and is logged when it is whole.
    box.addEventListener("input", () => go({}, false));
    box.addEventListener("change", () => refresh(true));
  }
  grouping.onchange = () => go({ sort: null, descending: false });
  const switching = button(".small", switchView, "Week");
  function switchView() {
    [grid.hidden, week.element.hidden] = [week.element.hidden, grid.hidden];
    grouping.hidden = grid.hidden;
    switching.textContent = grid.hidden ? "List" : "Week";
    go({});
  }

  const own = table.forms.filter((form) => !fieldFor(form, table));
  const open = (form) => dialog(table.title, pageForm(form));
  const bar = h(
    ".row.table-head",
    h("h2.grow", title),
    search,
    grouping,
    week && switching,
    own.map((form) => button(".small.primary", () => open(form), form.title)),
    table.may.includes("add") &&
      button(".small.primary", () => editInDialog(table), icon("plus"), "Add"),
  );
  return { type, refresh, element: h(".card.data", bar, filters, grid, week) };
}
