// Who is at this workstation, what is on their desk, and how they act.

import { betweenClicks, h } from "/static/dom.js";
import { online, status } from "./news.js";
import { enqueue } from "./queue.js";
import { Refusal, view } from "./server.js";
import { inTurn, signal } from "./signal.js";
import { retype } from "./storage.js";
import { toast } from "./toast.js";

/** The lobby's view: the role, the scenario's title and instructions, and what is owed. */
export const seat = signal(null);
/** Counts, lists and the conversation. Every tool redraws when it is set. */
export const desk = signal(null);
/** Whether a person who assists is proposing rather than acting. */
export const proposing = signal(false);

/** The box in which they may say why. */
export const reason = h("input.reason");

export const has = (tool) => status.value.tools.includes(tool);

export const refreshDesk = inTurn(async () => {
  if (status.value.phase !== "running" || !online.value) return;
  const latest = await view("/desk").catch(() => null);
  await betweenClicks();
  // The next session may have other tools, and the page reloads for it.
  if (latest && latest.session === desk.value.session) desk.set(latest);
});

export function followDesk() {
  const refresh = () => status.value.position !== desk.value.position && refreshDesk();
  status.watch(refresh);
  online.watch((reached) => reached && refreshDesk());
  refresh();
}

/** Take the action of this name. The result is null if it became a proposal instead. */
export async function act(name, given = {}, options = {}) {
  if (proposing.value && seat.value.routes[name].writes && !options.personal) {
    const steps = [{ action: name, arguments: given }];
    const why = reason.value.trim() || "Your assistant suggests this.";
    await act("propose", { reason: why, steps });
    retype(reason, "");
    toast("Sent as a proposal");
    return null;
  }
  const { method, path } = seat.value.routes[name];
  const body = { ...given };
  const filled = path.replace(/{(\w+)}/g, (_, field) => {
    delete body[field];
    return encodeURIComponent(given[field]);
  });
  const result = await enqueue(method, filled, method === "DELETE" ? undefined : body, options);
  if (!options.quiet) await refreshDesk();
  return result;
}

/** As `act`, but a refusal is shown and gives null. */
export async function attempt(name, given, options) {
  try {
    return await act(name, given, options);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, { kind: "bad" });
    return null;
  }
}

/** Save something that is safe to repeat, with nobody waiting. */
export const save = (name, given) => act(name, given, { key: null, quiet: true, personal: true });
