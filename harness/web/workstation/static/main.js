// Decides which screen shows: the lobby, or the workspace while a session runs.

import { desk, followDesk, seat } from "./core/desk.js";
import { followStatus, status } from "./core/news.js";
import { view } from "./core/server.js";
import { inTurn } from "./core/signal.js";
import { scopeStorage } from "./core/storage.js";
import { brokenLink, lobby, ownSteps, screenFor } from "./lobby/lobby.js";
import { domainTool, workspace } from "./shell.js";

const RETRY_MILLISECONDS = 1000;

let shown = null;
let opened = null;
let broken = false;

/** Changes whenever another screen may be due. */
function occasion() {
  const { phase, session, standing } = status.value;
  return JSON.stringify([phase, session, standing, ownSteps.value, broken]);
}

/** All that the next screen needs. It only asks the server, so it never waits for a change. */
async function load() {
  const latest = await view("/lobby");
  const screen = screenFor(latest, status.value);
  if (screen || opened) return { latest, screen };
  desk.set(await view("/desk"));
  return { latest, planner: await domainTool(desk.value.domain_page) };
}

const show = inTurn(async () => {
  const asked = occasion();
  if (asked === shown || broken) return;
  const loaded = await load().catch(() => null);
  // Whatever changed meanwhile has asked for another turn.
  if (asked !== occasion()) return;
  if (!loaded) return setTimeout(show, RETRY_MILLISECONDS);
  const [{ latest, screen, planner }, { session, period }] = [loaded, status.value];
  shown = asked;
  if (!screen && opened && opened.session !== session) return location.reload();
  seat.set(latest);
  if (!screen && !opened) {
    scopeStorage(desk.value.owner, period);
    opened = { session, element: workspace(planner) };
    followDesk();
  }
  if (opened) opened.element.hidden = Boolean(screen);
  lobby(screen);
});

status.watch(({ phase, session }) => {
  const left = opened && opened.session !== session;
  // Hidden at once, so that a pause gives no time to read.
  if (opened && !opened.element.hidden && (phase !== "running" || left)) {
    opened.element.hidden = true;
    document.querySelector("dialog")?.close();
    shown = null;
  }
  // The same address would open some other message in the next scenario.
  if (phase === "waiting" || left) history.replaceState(null, "", location.pathname);
  show();
});
ownSteps.watch(show);
await followStatus();
broken = true;
opened?.element.remove();
lobby(brokenLink);
