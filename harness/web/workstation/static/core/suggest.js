// A text box that offers choices as one types.

import { fill, h } from "/static/dom.js";
import { path, view } from "./server.js";
import { randomId } from "./signal.js";
import { matching } from "./widgets.js";

const MOST = 60;

/** `find()` gives the [{label}] to offer now; `choose(item)` takes the one picked. */
export function suggesting(input, find, choose) {
  const id = randomId();
  const list = h("ul.suggestions", { id, role: "listbox", "aria-label": "Choices", hidden: true });
  let items = [];
  let active = 0;

  function show(found, index = 0) {
    [items, active] = [found.slice(0, MOST), index];
    const option = (item, i) =>
      h(
        "li",
        {
          id: id + i,
          role: "option",
          "aria-selected": i === active,
          onclick: (e) => pick(e, item),
        },
        item.label,
      );
    fill(list, items.map(option));
    list.hidden = !items.length;
    input.setAttribute("aria-expanded", items.length > 0);
    if (items.length) input.setAttribute("aria-activedescendant", id + active);
    else input.removeAttribute("aria-activedescendant");
    list.children[active]?.scrollIntoView({ block: "nearest" });
  }

  function pick(event, item) {
    event.preventDefault();
    show([]);
    choose(item);
  }

  async function offer() {
    const found = await find();
    if (document.activeElement === input) show(found);
  }

  function onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!items.length) return step && offer();
    if (step) show(items, (active + step + items.length) % items.length);
    else if (event.key === "Enter" || (event.key === "Tab" && input.value)) {
      choose(items[active]);
      show([]);
    } else if (event.key === "Escape") show([]);
    else return;
    if (event.key !== "Tab") event.preventDefault();
    event.stopPropagation();
  }

  Object.assign(input, { role: "combobox", autocomplete: "off", ariaAutoComplete: "list" });
  input.setAttribute("aria-controls", id);
  input.addEventListener("input", (event) => event.isTrusted && offer());
  input.addEventListener("click", offer);
  input.addEventListener("keydown", onKey);
  input.addEventListener("blur", () => show([]));
  list.addEventListener("mousedown", (event) => event.preventDefault());
  show([]);
  return h(".suggesting", input, list);
}

/** Picks one record of a class. Its `value` is {id, label}, with no id while half typed. */
export function recordPicker(cls, label, required = true) {
  const input = h("input", { required, "aria-label": label, placeholder: "Type to search" });
  let id = null;
  let choices = [];
  let loading = null;

  function set(value) {
    id = value?.id ?? null;
    input.value = value?.label ?? "";
    input.setCustomValidity(input.value && !id ? "Choose one from the list" : "");
  }

  async function find() {
    // Fetched on each visit to the box, as orders and bookings come and go.
    loading ??= view(path`/choices/${cls}`).catch(() => choices);
    choices = await loading;
    const fits = matching(id ? "" : input.value);
    return choices.filter((choice) => fits(`${choice.label} ${choice.id}`));
  }

  input.addEventListener("input", () => set({ label: input.value }));
  input.addEventListener("focus", () => {
    loading = null;
    input.select();
  });
  const picker = suggesting(input, find, (choice) => {
    set(choice);
    picker.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return Object.defineProperty(picker, "value", { get: () => ({ id, label: input.value }), set });
}
