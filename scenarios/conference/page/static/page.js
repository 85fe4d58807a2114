// The planner: a day's rooms by time, with a tray, problems and details at its side.

import { fill, h } from "/static/dom.js";
import { attempt, desk, has } from "/workstation/static/core/desk.js";
import { amount, count, dayOf, spanOf } from "/workstation/static/core/format.js";
import { status } from "/workstation/static/core/news.js";
import { whenChanged } from "/workstation/static/core/signal.js";
import { keep, recall } from "/workstation/static/core/storage.js";
import { toast } from "/workstation/static/core/toast.js";
import { track } from "/workstation/static/core/tracking.js";
import {
  button,
  download,
  icon,
  isTyping,
  matching,
  select as picker,
  searchBox,
} from "/workstation/static/core/widgets.js";
import { board, canUndo, dayOfRow, isOn, refreshBoard, undo } from "./board.js";
import { details } from "./details.js";
import { noteFact, resumeNoting } from "./facts.js";
import { grid } from "./grid.js";
import { lists } from "./lists.js";
import { enableMoving } from "./moving.js";

const COLLATOR = new Intl.Collator("en", { numeric: true });
// Pixels to the minute.
const ZOOMS = { Small: 0.65, Medium: 1, Large: 2 };

export const tool = {
  title: "Planner",
  keys: "Space picks a gathering up, arrows move it, Enter puts it down, Ctrl+Z undoes",
  make: planner,
};

function planner() {
  let dayId = recall("day");
  // Each day's columns keep their order while the planner is in view, so that none jumps.
  const orders = new Map();
  const marks = { selected: null, lifted: null, fits: null };
  const today = () => board.value.days.find(({ id }) => id === dayId) ?? board.value.days[0];
  const [sheet, groups, panel] = [grid(), lists(), details(today)];
  const [tabs, totals] = [h(".tabs"), h(".row.totals")];
  const undoing = button(".small", takeBack, icon("undo"), "Undo");
  const back = button(".small.quiet", () => select(null), icon("back"), "Tray and problems");
  const which = picker("Rooms to show", ["All rooms", "My rooms", "Other rooms"], null, draw);
  const zoom = picker("Size", Object.keys(ZOOMS), null, draw);
  const search = searchBox("Find a gathering");
  search.onchange = () => track("filter", search.value);
  search.value = recall("finding", "");
  search.oninput = () => {
    keep("finding", search.value || null);
    find();
    select(null);
  };

  function find() {
    const fits = matching(search.value);
    const { people, rooms } = board.value;
    const room = (row) => rooms.find(({ id }) => id === row.room)?.name;
    const words = (row) =>
      [row.title, room(row), ...row.speakers.map((id) => people[id])].join(" ");
    marks.fits = search.value.trim() ? (row) => fits(words(row)) : null;
  }

  function roomsOf(day) {
    const { rooms, rows } = board.value;
    const used = new Set([...rows.values()].filter((row) => isOn(row, day)).map((row) => row.room));
    const mine = (room) =>
      used.has(room.id) || ["booked", "asked"].includes(room.days[day.id].state);
    const name = (room) => `${room.building} ${room.name}`;
    const covers = ([from, to]) => from <= day.span[0] && to >= day.span[1];
    const shut = (room) => room.closed.map(spanOf).some(covers);
    const rank = (a, b) =>
      mine(b) - mine(a) || shut(a) - shut(b) || COLLATOR.compare(name(a), name(b));
    if (!orders.has(day.id)) orders.set(day.id, rooms.toSorted(rank));
    const order = new Map(orders.get(day.id).map(({ id }, index) => [id, index]));
    const wanted = (room) => [true, mine(room), !mine(room)][which.selectedIndex];
    return rooms.filter(wanted).sort((a, b) => order.get(a.id) - order.get(b.id));
  }

  const drawTabs = whenChanged((days, current) => {
    const tab = ({ id, span, broken }) =>
      h(
        "button",
        {
          "data-day": id,
          "data-key": id,
          "aria-pressed": id === current,
          onclick: () => setDay(id),
        },
        dayOf(span[0]),
        broken > 0 && h("span.badge.bad", { title: `${broken} cannot go ahead` }, broken),
      );
    fill(tabs, days.map(tab));
  });

  const drawTotals = whenChanged((spent, allowance, requests, unpublished) => {
    // No gauge: the budget is only a ceiling, and points go long before it is reached.
    const ceiling = allowance !== null && ` (keep it low; the ceiling is ${amount(allowance)})`;
    const over = ceiling && spent > allowance;
    fill(
      totals,
      h("span", { class: over && "danger" }, "Spent ", h("strong", amount(spent)), ceiling),
      h("span.muted", count(requests, "room request")),
      h(".grow"),
      ["schedule", "prices"].map((name) =>
        button(
          ".small.quiet",
          () => download(`${name}.csv`, `/planner/${name}.csv`),
          icon("download"),
          `${name}.csv`,
        ),
      ),
      unpublished > 0 && has("web")
        ? button(".small.primary", publish, `Publish ${count(unpublished, "change")}`)
        : h("span.muted", unpublished ? `${unpublished} unpublished` : "Website up to date"),
    );
  });

  function draw() {
    if (!board.value?.days.length || element.hidden) return;
    const { days, spent, allowance, room_requests: requests } = board.value;
    const rows = [...board.value.rows.values()];
    const broken = rows.filter((row) => row.trouble === "hard");
    const day = today();
    if (!zoom.dataset.chosen) {
      zoom.value =
        rows.filter((row) => row.minutes < 45).length > rows.length / 2 ? "Large" : "Medium";
      zoom.dataset.chosen = true;
    }
    drawTabs(
      days.map((each) => ({ ...each, broken: broken.filter((r) => isOn(r, each)).length })),
      day.id,
    );
    drawTotals(spent, allowance, requests, rows.filter((row) => !row.published).length);
    undoing.disabled = !canUndo();
    sheet.draw({ day, rooms: roomsOf(day), scale: ZOOMS[zoom.value], marks });
    groups.element.hidden = Boolean(marks.selected);
    back.hidden = panel.element.hidden = !marks.selected;
    if (!marks.selected) groups.draw(marks.fits);
  }

  function setDay(id) {
    if (id === today().id) return;
    dayId = id;
    keep("day", id);
    track("day", id);
    draw();
  }

  function reveal(id) {
    const row = board.value.rows.get(id);
    const day = row && dayOfRow(row);
    if (!day) return;
    setDay(day.id);
    if (!sheet.shown().rooms.some((room) => room.id === row.room)) which.selectedIndex = 0;
    draw();
    sheet.reveal(row.room, row.from, row.minutes);
  }

  async function select(id) {
    if (id) track("gathering", id);
    keep("selected", id);
    await panel.show(id);
    marks.selected = id;
    draw();
  }

  function takeBack() {
    reveal(undo());
  }

  async function publish() {
    if (await attempt("publish_schedule")) toast("The website now shows your schedule");
  }

  const element = h(
    "section.planner",
    { "aria-label": "Planner" },
    h(".planner-side", search, h(".side-scroll", back, panel.element, groups.element)),
    h(
      ".row.wrap.planner-bar",
      tabs,
      h(
        ".row",
        which,
        zoom,
        button(".small", () => noteFact(), icon("drafts"), "Note a change"),
        undoing,
      ),
    ),
    sheet.element,
    totals,
  );
  element.addEventListener("click", async ({ target }) => {
    const { gathering, room } = target.closest("[data-gathering], [data-room]")?.dataset ?? {};
    const fromList = gathering && !sheet.element.contains(target);
    if (fromList) reveal(gathering);
    if (gathering ?? room) await select(gathering ?? room);
    if (fromList) back.focus();
  });
  enableMoving(element, {
    grid: sheet,
    setDay,
    step: () => (zoom.value === "Large" ? 5 : 15),
    lift(id) {
      marks.lifted = id;
      sheet.draw();
    },
    focus(id) {
      reveal(id);
      sheet.element
        .querySelector(`[data-gathering="${CSS.escape(id)}"]`)
        ?.focus({ preventScroll: true });
    },
  });
  board.watch(() => {
    draw();
    panel.refresh();
  });
  desk.watch(() => element.hidden || refreshBoard());
  board.next().then(async () => {
    find();
    marks.selected = recall("selected");
    await panel.show(marks.selected);
    draw();
    resume();
  });
  const resume = () =>
    board.value && !element.hidden && status.value.phase === "running" && resumeNoting();
  const onPhase = whenChanged(resume);
  status.watch(({ phase }) => onPhase(phase));
  refreshBoard();

  return {
    element,
    async show() {
      const stale = board.value;
      orders.clear();
      draw();
      await refreshBoard();
      if (board.value === stale) return;
      orders.clear();
      draw();
    },
    onKey(event) {
      if (isTyping(event) || event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      takeBack();
    },
  };
}
