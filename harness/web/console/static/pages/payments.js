// What each person is owed.

import { h } from "/static/dom.js";
import { action, badge, card, note, table } from "../core/parts.js";
import { download, downloadRows, operate } from "../core/server.js";

const SAVED = "subject name email outside_id status sessions base bonus total currency provisional";

export async function paymentsPage() {
  const owed = await operate("get_payments");
  const cents = owed.reduce((sum, row) => sum + Math.round(row.total * 100), 0);
  const steps = (row) => row.milestones.map((m) => `session ${m.session}: ${m.bonus}`).join(", ");
  const columns = [
    ["Subject", (row) => h("strong", {}, row.subject)],
    ["Name", (row) => row.name || row.email || row.outside_id],
    ["Status", (row) => badge(row.status)],
    ["Sessions", (row) => row.sessions, "number"],
    ["Base", (row) => row.base, "number"],
    ["Bonus", (row) => row.bonus, "number"],
    ["Total", (row) => h("strong", {}, row.total), "number"],
    ["Bonus by milestone", (r) => [steps(r), " ", r.provisional && badge("paused", "May rise")]],
  ];
  const rows = owed.map((row) => ({ ...row, provisional: row.provisional ? "yes" : "no" }));
  return card(
    owed.length ? `Owed: ${(cents / 100).toFixed(2)} ${owed[0].currency}` : "Owed",
    owed.length > 0 && [
      owed.some((row) => row.outside_id) &&
        action("", "Bonuses for the recruiting site", () =>
          download("bonuses.csv", "sheets/bonuses"),
        ),
      action("", "Download CSV", () => downloadRows("payments.csv", SAVED.split(" "), rows)),
    ],
    table(columns, owed, "Nobody is enrolled yet."),
    note(
      "Only sessions that have ended count. A bonus may rise while a briefing waits for a rater. ",
      "The rates are in ",
      h("a", { href: "#setup" }, "Set-up"),
      ".",
    ),
  );
}
