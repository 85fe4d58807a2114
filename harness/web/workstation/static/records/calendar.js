// A week of the records that have times.

import { fill, h } from "/static/dom.js";
import { desk } from "../core/desk.js";
import { dayOf, hourOf, minuteOf, momentOf } from "../core/format.js";
import { path } from "../core/server.js";
import { button, iconButton } from "../core/widgets.js";

const [HOUR, DAY, WEEK] = [60, 1440, 10_080];
const MOST = 500;
// 1 January 1970 was a Thursday.
const mondayOf = (minute) => minute - ((((minute + 3 * DAY) % WEEK) + WEEK) % WEEK);
const dateOf = (minute) => momentOf(minute).slice(0, 10);

/** Records that overlap stand side by side: each gets a lane, and the number of lanes. */
function inLanes(items) {
  let [cluster, ends] = [[], []];
  for (const item of items) {
    if (ends.every((end) => end <= item.from)) [cluster, ends] = [[], []];
    const free = ends.findIndex((end) => end <= item.from);
    item.lane = free < 0 ? ends.length : free;
    ends[item.lane] = item.to;
    cluster.push(item);
    for (const each of cluster) each.lanes = ends.length;
  }
  return items;
}

export function weekView({ calendar: { start, end, minutes }, fields }, reload) {
  const today = minuteOf(`${desk.value.today}T00:00`);
  let monday = mondayOf(today);
  const element = h(".week", { hidden: true });

  function move(minute) {
    monday = mondayOf(minute);
    reload();
  }

  function placed(record) {
    const from = minuteOf(record[start]);
    const to = record[end] ? minuteOf(record[end]) : from + (record[minutes] ?? 30);
    return { record, from, to: Math.max(to, from + 15) };
  }

  function draw({ items, names, next }) {
    const all = items.map(placed);
    const clock = (minute) => (minute - monday) % DAY;
    const first = Math.min(8, ...all.map(({ from }) => Math.floor(clock(from) / HOUR)));
    const ends = all.map(({ from, to }) => Math.ceil((clock(from) + to - from) / HOUR));
    const hours = Math.min(24, Math.max(18, ...ends)) - first;
    const share = (length) => `${(100 * length) / (hours * HOUR)}%`;
    const block = ({ record, from, to, lane, lanes }) => {
      const text = `${hourOf(from)}–${hourOf(to)} ${names[record.id]}`;
      const others = fields.slice(1).filter(({ type }) => type === "text");
      const more = others
        .map(({ name, cls }) => (cls ? names[record[name]] : record[name]))
        .join(" ");
      const style = {
        top: share(clock(from) - first * HOUR),
        height: share(to - from),
        left: `${(100 * lane) / lanes}%`,
        width: `${100 / lanes}%`,
      };
      const link = { href: path`#records/${record.id}`, title: `${text}\n${more}`, style };
      return h("a.slot", link, text, h("span.muted", ` ${more}`));
    };
    const days = Array.from({ length: 7 }, (_, day) => monday + day * DAY);
    const within = (day) => inLanes(all.filter(({ from }) => from >= day && from < day + DAY));
    const labels = Array.from({ length: hours }, (_, n) => h("span", hourOf((first + n) * HOUR)));
    const height = { height: `${hours * 3}rem` };
    fill(
      element,
      h(
        ".row.table-head",
        iconButton("back", "The week before", () => move(monday - WEEK)),
        iconButton("next", "The week after", () => move(monday + WEEK)),
        button(".small", () => move(today), "This week"),
        h("h3", `From ${dayOf(monday)} ${dateOf(monday).slice(0, 4)}`),
        next && h("span.muted", `Only the first ${MOST} are shown; filter to see the rest.`),
      ),
      h(
        ".days",
        h("span"),
        days.map((day) => h("h3", { "aria-current": day === today ? "date" : null }, dayOf(day))),
        h(".hours", { style: height }, labels),
        days.map((day) => h(".day", { style: height }, within(day).map(block))),
      ),
    );
  }

  /** The table's search, narrowed to the week. */
  const search = ({ query, filters }) => ({
    query,
    filters: [
      ...filters,
      { field: start, test: "at_least", value: dateOf(monday) },
      { field: start, test: "at_most", value: dateOf(monday + 6 * DAY) },
    ],
    sort: start,
    limit: MOST,
  });
  return { element, draw, search };
}
