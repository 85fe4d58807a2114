// One day's rooms by time. Only the columns in sight are drawn, so size costs nothing.

import { fill, h } from "/static/dom.js";
import { amount, heading, hourOf, momentOf, spanOf } from "/workstation/static/core/format.js";
import { view } from "/workstation/static/core/server.js";
import { inTurn } from "/workstation/static/core/signal.js";
import { icon } from "/workstation/static/core/widgets.js";
import { board, isOn } from "./board.js";

// In pixels. The stylesheet takes them from here.
const NARROWEST = 126;
const WIDEST = 260;
const RULER = 52;
const HEAD = 66;
const REST_MILLISECONDS = 30;
// A card lower than this has room for less.
const HEIGHTS = Object.entries({ sliver: 15, short: 38, tight: 55 });
const BOOKING_STATES = {
  booked: ["Booked", "good"],
  asked: ["Asked for", "warn"],
  held: ["Held", "bad"],
};

export function bookingBadge({ state, declined }) {
  const [text, kind] = declined ? ["Declined", "bad"] : (BOOKING_STATES[state] ?? ["Free"]);
  return h("span.badge", { class: kind }, text);
}

const spokenPlace = (room, minute, minutes) =>
  `${room.name}, ${hourOf(minute)}–${hourOf(minute + minutes)}`;

export function grid() {
  const ruler = h(".ruler", { "aria-hidden": true });
  const ghost = h(".ghost", { hidden: true });
  const voice = h(".unseen", { role: "status" });
  const sheet = h(".sheet", ruler, ghost);
  const element = h(".grid", { tabindex: 0, role: "group", "aria-label": "Schedule" }, sheet);
  const columns = new Map();
  let [day, rooms, scale, marks, width] = [null, [], 1, {}, NARROWEST];
  let byRoom = new Map();
  let size = { width: 0, height: 0, left: 0, top: 0 };

  const first = () => Math.floor(day.span[0] / 60) * 60;
  const top = (minute) => (minute - first()) * scale;
  const box = (from, to) => ({ top: `${HEAD + top(from)}px`, height: `${(to - from) * scale}px` });

  function draw(given = {}) {
    const afresh = given.day && given.day.id !== day?.id;
    ({ day = day, rooms = rooms, scale = scale, marks = marks } = given);
    if (!day) return;
    const today = [...board.value.rows.values()].filter((row) => isOn(row, day));
    byRoom = Map.groupBy(today, (row) => row.room);
    width = Math.floor(Math.min(WIDEST, Math.max(NARROWEST, (size.width - RULER) / rooms.length)));
    const sizes = { ruler: RULER, head: HEAD, column: width, hour: 60 * scale };
    for (const [name, value] of Object.entries(sizes))
      sheet.style.setProperty(`--${name}`, `${value}px`);
    sheet.style.width = `${RULER + rooms.length * width}px`;
    sheet.style.height = `${HEAD + top(day.span[1])}px`;
    const hours = [];
    for (let minute = first(); minute < day.span[1]; minute += 60) hours.push(minute);
    const hour = (minute) =>
      h("span", { style: { top: `${HEAD + top(minute)}px` } }, hourOf(minute));
    fill(ruler, h(".corner"), hours.map(hour));
    drawColumns(afresh);
    if (afresh) requestAnimationFrame(() => setTimeout(drawColumns, REST_MILLISECONDS));
  }

  /** `hurried` leaves out what scrolling or the Tab key would reach, to show a new day sooner. */
  function drawColumns(hurried = false) {
    const spare = hurried ? 0 : 1;
    const from = Math.max(0, Math.floor(size.left / width) - spare);
    const inSight = rooms.slice(from, Math.ceil((size.left + size.width - RULER) / width) + spare);
    const showing = (row) =>
      top(row.to) > size.top && top(row.from) < size.top + size.height - HEAD;
    for (const [id, column] of columns) {
      if (inSight.some((room) => room.id === id)) continue;
      column.element.remove();
      columns.delete(id);
    }
    for (const [offset, room] of inSight.entries()) {
      if (!columns.has(room.id)) {
        const element = h(".column");
        sheet.insertBefore(element, columns.get(inSight[offset + 1]?.id)?.element ?? null);
        columns.set(room.id, { element });
      }
      const column = columns.get(room.id);
      const rows = (byRoom.get(room.id) ?? []).filter((row) => !hurried || showing(row));
      const state = JSON.stringify([room, day.id, scale, board.value.closed, rows, rows.map(look)]);
      column.element.style.left = `${RULER + (from + offset) * width}px`;
      if (state !== column.state) fill(column.element, contents(room, rows));
      column.element.classList.toggle("unbooked", room.days[day.id].state !== "booked");
      column.state = state;
    }
  }

  const look = (row) =>
    [
      row.trouble,
      row.id === marks.selected && "selected",
      row.id === marks.lifted && "lifted",
      marks.fits && !marks.fits(row) && "faded",
      HEIGHTS.find(([, pixels]) => row.minutes * scale < pixels)?.[0],
    ]
      .filter(Boolean)
      .join(" ");

  function contents(room, rows) {
    const booking = room.days[day.id];
    const seats = room.seats !== null && `${amount(room.seats)} seats`;
    const head = h(
      "button.room",
      { "data-room": room.id, "data-key": room.id, title: room.name },
      h("strong.line", room.name),
      h("span.line.muted", room.building),
      h("span.row", h("span.grow.line", seats), bookingBadge(booking)),
    );
    const shut = [...room.closed, ...board.value.closed]
      .map(spanOf)
      .map(([from, to]) => [Math.max(from, first()), Math.min(to, day.span[1])])
      .filter(([from, to]) => from < to)
      .map((span) => h(".shut", { style: box(...span) }, "Closed"));
    const early = day.span[0] > first() && h(".shut", { style: box(first(), day.span[0]) });
    return [head, early, shut, inLanes(rows).map((placed) => card(room, placed))];
  }

  function card(room, { row, lane, lanes }) {
    const place = spokenPlace(room, row.from, row.minutes);
    const words = [row.title, place, ...row.warnings.map(({ text }) => text)];
    const across = { left: `${(100 * lane) / lanes}%`, width: `${100 / lanes}%` };
    return h(
      "button.gathering",
      {
        class: look(row),
        style: { ...box(Math.max(row.from, first()), Math.min(row.to, day.span[1])), ...across },
        "data-gathering": row.id,
        "data-key": row.id,
        "aria-label": words.join(". "),
        title: words.join("\n"),
      },
      h("strong", row.trouble && icon("warning"), row.title),
      h("span.line", hourOf(row.from), row.audience && ` · ${row.audience} people`),
    );
  }

  let aimed = null;
  const judge = inTurn(async () => {
    const asked = aimed;
    const warnings = asked && (await view("/planner/preview", asked).catch(() => null));
    if (!warnings || asked !== aimed) return;
    const hard = warnings.filter((warning) => warning.hard);
    ghost.classList.add(hard.length ? "hard" : warnings.length ? "soft" : "fine");
    ghost.append((hard.length ? hard : warnings).map(({ kind }) => heading(kind)).join(", "));
    voice.append(warnings.map(({ text }) => `. ${text}`).join(""));
  });

  /** Show where a gathering would land and then its warnings there, or with no target hide it. */
  function preview(row, target) {
    ghost.hidden = !target;
    const { room, minute } = target ?? {};
    const move = target && { gathering: row.id, room: room.id, start: momentOf(minute) };
    if (JSON.stringify(move) === JSON.stringify(aimed)) return;
    aimed = move;
    if (!move) return;
    const end = minute + row.minutes;
    const left = `${RULER + rooms.findIndex(({ id }) => id === room.id) * width}px`;
    Object.assign(ghost.style, box(minute, end), { left });
    ghost.className = "ghost";
    fill(ghost, h("strong", `${hourOf(minute)}–${hourOf(end)}`));
    voice.textContent = `${day.name}, ${spokenPlace(room, minute, row.minutes)}`;
    judge();
  }

  /** The room and the minute under a point of the window. */
  function at(x, y) {
    const [outer, inner] = [element.getBoundingClientRect(), sheet.getBoundingClientRect()];
    const room = rooms[Math.floor((x - inner.left - RULER) / width)];
    const inside = x > outer.left + RULER && x < outer.right && y > outer.top && y < outer.bottom;
    return inside && room ? { room, minute: first() + (y - inner.top - HEAD) / scale } : null;
  }

  function reveal(roomId, minute, minutes) {
    const x = rooms.findIndex(({ id }) => id === roomId) * width;
    const into = (now, from, to, room) => Math.min(from, Math.max(now, to - room));
    const [y, { clientWidth, clientHeight }] = [top(minute), element];
    element.scrollLeft = into(element.scrollLeft, x, x + width, clientWidth - RULER);
    element.scrollTop = into(
      element.scrollTop,
      y - 8,
      y + minutes * scale + 8,
      clientHeight - HEAD,
    );
    scrolled();
  }

  function measure() {
    const { clientWidth: width, clientHeight: height, scrollLeft: left, scrollTop: top } = element;
    size = { width, height, left, top };
  }

  function scrolled() {
    measure();
    if (day) drawColumns();
  }

  element.addEventListener("scroll", scrolled);
  new ResizeObserver(() => {
    if (!element.clientWidth) return;
    measure();
    draw();
  }).observe(element);
  return { element, voice, draw, preview, at, reveal, shown: () => ({ day, rooms }) };
}

/** Gatherings that overlap share the column's width. */
function inLanes(rows) {
  const placed = [];
  let [group, ends] = [[], []];
  for (const row of rows.toSorted((a, b) => a.from - b.from)) {
    if (ends.every((end) => end <= row.from)) [group, ends] = [[], []];
    const free = ends.findIndex((end) => end <= row.from);
    const lane = free < 0 ? ends.length : free;
    ends[lane] = row.to;
    group.push({ row, lane });
    placed.push(group.at(-1));
    for (const each of group) each.lanes = ends.length;
  }
  return placed;
}
