// What this browser keeps through a reload, apart for each link and shared by its tabs.

import { token } from "./server.js";

const OWN = `radar:${token.slice(-8)}:`;
// What did not fit on disk still lasts until the page closes.
const overflow = new Map();
let scope = "";

/** Training is another scenario, so nothing typed in it may turn up later. */
export function scopeStorage(name) {
  scope = `${name}:`;
}

// A key that starts with a slash belongs to no scenario.
const nameOf = (key) => OWN + (key.startsWith("/") ? "" : scope) + key;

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
  const start = OWN + scope;
  return [...new Set([...Object.keys(localStorage), ...overflow.keys()])]
    .filter((name) => name.startsWith(start + prefix))
    .map((name) => name.slice(start.length))
    .sort();
}

/** Call back when another tab changes a key with this prefix. */
export function onOtherTab(prefix, callback) {
  addEventListener("storage", (event) => {
    if (event.key?.startsWith(OWN + scope + prefix)) callback();
  });
}

/** Leave nothing for the next person at this computer. */
export function forgetAll() {
  for (const name of Object.keys(localStorage)) {
    if (name.startsWith(OWN)) localStorage.removeItem(name);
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
