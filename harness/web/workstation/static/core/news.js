// The server's status, kept fresh, and the page's copy of its clock.

import { api, Refusal } from "./server.js";
import { signal, sleep } from "./signal.js";

const WAIT_SECONDS = 10;
const RETRY_MILLISECONDS = 1000;

export const status = signal(null);
export const online = signal(true);

let heardAt = 0;
let waiting = null;
// A browser allows six connections to a host, so only the tab last used holds one open.
export let inFront = true;

/** Seconds into the session. Every status corrects it, so a sleeping tab cannot bend it. */
export function now() {
  const { time, length, phase } = status.value;
  return phase === "running" ? Math.min(length, time + (performance.now() - heardAt) / 1000) : time;
}

/** Ask for the status now, without waiting for a change. */
export function askAgain() {
  waiting?.abort();
}

function shareConnections() {
  const tabs = new BroadcastChannel("radar-tabs");
  const claim = () => {
    inFront = true;
    tabs.postMessage("in front");
    askAgain();
  };
  tabs.onmessage = () => {
    inFront = false;
    askAgain();
  };
  addEventListener("focus", claim);
  document.addEventListener("visibilitychange", () => document.hidden || claim());
  claim();
}

/** Follow the status for good. It returns only if the link stops working. */
export async function followStatus() {
  shareConnections();
  addEventListener("online", askAgain);
  addEventListener("offline", askAgain);
  for (;;) {
    const patient = inFront && online.value && status.value && !waiting.signal.aborted;
    const { position, phase, standing } = status.value ?? {};
    const query = patient ? { wait: WAIT_SECONDS, position, phase, standing } : {};
    waiting = new AbortController();
    try {
      const latest = await api("GET", "/status", { query, signal: waiting.signal });
      heardAt = performance.now();
      status.set(latest);
      if (!online.value) online.set(true);
      if (!inFront) await sleep(RETRY_MILLISECONDS);
    } catch (error) {
      if (error instanceof Refusal && [401, 403].includes(error.status)) return;
      if (waiting.signal.aborted) continue;
      if (online.value) online.set(false);
      await sleep(RETRY_MILLISECONDS);
    }
  }
}
