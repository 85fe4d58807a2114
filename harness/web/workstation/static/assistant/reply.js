// The reply that the assistant is writing, with a sign of work and a way to stop it.

import { fill, h } from "/static/dom.js";
import { attempt, desk, refreshDesk } from "../core/desk.js";
import { inFront, status } from "../core/news.js";
import { view } from "../core/server.js";
import { sleep } from "../core/signal.js";
import { button, prose } from "../core/widgets.js";

const RETRY_MILLISECONDS = 1000;
// Someone who has scrolled further up than this is reading, and is left there.
const NEAR_THE_END = 60;

export function replyInProgress(scroller) {
  const bubble = h(".said");
  const stop = button(".small", () => attempt("stop_reply"), "Stop");
  const sign = h("span.muted.grow", { role: "status" });
  const element = h(".writing", { hidden: true }, bubble, h(".row", sign, stop));
  let reply = { text: null };

  function draw() {
    const { scrollHeight, scrollTop, clientHeight } = scroller;
    const last = desk.value.chat.at(-1);
    // The finished line may arrive before the word that it is finished.
    const logged = last?.author === "assistant" && last.text.startsWith(reply.text?.trim());
    element.hidden = reply.text === null || desk.value.assistant_out;
    sign.textContent = element.hidden ? "" : "Working…";
    bubble.hidden = !reply.text || logged;
    fill(bubble, !bubble.hidden && prose(reply.html));
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) {
      scroller.scrollTop = scroller.scrollHeight;
    }
  }

  async function follow() {
    let waiting = null;
    status.watch(() => inFront || waiting?.abort());
    for (;;) {
      waiting = new AbortController();
      const wanted = inFront && status.value.phase === "running";
      const asked = wanted && view("/reply", { seen: reply.version }, waiting.signal);
      const latest = asked && (await asked.catch(() => null));
      // What was being written must be among the lines before it goes from here.
      if (reply.text && !latest?.text) await refreshDesk();
      reply = latest || { text: null };
      draw();
      if (!latest) await sleep(RETRY_MILLISECONDS);
    }
  }

  desk.watch(draw);
  follow();
  return element;
}
