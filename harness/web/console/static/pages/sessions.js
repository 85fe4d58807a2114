// The live monitor, with the controls of each cohort and subject.

import { betweenClicks, fill, h } from "/static/dom.js";
import { clock, fixed, sessionName, when } from "/workstation/static/core/format.js";
import { inTurn, sleep, whenChanged } from "/workstation/static/core/signal.js";
import { action, badge, buttons, card, meter, note, notices, table } from "../core/parts.js";
import { explain, operate } from "../core/server.js";
import { announce, CONTROLS, controls, nameOf, nextOf, plan, recordIncident } from "./controls.js";
import { manage } from "./subject.js";

const EVERY_MILLISECONDS = 1000;
const IDLE_SECONDS = 120;
const LATE_SECONDS = 1;

export async function sessionsPage({ signal }) {
  const enrolled = await operate("list_subjects");
  const names = new Map(enrolled.map(({ subject, person }) => [subject, person.name]));
  const element = h(".stack");
  const trouble = h("p.notice.bad", { role: "alert" });
  const views = new Map();
  const draw = whenChanged((watch) => fill(element, monitor(watch, views, refresh)));
  const refresh = inTurn(async () => {
    try {
      const watch = await operate("monitor");
      const helped = Map.groupBy(watch.subjects, (row) => row.assistant);
      for (const row of watch.subjects) {
        row.name = names.get(row.subject);
        row.assists = helped.get(row.subject)?.map(({ subject }) => subject);
      }
      trouble.textContent = "";
      await betweenClicks();
      draw(watch);
    } catch (error) {
      trouble.textContent = `This is not up to date. ${explain(error)}`;
    }
  });
  const follow = async () => {
    while (!signal.aborted) {
      await sleep(EVERY_MILLISECONDS);
      if (!document.hidden && !signal.aborted) await refresh();
    }
  };
  await refresh();
  follow();
  return [trouble, element];
}

function monitor({ subjects, plans, failed_plans: failed, warnings }, views, refresh) {
  const rows = subjects.filter(({ expected }) => expected);
  if (!rows.length) {
    const link = h("a", { href: "#subjects" }, "Enrol subjects");
    return card("Nobody to watch", null, note(link, ", and their sessions are run from here."));
  }
  const groups = [...Map.groupBy(rows, (row) => row.cohort)];
  const urgency = ([, members]) =>
    members.some((row) => row.idle !== null) ? 0 : members.every(isFinished) ? 2 : 1;
  const tool = (label, open) => action("", label, () => open(rows, refresh), { "data-key": label });
  const forAll = controls({}, rows, refresh);
  return [
    buttons(
      tool("Announce…", announce),
      tool("Record an incident…", recordIncident),
      tool("At a set time…", plan),
      h(".grow"),
      forAll.some(Boolean) && h("span.muted", "Everyone:"),
      forAll,
    ),
    figures(rows),
    notices([...new Set(warnings)].filter((text) => failed.every((f) => f.warning !== text))),
    plans.length + failed.length > 0 &&
      plansCard(
        [...failed.map(({ planned, outcome }) => ({ ...planned, outcome })), ...plans],
        refresh,
      ),
    groups
      .toSorted((a, b) => urgency(a) - urgency(b))
      .map(([cohort, members]) => {
        views.set(cohort, views.get(cohort) ?? {});
        return cohortCard(cohort, members, views.get(cohort), refresh);
      }),
  ];
}

const isFinished = ({ phase }) => phase === "finished";
const isIdle = ({ phase, idle }) => phase === "running" && idle >= IDLE_SECONDS;

function figures(rows) {
  const working = rows.filter(({ idle }) => idle !== null);
  const lag = working.reduce((most, row) => Math.max(most, row.lag), 0);
  const [idle, away] = [rows.filter(isIdle), working.filter((row) => !row.connected)];
  const figure = (value, label, alarming) =>
    h(".card", { class: alarming && "alarming" }, h("strong", value), h("span", label));
  return h(
    ".figures",
    figure(`${rows.filter((row) => row.connected).length} of ${rows.length}`, "connected"),
    figure(working.length, "in a session"),
    figure(away.length, "offline in a session", away.length > 0),
    figure(idle.length, `idle for ${IDLE_SECONDS / 60} minutes`, idle.length > 0),
    figure(`${fixed(lag, 2)} s`, "worst stimulus lag", lag > LATE_SECONDS),
  );
}

function plansCard(plans, refresh) {
  const cancel = (id) => () => operate("cancel_plan", { plan: id }).then(refresh);
  const columns = [
    ["When", (each) => when(Date.parse(each.at) / 1000)],
    ["What", (each) => `${CONTROLS[each.operation]} the session for ${nameOf(each.arguments)}`],
    [
      "Outcome",
      ({ outcome }) => (outcome ? h("span.notice.warn", `It was ${outcome}`) : "Waiting"),
    ],
    [
      "",
      (p) =>
        action(".small.quiet", p.outcome ? "Clear" : "Cancel", cancel(p.plan), {
          "data-key": p.plan,
        }),
      "tools",
    ],
  ];
  return card("Planned", null, table(columns, plans));
}

function progress(row) {
  const { session, phase, time, length, period, condition, sequence } = row;
  if (row.assists?.length) return `Assists ${row.assists.join(", ")}`;
  if (session === null || (row.status === "no_show" && row.idle === null)) return "Not begun";
  const run = period > 0 && sequence !== condition && badge("", `${period}: ${condition}`);
  if (phase === "waiting" && row.next_session === session) return `${nextOf(row)} is to come`;
  if (phase === "waiting" || phase === "finished") return `${sessionName(session)} ended`;
  const left = `${clock(length - time)} left`;
  return h(".row", run, sessionName(session), meter(time / length, "Time gone"), left);
}

function cohortCard(cohort, rows, view, refresh) {
  const tools = (row) => [
    controls({ subject: row.subject }, [row], refresh),
    action(".small", "Manage", () => manage(row.subject, refresh), {
      "aria-label": `Manage ${row.subject}`,
      "data-key": row.subject,
    }),
  ];
  const link = ({ subject }) =>
    h("a", { href: `#timeline/${subject}`, "data-key": `timeline ${subject}` }, subject);
  const alarm = (alarming, text) => (alarming ? badge("paused", text) : text);
  const columns = [
    ["Subject", (row) => h("span.line", link(row), " ", cohort ? row.name : row.sequence)],
    [
      "Connection",
      // An assistant's page counts towards their subject, whose row says if they are out.
      (row) =>
        !row.assists && badge(row.connected ? "connected" : row.idle === null ? "away" : "offline"),
      "state",
    ],
    [
      "State",
      (row) => [
        badge(row.status !== "active" ? row.status : row.assists ? "paired" : row.phase),
        row.unconsented && badge("paused", "no consent"),
        row.answering && !row.unconsented && badge("paused", "questionnaire"),
        row.outage && badge("offline", "assistant out"),
      ],
      "state",
    ],
    ["Progress", progress, "progress"],
    ["Idle", (row) => row.idle !== null && alarm(isIdle(row), clock(row.idle)), "number"],
    ["Actions", (row) => row.actions, "number"],
    ["Arrived", (row) => row.delivered, "number"],
    ["Opened", (row) => row.opened, "number"],
    ["Lag", (row) => alarm(row.lag > LATE_SECONDS, `${fixed(row.lag, 2)} s`), "number"],
    ["", tools, "tools faint"],
  ];
  return card(
    cohort ? [`Cohort ${cohort} `, badge("", rows[0].sequence)] : "On their own clocks",
    cohort && controls({ cohort }, rows, refresh),
    h(".monitored", table(columns, rows, "", view)),
  );
}
