// A table that can be filtered, sorted and saved.

import { fill, h } from "/static/dom.js";
import { count, heading, shown } from "../core/format.js";
import { whenChanged } from "../core/signal.js";
import { track } from "../core/tracking.js";
import {
  button,
  dialog,
  icon,
  iconButton,
  matching,
  searchBox,
  sortingHeader,
} from "../core/widgets.js";

const PAGE = 100;
const FEW = 8;
const COLLATOR = new Intl.Collator("en", { numeric: true });

/** A row can fill in one of `forms`. Ticked rows can each submit one that they fill in whole. */
export function dataTable(first, { save, forms = [] }) {
  const { title, columns } = first;
  let table = first;
  let order = null;
  let limit = PAGE;
  const ticked = new Set();
  const [head, body, foot] = [h("tr"), h("tbody"), h(".row.table-foot")];
  const filter = searchBox(`Filter ${title || "the table"}`, {
    placeholder: "Filter",
    oninput: draw,
  });
  filter.onchange = () => track("filter", filter.value);

  function sortBy(column) {
    order = { column, sign: order?.column === column ? -order.sign : 1 };
    draw();
  }

  function compare({ cells: a }, { cells: b }) {
    const [x, y] = [a[order.column], b[order.column]];
    const numeric = typeof x === "number" && typeof y === "number";
    return order.sign * (numeric ? x - y : COLLATOR.compare(x ?? "", y ?? ""));
  }

  const choicesOf = (form, record) =>
    Object.fromEntries(
      Object.entries(table.fills[form.id]).map(([to, from]) => [to, record[from]]),
    );

  function choose(record, fitting) {
    const fillIn = (form) => form.prefill(choicesOf(form, record));
    if (fitting.length === 1) return fillIn(fitting[0]);
    const pick = (form) => {
      box.close();
      fillIn(form);
    };
    const offers = fitting.map((form) => button("", () => pick(form), form.title));
    const box = dialog(record.id.label, h("p.muted", "Which form is it for?"), offers);
  }

  function submitTicked(form) {
    const records = table.records.filter(({ id }) => ticked.has(id.id));
    const question = `${form.title}, for all ${records.length} ticked rows?`;
    if (records.length > 1 && !confirm(question)) return;
    ticked.clear();
    draw();
    form.submitAll(records.map((record) => choicesOf(form, record)));
  }

  function tickBox(label, records) {
    const ids = records.map(({ id }) => id.id);
    const checked = ids.length > 0 && ids.every((id) => ticked.has(id));
    const onchange = () => {
      for (const id of ids) ticked[checked ? "delete" : "add"](id);
      draw();
    };
    const named = { "aria-label": label, "data-key": label };
    return h("td.tick", h("input", { type: "checkbox", checked, onchange, ...named }));
  }

  function draw() {
    const fitting = forms.filter(({ id }) => table.fills[id]);
    const whole = fitting.filter(({ id, size }) => Object.keys(table.fills[id]).length === size);
    const fits = matching(filter.value);
    const rows = table.rows
      .map((cells, index) => ({ cells, record: table.records?.[index] }))
      .filter(({ cells, record }) => !filter.value || fits(shown([record?.id.id, ...cells])));
    if (order) rows.sort(compare);
    const align = columns.map(
      (_, i) => table.rows.some((r) => typeof r[i] === "number") && "number",
    );
    const header = (name, i) =>
      sortingHeader(heading(name) || "–", align[i], order?.column === i && order.sign, () =>
        sortBy(i),
      );
    const chooser = (record) => {
      const about = {
        "aria-label": `Choose ${record.id.label}`,
        onclick: () => choose(record, fitting),
      };
      return h("td.choose", h("button.small", about, "Choose"));
    };
    const line = ({ cells, record }) =>
      h(
        "tr",
        whole.length > 0 && tickBox(`Tick ${record.id.label}`, [record]),
        cells.map((cell, i) => h("td", { class: align[i] }, shown(cell))),
        fitting.length > 0 && chooser(record),
      );
    const more = () => {
      limit = Number.POSITIVE_INFINITY;
      draw();
    };
    filter.hidden = table.rows.length <= FEW;
    const listed = rows.map(({ record }) => record);
    const all = whole.length > 0 && tickBox("Tick every row", listed);
    fill(head, all, columns.map(header), fitting.length > 0 && h("td"));
    fill(body, rows.slice(0, limit).map(line));
    fill(
      foot,
      h("span.muted", rows.length ? count(rows.length, "row") : "Nothing to show"),
      rows.length > limit && button(".small", more, icon("down"), "Show all"),
      ticked.size > 0 &&
        whole.map((form) =>
          button(".small", () => submitTicked(form), `${form.title}: ${count(ticked.size, "row")}`),
        ),
    );
  }

  const update = whenChanged((latest) => {
    table = latest;
    draw();
  });
  update(first);
  const saving = iconButton("download", "Download for a spreadsheet", save);
  const element = h(
    ".card.data",
    h(".row.table-head", title && h("h3", title), h(".grow"), filter, saving),
    h(".scroll", { tabindex: 0 }, h("table", h("thead", head), body)),
    foot,
  );
  return { element, update };
}
