// A remote study's open link. Nobody takes a place until they press the button.

import { h } from "/static/dom.js";
import { explain, operate } from "./core/server.js";
import { keep, recall } from "./core/storage.js";

const outsideId = new URLSearchParams(location.search).get(document.body.dataset.parameter) ?? "";
const key = `joined:${outsideId}`;
const trouble = h("p.notice.bad", { role: "alert" });
const send = h("button.primary", {}, "Continue");

async function join(experience) {
  send.disabled = true;
  try {
    const given = { outside_id: outsideId, experience, token: recall(key) };
    const { token } = await operate("join", given);
    keep(key, token);
    location.replace(`/s/${token}`);
  } catch (error) {
    trouble.textContent = explain(error);
    send.disabled = false;
  }
}

const option = (value) =>
  h("label.option", {}, h("input", { type: "radio", name: "done", value, required: true }), value);

function onsubmit(event) {
  event.preventDefault();
  join(new FormData(event.target).get("done") === "Yes");
}

document.body.append(
  h(
    "main.lobby",
    {},
    h(
      "form.card.stack.questions",
      { onsubmit },
      h("h1", {}, "Welcome"),
      h("p", {}, "You need a computer with a keyboard, and a window at least 1,200 pixels wide."),
      h(
        "fieldset",
        {},
        h("legend", {}, "Has planning or scheduling ever been part of your work?"),
        h(".options", {}, ["Yes", "No"].map(option)),
      ),
      h(".row", {}, send),
      trouble,
    ),
  ),
);
if (recall(key)) join(null);
