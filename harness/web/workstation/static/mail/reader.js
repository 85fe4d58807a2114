// The reading pane: one open message, among the closed ones of its thread.

import { fill, h } from "/static/dom.js";
import { attempt, desk, has, seat } from "../core/desk.js";
import { bare, nameIn, spoken } from "../core/format.js";
import { explain, path, Refusal, view } from "../core/server.js";
import { inTurn, whenChanged } from "../core/signal.js";
import { toast } from "../core/toast.js";
import { track } from "../core/tracking.js";
import { button, dialog, empty, field, form, icon, iconButton, prose } from "../core/widgets.js";
import { attachment } from "./attachments.js";
import { compose } from "./compose.js";
import { avatar, subjectOf, when } from "./rows.js";

// The next message is not opened unasked, since the time of opening is scored.
const afterFiling = () => location.assign("#mail");

export function reader() {
  // Messages that were opened can be read again without a connection.
  const read = new Map();
  const toolbar = h(".toolbar");
  const subject = h(".row.wrap.subject-line");
  const [before, after] = [h(".stack.thread"), h(".stack.thread")];
  const open = h("article.card.stack.letter");
  const scroller = h(".reading", { tabindex: 0 }, subject, before, open, after);
  const element = h(".reader", empty("mail", "Choose a message to read"));
  let wanted = null;
  let message = null;
  let unreached = false;

  async function show(id) {
    if (id === wanted && !unreached) return;
    if (message) track("mail_left", message.id);
    [wanted, message, unreached] = [id, null, false];
    if (!id) return fill(element, empty("mail", "Choose a message to read"));
    try {
      read.set(id, await view(path`/mail/${id}`));
    } catch (error) {
      if (id === wanted && !read.has(id)) {
        unreached = !(error instanceof Refusal);
        return fill(element, empty("warning", explain(error)));
      }
    }
    if (id !== wanted) return;
    message = read.get(id);
    fill(open, letter(message));
    draw();
    if (!scroller.isConnected) fill(element, toolbar, scroller);
    scroller.scrollTop = 0;
    if (before.children.length > 3) open.scrollIntoView();
  }

  const refresh = inTurn(async () => {
    if (!message) return unreached && show(wanted);
    const shown = message;
    shown.thread = await view(path`/threads/${shown.id}`).catch(() => shown.thread);
    if (shown === message) draw();
  });
  desk.watch(refresh);

  const summary = () => message.thread.find(({ id }) => id === message.id);
  const isTodo = () => desk.value.todos.some((todo) => todo.mail === message.id && !todo.done);
  const draw = () => redraw(message.thread, message.id, desk.value.labels[message.id], isTodo());

  const redraw = whenChanged((thread, id, label, listed) => {
    const index = thread.findIndex((each) => each.id === id);
    const { folder, flags } = thread[index];
    const flagged = flags.includes("flagged");
    const tool = (name, text, onclick) => button(".quiet", onclick, icon(name), text);
    fill(subject, h("h2", subjectOf(message)), label && h("span.badge.label", label));
    fill(before, thread.slice(0, index).map(closed));
    fill(after, thread.slice(index + 1).map(closed));
    fill(
      toolbar,
      tool("reply", "Reply", () => reply(false)),
      others(message).length > 0 && iconButton("everyone", "Reply to all", () => reply(true)),
      tool("forward", "Forward", forward),
      has("todo") && tool(listed ? "tick" : "todo", listed ? "On your list" : "To-do", addTodo),
      h(".grow"),
      iconButton("flag", "Flag", () => setFlag("flagged", !flagged), { "aria-pressed": flagged }),
      iconButton("label", "Label", askLabel),
      iconButton("mail", "Mark as unread", () => setFlag("seen", false).then(afterFiling)),
      folder === "archive" || folder === "trash"
        ? iconButton("inbox", "Move to inbox", () => file("inbox"))
        : iconButton("archive", "Archive", () => file("archive")),
      folder !== "trash" && iconButton("trash", "Move to trash", () => file("trash")),
    );
  });

  function setFlag(flag, on) {
    const rest = summary().flags.filter((each) => each !== flag);
    return attempt("mark_mail", { id: message.id, flags: on ? [...rest, flag] : rest });
  }

  async function file(folder) {
    const { id, folder: from } = summary();
    afterFiling();
    if (!(await attempt("mark_mail", { id, folder }))) return;
    const onclick = () => attempt("mark_mail", { id, folder: from });
    toast(`Moved to ${folder}`, { button: "Undo", onclick });
  }

  function addTodo(event) {
    if (event?.detail > 1) return;
    if (isTodo()) location.assign("#todo");
    else attempt("add_todo", { text: subjectOf(message), mail: message.id });
  }

  function askLabel() {
    const { id } = message;
    const input = h("input", { maxlength: 40, value: desk.value.labels[id], autofocus: true });
    const submit = () => {
      box.close();
      attempt("label_mail", { id, label: input.value });
    };
    const save = h(".row", h("button.primary", "Save"));
    const box = dialog("Label", form(".stack", submit, field("A word or two", input), save));
  }

  function reply(toAll) {
    const { id, sender, to, date, body } = message;
    const quoted = body.trimEnd().replace(/^/gm, "> ");
    compose({
      to: (isMine(sender) ? to : [sender]).join(", "),
      cc: toAll ? others(message).join(", ") : "",
      subject: prefixed("Re", message),
      body: `\n\nOn ${spoken(date)}, ${nameIn(sender)} wrote:\n${quoted}\n`,
      in_reply_to: id,
    });
  }

  function forward() {
    const { sender, date, body, attachments } = message;
    const header = `From: ${sender}\nDate: ${spoken(date)}\nSubject: ${message.subject}`;
    compose({
      subject: prefixed("Fwd", message),
      body: `\n\n--- Forwarded message ---\n${header}\n\n${body}`,
      attachments,
    });
  }

  const keys = { r: () => reply(false), f: forward, e: () => file("archive") };
  return {
    element,
    open: show,
    showing: () => Boolean(wanted),
    keys: () => message && { ...keys, ...(has("todo") && { t: addTodo }) },
  };
}

const isMine = (address) => bare(address) === bare(seat.value.address);
const others = ({ to, cc, sender }) =>
  [...(isMine(sender) ? [] : to), ...cc].filter((address) => !isMine(address));
const prefixed = (word, { subject }) =>
  subject.toLowerCase().startsWith(`${word.toLowerCase()}:`) ? subject : `${word}: ${subject}`;

function letter({ id, sender, to, cc, date, body, html, attachments, tables }) {
  const names = (addresses) => addresses.map((a) => (isMine(a) ? "you" : nameIn(a))).join(", ");
  const address = nameIn(sender) !== sender && h("span.muted", ` ${bare(sender)}`);
  return [
    h(
      ".row.letter-head",
      avatar(sender),
      h(
        ".grow",
        h("p", h("strong", nameIn(sender)), address),
        h("p.muted", `To ${names(to)}`, cc.length > 0 && `; copied to ${names(cc)}`),
      ),
      h("span.when", spoken(date)),
    ),
    html ? prose(html) : h(".body", quotesApart(body)),
    attachments.map((part, index) => attachment(id, part, tables[index])),
  ];
}

const quotesApart = (text) =>
  text
    .trimEnd()
    .split(/((?:^>.*\n?)+)/m)
    .map((part, index) => (index % 2 ? h("blockquote", part.replace(/^> ?/gm, "")) : part));

function closed({ id, sender, subject, date, flags }) {
  return h(
    "a.row.closed",
    { href: `#mail/${id}`, class: !flags.includes("seen") && "unread" },
    avatar(sender),
    h("span.who", isMine(sender) ? "You" : nameIn(sender)),
    h("span.line.grow.muted", subject),
    h("span.when", when(date)),
  );
}
