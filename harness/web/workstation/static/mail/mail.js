// The mail tool: folders, the list and the reading pane.

import { betweenClicks, fill, h } from "/static/dom.js";
import { desk } from "../core/desk.js";
import { heading } from "../core/format.js";
import { view } from "../core/server.js";
import { inTurn, sleep, whenChanged } from "../core/signal.js";
import { track } from "../core/tracking.js";
import { button, empty, form, icon, isTyping, searchBox } from "../core/widgets.js";
import { compose } from "./compose.js";
import { draftsChanged, listDrafts } from "./drafts.js";
import { reader } from "./reader.js";
import { draftRow, messageRow } from "./rows.js";

const FOLDERS = ["inbox", "drafts", "sent", "archive", "trash"];
const PAGE = 40;
const AIMING_MILLISECONDS = 500;

export function mailTool() {
  let shown = { folder: "inbox", query: "", unread: false, limit: PAGE };
  let listing = { items: [], next: null, loading: true };
  let selected = null;
  let logged = "";
  let place = 0;

  const folders = h(".folder-list");
  const title = h("h2.grow.line");
  const list = h("ul.bare.messages", { "aria-label": "Messages", onscroll: loadMore });
  const search = searchBox("Search mail", { maxlength: 500 });
  const unread = h("input", {
    type: "checkbox",
    onchange: () => change({ unread: unread.checked }),
  });
  const pane = reader();
  const find = () => change({ query: search.value.trim() });
  let typing;
  search.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(find, search.value ? 400 : 0);
  };

  function change(changes) {
    clearTimeout(typing);
    shown = { ...shown, limit: PAGE, ...changes };
    if ("folder" in changes) track("folder", shown.folder);
    if ("unread" in changes) track("filter", shown.unread ? "unread mail" : "all mail");
    list.scrollTop = 0;
    place = 0;
    refresh();
  }

  function loadMore() {
    const nearEnd = list.scrollTop + 2 * list.clientHeight > list.scrollHeight;
    if (!nearEnd || !listing.next || shown.limit > listing.items.length) return;
    shown = { ...shown, limit: Math.min(shown.limit * 2, 10_000) };
    refresh();
  }

  const refresh = inTurn(async () => {
    const asked = shown;
    if (asked.folder !== "drafts" || asked.query) {
      // A search is logged once; running it again to show new mail is not the subject's doing.
      const log = Boolean(asked.query) && asked.query !== logged;
      const latest = await view("/mail", { ...asked, log, keep: selected }).catch(() => null);
      if (latest) logged = asked.query;
      await betweenClicks();
      if (asked !== shown) return;
      listing = latest ?? listing;
    }
    draw();
  });

  const drawFolders = whenChanged((current, counts) => {
    const open = (folder) => {
      search.value = "";
      change({ folder, query: "" });
    };
    const item = (folder) =>
      h(
        "button.side-item",
        { "aria-current": folder === current, "data-key": folder, onclick: () => open(folder) },
        icon(folder),
        h("span.grow", heading(folder)),
        counts[folder] > 0 && h("span.tally", counts[folder]),
      );
    fill(folders, FOLDERS.map(item));
  });

  // A row that has not changed stays in place, so the pointer and the scrolling keep to it.
  const made = new Map();
  function rowOf(...facts) {
    const key = JSON.stringify(facts);
    if (!made.has(key)) made.set(key, messageRow(...facts));
    return made.get(key);
  }

  function arrange(rows) {
    const [wanted, key] = [new Set(rows), list.querySelector(":focus")?.dataset.key];
    for (const row of [...list.children]) if (!wanted.has(row)) row.remove();
    let next = list.firstChild;
    for (const row of rows) {
      if (row === next) next = next.nextSibling;
      else list.insertBefore(row, next);
    }
    if (key) list.querySelector(`[data-key="${key}"]`)?.focus({ preventScroll: true });
  }

  const drawList = whenChanged((items, drafts, labels, proposed, answered, loading) => {
    const rows = drafts
      ? drafts.map(draftRow)
      : items.map((item) =>
          rowOf(item, labels[item.id], proposed[item.id], answered.includes(item.id)),
        );
    const nothing = shown.query ? "No message has all those words" : "Nothing here";
    arrange(rows.length || (loading && !drafts) ? rows : [h("li", empty("inbox", nothing))]);
  });

  function draw() {
    const { unread: inbox, labels, answered, proposed_labels: proposed } = desk.value;
    const drafts = listDrafts();
    title.textContent = shown.query ? `Results for “${shown.query}”` : heading(shown.folder);
    drawFolders(shown.query ? null : shown.folder, { inbox, drafts: drafts.length });
    drawList(
      listing.items,
      shown.folder === "drafts" && !shown.query && drafts,
      labels,
      proposed,
      answered,
      listing.loading,
    );
    for (const row of list.querySelectorAll("a")) row.ariaCurrent = row.dataset.key === selected;
  }

  // With nothing open, as after filing, the keys go on from where the last one was.
  function neighbour(by) {
    const index = listing.items.findIndex(({ id }) => id === selected);
    return listing.items[index < 0 ? place - Number(by < 0) : index + by];
  }

  function step(by) {
    const next = neighbour(by);
    if (!next) return;
    location.assign(`#mail/${next.id}`);
    list.querySelector(`[data-key="${next.id}"]`)?.focus();
  }

  const element = h(
    "section.mail",
    { "aria-label": "Mail" },
    h(
      ".side.folders",
      button(".primary", () => compose(), icon("drafts"), "New mail"),
      folders,
    ),
    h(
      ".listing",
      form(".search", find, search),
      h(".row.list-head", title, h("label.check.muted", unread, "Unread only")),
      list,
    ),
    pane,
  );
  // New mail pushes the rows down, so it waits while the pointer is on its way to one.
  let aiming = null;
  list.onpointermove = () => {
    aiming = sleep(AIMING_MILLISECONDS);
  };
  desk.watch(async () => {
    for (let waited = null; waited !== aiming; await waited) waited = aiming;
    if (!element.hidden) refresh();
  });
  draftsChanged.watch(draw);

  return {
    element,
    show(id = null) {
      const wasHidden = !pane.showing();
      selected = id;
      const index = listing.items.findIndex((item) => item.id === id);
      if (id) place = Math.max(0, index);
      pane.open(id);
      draw();
      if (wasHidden) refresh();
    },
    hide: () => pane.open(null),
    onKey(event) {
      if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
      const scrolls = pane.element.contains(event.target);
      const keys = {
        ...(!scrolls && { ArrowDown: () => step(1), ArrowUp: () => step(-1) }),
        c: () => compose(),
        "/": () => search.focus(),
        ...pane.keys(),
      };
      if (!Object.hasOwn(keys, event.key)) return;
      event.preventDefault();
      keys[event.key]();
    },
  };
}
