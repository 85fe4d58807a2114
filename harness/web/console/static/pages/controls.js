// Session controls, announcements and incidents. `whom` is {cohort}, {subject} or {} for everyone.

import { h } from "/static/dom.js";
import { count, sessionName } from "/workstation/static/core/format.js";
import { ask, checks, choice, number, same, text, words } from "../core/forms.js";
import { action, dialog, note, notices, toast } from "../core/parts.js";
import { operate } from "../core/server.js";

export const CONTROLS = {
  start_session: "Start",
  pause_session: "Pause",
  resume_session: "Resume",
  extend_session: "Extend",
  end_session: "End",
};

const UNDELIVERED = [
  ["next", "Comes with the next session; after the last, it is dropped"],
  ["drop", "Is dropped, and left out of the score"],
];

export const nextOf = ({ session, next_session: next }) =>
  next === session ? `The rest of ${sessionName(next).toLowerCase()}` : sessionName(next);

export const nameOf = ({ cohort, subject }) =>
  subject ?? (cohort ? `cohort ${cohort}` : "everyone");

/** The buttons that make sense for these rows of the monitor. */
export function controls(whom, rows, refresh) {
  const name = nameOf(whom);
  const some = (...phases) => rows.some(({ phase }) => phases.includes(phase));
  const run = async (operation, given) => {
    const [{ warnings }] = await operate(operation, { ...whom, ...given });
    await refresh();
    if (warnings.length) dialog("Done, with a warning", notices(warnings));
  };
  // Remote subjects start themselves, unless one is named.
  const waiting = rows.filter((s) => s.phase === "waiting" && (whom.subject || !s.self_paced));
  const button = (label, work, style = "") =>
    action(`.small${style}`, label, work, {
      "aria-label": `${label} ${name}`,
      "data-key": `${label} ${name}`,
    });
  const ids = (some) => some.map((each) => each.subject).join(", ");
  // A dialog may stand open while its session ends and the next begins.
  const meant = (rows, key) => Object.fromEntries(rows.map((row) => [row.subject, row[key]]));
  const working = rows.filter(({ phase }) => phase === "running" || phase === "paused");
  const theirs = (given) => ({ ...given, meant: meant(working, "session") });
  const start = () => {
    const options = waiting.map((s) => [s.subject, s.subject + (s.connected ? "" : " (offline)")]);
    const here = waiting.filter(({ connected }) => connected).length;
    const unasked = ids(waiting.filter((each) => each.unconsented));
    const busy = ids(waiting.filter((each) => each.answering && !each.unconsented));
    const unpaired = ids(waiting.filter((each) => each.unpaired));
    const spoilt = ids(waiting.filter((each) => each.spoilt));
    const parts = [
      h("p", `Connected: ${here} of ${waiting.length}.`),
      ...[...Map.groupBy(waiting, nextOf)].map(([next, some]) => h("p", `${next}: ${ids(some)}`)),
      unasked && h("p.notice.warn", `No consent yet from ${unasked}. Their clocks will wait.`),
      busy && h("p.notice.warn", `Still at a questionnaire: ${busy}. Their clocks will wait.`),
      (unasked || busy) &&
        note("Anyone who is then offline once the others' time is up misses the session."),
      unpaired && h("p.notice.warn", `No human assistant is paired with ${unpaired}.`),
      spoilt && h("p.notice.warn", `Missed an earlier session, and so get no score: ${spoilt}.`),
      waiting.length > 1 && checks("without", "Leave out those who are late", options),
      waiting.length > 1 && note("Start a latecomer when they arrive, and they lose no time."),
    ];
    const submit = (given) =>
      run("start_session", {
        ...given,
        await_consent: true,
        meant: meant(waiting, "next_session"),
      });
    ask(`Start the next session for ${name}`, parts, "Start", submit);
  };
  const extend = () => {
    const field = number("minutes", "More minutes", 5, { step: "any", required: true });
    ask(`Extend the session for ${name}`, [field], "Extend", (given) =>
      run("extend_session", theirs(given)),
    );
  };
  const end = () => {
    const warning = note("Their work is scored as it stands. A session cannot be opened again.");
    const rest = choice("undelivered", "Mail that has yet to arrive", UNDELIVERED, "next");
    const unbegun = ids(rows.filter((row) => row.phase === "paused" && row.time === 0));
    const lost = unbegun && h("p.notice.warn", `Not yet begun, and so will miss it: ${unbegun}.`);
    const running = rows.filter((row) => row.phase === "running");
    const latest = Math.max(...running.map((row) => row.session));
    const furthest = Math.max(...running.map((row) => (row.session === latest ? row.time : 0)));
    const behind = ids(running.filter((row) => row.session < latest || row.time < furthest - 60));
    const short = behind && h("p.notice.warn", `Over a minute behind the others: ${behind}.`);
    const submit = (given) => run("end_session", theirs(given));
    const which = [...Map.groupBy(working, (row) => sessionName(row.session))];
    const tested =
      working.some((row) => row.must_pass) &&
      h("p.notice.warn", "Whoever is below the pass mark now is excluded from the study.");
    const who = which.map(([session, some]) => h("p", `${session}: ${ids(some)}`));
    const parts = [...who, warning, tested, lost, short, rest];
    ask(`End the session for ${name}`, parts, "End now", submit, ".danger");
  };
  // Staff may overrule one subject's wait for a questionnaire, but never the wait for consent.
  const resumes = (row) =>
    row.phase === "paused" && (!row.awaited || (whom.subject && !row.unconsented));
  return [
    waiting.length > 0 && button("Start", start, whom.cohort ? ".primary" : ""),
    some("running") && button("Pause", () => run("pause_session")),
    rows.some(resumes) && button("Resume", () => run("resume_session"), ".primary"),
    some("running", "paused") && [button("Extend", extend), button("End", end, ".danger")],
  ];
}

function whomField(rows, everyone = "Everyone") {
  const cohorts = [...new Set(rows.map((row) => row.cohort).filter(Boolean))];
  return choice("whom", "For", [
    [{}, everyone],
    ...cohorts.map((cohort) => [{ cohort }, `Cohort ${cohort}`]),
    ...rows.map(({ subject }) => [{ subject }, subject]),
  ]);
}

export function plan(rows, refresh) {
  const hint = `In this computer's time zone, ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`;
  const parts = [
    [choice("operation", "What to do", Object.entries(CONTROLS)), whomField(rows)],
    text("at", "When", null, { type: "datetime-local", required: true, hint }),
    number("minutes", "More minutes, if extending", 5, { step: "any" }),
  ];
  ask("At a set time", parts, "Plan", ({ operation, whom, at, minutes }) => {
    const more = { start_session: { await_consent: true }, extend_session: { minutes } }[operation];
    return operate(operation, { ...whom, ...more, at: new Date(at).toISOString() }).then(refresh);
  });
}

export function announce(rows) {
  const parts = [
    whomField(rows, "Everyone in a session, or else everyone"),
    words("text", "Message", null, { required: true }),
  ];
  ask("Announcement", parts, "Send", async ({ whom, ...given }) => {
    const { subjects } = await operate("announce", { ...whom, ...given });
    toast(`Sent to ${count(subjects.length, "subject")}`);
  });
}

export function recordIncident(rows, refresh) {
  const parts = [
    [choice("kind", "Kind", same(["incident", "repair"])), whomField(rows, "The study")],
    words("text", "What happened", null, { required: true }),
    text("withheld", "Stimuli that a fault kept from them", null, {
      hint: "Their ids, separated by commas. Scores will not ask for these.",
    }),
  ];
  ask("Incident or repair", parts, "Record", async ({ whom, withheld, ...given }) => {
    const ids = withheld?.split(/[\s,]+/).filter(Boolean) ?? [];
    await operate("record_incident", { ...whom, ...given, withheld: ids });
    toast("Recorded in the study log");
    await refresh();
  });
}
