// What each person is owed.

import { h } from "/static/dom.js";
import { count } from "/workstation/static/core/format.js";
import { save } from "/workstation/static/core/widgets.js";
import { ask } from "../core/forms.js";
import { action, badge, card, note, table, toast } from "../core/parts.js";
import { downloadRows, operate } from "../core/server.js";

const SAVED =
  "subject name email outside_id status sessions base bonus bonus_paid total currency provisional";

export async function paymentsPage({ refresh }) {
  const owed = await operate("get_payments");
  const due = owed.reduce((sum, row) => sum + Number(row.total) - Number(row.bonus_paid), 0);
  const steps = (row) => row.milestones.map((m) => `session ${m.session}: ${m.bonus}`).join(", ");
  const columns = [
    ["Subject", (row) => h("strong", row.subject)],
    ["Name", (row) => row.name || row.email || row.outside_id],
    ["Status", (row) => badge(row.status)],
    ["Sessions", (row) => row.sessions, "number"],
    ["Base", (row) => row.base, "number"],
    ["Bonus", (row) => row.bonus, "number"],
    ["Of that, paid", (row) => row.bonus_paid, "number"],
    ["Total", (row) => h("strong", row.total), "number"],
    ["Bonus by milestone", (r) => [steps(r), " ", r.provisional && badge("paused", "May rise")]],
  ];
  /** The lines for the recruiting site count as paid once they are made. */
  const payBonuses = async (given) => {
    const lines = await operate("pay_bonuses", given);
    const name = `${given.purpose}-bonuses${given.again ? "-again" : ""}.csv`;
    if (lines) save(name, new Blob([lines]));
    else toast("That list is empty. Anyone who was on it has withdrawn.");
    await refresh();
  };
  const bulk = (purpose, whose) => {
    const listed = (rows) => rows.filter((row) => row.outside_id && row.purpose === purpose);
    const unpaid = (rows) =>
      listed(rows)
        .map((row) => row.bonus - row.bonus_paid)
        .filter((amount) => amount > 0);
    const pay = async () => {
      // Remote subjects may have earned more since the page was drawn.
      const amounts = unpaid(await operate("get_payments"));
      const total = amounts.reduce((sum, each) => sum + each, 0).toFixed(2);
      const question = [
        h(
          "p",
          `Count ${total} ${owed[0].currency} for ${count(amounts.length, "subject")} as paid?`,
        ),
        note("You get the list for the recruiting site. The next list leaves these amounts out."),
      ];
      ask(`Pay the ${whose}`, question, "Count as paid", () => payBonuses({ purpose, total }));
    };
    return [
      unpaid(owed).length > 0 && action("", `Pay the ${whose}…`, pay),
      listed(owed).some((row) => row.bonus_paid > 0) &&
        action("", `The last list of ${whose} again`, () => payBonuses({ purpose, again: true })),
    ];
  };
  const rows = owed.map((row) => ({ ...row, provisional: row.provisional ? "yes" : "no" }));
  return card(
    owed.length ? `Owed: ${due.toFixed(2)} ${owed[0].currency}` : "Owed",
    owed.length > 0 && [
      bulk("study", "bonuses"),
      bulk("pilot", "pilots' bonuses"),
      action("", "Download CSV", () => downloadRows("payments.csv", SAVED.split(" "), rows)),
    ],
    table(columns, owed, "Nobody is enrolled yet."),
    note(
      "Only sessions that have ended count. Base pay stays in this sum, since the study records ",
      "only the bonuses that you have paid. A bonus may rise while a briefing waits for a rater. ",
      "The rates are in ",
      h("a", { href: "#setup" }, "Set-up"),
      ".",
    ),
  );
}
