// The schedule as this page has it, and the moves made on it.

import { attempt, proposing } from "/workstation/static/core/desk.js";
import { minuteOf, momentOf, spanOf } from "/workstation/static/core/format.js";
import { view } from "/workstation/static/core/server.js";
import { inTurn, signal } from "/workstation/static/core/signal.js";
import { keep, recall } from "/workstation/static/core/storage.js";

const MOST_UNDONE = 100;

/** Set whenever the rooms or the gatherings change. */
export const board = signal(null);

let world = null;
let position = -1;
let confirmed = new Map();
// Moves that the server has yet to confirm, shown as if it had.
const unconfirmed = new Map();

const timed = (row) => ({
  ...row,
  from: row.start && minuteOf(row.start),
  to: row.start && minuteOf(row.start) + row.minutes,
  trouble: row.warnings.some(({ hard }) => hard) ? "hard" : row.warnings.length ? "soft" : "",
});

function publish() {
  const rows = new Map(confirmed);
  for (const [id, place] of unconfirmed) {
    if (rows.has(id)) rows.set(id, timed({ ...rows.get(id), ...place, warnings: [] }));
  }
  board.set({ ...world, rows });
}

export const refreshBoard = inTurn(async () => {
  const news = await view("/planner/board", { since: position }).catch(() => null);
  if (!news) return;
  position = news.position;
  if (news.world) {
    const days = news.world.days.map((day) => ({ ...day, span: spanOf(day.hours) }));
    world = { ...news.world, days };
    confirmed = new Map();
  }
  for (const row of news.rows) confirmed.set(row.id, timed(row));
  if (news.world || news.rows.length) publish();
});

export const isOn = (row, { span: [first, last] }) => row.room && row.from < last && row.to > first;
export const dayOfRow = (row) => board.value.days.find((day) => isOn(row, day));
export const canUndo = () => recall("undo", []).length > 0;

/** Put a gathering in a room from a minute on or, with no room, take it off the schedule. */
export async function place(id, room, minute) {
  const before = board.value.rows.get(id);
  const start = room ? momentOf(minute) : null;
  if (before.room === room && before.start === start) return true;
  const step = { id, room: before.room, start: before.start, at: Date.now() };
  if (!proposing.value) keep("undo", [...recall("undo", []), step].slice(-MOST_UNDONE));
  if (await send(id, room, start)) return true;
  const others = recall("undo", []).filter(({ at }) => at !== step.at);
  keep("undo", others);
  publish();
  return false;
}

/** Take back the last move made in this browser, and give its gathering's id. */
export function undo() {
  const steps = recall("undo", []);
  const last = steps.pop();
  keep("undo", steps);
  if (last) send(last.id, last.room, last.start);
  return last?.id;
}

async function send(gathering, room, start) {
  const hoped = { room, start };
  if (!proposing.value) unconfirmed.set(gathering, hoped);
  publish();
  const done = await (room
    ? attempt("move_gathering", { gathering, room, start })
    : attempt("unplace_gathering", { gathering }));
  // Its new warnings show at once; those of its neighbours follow.
  if (done?.warnings) confirmed.set(gathering, timed(done));
  else await refreshBoard();
  if (unconfirmed.get(gathering) === hoped) unconfirmed.delete(gathering);
  publish();
  return done;
}
