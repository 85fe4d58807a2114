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
    ".toast",
    { class: kind },
    h(".grow", {}, content),
    button && h("button.small", { type: "button", onclick: follow }, button),
  );
  // Only a failure outlasts the next message, so that they seldom cover the work.
  const failures = [...tray.querySelectorAll(".bad")].slice(1 - MOST);
  tray.replaceChildren(...failures, note);
  setTimeout(() => note.remove(), kind === "bad" ? 9000 : button ? 6000 : 3000);
}
