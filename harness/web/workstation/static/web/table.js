// A table that can be filtered, sorted and saved.

import { fill, h } from "/static/dom.js";
import { count, heading, shown } from "../core/format.js";
import { whenChanged } from "../core/signal.js";
import { track } from "../core/tracking.js";
import { button, icon, iconButton, matching } from "../core/widgets.js";

const PAGE = 100;
const FEW = 8;
const COLLATOR = new Intl.Collator("en", { numeric: true });

/** With `choose`, each row has a button that hands over its record. */
export function dataTable(first, { save, choose }) {
  const { title, columns } = first;
  let table = first;
  let order = null;
  let limit = PAGE;
  const [head, body, foot] = [h("tr"), h("tbody"), h(".row.table-foot")];
  const label = `Filter ${title || "the table"}`;
  const filter = h("input", { type: "search", placeholder: "Filter", "aria-label": label });
  filter.oninput = draw;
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

  function draw() {
    const fits = matching(filter.value);
    const rows = table.rows
      .map((cells, index) => ({ cells, record: table.records?.[index] }))
      .filter(({ cells }) => !filter.value || fits(cells.map(shown).join(" ")));
    if (order) rows.sort(compare);
    const align = columns.map(
      (_, i) => table.rows.some((r) => typeof r[i] === "number") && "number",
    );
    const header = (name, i) =>
      h(
        "th",
        {
          class: align[i],
          "aria-sort": order?.column === i ? (order.sign > 0 ? "ascending" : "descending") : null,
        },
        h("button", { "data-key": name, onclick: () => sortBy(i) }, heading(name) || "–"),
      );
    const line = ({ cells, record }) =>
      h(
        "tr",
        {},
        cells.map((cell, i) => h("td", { class: align[i] }, shown(cell))),
        choose &&
          h(
            "td.choose",
            {},
            h(
              "button.small",
              { "aria-label": `Choose ${record.label}`, onclick: () => choose(record) },
              "Choose",
            ),
          ),
      );
    const more = () => {
      limit = Number.POSITIVE_INFINITY;
      draw();
    };
    filter.hidden = table.rows.length <= FEW;
    fill(head, columns.map(header), choose && h("td"));
    fill(body, rows.slice(0, limit).map(line));
    fill(
      foot,
      h("span.muted", {}, rows.length ? count(rows.length, "row") : "Nothing to show"),
      rows.length > limit && button(".small", more, icon("down"), "Show all"),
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
    {},
    h(".row.table-head", {}, title && h("h3", {}, title), h(".grow"), filter, saving),
    h(".scroll", { tabindex: 0 }, h("table", {}, h("thead", {}, head), body)),
    foot,
  );
  return { element, update };
}
