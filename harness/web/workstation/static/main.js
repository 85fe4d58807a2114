// Decides which screen shows: the lobby, or the workspace while a session runs.

import { desk, followDesk, seat } from "./core/desk.js";
import { followStatus, status } from "./core/news.js";
import { view } from "./core/server.js";
import { inTurn } from "./core/signal.js";
import { scopeStorage } from "./core/storage.js";
import { brokenLink, lobby, refreshSeat, screenFor } from "./lobby/lobby.js";
import { workspace } from "./shell.js";

let seen = null;
let opened = null;

const update = inTurn(async () => {
  const { phase, session, standing } = status.value;
  const occasion = JSON.stringify([phase, session, standing]);
  // Hidden at once, so that a pause gives no time to read.
  if (opened && phase !== "running") opened.element.hidden = true;
  if (phase !== "running") document.querySelector("dialog")?.close();
  // The same address would open some other message in the next scenario.
  if (phase === "waiting" || (opened && opened.session !== session))
    history.replaceState(null, "", location.pathname);
  if (occasion === seen) return;
  seen = null;
  const latest = await view("/lobby").catch(() => null);
  if (!latest) return;
  seen = occasion;
  seat.set(latest);
});

const show = inTurn(async () => {
  const screen = screenFor(seat.value, status.value);
  const { session } = status.value;
  if (!screen && opened && opened.session !== session) return location.reload();
  if (!screen && !opened) {
    followDesk();
    if (!desk.value) await desk.next();
    scopeStorage(desk.value.owner, status.value.period);
    opened = { session, element: await workspace() };
  }
  if (opened) opened.element.hidden = Boolean(screen);
  lobby(screen);
});

refreshSeat.watch(() => {
  seen = null;
  update();
});
status.watch(update);
seat.watch(show);
await followStatus();
opened?.element.remove();
lobby(brokenLink);
