// Who has access, and the record of what they did.

import { h } from "/static/dom.js";
import { count, heading, sessionName, when } from "/workstation/static/core/format.js";
import { ask, choice, text } from "../core/forms.js";
import { action, badge, card, dialog, note, secret, table } from "../core/parts.js";
import { member, operate, send } from "../core/server.js";
import { CONTROLS, nameOf } from "./controls.js";

const ROLES = [
  ["rater", "Rater: sees only the texts to rate"],
  ["evaluator", "Evaluator: results, under pseudonyms"],
  ["experimenter", "Experimenter: runs the study"],
];

const CHANGES = { extend_session: "extended", resume_session: "resumed", skip_ahead: "skipped on" };

/** In the word that the list of subjects has for it. */
function statusChange({ status, why }) {
  if (status === "active") return "Reinstated";
  return badge(why && why !== "staff" ? why : status).textContent;
}

function happening({ position, kind, cause, data }) {
  if (kind === "session_started") return `${sessionName(data.number)} started`;
  if (kind === "session_changed" && data.awaits_consent) return "Clock waits for the subject";
  if (kind === "session_changed") {
    return `Session ${CHANGES[cause] ?? (data.status === "running" ? "went on" : data.status)}`;
  }
  if (kind === "staff_changed") return `${data.name}: ${data.role ?? "revoked"}`;
  if (kind === "incident" && cause === "end_session") return "Mail left out of the score";
  if (kind === "planned") {
    const what = `${CONTROLS[data.operation]} for ${nameOf(data.arguments)}`;
    return `Plan ${position}: ${what} at ${when(data.at)}`;
  }
  if (kind === "plan_closed") {
    return `Plan ${data.plan} was ${data.outcome.replace(/^cancelled$/, "cancelled or cleared")}`;
  }
  if (kind === "status_changed") return statusChange(data);
  return [heading(data.type ?? kind), data.set?.join(", ") ?? data.use].filter(Boolean).join(": ");
}

const amounts = (data) =>
  Object.entries(data.amounts ?? {})
    .map((pair) => pair.join(": "))
    .join(", ");

export const logColumns = (withSubjects) => [
  ["When", (line) => when(line.wall_time), "whole"],
  ["Who", (line) => line.actor.replace(/^\w+:/, "")],
  ["What", happening],
  withSubjects && [
    "Subjects",
    ({ subjects: ids }) => (ids.length < 5 ? ids.join(", ") : count(ids.length, "subject")),
  ],
  ["Note", ({ note, data }) => (typeof note === "string" ? note : amounts(data))],
];

export async function staffPage({ refresh }) {
  const [staff, log] = await Promise.all([
    operate("list_staff"),
    operate("get_study_log", { limit: 1_000_000 }),
  ]);
  const welcome = async (given) => {
    const { name, link, token } = await operate("add_staff", given);
    // One's own old token has just ended.
    if (name === member.value.name) await send("sign-in", { token });
    dialog(`Link for ${name}`, secret(link), note("It is shown once, and signs its holder in."));
    await refresh();
  };
  const add = () => {
    const parts = [text("name", "Name", null, { required: true }), choice("role", "Role", ROLES)];
    ask("Give someone access", parts, "Make link", async (given) => {
      const known = staff.find(({ name }) => name.toLowerCase() === given.name.toLowerCase());
      if (!known) return welcome(given);
      const question = note(
        `${known.name} has access already, as ${known.role}. Replace their role and link?`,
      );
      const replace = () => welcome({ ...given, name: known.name, confirm: true });
      ask("This name is taken", [question], "Replace", replace, ".danger");
    });
  };
  const tools = ({ name, role }) => {
    const warning = () => [note(`${name}'s present link stops working at once.`)];
    const renew = () =>
      ask(`New link for ${name}`, warning(), "Make link", () => welcome({ name, role }));
    const last = role === "experimenter" && staff.filter((each) => each.role === role).length === 1;
    const locked =
      "They are the last experimenter. Only the command line can then give access again.";
    const end = () => operate("revoke_staff", { name, confirm: last }).then(refresh);
    const parts = () => [...warning(), last && h("p.notice.warn", locked)];
    const revoke = () => ask(`Revoke ${name}`, parts(), "Revoke", end, ".danger");
    return [
      action(".small.quiet", "New link", renew, { "aria-label": `New link for ${name}` }),
      action(".small.quiet.danger", "Revoke", revoke, { "aria-label": `Revoke ${name}` }),
    ];
  };
  const columns = [
    ["Name", (each) => h("strong", each.name)],
    ["Role", (each) => badge(each.role)],
    ["", tools, "tools"],
  ];
  return [
    card("Access", action(".primary", "Add someone…", add), table(columns, staff, "Nobody yet.")),
    card("Study log", null, table(logColumns(true), log.toReversed(), "Nothing has happened.")),
  ];
}
