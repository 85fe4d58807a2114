// The scenario's web: its pages by site, with their tables and forms.

import { fill, h } from "/static/dom.js";
import { desk } from "../core/desk.js";
import { explain, path, view } from "../core/server.js";
import { inTurn, whenChanged } from "../core/signal.js";
import { download, empty, prose, sideLink } from "../core/widgets.js";
import { pageForm } from "./form.js";
import { dataTable } from "./table.js";

export function webTool() {
  const sites = h("nav.side.sites", { "aria-label": "Pages" });
  const stage = h(".page", { tabindex: 0 });
  const element = h("section.web", { "aria-label": "Web" }, sites, stage);
  let wanted = null;
  let visit = false;
  let drawn = null;

  const drawSites = whenChanged((pages, current) => {
    const link = ({ id, title, fresh }) =>
      sideLink(
        path`#web/${id}`,
        id === current,
        h("span.grow", title),
        fresh && h("span.badge.label", "New"),
      );
    const groups = [...Map.groupBy(pages, (page) => page.site)];
    fill(
      sites,
      groups.map(([site, members]) => [site && h("h2", site), members.map(link)]),
    );
  });

  const refresh = inTurn(async () => {
    const [id, log] = [wanted, visit];
    drawSites(desk.value.pages, id);
    if (!id) {
      drawn = null;
      return fill(stage, empty("web", "Choose a page"));
    }
    try {
      const page = await view(path`/pages/${id}`, { log });
      if (id !== wanted) return;
      visit = false;
      draw(page);
    } catch (error) {
      if (drawn?.id === id) return;
      drawn = null;
      fill(stage, empty("warning", explain(error)));
    }
  });

  /** New rows go into the tables in place, so that nobody's typing is disturbed. */
  function draw(page) {
    const shape = JSON.stringify({ ...page, tables: page.tables.map((table) => table.columns) });
    if (shape !== drawn?.shape) {
      if (page.id !== drawn?.id) stage.scrollTop = 0;
      drawn = { id: page.id, shape, tables: build(page) };
    }
    for (const [index, table] of drawn.tables.entries()) table.update(page.tables[index]);
  }

  function build({ id, site, title, html, tables, forms }) {
    const cards = forms.map(pageForm);
    const parts = tables.map((table, index) => {
      const save = () =>
        download(`${table.title || title}.csv`, path`/pages/${id}/tables/${index}`);
      return dataTable(table, { save, forms: cards });
    });
    const content = [html && h(".card", prose(html)), parts];
    fill(
      stage,
      h(".page-head", h("p.site", site), h("h2", title)),
      h(
        ".stack.page-body",
        { class: cards.length > 0 && tables.length > 0 && "with-forms" },
        h(".stack", content),
        cards.length > 0 && h(".stack.forms", cards),
      ),
    );
    return parts;
  }

  desk.watch(() => element.hidden || refresh());
  return {
    element,
    show(id = null) {
      [wanted, visit] = [id, true];
      refresh();
    },
  };
}
