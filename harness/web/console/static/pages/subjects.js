// The subjects, their balance, and the ways to enrol them.

import { betweenClicks, fill, h } from "/static/dom.js";
import { count, fixed, heading, sessionName } from "/workstation/static/core/format.js";
import { sleep } from "/workstation/static/core/signal.js";
import { matching, searchBox } from "/workstation/static/core/widgets.js";
import { ask, choice, number, same } from "../core/forms.js";
import {
  action,
  badge,
  buttons,
  card,
  dialog,
  fileButton,
  note,
  secret,
  table,
  toast,
} from "../core/parts.js";
import { may, operate, upload } from "../core/server.js";
import { showCards } from "./cards.js";
import { manage, personFields, personFrom } from "./subject.js";

const EVERY_MILLISECONDS = 5000;
const PURPOSES = [
  ["study", "Subjects of the study"],
  ["pilot", "Pilot subjects"],
  ["test", "Test subjects"],
  ["assistant", "Human assistants"],
];
// It outlasts a redraw, so that work on a filtered list goes on where it was.
let sought = "";

export async function subjectsPage({ refresh, signal }) {
  const [enrolled, balance] = await Promise.all([operate("list_subjects"), operate("get_balance")]);
  const conditions = balance.map((each) => each.condition);
  refreshOnChange(enrolled, refresh, signal);
  return [
    may("enroll") && enrolling(conditions, enrolled, refresh),
    balanceCard(balance),
    listCard(enrolled, refresh),
  ];
}

/** Remote subjects join, and others leave, while the page is open. */
async function refreshOnChange(enrolled, refresh, signal) {
  const busy = () => document.hidden || document.querySelector("dialog, .printable, input:focus");
  while (!signal.aborted) {
    await sleep(EVERY_MILLISECONDS);
    if (signal.aborted || busy()) continue;
    const now = await operate("list_subjects").catch(() => enrolled);
    await betweenClicks();
    if (!busy() && JSON.stringify(now) !== JSON.stringify(enrolled)) refresh();
  }
}

function enrolling(conditions, enrolled, refresh) {
  const enrol = (title, parts, given) => {
    const how = [
      choice("purpose", "Enrol as", PURPOSES, "study"),
      choice("condition", "Condition", [[null, "Drawn at random"], ...same(conditions)], null),
    ];
    ask(title, [...parts, how], "Enrol", async ({ purpose, condition, ...values }) => {
      showCards(await operate("enroll", { ...given(values), purpose, condition }));
      await refresh();
    });
  };
  const roster = async (file) => {
    const people = await upload("roster", file);
    const columns = ["name", "email", "outside_id", "experience", "condition", "cohort"]
      .filter((name) => people.some((person) => person[name]))
      .map((name) => [heading(name), (person) => person[name]]);
    const preview = h(".preview", table(columns, people));
    enrol(`Enrol ${people.length} from ${file.name}`, [preview], () => ({ people }));
  };
  const one = () => enrol("Enrol one person", personFields(), (v) => ({ people: [personFrom(v)] }));
  const many = () => {
    const field = number("count", "How many", 10, { min: 1, required: true });
    enrol("Enrol without names", [field], (values) => values);
  };
  return buttons(
    fileButton(".primary", "Upload a roster", roster),
    action("", "Add one person…", one),
    action("", "Add without names…", many),
    h(".grow"),
    enrolled.length > 0 && action("", "New login cards…", () => newCards(enrolled)),
    action("", "Open link…", openLink),
  );
}

function newCards(enrolled) {
  const cohorts = [...new Set(enrolled.map((each) => each.cohort).filter(Boolean))];
  const options = [...cohorts.map((name) => [name, `Cohort ${name}`]), [null, "Everyone"]];
  const parts = [
    choice("cohort", "For", options, options[0][0]),
    h("p.notice.warn", "Their present links stop working, even in the middle of a session."),
  ];
  ask("New login cards", parts, "Make cards", async (given) =>
    showCards(await operate("new_links", given)),
  );
}

function openLink() {
  const ways = [
    ["open_link", "Make a new link"],
    ["close_link", "Close the link"],
  ];
  const parts = [
    note(
      "Remote subjects join by one link, are assigned as they arrive and start their own clock. ",
      "A new link ends the earlier one; those who have joined go on.",
    ),
    [choice("way", "What to do", ways), choice("purpose", "For", PURPOSES.slice(0, 3))],
  ];
  ask("The open link", parts, "Confirm", async ({ way, purpose }) => {
    const made = await operate(way, { purpose });
    if (!made) return toast("The link is closed");
    const hint = note("It is shown once. The recruiting site adds each person's id at the end.");
    dialog("Your open link", secret(made.link), hint);
  });
}

function balanceCard(balance) {
  const levels = Object.keys(balance[0].experience);
  const seats = (row) => Object.entries(row.cohorts).map(([name, size]) => `${name} (${size})`);
  const columns = [
    ["Condition", (row) => h("strong", row.condition)],
    ["Subjects", (row) => row.subjects, "number"],
    ...levels.map((level) => [`Experience: ${level}`, (row) => row.experience[level], "number"]),
    ["Have left", (row) => row.left, "number"],
    balance[0].free !== null && ["Free places", (row) => row.free, "number"],
    ["Cohorts", (row) => seats(row).join(", ")],
  ];
  return card("Balance", null, table(columns, balance));
}

function listCard(enrolled, refresh) {
  const progress = ({ finished, session, reached }) => {
    if (reached === null) return "Not begun";
    return finished && reached === session ? "Finished" : sessionName(reached);
  };
  const tools = ({ subject, session, status }) => [
    session !== null &&
      status !== "withdrawn" &&
      h("a.button.small.quiet", { href: `#timeline/${subject}` }, "Timeline"),
    action(".small.quiet", "Manage", () => manage(subject, refresh), {
      "aria-label": `Manage ${subject}`,
      "data-key": subject,
    }),
  ];
  const odd = (s) => [s.purpose, s.kind].filter((word) => !["study", "person"].includes(word));
  const columns = [
    ["Subject", (s) => [h("strong", s.subject), odd(s).map((word) => [" ", badge(word)])]],
    may("enroll") && ["Name", ({ person }) => person.name ?? person.email ?? person.outside_id],
    ["Condition", (s) => s.condition],
    ["Cohort", (s) => s.cohort],
    ["Experience", (s) => s.experience],
    ["Status", (s) => badge(s.state)],
    ["Reached", progress],
    enrolled.some((s) => s.skills !== null) && ["Skills test", (s) => fixed(s.skills, 2), "number"],
    may("mark_subject") && ["", tools, "tools"],
  ];
  const list = h("div");
  const words = (s) => [s.subject, s.condition, s.cohort, s.state, ...Object.values(s.person)];
  const draw = () => {
    sought = search.value;
    const fits = matching(sought);
    const found = enrolled.filter((s) => fits(words(s).join(" ")));
    fill(
      list,
      table(columns, found, enrolled.length ? "Nobody matches." : "Nobody is enrolled yet."),
    );
  };
  const search = searchBox("Find a subject", { value: sought, oninput: draw });
  draw();
  const legend =
    enrolled.some((s) => ["declined", "absent", "abandoned", "failed_skills"].includes(s.state)) &&
    note(
      "Reports count Declined as never having begun, Missed a session and Abandoned as dropouts, " +
        "and Failed skills as excluded.",
    );
  return card(`Enrolled: ${count(enrolled.length, "subject")}`, search, list, legend);
}
