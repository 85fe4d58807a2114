// Actions on their way to the server: in order, once each, through reloads and outages.

import { askAgain, online, status } from "./news.js";
import { api, Refusal } from "./server.js";
import { inTurn, randomId, signal, sleep } from "./signal.js";
import { keep, keysUnder, recall } from "./storage.js";
import { toast } from "./toast.js";

const NOT_NOW = 409;

export const queued = signal([]);
const callers = new Map();
let serial = 0;

/**
 * The server's answer, whenever it comes. `quiet` marks upkeep that nobody waits for. A request
 * with `key: null` must be safe to repeat. `rescue` is a [key, value] to store if it is refused.
 */
export function enqueue(method, path, body, { key = randomId(), quiet = false, rescue } = {}) {
  const name = `queue:${Date.now()}-${String(serial++).padStart(6, "0")}-${randomId()}`;
  const entry = { name, method, path, body, key, quiet, rescue, session: status.value.session };
  keep(name, entry);
  queued.set([...queued.value, entry]);
  drain();
  return quiet ? null : new Promise((resolve, reject) => callers.set(name, { resolve, reject }));
}

/** Take over what an earlier page or another tab left unsent. Their keys make a repeat harmless. */
export function resumeQueue() {
  const stored = keysUnder("queue:").map((name) => recall(name));
  const all = new Map([...stored, ...queued.value].map((entry) => [entry.name, entry]));
  queued.set([...all.keys()].sort().map((name) => all.get(name)));
  drain();
}

const drain = inTurn(async () => {
  while (queued.value.length) {
    const [entry] = queued.value;
    const caller = callers.get(entry.name);
    try {
      // Gone from storage means that another tab has sent it.
      const result = caller || recall(entry.name) ? await deliver(entry) : null;
      caller?.resolve(result);
    } catch (refusal) {
      if (entry.rescue) keep(...entry.rescue);
      if (caller) caller.reject(refusal);
      else if (!entry.quiet) toast(refusal.message, { kind: "bad" });
    }
    keep(entry.name, null);
    callers.delete(entry.name);
    queued.set(queued.value.filter(({ name }) => name !== entry.name));
  }
});

async function deliver({ method, path, body, key, session }) {
  for (;;) {
    const { phase, session: current } = status.value;
    if (current !== session || !["running", "paused"].includes(phase)) {
      throw new Refusal("The session ended before your last change was confirmed", NOT_NOW);
    }
    if (phase === "running" && online.value) {
      try {
        return await api(method, path, { body, key });
      } catch (error) {
        if (error instanceof Refusal && error.status !== NOT_NOW) throw error;
        await sleep(300);
        askAgain();
      }
    }
    await Promise.race([status.next(), online.next()]);
  }
}
