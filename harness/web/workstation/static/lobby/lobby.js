// Every screen outside a running session.

import { fill, h } from "/static/dom.js";
import { seat } from "../core/desk.js";
import { count, sessionName, when } from "../core/format.js";
import { askAgain, online, status } from "../core/news.js";
import { explain, operate } from "../core/server.js";
import { signal, whenChanged } from "../core/signal.js";
import { forgetAll } from "../core/storage.js";
import { button, icon, prose } from "../core/widgets.js";
import { questionnaire } from "./questionnaire.js";
import { NARROW, tooNarrow } from "./window.js";

/** Counts what calls for another screen though the status does not tell of it. */
export const ownSteps = signal(0);
const refreshSeat = () => ownSteps.set(ownSteps.value + 1);

// With more sessions than this, their list gives way to a count.
const MOST_STEPS = 7;

const RESUMES = "You will go on from where you stopped.";
const STARTS_AFRESH = "Next comes a new task, and nothing carries over to it.";

const trouble = h("p.notice.bad", { role: "alert" });
const offline = h("p.notice.warn", { hidden: true }, "No connection. Trying again…");
const element = h("main.lobby", { hidden: true });
document.body.append(element);
online.watch((reached) => {
  offline.hidden = reached;
});

/** The screen to show in place of the workspace, if any. */
export function screenFor({ role, standing, owed, will_assist: willAssist }, { phase }) {
  const { step } = standing;
  if (step === "left" || step === "screened_out") return farewell;
  // A session can be started before someone has agreed; the pages still wait.
  if (standing.consent && role === "subject") return consent;
  // Only the opening questions may keep someone from a session whose clock runs.
  if (owed[0]?.when === "start") return questions;
  if (phase === "running") return null;
  if (owed.length) return questions;
  if (phase === "paused") return paused;
  if (phase !== "finished") return waiting;
  return willAssist ? trained : farewell;
}

export function lobby(screen) {
  element.hidden = !screen;
  // A half-filled questionnaire is not redrawn for news that does not concern it.
  const shown = screen === questions ? seat.value.owed[0] : [seat.value, status.value?.session];
  draw(screen?.name, shown, () => screen);
}

const draw = whenChanged((_name, _shown, chosen) => {
  const screen = chosen();
  if (!screen) return fill(element);
  trouble.textContent = "";
  const [title, ...content] = screen(seat.value);
  document.title = title;
  const heading = h("h1", { tabindex: -1 }, title);
  const kept = [consent, questions, waiting].includes(screen) && placeKept(seat.value.standing);
  const card = h(".card.stack", heading, content, kept, trouble, offline);
  const announced = seat.value?.standing.announcements.slice(-3).map(announcement);
  const known = screen !== brokenLink;
  fill(element, known && progress(screen), known && announced, card, known && code());
  heading.focus();
});

function placeKept({ patience, step, ready_at: readyAt }) {
  if (!patience || step === "finished") return null;
  const hours = Math.floor(patience / 3600);
  const time = hours > 1 ? count(hours, "hour") : count(Math.ceil(patience / 60), "minute");
  const from = readyAt ? " of then" : "";
  return h("p.muted", `Please go on within ${time}${from}, or your place may go to someone else.`);
}

async function perform(name, given) {
  try {
    await operate(name, given);
    askAgain();
    refreshSeat();
    return true;
  } catch (error) {
    trouble.textContent = explain(error);
    return false;
  }
}

function code() {
  const whose = seat.value.role === "assistant" ? "Assisting participant" : "Participant code";
  return h("p.muted.code", `${whose} ${status.value.subject}`);
}

const announcement = ({ text, wall_time: sent }) =>
  h("p.notice.warn", h("strong", `From the experimenter, ${when(sent)}: `), text);

function progress(screen) {
  const { trains, standing } = seat.value;
  const { sessions, session, phase } = status.value;
  if (["left", "screened_out"].includes(standing.step)) return null;
  const numbers = Array.from({ length: sessions + 1 }, (_, n) => n).slice(trains ? 0 : 1);
  if (numbers.length > MOST_STEPS) {
    const next = standing.next_session;
    return next > 0 && h("p.muted.code", `${next - 1} of ${sessions} sessions done`);
  }
  const names = ["Welcome", ...numbers.map(sessionName), "Finish"];
  let here = numbers.indexOf(phase === "paused" ? session : standing.next_session) + 1;
  if (phase === "finished") here = names.length - 1;
  if (screen === consent || (screen === questions && seat.value.owed[0].when === "start")) here = 0;
  const step = (name, index) =>
    h("li", { class: index < here && "past", "aria-current": index === here && "step" }, name);
  return h("ol.bare.progress", { "aria-label": "Your progress" }, names.map(step));
}

function consent({ consent }) {
  // The clock then waits for their answer. If this fails, the next drawing tries again.
  operate("show_consent").catch(() => null);
  const answer = (agrees) => perform("give_consent", { agrees });
  const decline = () => confirm("Leave the study? You cannot come back.") && answer(false);
  return [
    "Taking part",
    prose(consent),
    h(
      ".row.wrap",
      button(".primary", () => answer(true), "I agree to take part"),
      button("", decline, "I do not agree"),
    ),
  ];
}

function questions({ owed: [due] }) {
  const send = (answers) =>
    perform("answer_questionnaire", { questionnaire: due.id, session: due.session, answers });
  const about = due.when === "after_each_period" ? "the task that ended with " : "";
  return [
    due.title,
    due.session > 0 && h("p.muted", `About ${about}session ${due.session}.`),
    due.introduction && prose(due.introduction),
    questionnaire(due, send),
  ];
}

function skillsTest({ skills }) {
  // The score is the subject's, and none of their assistant's business.
  if (!skills || seat.value.role === "assistant") return null;
  const percent = (share) => `${Math.round(share * 100)}%`;
  const mark = skills.pass_mark ? ` The pass mark is ${percent(skills.pass_mark)}.` : "";
  const text = `You scored ${percent(skills.score)} in the skills test.${mark}`;
  return h("p.notice", { class: mark && (skills.passed ? "good" : "warn") }, text);
}

function waiting({ standing, title, instructions, minutes, role, goes_on: goesOn, missed }) {
  const { next_session: next, ready_at: readyAt, step } = standing;
  const name = sessionName(next);
  const last = status.value.session;
  let onward = "Please wait here. This page opens by itself when the session begins.";
  if (readyAt && step !== "ready") {
    const from = new Date(readyAt * 1000);
    onward = `You can begin from ${from.toLocaleString([], { dateStyle: "full", timeStyle: "short" })}. Keep your link.`;
    setTimeout(refreshSeat, Math.min(Math.max(from - Date.now(), 1000), 2 ** 30));
  }
  const rest = last === next; // They were reinstated.
  const coming = rest ? `the rest of ${name}` : `${name}, ${count(minutes, "minute")}`;
  return [
    last === null || rest ? title : `${sessionName(last)} is over`,
    last === 0 && !rest && skillsTest(standing),
    last > 0 && missed && h("p", "It ended before you began. Please tell the experimenter."),
    last > 0 && !missed && h("p", "Your work is saved. ", goesOn || rest ? RESUMES : STARTS_AFRESH),
    role === "assistant" && h("p.notice", "You are the assistant, and share one workspace."),
    h("h2.row.next", icon("clock"), `Next: ${coming.toLowerCase()}`),
    last !== null && !goesOn && !rest && h("h3", title),
    prose(instructions),
    step === "ready" && role === "subject"
      ? h(
          ".row.wrap",
          button(".primary", begin, `Begin ${name.toLowerCase()}`),
          h("span.muted", "The clock starts at once, and runs on if you close the page."),
        )
      : h("p.row.waiting", onward),
  ];
}

function begin() {
  if (tooNarrow.matches) trouble.textContent = NARROW;
  else perform("begin_session");
}

function paused() {
  return [
    "The session is paused",
    h("p", "The clock has stopped, and nothing that you typed is lost."),
    h("p.row.waiting", "This page opens again by itself."),
  ];
}

function trained({ standing }) {
  return [
    "Training is over",
    skillsTest(standing),
    h("p", "Please stay. The experimenter will give you a link to work beside a participant."),
  ];
}

function farewell({ standing }) {
  forgetAll();
  const { step, link } = standing;
  const words = {
    left: standing.timed_out
      ? "You did not go on in time, so you are no longer taking part in this study."
      : "You are no longer taking part in this study.",
    screened_out: "The study ends here for you. Thank you for your time.",
  };
  const onward = step === "finished" ? "Complete the study" : "Return to where you signed up";
  return [
    "Thank you",
    step === "screened_out" && skillsTest(standing),
    h("p", words[step] ?? "You have finished every session, and your work is saved."),
    link
      ? h(".row", h("a.button.primary", { href: link }, onward))
      : h("p.muted", "You can close this page."),
  ];
}

export function brokenLink() {
  return [
    "This link does not work",
    h("p", "It may be incomplete, or have been replaced. Ask the experimenter for a new one."),
  ];
}
