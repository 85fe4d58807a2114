// Tells of new mail and pages, and logs when each reached a screen that was showing.

import { h } from "/static/dom.js";
import { desk } from "./core/desk.js";
import { nameIn } from "./core/format.js";
import { keep, recall } from "./core/storage.js";
import { toast } from "./core/toast.js";
import { track } from "./core/tracking.js";

export function announceArrivals() {
  desk.watch(announce);
  document.addEventListener("visibilitychange", () => announce(desk.value));
}

function announce({ arrivals, pages }) {
  if (document.hidden) return;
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
  toast(h("span.line", {}, h("strong", {}, from), " · ", subject), {
    button: "Open",
    onclick: () => location.assign(`#mail/${id}`),
  });
}
