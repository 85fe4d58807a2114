// A questionnaire from the study's settings.

import { h } from "/static/dom.js";
import { keep, recall } from "../core/storage.js";
import { field, form } from "../core/widgets.js";

export function questionnaire({ id, session, questions }, send) {
  const key = `/questionnaire:${id}:${session}`;
  const typed = recall(key, {});
  const element = form(
    ".questions",
    async () => {
      const answers = questions.map((question) => [question.id, answer(question, read())]);
      if (await send(Object.fromEntries(answers))) keep(key, null);
    },
    questions.map((question) => ask(question, typed[question.id])),
    h(".row", h("button.primary", "Continue")),
  );
  const read = () => Object.fromEntries(new FormData(element));
  element.addEventListener("input", () => keep(key, read()));
  return element;
}

function answer({ id, type }, typed) {
  if (!typed[id]) return null;
  return type === "scale" || type === "number" ? Number(typed[id]) : typed[id];
}

function ask({ id: name, text, type, choices, points, minimum, maximum, required }, typed) {
  const title = required ? text : `${text} (optional)`;
  if (type === "text") {
    return field(title, h("textarea", { name, required, rows: 3, maxlength: 10_000 }, typed));
  }
  if (type === "number") {
    const limits = { min: minimum, max: maximum, step: "any" };
    return field(title, h("input", { name, type, required, value: typed, ...limits }));
  }
  const option = (value) =>
    h(
      "label.row.option",
      h("input", { type: "radio", name, value, required, checked: String(value) === typed }),
      value,
    );
  const ends = choices.map((words) => h("span", words));
  return h(
    "fieldset",
    h("legend", title),
    type === "scale"
      ? [
          h(".scale", { class: points.length > 11 && "fine" }, points.map(option)),
          h(".ends.muted", ends),
        ]
      : h(".options", choices.map(option)),
  );
}
