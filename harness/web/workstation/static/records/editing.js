// What a table and a record's page share: showing a value, and changing one.

import { h } from "/static/dom.js";
import { act, attempt } from "../core/desk.js";
import { control } from "../core/fields.js";
import { heading, isMoment, shown } from "../core/format.js";
import { path } from "../core/server.js";
import { toast } from "../core/toast.js";
import { button, dialog, waitingForm } from "../core/widgets.js";

export const labelOf = (field) => field.label || heading(field.name);
export const mayEdit = (table, field) => table.may.includes("change") && !field.fixed;
export const recordLink = (id, text) => h("a", { href: path`#records/${id}` }, text || id);

/** `names` has the name of each record that is referred to. */
export const valueText = (value, names) =>
  isMoment(value) ? value.replace("T", " ") : (names?.[value] ?? shown(value));

function controlFor(field, value, names) {
  const made = control(field);
  made.state = field.cls ? value && { id: value, label: names[value] } : value;
  return made;
}

function told(text) {
  toast(text, { button: "Undo", onclick: () => attempt("undo_change") });
}

export async function remove(id) {
  const done = await attempt("delete_record", { id });
  if (done) told(`Deleted ${id}`);
  return done;
}

/** A form over `fields`. Without a `record` it adds one, and otherwise sends what was changed. */
export function recordForm(table, fields, { record, names, close }) {
  const controls = fields.map((field) => controlFor(field, record?.[field.name], names));
  const before = controls.map((each) => each.answer());

  async function send() {
    const given = fields
      .map(({ name }, index) => [name, controls[index].answer(), before[index]])
      .filter(([, now, was]) => !record || now !== was);
    const values = Object.fromEntries(given);
    if (given.length) {
      const done = await (record
        ? act("change_record", { id: record.id, values })
        : act("add_record", { type: table.type, values }));
      if (done) told(`${record ? "Changed" : "Added"} ${done.id}`);
    }
    close();
  }

  const submit = h("button.small.primary", record ? "Save" : "Add");
  const buttons = h(".row", submit, button(".small", close, "Cancel"));
  const element = waitingForm(".stack", send, controls, buttons);
  element.addEventListener("keydown", (event) => event.key === "Escape" && close());
  queueMicrotask(() => element.querySelector("input, select, textarea")?.focus());
  return element;
}

export function editInDialog(table, record, names) {
  const fields = table.fields.filter((field) => !field.fixed);
  const editor = recordForm(table, fields, { record, names, close: () => box.close() });
  const box = dialog(record ? `Change ${record.id}` : `Add to ${table.title}`, editor);
}
