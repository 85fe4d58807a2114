// Telling the planner what the mail says, so that its warnings allow for it.

import { fill, h } from "/static/dom.js";
import { act } from "/workstation/static/core/desk.js";
import { control, windowsControl } from "/workstation/static/core/fields.js";
import { dayOf } from "/workstation/static/core/format.js";
import { status } from "/workstation/static/core/news.js";
import { explain, view } from "/workstation/static/core/server.js";
import { keep, recall } from "/workstation/static/core/storage.js";
import { recordPicker } from "/workstation/static/core/suggest.js";
import {
  button,
  dialog,
  field,
  form,
  icon,
  iconButton,
  options,
} from "/workstation/static/core/widgets.js";
import { board } from "./board.js";

const KINDS = ["Room", "Building", "Person", "Gathering", "Vendor", "Offer", "Conference"];
const TYPES = { boolean: "boolean", decimal: "number", nonNegativeInteger: "integer" };
const DRAFT = "noting";

/** Bring back the dialog that a reload or a pause took away. */
export function resumeNoting() {
  const draft = recall(DRAFT);
  if (draft && !document.querySelector("dialog")) noteFact(draft.id, draft);
}

/** Open the dialog on a record or, with none, on a choice of record. */
export function noteFact(id, draft = {}) {
  const [chooser, editor] = [h(".pair"), h("")];
  const trouble = h("p.notice.bad", { role: "alert" });
  const about = "This changes only what the planner warns you of. Nobody else is told.";
  const box = dialog("Note a change", h("p.muted", about), !id && chooser, editor, trouble);
  const remember = (changed) => keep(DRAFT, Object.assign(draft, { id }, changed));
  box.addEventListener("close", () => status.value.phase === "paused" || keep(DRAFT, null));

  async function load(wanted) {
    try {
      const record = await view("/planner/record", { id: wanted });
      fill(editor, recordForm(record, Boolean(id), draft.typed, remember, save));
    } catch (error) {
      trouble.textContent = explain(error);
    }
  }

  async function save(given) {
    // After a reload, a filled dialog beside a queued action would invite a repeat.
    keep(DRAFT, null);
    try {
      await act("note_fact", given);
      box.close();
    } catch (refusal) {
      trouble.textContent = refusal.message;
    }
  }

  if (id) return load(id);
  const kind = h("select", options(KINDS, draft.kind));
  const which = h(".field");
  const offer = (picked) => {
    const picker = recordPicker(kind.value, "Which one");
    const follow = (typed) => {
      remember({ kind: kind.value, picked: picker.value, typed });
      if (picker.value.id) load(picker.value.id);
      else fill(editor);
    };
    picker.value = picked;
    picker.addEventListener("input", () => follow(null));
    fill(which, h("span", "Which one"), picker);
    follow(picked && draft.typed);
  };
  kind.onchange = () => offer(null);
  fill(chooser, field("It is about a", kind), which);
  offer(draft.picked);
  box.classList.add("roomy");
}

function recordForm(record, titled, typed, remember, save) {
  const { notable } = record;
  const labels = notable.map(({ name, label }) => [name, label]);
  const which = h("select", options(labels, typed?.property));
  const values = h(".stack");
  let editing;
  const edit = (states) => {
    editing = valueEditor(values, record, notable[which.selectedIndex], states);
  };
  which.onchange = () => edit();
  edit(typed?.states);
  const element = form(
    ".stack",
    () => save({ record: record.id, property: which.value, value: editing.answer() }),
    titled && h("h3", record.name),
    field("What has changed", which),
    values,
    h(".row", h("button.primary", "Save")),
  );
  const note = () => remember({ typed: { property: which.value, states: editing.states() } });
  // Buttons add rows, remove them and fill in days.
  element.addEventListener("click", ({ target }) => target.closest("[type=button]") && note());
  values.addEventListener("input", note);
  which.addEventListener("change", note);
  return element;
}

/** Fill `element` with controls for a property, which show `states` or else the record's values. */
function valueEditor(element, record, { name, ranges, reference, functional }, states) {
  const range = ranges.join();
  const labels = [record.named[name] ?? []].flat();
  const values = [record.values[name] ?? []].flat();
  const shown = states ?? values.map((id, i) => (reference ? { id, label: labels[i] } : id));
  const one = (state) => {
    if (range === "Window") return windowControl(state);
    const type = TYPES[range];
    const made = control({ name, label: "Now", type, cls: reference && range, required: true });
    made.state = state;
    return made;
  };
  if (functional) {
    const only = one(shown[0]);
    fill(element, only.element);
    return { answer: only.answer, states: () => [only.state] };
  }
  let controls = shown.map(one);
  const draw = (changed) => {
    controls = changed;
    const remove = (each) =>
      iconButton("close", "Remove", () => draw(controls.filter((c) => c !== each)));
    const add = button(".small", () => draw([...controls, one()]), icon("plus"), "Add");
    const rows = controls.map((each) => h(".row.value", each.element, remove(each)));
    fill(element, rows, h(".row", add));
  };
  draw(controls.length || states ? controls : [one()]);
  return {
    answer: () => controls.map((each) => each.answer()),
    states: () => controls.map((each) => each.state),
  };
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
    element: h(".window", ends.element, days.length > 1 && h(".row.wrap", presets.map(preset))),
    get state() {
      return ends.state[0];
    },
    answer: () => ends.answer()[0],
  };
}
