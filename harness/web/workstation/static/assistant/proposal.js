// A proposal in plain words, and a form for changing it.

import { fill, h } from "/static/dom.js";
import { act, seat } from "../core/desk.js";
import { control, windowsControl } from "../core/fields.js";
import { addressesIn, heading, isMoment, isWindow, shown } from "../core/format.js";
import { keep, recall } from "../core/storage.js";
import { toast } from "../core/toast.js";
import { button, definitions, form, icon } from "../core/widgets.js";
import { recordLink } from "../records/editing.js";

const KINDS = { accepted: "good", edited: "good", rejected: "bad" };
const LONG = 60;
const DAY = /^\d{4}-\d\d-\d\d$/;

const titleOf = (step) => step.title ?? heading(step.action);
const labelOf = (step, name) => heading(step.labels[name] ?? name);
// A form's values are its arguments, as far as a person is concerned.
const hasValues = (step) => ["submit_form", "add_record", "change_record"].includes(step.action);
const valuesOf = (step) => (hasValues(step) ? (step.arguments.values ?? {}) : step.arguments);

// The property that a step sets, and how, shows as the label of its value.
const argumentsOf = (step) =>
  Object.entries(valuesOf(step)).filter(
    ([name]) => !["property", "mode"].includes(name) || !step.labels.value,
  );

/** A proposal that is settled or, with a `step`, a change that the assistant made itself. */
export const settledLine = ({ status, reason, step }) =>
  h(
    "p.row.settled",
    h("span.badge", { class: KINDS[status] }, heading(status)),
    step ? h("span.grow", inOneLine(step)) : h("span.line.muted", { title: reason }, reason),
  );

export const inOneLine = (step) =>
  [titleOf(step), ...linesOf(step).map(([label, now]) => `${label}: ${now}`)].join(". ");

export function proposalCard({ id, reason, steps, mail, rank }) {
  const key = `proposal:${id}`;
  const content = h("fieldset.stack");
  const trouble = h("p.notice.bad", { role: "alert" });

  async function settle(name, given) {
    content.disabled = true;
    try {
      const { results = [] } = await act(name, { id, ...given });
      keep(key, null);
      for (const result of results) if (result?.note) toast(result.note);
    } catch (refusal) {
      trouble.textContent = refusal.message;
      content.disabled = false;
    }
  }

  function read() {
    keep(key, null);
    const choices =
      seat.value.role === "subject"
        ? [
            button(".small.primary", () => settle("accept_proposal"), icon("tick"), "Accept"),
            mayEdit(steps) && button(".small", edit, "Edit"),
            button(".small", () => settle("reject_proposal"), "Reject"),
          ]
        : button(".small", () => settle("withdraw_proposal"), "Withdraw");
    fill(content, steps.map(described), h(".row", choices));
  }

  function edit() {
    const typed = recall(key, []);
    const editors = steps.map((step, index) => editor(step, steps.length > 1, typed[index]));
    const accept = () => {
      const chosen = editors.map((each) => each.step()).filter(Boolean);
      if (chosen.length) settle("accept_proposal", { steps: chosen });
      else trouble.textContent = "Keep at least one step, or reject the proposal";
    };
    const buttons = [h("button.small.primary", "Accept edited"), button(".small", read, "Cancel")];
    const editing = form(".stack", accept, editors, h(".row", buttons));
    const states = () => editors.map((each) => each.state());
    editing.addEventListener("input", () => keep(key, states()));
    fill(content, editing);
  }

  // The next card moves under the pointer, and a double click must not settle that one too.
  const once = (event) =>
    event.detail > 1 && event.target.closest("button") && event.stopPropagation();
  content.addEventListener("click", once, { capture: true });
  if (recall(key)) edit();
  else read();
  const labelled = steps.find(({ action }) => action === "label_mail")?.arguments.id;
  const source = mail && h("a", { href: `#mail/${mail}` }, "See the mail");
  return h(
    "article.card.stack.proposal",
    { "data-id": id, "data-mail": mail ?? labelled, "data-rank": rank, "aria-label": reason },
    h("p", reason, " ", source),
    content,
    trouble,
  );
}

/** Each argument as [label, value, what it replaces]. */
function linesOf(step) {
  const one = (value) => step.names[value]?.label ?? value?.name ?? shown(value);
  const text = (values) => [values].flat().map(one).join(", ");
  return argumentsOf(step).flatMap(([name, value]) => {
    const [now, before] = [text(value), text(step.before[name] ?? [])];
    if (!now && name !== "value") return [];
    return [[labelOf(step, name), now || "Nothing", before !== now && before]];
  });
}

function described(step) {
  const line = ([label, now, before]) => [
    label,
    [now, before && h("p.muted", `in place of ${before}`)],
  ];
  const link = step.record && recordLink(step.record, "See the record");
  return h(".step", h("h3", titleOf(step)), definitions(linesOf(step).map(line)), link);
}

function editor(step, optional, typed) {
  const values = valuesOf(step);
  const parts = argumentsOf(step).flatMap(([name, value]) => {
    const part = editable(step, name, value);
    if (!part) return [];
    const label = labelOf(step, name);
    return {
      name,
      ...part,
      control: part.control ?? control({ name, label, required: true, ...part.field }),
    };
  });
  for (const [index, part] of parts.entries()) {
    part.control.state = part.shown;
    part.untouched = JSON.stringify(part.control.state);
    if (typed) part.control.state = typed.states[index];
  }
  const included = h("input", { type: "checkbox", checked: typed?.included ?? true });
  const title = h("h3", titleOf(step));
  const controls = parts.map((part) => part.control);
  return {
    element: h(".step.stack", optional ? h("label.check", included, title) : title, controls),
    state: () => ({ included: included.checked, states: parts.map((part) => part.control.state) }),
    step() {
      // What was not touched goes back exactly, so that it stays the assistant's in the log.
      const changes = parts
        .filter((part) => JSON.stringify(part.control.state) !== part.untouched)
        .map(({ name, control, read = (v) => v }) => [name, read(control.answer())]);
      const edited = { ...values, ...Object.fromEntries(changes) };
      const wrapped = hasValues(step) && changes.length;
      const given = wrapped ? { ...step.arguments, values: edited } : edited;
      return (
        included.checked && {
          action: step.action,
          arguments: changes.length ? given : step.arguments,
        }
      );
    },
  };
}

const mayEdit = ([first, ...others]) =>
  others.length > 0 || argumentsOf(first).some((each) => editable(first, ...each));

/** The field for an argument, as declared or judged from its value. Null if it cannot change. */
function editable(step, name, value) {
  const [record, field] = [step.names[value], step.fields[name]];
  if (field?.choices.includes(value) || (field?.type === "date" && DAY.test(value))) {
    return { field, shown: value };
  }
  if (record) return record.cls && { field: { cls: record.cls }, shown: { id: value, ...record } };
  if (typeof value === "boolean") return { field: { type: "boolean" }, shown: value };
  if (typeof value === "number") return { field: { type: "number" }, shown: value };
  if (isMoment(value)) return { field: { type: "datetime" }, shown: value.slice(0, 16) };
  if (typeof value === "string") {
    const type =
      name === "body" || value.length > LONG || value.includes("\n") ? "longtext" : "text";
    return { field: { type, required: value !== "" }, shown: value, read: (text) => text ?? "" };
  }
  if (!Array.isArray(value) || !value.length || value.some((item) => typeof item !== "string")) {
    return null;
  }
  if (value.every(isWindow)) return { control: windowsControl(value.length), shown: value };
  const split = ["to", "cc"].includes(name) ? addressesIn : (text) => text.split(/\s*,\s*/);
  return { field: {}, shown: value.join(", "), read: split };
}
