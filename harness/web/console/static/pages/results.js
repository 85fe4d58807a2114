// The Quick Look, the full report, the score table and each score's audit.

import { h } from "/static/dom.js";
import { fixed, heading } from "/workstation/static/core/format.js";
import { action, badge, buttons, card, note, notices, table, tabs } from "../core/parts.js";
import { download, operate, send } from "../core/server.js";

const VIEWS = { scores: "Scores", quicklook: "Quick Look", report: "Full report" };
// The columns before these are labels, and those after are the nodes of the tree.
const LAST_LABEL = "assistant_uptime";

export async function resultsPage({ items: [view = "scores", subject], refresh }) {
  const [title, path] =
    view === "audit"
      ? [`Audit of ${subject}`, `reports/audits/${subject}`]
      : [VIEWS[view], `reports/${view}.${view === "scores" ? "csv" : "html"}`];
  const name = view === "audit" ? `audit-${subject}.html` : path.split("/").pop();
  const bar = buttons(
    tabs(VIEWS, view, (chosen) => (location.hash = `results/${chosen}`)),
    h(".grow"),
    action("", "Refresh", refresh),
    action("", "Download", () => download(name, path)),
  );
  if (view === "scores") {
    return [bar, scores(await operate("get_scores"), await operate("list_subjects"))];
  }
  return h(".framed", bar, report(title, path));
}

/** In a frame, under its own policy, which admits its styles and no script. */
function report(title, path) {
  const state = h("p.waiting", { role: "status" }, "Working it out…");
  const onload = async () => {
    if (frame.contentDocument?.contentType === "text/html") {
      state.remove();
      frame.hidden = false;
      return;
    }
    // What came was a refusal, which only a request of our own can read.
    const error = await send(path).then(Error, (refusal) => refusal);
    state.replaceWith(h("p.notice.warn", error.status ? error.message : "It did not load."));
  };
  const frame = h("iframe", { src: `/console/${path}`, title, hidden: true, onload });
  return h("div", state, frame);
}

function scores({ columns: names, rows }, enrolled) {
  // The table says only that someone has left, where the other pages say why.
  const left = new Map(enrolled.map((s) => [s.subject, s.status !== "active" && s.state]));
  const status = (row) =>
    (["excluded", "dropout", "no_show"].includes(row.status) && left.get(row.subject)) ||
    row.status;
  const nodes = names.slice(names.indexOf(LAST_LABEL) + 1).filter((name) => !name.includes("/"));
  const score = ({ low, high }) =>
    low !== undefined && h("strong", low === high ? fixed(low) : `${fixed(low)}–${fixed(high)}`);
  const audit = ({ subject, period, low }) => {
    const run = period > 1 ? `${subject}.${period}` : subject;
    const link = { href: `#results/audit/${run}`, "aria-label": `Audit ${run}` };
    return low !== undefined && h("a", link, "Audit");
  };
  const period = ["Period", (row) => row.period, "number"];
  const columns = [
    ["Subject", (row) => [row.subject, row.kind !== "person" && [" ", badge(row.kind)]]],
    ...(names.includes("period") ? [period] : []),
    [
      "Condition",
      ({ stage = "treatment", condition }) => (stage === "treatment" ? condition : stage),
    ],
    ["Cohort", (row) => row.cohort],
    ["Status", (row) => badge(status(row))],
    ["Score", score, "number whole"],
    ...nodes.map((name) => [heading(name), (row) => fixed(row[name], 2), "number"]),
    ["", audit, "tools"],
  ];
  const automatic = rows[0]?.rater === "automatic";
  return card(
    "Scores",
    null,
    notices(automatic ? ["Texts were rated by an automatic rater, not by people."] : []),
    table(columns, rows, "Nobody is enrolled. Pilot and test subjects never enter the results."),
    rows.some((row) => row.status === "provisional") &&
      note("A provisional score has sessions to come, or is a range while texts wait for a rater."),
  );
}
