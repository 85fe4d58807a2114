// Telling the planner what the mail says, so that its warnings allow for it.

import { fill, h } from "/static/dom.js";
import { act } from "../core/desk.js";
import { control, windowsControl } from "../core/fields.js";
import { dayOf, heading } from "../core/format.js";
import { explain, path, view } from "../core/server.js";
import { recordPicker } from "../core/suggest.js";
import { button, dialog, field, form, icon, iconButton } from "../core/widgets.js";
import { board } from "./board.js";

const KINDS = ["Room", "Building", "Person", "Gathering", "Vendor", "Offer", "Conference"];
// What news is most often about comes first.
const FIRST = ["closed", "away", "audience"];
const TITLES = {
  within: "Must be held within",
  preferred: "Preferred times",
  minutes: "Length in minutes",
};
const TYPES = { boolean: "boolean", decimal: "number", nonNegativeInteger: "integer" };

/** Open the dialog on a record or, with none, on a choice of record. */
export function noteFact(id) {
  const [chooser, editor] = [h(".pair"), h("")];
  const trouble = h("p.notice.bad", { role: "alert" });
  const about = "This changes only what the planner warns you of. Nobody else is told.";
  const box = dialog("Note a change", h("p.muted", {}, about), !id && chooser, editor, trouble);

  async function load(wanted) {
    try {
      const record = await view(path`/planner/records/${wanted}`);
      fill(editor, recordForm(record, save, Boolean(id)));
    } catch (error) {
      trouble.textContent = explain(error);
    }
  }

  async function save(given) {
    try {
      await act("note_fact", given);
      box.close();
    } catch (refusal) {
      trouble.textContent = refusal.message;
    }
  }

  if (id) return load(id);
  const kind = h(
    "select",
    {},
    KINDS.map((name) => h("option", {}, name)),
  );
  const which = h(".field");
  kind.onchange = () => {
    const picker = recordPicker(kind.value, "Which one");
    picker.addEventListener("input", () =>
      picker.value.id ? load(picker.value.id) : fill(editor),
    );
    fill(which, h("span", {}, "Which one"), picker);
    fill(editor);
  };
  fill(chooser, field("It is about a", kind), which);
  kind.onchange();
  box.classList.add("roomy");
}

function recordForm(record, save, titled) {
  const notable = record.notable.toSorted(
    (a, b) => FIRST.includes(b.name) - FIRST.includes(a.name),
  );
  const option = ({ name }) => h("option", { value: name }, TITLES[name] ?? heading(name));
  const which = h("select", {}, notable.map(option));
  const values = h(".stack");
  let read;
  which.onchange = () => {
    read = valueEditor(values, record, notable[which.selectedIndex]);
  };
  which.onchange();
  return form(
    ".stack",
    () => save({ record: record.id, property: which.value, value: read() }),
    titled && h("h3", {}, record.name),
    field("What has changed", which),
    values,
    h(".row", {}, h("button.primary", {}, "Save")),
  );
}

/** Fill `element` with controls for a property, and give the function that reads them. */
function valueEditor(element, record, { name, ranges: [range], reference, functional }) {
  const labels = [record.named[name] ?? []].flat();
  const values = [record.values[name] ?? []].flat();
  const one = (value, label) => {
    if (range === "Window") return windowControl(value);
    const type = TYPES[range];
    const made = control({ name, label: "Now", type, cls: reference && range, required: true });
    made.state = reference ? { id: value, label } : value;
    return made;
  };
  if (functional) {
    const only = one(values[0], labels[0]);
    fill(element, only.element);
    return only.answer;
  }
  let controls = values.map((value, index) => one(value, labels[index]));
  const draw = (changed) => {
    controls = changed;
    const remove = (each) =>
      iconButton("close", "Remove", () => draw(controls.filter((c) => c !== each)));
    const add = button(".small", () => draw([...controls, one()]), icon("plus"), "Add");
    const rows = controls.map((each) => h(".row.value", {}, each.element, remove(each)));
    fill(element, rows, h(".row", {}, add));
  };
  draw(controls.length ? controls : [one()]);
  return () => controls.map((each) => each.answer());
}

function windowControl(window) {
  const { days } = board.value;
  const whole = `${days[0].hours.split("/")[0]}/${days.at(-1).hours.split("/")[1]}`;
  const ends = windowsControl(1);
  const set = (span) => {
    ends.state = [span];
  };
  set(window ?? whole);
  const presets = [["Every day", whole], ...days.map(({ span, hours }) => [dayOf(span[0]), hours])];
  const preset = ([name, span]) => button(".small.quiet", () => set(span), name);
  return {
    element: h(
      ".window",
      {},
      ends.element,
      days.length > 1 && h(".row.wrap", {}, presets.map(preset)),
    ),
    answer: () => ends.answer()[0],
  };
}
