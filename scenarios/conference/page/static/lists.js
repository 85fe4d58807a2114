// The tray of unplaced gatherings, the problems, and what a search finds.

import { fill, h } from "/static/dom.js";
import { sentence, spoken } from "/workstation/static/core/format.js";
import { whenChanged } from "/workstation/static/core/signal.js";
import { button } from "/workstation/static/core/widgets.js";
import { board } from "./board.js";

const PAGE = 12;

export function lists() {
  const element = h(".stack");
  const limits = {};
  let fits = null;

  const redraw = whenChanged((groups) => fill(element, groups.map(group)));

  function draw(search = fits) {
    fits = search;
    const rows = [...board.value.rows.values()];
    const placed = rows.filter((row) => row.room && row.trouble).sort((a, b) => a.from - b.from);
    const of = (title, members, hint) => {
      const shown = members.slice(0, limits[title] ?? PAGE);
      return { title, total: members.length, rows: shown, hint };
    };
    const tray = rows.filter((row) => !row.room);
    const [hard, soft] = ["hard", "soft"].map((kind) => placed.filter((r) => r.trouble === kind));
    redraw(
      fits
        ? [of("Found", rows.filter(fits), "No title, speaker or room has those words.")]
        : [
            of("Unplaced", tray, "Drop a gathering here to take it off the schedule."),
            of("Cannot go ahead", hard, "None, as far as the planner has been told."),
            of("Could be better", soft, "None."),
          ],
    );
  }

  function group({ title, total, rows, hint }) {
    const more = () => {
      limits[title] = rows.length * 4;
      draw();
    };
    return h(
      "section.stack.group",
      { "aria-label": title },
      h("h3.row", title, h("span.badge", total)),
      total ? rows.map(item) : h("p.muted.hint", hint),
      total > rows.length && button(".small.quiet", more, "Show more"),
    );
  }

  return { element, draw };
}

function item({ id, title, room, start, minutes, audience, warnings, trouble }) {
  const where = room
    ? `${spoken(start)} · ${board.value.rooms.find((each) => each.id === room).name}`
    : `${minutes} min${audience ? ` · ${audience} people` : ""}`;
  const worst = room && (warnings.find(({ hard }) => hard) ?? warnings[0]);
  return h(
    "button.item",
    { class: room && trouble, "data-gathering": id, "data-key": id },
    h("strong.line", title),
    h("span.line.muted", where),
    worst && h("span.why", sentence(worst.text)),
  );
}
