// The control for a field of a form, a proposal or a noted fact.

import { h } from "/static/dom.js";
import { heading } from "./format.js";
import { recordPicker } from "./suggest.js";
import { field, options } from "./widgets.js";

const INPUTS = { integer: "number", number: "number", date: "date", datetime: "datetime-local" };

/** `state` is what it shows, to keep and restore; `answer()` is what the server takes. */
export function control({ name, label, type, cls, choices = [], required, minimum, maximum }) {
  const title = label || heading(name);
  if (type === "boolean") {
    const box = h("input", { type: "checkbox" });
    return wrap(h("label.check", box, title), box, "checked", (checked) => checked);
  }
  const caption = required ? title : `${title} (optional)`;
  if (cls) {
    const picker = recordPicker(cls, title, required);
    return wrap(h(".field", h("span", caption), picker), picker, "value", (v) => v.id);
  }
  let input;
  if (choices.length) {
    const named = choices.map((value) => [value, value.replaceAll("_", " ")]);
    input = h("select", { required }, options([["", "Choose…"], ...named]));
  } else if (type === "longtext") {
    input = h("textarea", { required, rows: 6 });
  } else {
    const step = type === "number" ? "any" : null;
    input = h("input", { type: INPUTS[type], required, min: minimum, max: maximum, step });
    input.autocomplete = "off";
  }
  const read = INPUTS[type] === "number" ? Number : String;
  return wrap(field(caption, input), input, "value", (text) => (text === "" ? null : read(text)));
}

/** The same for a fixed number of stretches of time, each START/END. */
export function windowsControl(count) {
  const pair = () =>
    ["from", "until"].map((name) => control({ name, type: "datetime", required: true }));
  const pairs = Array.from({ length: count }, pair);
  const answer = () => pairs.map((ends) => ends.map((end) => end.state).join("/"));
  return {
    element: h(".stack.windows", pairs),
    get state() {
      return answer();
    },
    set state(windows) {
      for (const [index, ends] of pairs.entries())
        [ends[0].state, ends[1].state] = windows[index].split("/");
    },
    answer,
  };
}

function wrap(element, input, property, answer) {
  return {
    element,
    get state() {
      return input[property];
    },
    set state(value) {
      input[property] = value ?? "";
    },
    answer: () => answer(input[property]),
  };
}
