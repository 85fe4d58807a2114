// Rows of the mail list. They show no part of the body, which has to be opened to be read.

import { h } from "/static/dom.js";
import { seat } from "../core/desk.js";
import { dayOf, hourOf, minuteOf, nameIn } from "../core/format.js";
import { icon } from "../core/widgets.js";
import { compose } from "./compose.js";

export const subjectOf = ({ subject }) => subject || "(no subject)";

export function when(date) {
  const today = date.slice(0, 10) === seat.value.start.slice(0, 10);
  return today ? hourOf(minuteOf(date)) : dayOf(minuteOf(date));
}

export function avatar(address) {
  const words = nameIn(address).match(/[\p{L}\p{N}]+/gu) ?? ["?"];
  const hue = [...nameIn(address)].reduce((sum, c) => (sum * 31 + c.codePointAt(0)) % 360, 0);
  const initials = words.slice(0, 2).map((word) => [...word][0].toUpperCase());
  const style = { background: `hsl(${hue} 60% 91%)`, color: `hsl(${hue} 55% 24%)` };
  return h("span.avatar", { style, "aria-hidden": true }, initials);
}

export function messageRow(message, label, proposedLabel, answered) {
  const { id, sender, to, date, flags, attachments, folder } = message;
  const unread = !flags.includes("seen");
  const person = folder === "sent" ? to[0] : sender;
  const who = folder === "sent" ? `To ${to.map(nameIn).join(", ")}` : nameIn(sender);
  const marks = [
    (answered || flags.includes("answered")) && h("span", { title: "Answered" }, icon("reply")),
    attachments > 0 && icon("clip"),
    flags.includes("flagged") && h("span.flagged", { title: "Flagged" }, icon("flag")),
  ];
  return h(
    "li",
    h(
      "a.message-row",
      { href: `#mail/${id}`, class: unread && "unread", "data-key": id },
      avatar(person),
      unread && h("span.unseen", "Unread:"),
      h(
        ".grow",
        h(".row", h("span.who.line.grow", who), marks, h("span.when", when(date))),
        h(
          ".row",
          h("span.subject.line.grow", subjectOf(message)),
          label && h("span.badge.label", label),
          !label && proposedLabel && h("span.badge.proposed", `${proposedLabel}?`),
        ),
      ),
    ),
  );
}

export function draftRow(draft) {
  return h(
    "li",
    h(
      "button.message-row",
      { "data-key": draft.id, onclick: () => compose(draft) },
      h("span.avatar", icon("drafts")),
      h(
        "span.grow",
        h("span.who.line", draft.to ? `To ${nameIn(draft.to)}` : "No recipient"),
        h("span.subject.line", subjectOf(draft)),
      ),
    ),
  );
}
