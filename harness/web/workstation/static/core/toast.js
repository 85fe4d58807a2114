// Short messages that come and go.

import { h } from "/static/dom.js";

const MOST = 3;
const tray = h(".toasts", { role: "status" });
document.body.append(tray);

export function toast(content, { kind, button, onclick } = {}) {
  const follow = () => {
    note.remove();
    onclick();
  };
  const note = h(
    ".row.toast",
    { class: kind },
    h(".grow", content),
    button && h("button.small", { type: "button", onclick: follow }, button),
  );
  // It replaces the last of its kind, so they seldom cover the work and mail takes no Undo away.
  const alike = [...tray.children].filter((other) => other.className === note.className);
  for (const other of kind === "bad" ? alike.slice(0, 1 - MOST) : alike) other.remove();
  tray.append(note);
  setTimeout(() => note.remove(), kind === "bad" ? 9000 : button || kind ? 6000 : 3000);
}
