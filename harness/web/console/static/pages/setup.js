// The design, and certifying it.

import { h } from "/static/dom.js";
import { count, fixed, heading, when } from "/workstation/static/core/format.js";
import { ask, check, checks, choice, number, same, text, words } from "../core/forms.js";
import { action, badge, card, definitions, minutes, note, notices, table } from "../core/parts.js";
import { may, member, operate, Refusal } from "../core/server.js";
import { conditionsCard } from "./conditions.js";
import { periodsCard } from "./periods.js";

const QUESTIONNAIRES = {
  background: "About you",
  nasa_tlx: "Workload (NASA-TLX)",
  perceived_help: "How much the assistant helped",
};

export async function setupPage({ refresh }) {
  const setup = await operate("get_setup");

  /** A button for a dialog. `change` turns its values into what `configure` takes. */
  const edit = (label, title, fields, change, style = ".small") => {
    const save = async ({ amend, ...values }) => {
      const saved = await operate("configure", {
        ...change(values),
        amend,
        version: setup.version,
      });
      const study = saved.settings.name;
      await (study === member.value.study ? refresh() : member.set({ ...member.value, study }));
    };
    const hint = "The study is certified. A change to what was frozen is a recorded amendment.";
    const reason = () => setup.certificates.length > 0 && text("amend", "Reason", null, { hint });
    const open = () =>
      ask(title, [...fields(), reason()], label === "Remove" ? label : "Save", save);
    const names = { "aria-label": title, "data-key": title };
    return may("configure") && action(style, label, open, names);
  };

  return [
    certificateCard(setup, refresh),
    h(".beside", designCard(setup, edit), admissionCard(setup.settings, edit)),
    conditionsCard(setup.settings, setup.in_use, edit),
    periodsCard(setup, edit),
    may("configure") &&
      h(".beside", paymentsCard(setup.settings, edit), remoteCard(setup.settings, edit)),
  ];
}

function certificateCard({ certificates, changed, detectable: d, warnings }, refresh) {
  const certify = () =>
    ask(
      changed.length ? "Record an amendment" : "Certify the study",
      [
        note(
          "This freezes the scenario, tree, training, conditions, assistants' versions, sample ",
          "size and contrasts under a hash. Any later change is recorded with its reason.",
        ),
        changed.length > 0 && words("amend", "Reason", null, { required: true }),
      ],
      "Certify",
      (given) => operate("certify", given).then(refresh),
    );
  const due = !certificates.length || changed.length > 0;
  const state = certificates.length ? badge("final", "Certified") : badge("", "Not certified");
  const columns = [
    ["Hash", (c) => h("code", { title: c.hash }, c.hash.slice(0, 16))],
    ["When", (c) => when(c.wall_time)],
    ["By", (c) => c.by.replace("experimenter:", "")],
    [
      "Changed",
      (c) => [c.changed.join(", "), " ", c.after_start && badge("paused", "After start")],
    ],
    ["Reason", (c) => c.reason],
  ];
  return card(
    ["Certificate ", state],
    due && may("certify") && action(".primary", changed.length ? "Amend…" : "Certify…", certify),
    notices(changed.length ? [`Changed since certified: ${changed.join(", ")}.`] : [], "bad"),
    d &&
      h(
        "p",
        "The smallest effect that this design detects with 80% power is ",
        h("strong", `${fixed(d.effect, 2)} standard deviations`),
        `, with ${count(d.units_per_condition, d.unit)} a condition`,
        d.unit === "cohort" ? ` and an assumed ICC of ${d.icc}.` : ".",
        d.correlation > 0 && ` It assumes that one person's scores correlate at ${d.correlation}.`,
      ),
    warnings.length > 0 &&
      h(
        "ul.notice.warn",
        warnings.map((each) => h("li", each.split("`").map(codeWhenOdd))),
      ),
    certificates.length > 0 && table(columns, certificates),
  );
}

const codeWhenOdd = (part, index) => (index % 2 ? h("code", part) : part);

function lengths(sessions, conditions) {
  if (conditions.every(({ time }) => time)) return `${sessions.length}, timed by the condition`;
  const unless = conditions.some(({ time }) => time) ? ", unless the condition has its own" : "";
  return sessions.map(minutes).join(", ") + unless;
}

function designCard({ settings: s, scenario, sessions, shipped }, edit) {
  const ways = [
    ["cohorts", "In cohorts of one condition"],
    ["individual", "One by one"],
  ];
  const raters = [
    ["human", "People"],
    ["automatic", "The automatic rater"],
    ["model", "A model, by radar rate model"],
  ];
  const fields = () => [
    [
      text("name", "Name", s.name, { required: true }),
      text("year", "Year", s.year, { required: true }),
    ],
    choice("scenario", "Scenario", same([...new Set([scenario, ...shipped])]), scenario),
    [
      choice("assignment", "Assignment", ways, s.assignment),
      number("cohort_size", "Cohort size", s.cohort_size, { min: 1, required: true }),
    ],
    [
      number("subjects_per_condition", "Subjects per condition", s.subjects_per_condition),
      choice("rater", "Briefings are rated by", raters, s.rater),
      number("raters", "People for each text", s.raters, { min: 1, required: true }),
    ],
    words("contrasts", "Planned contrasts", s.contrasts.join("\n"), {
      hint: "One a line, such as H1=TC2-TC1. Left empty, H1 to H3.",
    }),
  ];
  const change = ({ scenario: chosen, contrasts, ...settings }) => ({
    scenario: chosen,
    settings: { ...settings, contrasts: contrasts?.split(/\s*\n\s*/) ?? [] },
  });
  const planned = s.subjects_per_condition;
  return card(
    "Design",
    edit("Edit", "Edit the design", fields, change),
    definitions([
      ["Study", `${s.name}, ${s.year}`],
      ["Scenario", scenario],
      ["Sessions", lengths(sessions, Object.values(s.conditions))],
      ["Assignment", s.assignment === "cohorts" ? `Cohorts of ${s.cohort_size}` : "One by one"],
      ["Sample", planned ? `${count(planned, "subject")} a condition` : "Not planned"],
      ["Contrasts", s.contrasts.join(", ") || "H1 to H3, where their conditions are run"],
      ["Rater", heading(s.rater)],
    ]),
  );
}

function admissionCard(s, edit) {
  const ids = s.questionnaires.map(({ id }) => id);
  const own = s.questionnaires.filter(({ id }) => !Object.hasOwn(QUESTIONNAIRES, id));
  const fields = () => [
    words("consent", "Consent form", s.consent, { rows: 4, hint: "In Markdown. Empty for none." }),
    check("trains", "Begin with a training session", s.training),
    number("pass_mark", "Pass mark in training, 0 to 1", s.pass_mark, { max: 1, step: "any" }),
    checks("standard", "Questionnaires", Object.entries(QUESTIONNAIRES), ids),
    words("own", "Others of your own, as JSON", own.length ? JSON.stringify(own, null, 1) : "", {
      rows: own.length ? 5 : 1,
      class: "code",
      spellcheck: "false",
    }),
  ];
  // Those that stay keep their order, and any changes that were made to them.
  const asked = (standard, others) => {
    const chosen = [...standard.map((id) => s.questionnaires[ids.indexOf(id)] ?? id), ...others];
    const place = (each) => (ids.includes(each?.id) ? ids.indexOf(each.id) : ids.length);
    return chosen.sort((a, b) => place(a) - place(b));
  };
  const change = ({ trains, standard, own: others, ...settings }) => ({
    settings: {
      ...settings,
      training: trains ? (s.training ?? "training") : null,
      questionnaires: asked(standard, [parsed(others ?? "[]")].flat()),
    },
  });
  return card(
    "Admission",
    edit("Edit", "Edit admission", fields, change),
    definitions([
      ["Consent", s.consent ? h("span.line", s.consent) : "Not asked on the screen"],
      ["Training", s.training ? "Before the first session" : "None"],
      ["Skills test", s.pass_mark === null ? "Everyone goes on" : `Pass mark ${s.pass_mark}`],
      ["Questionnaires", s.questionnaires.map((each) => each.title).join(", ") || "None"],
    ]),
  );
}

function parsed(json) {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Refusal(`Questionnaires: ${error.message}`);
  }
}

function paymentsCard({ payments: p }, edit) {
  const money = { step: "0.01", required: true };
  const fields = () => [
    text("currency", "Currency", p.currency, { required: true }),
    number("per_session", "For each session, training included", p.per_session, money),
    number("bonus", "Bonus for reaching the reference score", p.bonus, money),
    note(
      "A raise counts for everyone, also for sessions that are over. After a cut, subjects who ",
      "have begun keep their rates, but pilots and human assistants do not, so pay those first.",
    ),
  ];
  return card(
    "Pay",
    edit("Edit", "Edit pay", fields, (payments) => ({ settings: { payments } })),
    definitions([
      ["Each session", `${p.per_session} ${p.currency}`],
      ["Bonus", `Up to ${p.bonus} ${p.currency}`],
    ]),
  );
}

function remoteCard({ remote: r }, edit) {
  const times = {
    abandon_after: "Minutes away that give up a place",
    gap: "Least minutes between sessions",
    return_within: "Minutes a place is kept after that",
  };
  const link = { type: "url", hint: "{id} stands for the outside id." };
  const fields = () => [
    text("id_parameter", "Id parameter of the open link", r.id_parameter, { required: true }),
    text("finished", "Completion link", r.finished, link),
    text("screened_out", "Link for those screened out", r.screened_out, link),
    ...Object.entries(times).map(([name, label]) =>
      number(name, label, r[name] / 60, { step: "any", required: true }),
    ),
  ];
  const change = (remote) => {
    for (const name of Object.keys(times)) remote[name] = Math.round(remote[name] * 60);
    return { settings: { remote } };
  };
  return card(
    "Remote subjects",
    edit("Edit", "Edit remote settings", fields, change),
    definitions([
      ["Id parameter", r.id_parameter],
      ["Completion link", r.finished ?? "None"],
      ["Screened out", r.screened_out ?? "None"],
      ["Place given up", `After ${minutes(r.abandon_after)} away`],
    ]),
  );
}
