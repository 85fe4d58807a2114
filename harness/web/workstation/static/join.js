// A remote study's open link. Nobody takes a place until they press the button.

import { fill, h } from "/static/dom.js";
import { explain, operate } from "./core/server.js";
import { keep, recall } from "./core/storage.js";
import { NARROW, tooNarrow } from "./lobby/window.js";

// A recruiting site may add its own parameter after the link's empty one, with & or with ?.
const named = location.search.split(/[?&]/).map((part) => new URLSearchParams(part));
const outsideId = named.map((part) => part.get(document.body.dataset.parameter)).findLast(Boolean);
const key = `joined:${outsideId}`;
const given = { outside_id: outsideId ?? "", token: recall(key) };
const card = h(".card.stack");
const show = (...parts) => fill(card, h("h1", "Welcome"), parts);
const refused = (error) => show(h("p.notice.bad", { role: "alert" }, explain(error)));

async function join() {
  const { token } = await operate("join", given);
  keep(key, token);
  location.replace(`/s/${token}`);
}

function offer() {
  if (tooNarrow.matches) return show(h("p.notice.warn", { role: "alert" }, NARROW));
  const send = h("button.primary", "Continue");
  send.onclick = () => {
    send.disabled = true;
    join().catch(refused);
  };
  show(h("p", "There is a place for you in this study."), h(".row", send));
}

document.body.append(h("main.lobby", card));
try {
  if (await operate("check_link", given)) {
    await join();
  } else {
    tooNarrow.addEventListener("change", offer);
    offer();
  }
} catch (error) {
  refused(error);
}
