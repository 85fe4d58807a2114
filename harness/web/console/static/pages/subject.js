// What can be done about one subject.

import { h } from "/static/dom.js";
import { ask, choice, text, words } from "../core/forms.js";
import {
  action,
  buttons,
  definitions,
  dialog,
  note,
  notices,
  secret,
  table,
  toast,
} from "../core/parts.js";
import { operate, Refusal } from "../core/server.js";
import { showCards } from "./cards.js";
import { logColumns } from "./staff.js";

const EXPERIENCE = [
  ["", "Unknown"],
  ["yes", "Yes"],
  ["no", "No"],
];

export const personFields = () => [
  [text("name", "Name"), text("email", "Email", null, { type: "email" })],
  choice("experience", "Prior experience", EXPERIENCE, ""),
];

export const personFrom = ({ name, email, experience }) => ({
  name: name ?? "",
  email: email ?? "",
  experience,
});

export async function manage(id, refresh) {
  const [enrolled, log, choices] = await Promise.all([
    operate("list_subjects"),
    operate("get_study_log", { subject: id }),
    operate("get_choices", { subject: id }),
  ]);
  const one = enrolled.find((each) => each.subject === id);
  const offer = (label, open, style = "") =>
    action(style, label, () => {
      box.close();
      return open(one, refresh, enrolled, can);
    });
  const can = (choice) => choices.includes(choice);
  const { name, email, phone, outside_id: outside } = one.person;
  const facts = Object.entries({
    Name: name,
    Email: email,
    Phone: phone,
    "Outside id": outside,
    Condition: one.condition,
    Cohort: one.cohort,
    Replaces: one.replaces,
    Assistant: one.assistant,
  });
  const box = dialog(
    id,
    definitions(facts.filter(([, value]) => value)),
    buttons(
      can("new_link") && offer("New link…", newLink),
      can("pair") && offer("Assistant's link…", pair),
      can("leave") && offer("No-show, dropout or exclusion…", markLeft),
      can("replace") && offer("Replace…", replace),
      can("reinstate") && offer("Reinstate…", reinstate),
      offer("Withdraw and erase…", withdraw, ".danger"),
    ),
    h("h3", "History"),
    table(logColumns(false), log.toReversed()),
  );
  box.classList.add("wide");
}

function newLink({ subject }) {
  ask(`New link for ${subject}`, [note("The old link stops working.")], "Make link", async () =>
    showCards(await operate("new_links", { subject })),
  );
}

function pair({ subject, assistant, condition }, refresh, enrolled) {
  const helpers = enrolled.filter(
    (each) => each.purpose === "assistant" && each.condition === condition,
  );
  const people = helpers.filter((each) => each.finished && each.status === "active");
  const options = people.map(({ subject: id, person }) => {
    const others = enrolled.filter((each) => each.assistant === id && each.subject !== subject);
    const busy = others.length ? ` (assists ${others.map((each) => each.subject).join(", ")})` : "";
    return [id, `${id} ${person.name ?? ""}${busy}`];
  });
  const parts = [
    note("Any earlier link or token of this subject's assistant stops working."),
    helpers.length > 0 &&
      !people.length &&
      h("p.notice.warn", "No human assistant has passed the training, so this link names none."),
    options.length > 0 && choice("assistant", "Human assistant", options, assistant),
  ];
  ask(`Assistant of ${subject}`, parts, "Make link", async (given) => {
    const { link, warnings } = await operate("pair_assistant", { subject, ...given });
    const hint = note("It is shown once. Software takes its last part as a token.");
    dialog(`Link for ${subject}'s assistant`, secret(link), hint, notices(warnings));
    await refresh();
  });
}

const reason = () => words("reason", "Reason", null, { required: true });

function markLeft({ subject }, refresh, _enrolled, can) {
  const states = [
    can("no_show") && ["no_show", "Did not come"],
    ["dropout", "Dropped out"],
    ["excluded", "Is excluded from the results"],
  ].filter(Boolean);
  const parts = [
    choice("status", "What happened", states, states[0][0]),
    reason(),
    note("This frees their place and ends their session. Their records stay."),
  ];
  ask(`${subject} leaves the study`, parts, "Record", (given) =>
    operate("mark_subject", { subject, ...given }).then(refresh),
  );
}

function reinstate({ subject }, refresh) {
  ask(`Reinstate ${subject}`, [reason()], "Reinstate", (given) =>
    operate("mark_subject", { subject, status: "active", ...given }).then(refresh),
  );
}

function replace({ subject, purpose }, refresh) {
  const parts = [note(`The newcomer takes ${subject}'s condition and cohort.`), ...personFields()];
  ask(`Replace ${subject}`, parts, "Enrol", async (given) => {
    showCards(await operate("enroll", { people: [personFrom(given)], replaces: subject, purpose }));
    await refresh();
  });
}

export async function withdraw({ subject }, refresh) {
  // Nothing may stand in the way of an erasure.
  const pay = (await operate("get_payments").catch(() => [])).find((p) => p.subject === subject);
  const parts = [
    h(
      "p.notice.bad",
      `Everything that ${subject} wrote, and who they are, is erased from the study and from its `,
      "archives and exports. It cannot be undone, so settle their payment first.",
    ),
    pay?.total > 0 &&
      h(
        "p",
        `They have earned ${pay.base} ${pay.currency}, and a bonus of ${pay.bonus}, `,
        `of which ${pay.bonus_paid} has been paid.`,
      ),
    note(
      "The study will no longer know them, so it cannot stop them from joining again. ",
      "Bar them at the recruiting site, or take them off your roster.",
    ),
    text("typed", `Type ${subject} to confirm`, null, { required: true }),
  ];
  const erase = async ({ typed }) => {
    if (typed?.toUpperCase() !== subject.toUpperCase()) throw new Refusal(`Type ${subject}`);
    const swept = await operate("withdraw", { subject });
    const list = (title, paths) =>
      paths.length > 0 && [
        h("h3", title),
        h(
          "ul",
          paths.map((path) => h("li", path)),
        ),
      ];
    dialog(
      `${subject} is erased`,
      list("Out of reach: see to these yourself", swept.out_of_reach),
      note("Files that staff have downloaded from the console are out of reach too."),
      list("Changed", swept.changed),
      list("Deleted", swept.deleted),
    );
    toast(`${subject} is erased`);
    await refresh();
  };
  ask(`Withdraw ${subject}`, parts, "Erase for good", erase, ".danger");
}
