// Asking for values in a dialog. Each field is {name, element, read}.

import { h } from "/static/dom.js";
import { button, dialog, field, waitingForm } from "/workstation/static/core/widgets.js";

function labelled(name, label, control, read, hint) {
  return { name, read, element: h("div", field(label, control), hint && h("p.hint", hint)) };
}

export function text(name, label, value, { hint, ...attributes } = {}) {
  const input = h("input", { value, autocomplete: "off", ...attributes });
  return labelled(name, label, input, () => input.value.trim() || null, hint);
}

export function number(name, label, value, { hint, ...attributes } = {}) {
  const input = h("input", { type: "number", min: 0, value, ...attributes });
  return labelled(name, label, input, () => (input.value ? input.valueAsNumber : null), hint);
}

export function words(name, label, value, { hint, ...attributes } = {}) {
  const input = h("textarea", { rows: 3, ...attributes }, value);
  return labelled(name, label, input, () => input.value.trim() || null, hint);
}

/** `options` are [value, label] pairs, and a value may be of any type. */
export function choice(name, label, options, value, hint) {
  const option = ([each, shown]) => h("option", { selected: each === value }, shown);
  const input = h("select", options.map(option));
  return labelled(name, label, input, () => options[input.selectedIndex]?.[0], hint);
}

export function check(name, label, checked) {
  const input = h("input", { type: "checkbox", checked: Boolean(checked) });
  return { name, read: () => input.checked, element: h("label.check", input, label) };
}

export function checks(name, legend, options, chosen = []) {
  const boxes = options.map(([value, label]) => check(value, label, chosen.includes(value)));
  const row = h(".checks", boxes);
  const element = h("fieldset.field", h("legend", legend), row);
  return { name, element, read: () => boxes.filter((box) => box.read()).map((box) => box.name) };
}

export const same = (values) => values.map((value) => [value, value]);

/** `parts` are fields, pairs of fields to stand side by side, and other elements. A refusal shows
 * in the dialog, which keeps what was typed. */
export function ask(title, parts, label, submit, style = ".primary") {
  const fields = parts.flat().filter((part) => part?.read);
  const send = async () => {
    await submit(Object.fromEntries(fields.map(({ name, read }) => [name, read()])));
    box.close();
  };
  const shown = (part) => (Array.isArray(part) ? h(".beside", part) : part);
  const cancel = button("", () => box.close(), "Cancel");
  const foot = h(".row.foot", cancel, h(`button${style}`, label));
  const box = dialog(title, waitingForm(".stack", send, parts.map(shown), foot));
  guardTyping(box);
  (box.querySelector("input, select, textarea") ?? cancel).focus();
}

/** A long text, such as a consent form, is not lost to Escape or a reload without a question. */
function guardTyping(box) {
  const typed = () =>
    [...box.querySelectorAll("textarea")].some((each) => each.value !== each.defaultValue);
  const leaving = (event) => typed() && event.preventDefault();
  addEventListener("beforeunload", leaving);
  box.addEventListener("close", () => removeEventListener("beforeunload", leaving));
  box.addEventListener("cancel", (event) => {
    if (typed() && !confirm("Throw away what you have typed?")) event.preventDefault();
  });
}
