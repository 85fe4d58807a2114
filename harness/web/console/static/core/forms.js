// Asking for values in a dialog. Each field is {name, element, read}.

import { h } from "/static/dom.js";
import { dialog } from "./parts.js";
import { explain } from "./server.js";

function labelled(name, label, control, read, hint) {
  const field = h("label.field", h("span", label), control);
  return { name, read, element: h("div", field, hint && h("p.hint", hint)) };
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
  const trouble = h("p.notice.bad", { role: "alert" });
  const confirm = h(`button${style}`, label);
  const onsubmit = async (event) => {
    event.preventDefault();
    confirm.disabled = true;
    try {
      await submit(Object.fromEntries(fields.map(({ name, read }) => [name, read()])));
      box.close();
    } catch (error) {
      trouble.textContent = explain(error);
    }
    confirm.disabled = false;
  };
  const shown = (part) => (Array.isArray(part) ? h(".beside", part.map(shown)) : part);
  const cancel = h("button", { type: "button", onclick: () => box.close() }, "Cancel");
  const foot = h(".row.foot", cancel, confirm);
  const box = dialog(title, h("form.stack", { onsubmit }, parts.map(shown), trouble, foot));
  (box.querySelector("input, select, textarea") ?? cancel).focus();
}
