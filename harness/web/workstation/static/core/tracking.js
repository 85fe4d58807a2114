// Reports what was on the screen, in batches, each item with its own time.

import { act, seat } from "./desk.js";
import { now, online, status } from "./news.js";

const EVERY_MILLISECONDS = 2000;
const MOST = 500;
const items = [];

export function track(what, target = "") {
  if (seat.value.role !== "subject" || status.value.phase !== "running") return;
  items.push({ what, target: target.slice(0, 500), at: Math.round(now() * 1000) / 1000 });
}

function report() {
  while (items.length) act("track", { items: items.splice(0, MOST) }, { quiet: true });
}

export function startTracking() {
  let attentive = true;
  const notice = (focused) => {
    if (focused !== attentive) track(focused ? "focus_gained" : "focus_lost");
    attentive = focused;
    // Timers crawl in a background tab.
    if (!focused) report();
  };
  addEventListener("blur", () => notice(false));
  addEventListener("focus", () => notice(true));
  document.addEventListener("visibilitychange", () => notice(!document.hidden));
  addEventListener("pagehide", report);
  online.watch((reached) => track(reached ? "online" : "offline"));
  setInterval(report, EVERY_MILLISECONDS);
  track("loaded", `${innerWidth}x${innerHeight}`);
}
