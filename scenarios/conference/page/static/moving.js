// Moving a gathering by dragging it, or with the keyboard.

import { h } from "/static/dom.js";
import { board, place } from "./board.js";

const SLACK_PIXELS = 5;
const EDGE_PIXELS = 36;
const SCROLL_PIXELS = 10;
// Every drag from the tray crosses an edge, which must not move the rooms from under it.
const LINGER_MILLISECONDS = 250;

/** `planner` has the `grid`, `step()` in minutes, `lift(id)`, `setDay(id)` and `focus(id)`. */
export function enableMoving(element, planner) {
  const { grid } = planner;
  element.append(grid.voice);
  const rowAt = (event) =>
    board.value?.rows.get(event.target.closest("[data-gathering]")?.dataset.gathering);

  function snapped(row, room, minute) {
    const [first, last] = grid.shown().day.span;
    const nearest = Math.round(minute / planner.step()) * planner.step();
    return { room, minute: Math.max(first, Math.min(nearest, last - row.minutes)) };
  }

  element.addEventListener("pointerdown", (down) => {
    const row = rowAt(down);
    if (row && down.button === 0) drag(row, down);
  });

  function drag(row, down) {
    const onGrid = grid.element.contains(down.target);
    const grip = onGrid ? (grid.at(down.clientX, down.clientY)?.minute ?? row.from) - row.from : 0;
    const tag = h(".drag-tag.line", row.title);
    const listening = new AbortController();
    let [x, y, target, overTray] = [0, 0, null, false];
    let atEdgeSince = null;

    function follow() {
      const under = document.elementFromPoint(x, y);
      const day = under?.closest("[data-day]")?.dataset.day;
      if (day && day !== grid.shown().day.id) planner.setDay(day);
      const point = grid.at(x, y);
      target = point && snapped(row, point.room, point.minute - grip);
      overTray = onGrid && Boolean(under?.closest(".planner-side"));
      element.classList.toggle("over-tray", overTray);
      grid.preview(row, target);
      tag.style.translate = `${x + 14}px ${y + 14}px`;
    }

    function scrollNearEdges() {
      if (listening.signal.aborted) return;
      const { left, right, top, bottom } = grid.element.getBoundingClientRect();
      const push = (at, low, high) =>
        SCROLL_PIXELS * (Number(at > high - EDGE_PIXELS) - Number(at < low + EDGE_PIXELS));
      const [across, along] = [push(x, left + 16, right), push(y, top + 30, bottom)];
      const atEdge = x > left && x < right && y > top && (across || along);
      atEdgeSince = atEdge ? (atEdgeSince ?? performance.now()) : null;
      if (atEdge && performance.now() - atEdgeSince > LINGER_MILLISECONDS) {
        grid.element.scrollBy(across, along);
        follow();
      }
      requestAnimationFrame(scrollNearEdges);
    }

    function move(event) {
      [x, y] = [event.clientX, event.clientY];
      if (!tag.isConnected) {
        if (Math.hypot(x - down.clientX, y - down.clientY) < SLACK_PIXELS) return;
        document.body.append(tag);
        element.classList.add("dragging");
        planner.lift(row.id);
        scrollNearEdges();
      }
      follow();
    }

    function end(dropped) {
      listening.abort();
      if (!tag.isConnected) return;
      tag.remove();
      element.classList.remove("dragging", "over-tray");
      grid.preview(row, null);
      if (dropped && target) place(row.id, target.room.id, target.minute);
      else if (dropped && overTray) place(row.id, null);
      planner.lift(null);
    }

    const on = (type, listener) => addEventListener(type, listener, { signal: listening.signal });
    on("pointermove", move);
    on("pointerup", () => end(true));
    on("pointercancel", () => end(false));
    on("keydown", (event) => event.key === "Escape" && end(false));
  }

  let held = null;

  function hold(row, room, minute) {
    held = { row, ...snapped(row, room, minute) };
    // Picking up and putting straight down must not nudge it to the nearest step.
    if (minute === row.from) held.minute = minute;
    grid.reveal(room.id, held.minute, row.minutes);
    grid.preview(row, held);
  }

  function release(dropped) {
    const { row, room, minute } = held;
    held = null;
    grid.preview(row, null);
    if (dropped) place(row.id, room.id, minute);
    grid.voice.textContent = dropped ? "Moved" : "Left where it was";
    planner.lift(null);
    planner.focus(row.id);
  }

  function steer(key) {
    const { row, room, minute } = held;
    const { day, rooms } = grid.shown();
    const beside = (list, { id }, by) => list[list.findIndex((each) => each.id === id) + by];
    const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const along = { ArrowUp: -1, ArrowDown: 1 }[key];
    const other = beside(board.value.days, day, { PageUp: -1, PageDown: 1 }[key]);
    if (across) hold(row, beside(rooms, room, across) ?? room, minute);
    else if (along) hold(row, room, minute + along * planner.step());
    else if (other) {
      planner.setDay(other.id);
      const shown = grid.shown().rooms;
      const same = shown.find(({ id }) => id === room.id) ?? shown[0];
      hold(row, same, minute + other.span[0] - day.span[0]);
    } else if (["Enter", " ", "Escape"].includes(key)) release(key !== "Escape");
  }

  element.addEventListener("keydown", (event) => {
    const row = rowAt(event);
    if (held && event.key !== "Tab") steer(event.key);
    else if (row && event.key === "Delete") place(row.id, null);
    else if (row && event.key === " ") {
      planner.focus(row.id);
      const { day, rooms } = grid.shown();
      if (!rooms.length) return;
      grid.element.focus();
      planner.lift(row.id);
      hold(row, rooms.find(({ id }) => id === row.room) ?? rooms[0], row.from ?? day.span[0]);
    } else return;
    event.preventDefault();
  });
  // Space would otherwise click the card that gets the focus back.
  element.addEventListener(
    "keyup",
    (event) => event.key === " " && rowAt(event) && event.preventDefault(),
  );
  grid.element.addEventListener("blur", () => held && release(false));
}
