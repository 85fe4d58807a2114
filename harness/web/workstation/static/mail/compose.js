// The window in which mail is written. It stays open over every tool, for looking things up.

import { fill, h } from "/static/dom.js";
import { act } from "../core/desk.js";
import { addressesIn } from "../core/format.js";
import { randomId } from "../core/signal.js";
import { keep, onOtherTab, recall } from "../core/storage.js";
import { toast } from "../core/toast.js";
import { form, icon, iconButton } from "../core/widgets.js";
import { addressBox } from "./addresses.js";
import { readAttachment } from "./attachments.js";
import { discardDraft, draftKey, keepDraft, localDraft, uploadDraft } from "./drafts.js";

const MOST_BYTES = 2 * 2 ** 20;
const BLANK = { to: "", cc: "", subject: "", body: "", attachments: [] };

const inputs = {
  to: h("input", { "aria-label": "To", required: true }),
  cc: h("input", { "aria-label": "Cc" }),
  subject: h("input", { "aria-label": "Subject", maxlength: 998, autocomplete: "off" }),
  body: h("textarea", { "aria-label": "Message", maxlength: 1_000_000 }),
};
const title = h("h2.grow.line");
const attached = h(".row.wrap.attached");
const element = h("section.compose", { "aria-label": "Write mail", hidden: true });
let draft = null;

export function compose(start = {}) {
  close();
  const given = Object.entries(start).filter(([, value]) => value !== undefined);
  const opened = {
    ...BLANK,
    id: randomId(),
    ...Object.fromEntries(given),
    untouched: !start.id,
    stored: false,
  };
  keep(draftKey(opened.id), opened);
  keep("composing", opened.id);
  restore();
  const first = draft.to ? inputs.body : inputs.to;
  first.focus();
  first.setSelectionRange(0, 0);
  first.scrollTop = 0;
}

export function composer() {
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  picker.onchange = () => attach([...picker.files]).then(() => picker.form.reset() || restore());
  const line = (label, control) => h(".compose-line", h("span.muted", label), control);
  const fold = () => element.classList.toggle("folded");
  const editor = form(
    "",
    send,
    line("To", addressBox(inputs.to)),
    line("Cc", addressBox(inputs.cc)),
    line("Subject", inputs.subject),
    inputs.body,
    attached,
    h(
      ".row.compose-foot",
      h("button.primary", icon("sent"), "Send"),
      iconButton("clip", "Attach a file", () => picker.click()),
      picker,
      h("span.grow.muted", "Saved as you type"),
      iconButton("trash", "Discard draft", discard),
    ),
  );
  for (const [name, input] of Object.entries(inputs)) {
    input.addEventListener("input", () => update({ [name]: input.value }));
  }
  editor.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // A bare Enter in a header must not send a half-written message.
    if (event.target.matches("input")) event.preventDefault();
    if (event.ctrlKey || event.metaKey) editor.requestSubmit();
  });
  const buttons = [iconButton("fold", "Fold or unfold", fold), iconButton("close", "Close", close)];
  fill(element, h(".row.compose-head", { ondblclick: fold }, title, buttons), editor);
  onOtherTab("composing", restore);
  onOtherTab("draft:", restore);
  restore();
  return element;
}

function restore() {
  const stored = localDraft(recall("composing"));
  if (stored?.id !== draft?.id) element.classList.remove("folded");
  draft = stored?.gone ? null : stored;
  element.hidden = !draft;
  if (!draft) return;
  for (const [name, input] of Object.entries(inputs)) {
    if (input.value !== draft[name]) input.value = draft[name];
  }
  draw();
}

function update(changes) {
  draft = { ...draft, ...changes, stored: false, untouched: false };
  keepDraft(draft);
  draw();
}

function draw() {
  title.textContent = draft.subject || "New mail";
  inputs.to.setCustomValidity("");
  const remove = (part) => update({ attachments: draft.attachments.filter((p) => p !== part) });
  const chip = (part) =>
    h(
      "span.chip",
      part.name,
      iconButton("close", `Remove ${part.name}`, () => remove(part)),
    );
  fill(attached, draft.attachments.map(chip));
}

async function attach(files) {
  const size = ({ base64 = "", text = "" }) => base64.length * 0.75 + text.length;
  const sizes = [...files.map((file) => file.size), ...draft.attachments.map(size)];
  if (sizes.reduce((a, b) => a + b, 0) > MOST_BYTES) {
    return toast("Attachments may come to 2 MB in all", { kind: "bad" });
  }
  const parts = await Promise.all(files.map(readAttachment));
  update({ attachments: [...draft.attachments, ...parts] });
}

function close() {
  if (draft?.untouched) keep(draftKey(draft.id), null);
  else if (draft) uploadDraft(draft.id);
  keep("composing", null);
  restore();
}

function discard() {
  const discarded = { ...draft, id: randomId() };
  discardDraft(draft.id);
  restore();
  toast("Draft discarded", { button: "Undo", onclick: () => compose(discarded) });
}

async function send() {
  const { id, subject, body, attachments, in_reply_to } = draft;
  const [to, cc] = [draft.to, draft.cc].map(addressesIn);
  const odd = [...to, ...cc].find((address) => !address.includes("@"));
  if (odd || !to.length) {
    inputs.to.setCustomValidity(odd ? `“${odd}” is not a mail address` : "Say who it is for");
    return inputs.to.reportValidity();
  }
  const spare = { ...draft, id: randomId(), stored: false, untouched: false };
  // The draft's id is the key, so the same draft sent from two tabs goes once.
  const options = { key: id, rescue: [draftKey(spare.id), spare] };
  const sending = act("send_mail", { to, cc, subject, body, attachments, in_reply_to }, options);
  discardDraft(id);
  restore();
  try {
    if (await sending) toast("Sent");
  } catch (refusal) {
    const onclick = () => compose(spare);
    toast(`Not sent, and kept in Drafts. ${refusal.message}`, {
      kind: "bad",
      button: "Edit",
      onclick,
    });
  }
}
