// Exporting, archiving, verifying and erasing.

import { fill, h } from "/static/dom.js";
import { heading, when } from "/workstation/static/core/format.js";
import { ask, choice } from "../core/forms.js";
import { action, buttons, card, note, notices, table, toast } from "../core/parts.js";
import { download, may, member, operate } from "../core/server.js";
import { withdraw } from "./subject.js";

export async function custodyPage({ refresh }) {
  const everyday = h(".beside", exportCard(refresh), verifyCard());
  if (!may("archive")) return everyday;
  const [log, enrolled] = await Promise.all([
    operate("get_study_log", { limit: 1_000_000 }),
    operate("list_subjects"),
  ]);
  return [everyday, copiesCard(log, refresh), withdrawalCard(enrolled, refresh)];
}

function exportCard(refresh) {
  const save = (identified) =>
    download(
      `${member.value.study}-${identified ? "identified" : "export"}.zip`,
      `sheets/export?identified=${identified}`,
      {},
    ).then(refresh);
  const warning = note("Nothing is scrubbed, and people.csv says who each subject is.");
  return card(
    "Export",
    null,
    note(
      "Events, scores, outputs and a data dictionary, under pseudonyms. Known names, addresses ",
      "and phone numbers are scrubbed from free text.",
    ),
    buttons(
      action(".primary", "Download export", () => save(false)),
      may("archive") &&
        action("", "With names…", () =>
          ask("Export with names", [warning], "Export", () => save(true)),
        ),
    ),
  );
}

function verifyCard() {
  const outcome = h(".stack", { role: "status" });
  const verify = async () => {
    const faults = await operate("verify_logs");
    fill(
      outcome,
      faults.length ? notices(faults, "bad") : notices(["Every log is whole."], "good"),
    );
  };
  return card(
    "Integrity",
    null,
    note(
      "Checks each log's hash chain, that it replays to the snapshots that were scored, ",
      "and that no archive copy on the server has been damaged.",
    ),
    buttons(action("", "Verify the logs", verify)),
    outcome,
  );
}

function copiesCard(log, refresh) {
  const failed = new Set(log.filter((e) => e.kind === "copy_failed").map((e) => e.data.folder));
  // A withdrawal deletes every report.
  const erased = log.findLast(({ kind }) => kind === "withdrawn")?.position ?? 0;
  const copies = log
    .filter(({ kind, data }) => kind === "copied" && !failed.has(data.folder))
    .filter(({ position, data }) => data.use !== "report" || position > erased);
  const archive = async () => {
    await operate("archive");
    toast("Two verified copies are written");
    await refresh();
  };
  const columns = [
    ["When", (line) => when(line.wall_time), "whole"],
    ["Use", (line) => heading(line.data.use)],
    ["Folder on the server", (line) => h("code", line.data.folder)],
  ];
  return card(
    "Copies",
    action("", "Archive now", archive),
    note(
      "Archiving writes one copy to keep and one for analysis, even while sessions run. ",
      h("code", "radar restore"),
      " brings one back.",
    ),
    table(columns, copies.toReversed(), "No copy has been made."),
  );
}

function withdrawalCard(enrolled, refresh) {
  const ids = enrolled.map(({ subject, person }) => [
    subject,
    `${subject} ${person.name ?? person.email ?? person.outside_id ?? ""}`.trim(),
  ]);
  const gone = enrolled.filter(({ status }) => status === "withdrawn").map((each) => each.subject);
  const choose = () =>
    ask("Who withdraws?", [choice("subject", "Subject", ids)], "Go on", (who) =>
      withdraw(who, refresh),
    );
  return card(
    "Withdrawal",
    enrolled.length > 0 && action(".danger", "Withdraw a subject…", choose),
    note("A subject who withdraws is erased from the study and from the copies above."),
    gone.length > 0 && h("p", `Erased: ${gone.join(", ")}.`),
  );
}
