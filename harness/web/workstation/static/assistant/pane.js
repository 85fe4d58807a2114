// The pane in which subject and assistant talk, and proposals are settled.

import { fill, h } from "/static/dom.js";
import { attempt, desk, seat } from "../core/desk.js";
import { whenChanged } from "../core/signal.js";
import { keep, kept, recall, retype } from "../core/storage.js";
import { track } from "../core/tracking.js";
import { form, icon, iconButton, prose } from "../core/widgets.js";
import { proposalCard, settledLine } from "./proposal.js";
import { replyInProgress } from "./reply.js";

export function assistantPane() {
  const other = seat.value.role === "subject" ? "Assistant" : "Participant";
  const proposals = h(".proposals", { tabindex: 0, role: "group", "aria-label": "Proposals" });
  const lines = h(".lines", { role: "log", "aria-label": "Chat" });
  const history = h(".chat", { role: "group", "aria-label": "Conversation", tabindex: 0 }, lines);
  if (seat.value.role === "subject") history.append(replyInProgress(history));
  const heading = h("h2.row.grow");
  const badge = h("span.count");
  const outage = h("p.notice.warn", { role: "status" });
  const cards = new Map();
  // Reported when a card comes into view, as an unseen proposal is not an ignored one.
  const sight = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      track("proposal_shown", target.dataset.id);
      sight.unobserve(target);
    }
  });

  const input = h("textarea.grow", { rows: 1, maxlength: 20_000, "aria-label": "Chat message" });
  input.placeholder = `Message the ${other.toLowerCase()}`;
  const say = () => {
    const open = location.hash.slice(1, 201) || null;
    if (input.value.trim()) attempt("chat", { text: input.value.trim(), looking_at: open });
    retype(input, "");
  };
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    say();
  };

  const box = form(".row.say", say, kept(input, "chat"), iconButton("sent", "Send message", say));
  const element = h(
    "aside.assistant",
    { "aria-label": other, hidden: recall("pane-closed", false) },
    h(".row.pane-head", heading, iconButton("close", "Hide this pane", flip)),
    outage,
    proposals,
    history,
    box,
  );
  const toggle = h("button.small.toggle", { onclick: flip }, icon("assistant"), other, badge);

  function flip() {
    element.hidden = !element.hidden;
    keep("pane-closed", element.hidden);
    track("tool", element.hidden ? "assistant closed" : "assistant opened");
    draw(desk.value);
    history.scrollTop = history.scrollHeight;
  }

  const drawHistory = whenChanged((items) => {
    const line = ({ author, text, html }) =>
      h(
        ".said",
        { class: author === seat.value.role && "mine" },
        h("span.unseen", author === seat.value.role ? "You: " : `${other}: `),
        html ? prose(html) : text,
      );
    const hint = h("p.muted.hint", "No messages yet.");
    const drawn = items.map((item) => (item.status ? settledLine(item) : line(item)));
    fill(lines, drawn.length ? drawn : hint);
    history.scrollTop = history.scrollHeight;
  });

  /** Cards are added and removed singly, so that one being edited is left alone. */
  function drawProposals(open) {
    for (const [id, card] of cards) {
      if (open.some((proposal) => proposal.id === id)) continue;
      card.remove();
      cards.delete(id);
    }
    for (const proposal of open.filter(({ id }) => !cards.has(id))) {
      const card = proposalCard(proposal);
      cards.set(proposal.id, card);
      proposals.append(card);
      sight.observe(card);
    }
    proposals.hidden = !open.length;
    raiseRelevant();
  }

  /** What concerns the open message comes first; in the planner, what concerns none. True if any. */
  function raiseRelevant() {
    const concerns = ({ dataset: { mail } }) =>
      location.hash === (mail ? `#mail/${mail}` : "#planner");
    for (const card of cards.values()) card.classList.toggle("relevant", concerns(card));
    return [...cards.values()].some(concerns);
  }

  addEventListener("hashchange", () => raiseRelevant() && proposals.scrollTo(0, 0));

  function draw({ chat, said, proposals: all, assistant_out: out }) {
    outage.textContent = out ? "Your assistant is not available. Please carry on without it." : "";
    box.hidden = Boolean(chat.findLast(({ author }) => author !== seat.value.role)?.no_replies);
    const open = all.filter(({ status }) => status === "open");
    const settled = all.filter(({ status }) => status !== "open");
    if (!element.hidden) keep("chat-read", said);
    const news = open.length + Math.max(0, said - recall("chat-read", 0));
    fill(heading, other, open.length > 0 && h("span.badge.label", `${open.length} to decide`));
    fill(badge, element.hidden && news > 0 && news);
    toggle.ariaExpanded = !element.hidden;
    drawProposals(open);
    drawHistory([...chat.filter(({ stop }) => !stop), ...settled].sort((a, b) => a.time - b.time));
  }

  desk.watch(draw);
  return { element, toggle };
}
