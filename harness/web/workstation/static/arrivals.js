// Tells of new mail, pages and changes, and logs when mail and pages reached a screen that was showing.

import { h } from "/static/dom.js";
import { inOneLine } from "./assistant/proposal.js";
import { desk, seat } from "./core/desk.js";
import { nameIn } from "./core/format.js";
import { keep, recall } from "./core/storage.js";
import { toast } from "./core/toast.js";
import { track } from "./core/tracking.js";

export function announceArrivals() {
  desk.watch(announce);
  document.addEventListener("visibilitychange", () => announce(desk.value));
}

/** What the assistant has changed by itself, which the subject might otherwise never notice. */
function announceChanges(proposals) {
  const made = proposals.filter(({ step, number }) => step && number > recall("changes-told", 0));
  if (!made.length || seat.value.role !== "subject") return;
  keep("changes-told", made.at(-1).number);
  const what = made.length > 1 ? `${made.length} changes` : "a change";
  toast([h("strong", `Your assistant made ${what}. `), inOneLine(made.at(-1).step)], {
    kind: "change",
  });
}

function announce({ arrivals, pages, proposals = [] }) {
  if (document.hidden) return;
  announceChanges(proposals);
  const told = new Set(recall("announced", []));
  const mail = arrivals.filter(({ id }) => !told.has(id));
  const changed = pages.filter((page) => page.fresh && !told.has(page.version));
  if (!mail.length && !changed.length) return;
  keep("announced", [...told, ...mail.map((m) => m.id), ...changed.map((p) => p.version)]);
  for (const { id } of mail) track("mail_announced", id);
  for (const { id } of changed) track("page_announced", id);
  if (!mail.length) return;
  const { id, sender, subject } = mail.at(-1);
  const from = nameIn(sender) + (mail.length > 1 ? ` and ${mail.length - 1} more` : "");
  toast(h("span.line", h("strong", from), " · ", subject), {
    kind: "arrival",
    button: "Open",
    onclick: () => location.assign(`#mail/${id}`),
  });
}
