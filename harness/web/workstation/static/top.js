// The bar with the clock, and the banners under it.

import { fill, h } from "/static/dom.js";
import { desk, has, proposing, reason, seat } from "./core/desk.js";
import { clock, count, minuteOf, momentOf, sessionName, spoken } from "./core/format.js";
import { askAgain, now, online, status } from "./core/news.js";
import { explain, operate } from "./core/server.js";
import { whenChanged } from "./core/signal.js";
import { keep, kept, recall } from "./core/storage.js";
import { toast } from "./core/toast.js";
import { button, icon, iconButton } from "./core/widgets.js";
import { lessonBar } from "./lessons.js";

const CLOSING_SECONDS = 300;

const perform = (name, given) =>
  operate(name, given).then(askAgain, (error) => toast(explain(error), { kind: "bad" }));

export function topBar(assistantToggle) {
  const { title, role, standing, may_skip: maySkip } = seat.value;
  const date = h("span.muted.date");
  const left = h("strong");
  const timer = h(".row.clock", { role: "timer" }, icon("clock"), left, "left");
  const tick = () => {
    const { length, phase } = status.value;
    if (phase !== "running") return;
    left.textContent = clock(Math.ceil(length - now()));
    timer.classList.toggle("closing", length - now() < CLOSING_SECONDS);
    date.textContent = spoken(momentOf(minuteOf(seat.value.start) + Math.floor(now() / 60)));
    document.title = desk.value.unread ? `(${desk.value.unread}) ${title}` : title;
  };
  setInterval(tick, 500);
  status.watch(tick);
  tick();
  const { session, sessions } = status.value;
  const missed = has("mail") ? ", and will miss its remaining mail" : "";
  const unpaid = standing.pays_for_work ? " A session in which you do nothing is not paid." : "";
  const finish = () =>
    confirm(`End this session now? You cannot go back to it${missed}.${unpaid}`) &&
    perform("finish_session");
  return h(
    "header.top",
    h("h1", title),
    date,
    h(".grow"),
    role === "assistant" && modeSwitch(),
    maySkip && skipping(),
    h("span.muted", sessionName(session), session > 0 && ` of ${sessions}`),
    timer,
    standing.may_finish && role === "subject" && button(".small", finish, "I am done"),
    assistantToggle,
  );
}

function modeSwitch() {
  const box = h("input", { type: "checkbox", disabled: !seat.value.acts });
  const label = "Reason for your next proposal";
  Object.assign(reason, { placeholder: label, ariaLabel: label, maxLength: 2000 });
  const draw = () => {
    box.checked = proposing.value;
    reason.hidden = !proposing.value;
  };
  box.onchange = () => {
    keep("proposing", box.checked);
    proposing.set(box.checked);
  };
  proposing.watch(draw);
  draw();
  return [kept(reason, "reason"), h("label.check", box, "Send my changes as proposals")];
}

function skipping() {
  return h(
    ".row",
    { role: "group", "aria-label": "Skip ahead" },
    h("span.badge.warn", "Trial"),
    button(".small", () => perform("skip_ahead"), "Skip to next event"),
    button(".small", () => perform("skip_ahead", { seconds: 300 }), "+5 min"),
  );
}

export function banners(queued) {
  const element = h(".banners", { role: "status" });
  const lessons = lessonBar();
  const draw = whenChanged((reached, unsent, notices) => {
    const dismiss = (id) => {
      keep("dismissed", [...recall("dismissed", []), id]);
      refresh();
    };
    const waiting = unsent ? `${count(unsent, "change")} will be sent` : "Changes will be sent";
    fill(
      element,
      lessons,
      !reached && h(".banner.bad", icon("warning"), `No connection. ${waiting} when it returns.`),
      notices.map(({ id, text }) =>
        h(
          ".banner",
          h("strong", "From the experimenter:"),
          h("span.grow", text),
          iconButton("close", "Dismiss", () => dismiss(id)),
        ),
      ),
    );
  });
  function refresh() {
    const dismissed = recall("dismissed", []);
    draw(
      online.value,
      online.value ? 0 : queued.value.filter((entry) => !entry.quiet).length,
      seat.value.standing.announcements.filter(({ id }) => !dismissed.includes(id)).slice(-3),
    );
  }
  for (const source of [online, queued, seat]) source.watch(refresh);
  refresh();
  return element;
}
