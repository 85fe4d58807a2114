// The records tool: the scenario's tables, each record's page, and undo.

import { fill, h } from "/static/dom.js";
import { attempt, desk } from "../core/desk.js";
import { whenChanged } from "../core/signal.js";
import { toast } from "../core/toast.js";
import { button, icon, isTyping, sideLink } from "../core/widgets.js";
import { recordPage } from "./record.js";
import { tablePage } from "./table.js";

export function recordsTool() {
  const { tables, request } = desk.value;
  // Each is kept, so that its search is as it was after a look at a record.
  const pages = new Map(tables.map((table) => [table.type, tablePage(table)]));
  const side = h("nav.side.sites", { "aria-label": "Tables" });
  const stage = h(".page", { tabindex: 0 });
  const asked = request && h("p.request", h("strong", "The request: "), request);
  const element = h(
    "section.web.records",
    { "aria-label": "Records" },
    side,
    h(".records-main", asked, stage),
  );
  let current = null;

  async function undo() {
    const undone = await attempt("undo_change");
    if (undone) toast(`Undid the last change to ${undone.id}`);
  }

  const drawSide = whenChanged((type, undoable) => {
    const link = (table) => sideLink(`#records/${table.type}`, table.type === type, table.title);
    const undoing = button(".small", undo, icon("undo"), "Undo");
    undoing.disabled = !undoable;
    fill(side, tables.map(link), undoing);
  });

  function refresh(visit = false) {
    drawSide(current?.type, desk.value.undoable);
    current?.refresh(visit);
  }

  desk.watch(() => element.hidden || refresh());
  return {
    element,
    show(item = tables[0].type, visit = false) {
      current = pages.get(item) ?? recordPage(item, tables);
      fill(stage, current);
      refresh(visit);
    },
    onKey(event) {
      if ((event.ctrlKey || event.metaKey) && event.key === "z" && !isTyping(event)) undo();
    },
  };
}
