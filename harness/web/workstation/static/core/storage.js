// What this browser keeps through a reload, apart for each person and shared by their tabs.

import { token } from "./server.js";

const LINK = `radar:${token.slice(-8)}:`;
// What did not fit on disk still lasts until the page closes.
const overflow = new Map();
let scope = LINK;

/** Work goes by its owner, so that it outlasts a link, and by its run, so that none turns up later. */
export function scopeStorage(owner, run) {
  keep("/owner", `radar:${owner}:`);
  scope = `radar:${owner}:${run}:`;
}

// A key that starts with a slash belongs to the link, and to no run.
const nameOf = (key) => (key.startsWith("/") ? LINK : scope) + key;

export function recall(key, otherwise = null) {
  const name = nameOf(key);
  return JSON.parse(overflow.get(name) ?? localStorage.getItem(name)) ?? otherwise;
}

/** Keep a value, or with null forget it. */
export function keep(key, value) {
  const name = nameOf(key);
  overflow.delete(name);
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
  } catch {
    overflow.set(name, JSON.stringify(value));
  }
}

export function keysUnder(prefix) {
  return [...new Set([...Object.keys(localStorage), ...overflow.keys()])]
    .filter((name) => name.startsWith(scope + prefix))
    .map((name) => name.slice(scope.length))
    .sort();
}

/** Call back when another tab changes a key with this prefix. */
export function onOtherTab(prefix, callback) {
  addEventListener("storage", (event) => {
    if (event.key?.startsWith(scope + prefix)) callback();
  });
}

/** Leave nothing for the next person at this computer. */
export function forgetAll() {
  const owner = recall("/owner", LINK);
  for (const name of Object.keys(localStorage)) {
    if (name.startsWith(LINK) || name.startsWith(owner)) localStorage.removeItem(name);
  }
}

/** A text box whose words outlast a reload and show in every tab. */
export function kept(input, key) {
  const restore = () => {
    input.value = recall(key, "");
  };
  restore();
  onOtherTab(key, restore);
  input.addEventListener("input", () => keep(key, input.value || null));
  return input;
}

export function retype(input, text) {
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}
