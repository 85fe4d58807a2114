// The to-do and done lists, and the notepad.

import { fill, h } from "/static/dom.js";
import { attempt, desk, save } from "./core/desk.js";
import { online } from "./core/news.js";
import { queued } from "./core/queue.js";
import { whenChanged } from "./core/signal.js";
import { keep, kept, onOtherTab, recall, retype } from "./core/storage.js";
import { toast } from "./core/toast.js";
import { form, icon, iconButton } from "./core/widgets.js";

const SAVE_MILLISECONDS = 10_000;

export function todoTool() {
  const [open, done] = [h("ul.bare.todos"), h("ul.bare.todos.done")];
  const input = h("input.grow", { placeholder: "Add a to-do", required: true, maxlength: 2000 });
  input.ariaLabel = "New to-do";
  const add = () => {
    if (input.value.trim()) attempt("add_todo", { text: input.value.trim() });
    retype(input, "");
  };
  const draw = whenChanged((todos, unsent) => {
    const rows = (finished) => todos.filter((todo) => todo.done === finished).map(row);
    const or = (items, text) => (items.length ? items : h("li.muted", text));
    const waiting = unsent.map((text) => h("li.muted", icon("clock"), text));
    fill(open, or([...rows(false), ...waiting], "Nothing to do. Any mail can go on this list."));
    fill(done, or(rows(true), "What you tick off moves here."));
  });
  const refresh = () => {
    const unsent = queued.value.filter(({ path }) => !online.value && path === "/todos");
    const texts = unsent.map(({ body }) => body.text);
    // Not while one is being reworded.
    if (!document.activeElement.matches(".todos .words")) draw(desk.value.todos, texts);
  };
  for (const source of [desk, queued, online]) source.watch(refresh);
  const adding = form(".row", add, kept(input, "todo"), h("button.primary", "Add"));
  const card = (title, ...content) => h(".card.stack", h("h2", title), content);
  const element = h(
    "section.desk",
    { "aria-label": "To-do and notes" },
    h(".stack", card("To-do", adding, open), card("Done", done)),
    h(".card.notepad", h("h2", "Notes"), notepad()),
  );
  return { element };
}

function row({ id, text, done, mail }) {
  const tick = h("input", { type: "checkbox", checked: done, "aria-label": `Done: ${text}` });
  const words = h("textarea.words.grow", { rows: 1, "aria-label": "To-do", maxlength: 2000 }, text);
  tick.dataset.key = id;
  tick.onchange = () => attempt("update_todo", { id, done: tick.checked });
  words.onchange = () => words.value.trim() && attempt("update_todo", { id, text: words.value });
  words.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    words.blur();
  };
  const remove = async () => {
    const onclick = () => attempt("add_todo", { text, mail });
    if (await attempt("remove_todo", { id })) toast("Removed", { button: "Undo", onclick });
  };
  return h(
    "li",
    tick,
    words,
    mail && h("a.button.quiet.small", { href: `#mail/${mail}` }, icon("mail"), "Open"),
    iconButton("close", `Remove ${text}`, remove),
  );
}

/** The browser's copy is kept only until the server has the same words. */
function notepad() {
  const pad = h("textarea", { "aria-label": "Notes", maxlength: 100_000 });
  pad.placeholder =
    "For your own use. Notes last as long as this task, but do not go with you to another.";
  let timer = null;
  const upload = () => {
    clearTimeout(timer);
    timer = null;
    if (recall("notes") !== null) save("save_notes", { text: recall("notes") });
  };
  const restore = () => {
    if (recall("notes") === desk.value.notes) keep("notes", null);
    const text = recall("notes", desk.value.notes);
    if (pad.value !== text && document.activeElement !== pad) pad.value = text;
  };
  pad.oninput = () => {
    keep("notes", pad.value);
    timer ??= setTimeout(upload, SAVE_MILLISECONDS);
  };
  pad.onblur = upload;
  desk.watch(restore);
  onOtherTab("notes", restore);
  upload();
  return pad;
}
