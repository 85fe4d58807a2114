// Signing in, the frame, and which page shows.

import { fill, h } from "/static/dom.js";
import { field, icon, waitingForm } from "/workstation/static/core/widgets.js";
import { action, note } from "./core/parts.js";
import { explain, fetchJson, may, member, send } from "./core/server.js";
import { custodyPage } from "./pages/custody.js";
import { paymentsPage } from "./pages/payments.js";
import { ratingPage } from "./pages/rating.js";
import { resultsPage } from "./pages/results.js";
import { sessionsPage } from "./pages/sessions.js";
import { setupPage } from "./pages/setup.js";
import { staffPage } from "./pages/staff.js";
import { subjectsPage } from "./pages/subjects.js";
import { timelinePage } from "./pages/timeline.js";

// Each is [name, title, the operation that it needs, its drawing]. A page is drawn as
// page({items, refresh, signal}); the signal aborts when the page is left.
const PAGES = [
  ["setup", "Set-up", "get_setup", setupPage],
  ["subjects", "Subjects", "list_subjects", subjectsPage],
  ["sessions", "Sessions", "monitor", sessionsPage],
  ["timeline", "Timeline", "get_timeline", timelinePage],
  ["rating", "Rating", "get_rating_queue", ratingPage],
  ["results", "Results", "get_scores", resultsPage],
  ["payments", "Payments", "get_payments", paymentsPage],
  ["data", "Data", "export", custodyPage],
  ["staff", "Staff", "list_staff", staffPage],
];
const ICONS = {
  setup: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  subjects:
    "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 20a6.5 6 0 0113 0M16 4.5a3.4 3.4 0 010 6M18 14.5a6 6 0 013.5 5.5",
  sessions: "M3 12h4l2.5-7 5 14 2.5-7h4",
  timeline: "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
  rating: "M12 3.5l2.6 5.5 6 .8-4.4 4.1 1.1 6L12 17l-5.3 2.9 1.1-6L3.4 9.8l6-.8z",
  results: "M4 4v16h16M9 16v-4M13.5 16V7M18 16v-6",
  payments: "M3 6h18v12H3zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM6.5 12h.01M17.5 12h.01",
  data: "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
  staff: "M8 11a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM11.5 12.5L20 4M16.5 7.5l3 3",
};

let visit = new AbortController();
let frame = null;

const railItem = ([name, title]) => {
  // A click on the page that is open changes no address, and should still bring it up to date.
  const onclick = () => void (location.hash === `#${name}` && route());
  return h("a.rail-item", { href: `#${name}`, onclick }, icon(name, ICONS[name]), title);
};
const offered = () => PAGES.filter(([, , needs]) => may(needs));

function consoleFrame({ name, role, study }) {
  const signOut = async () => {
    await send("sign-out", {});
    member.set(null);
  };
  return h(
    ".workspace",
    h("nav.rail", { "aria-label": "Pages" }, offered().map(railItem)),
    h(
      "header.top",
      h("h1"),
      h("span.muted.grow.line", study),
      h("span", name, " ", h("span.badge", role)),
      action(".quiet", "Sign out", signOut),
    ),
    h("main.sheet"),
  );
}

async function route({ quietly } = {}) {
  if (!member.value) return;
  const [wanted, ...items] = location.hash.slice(1).split("/");
  const [name, title, , page] = offered().find(([each]) => each === wanted) ?? offered()[0];
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const main = frame.querySelector("main");
  document.title = `${title} · ${member.value.study}`;
  frame.querySelector("h1").textContent = title;
  for (const link of frame.querySelectorAll(".rail-item")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  }
  if (!quietly) fill(main, h("p.waiting", { role: "status" }, "Loading…"));
  const refresh = () => signal.aborted || route({ quietly: true });
  const content = await page({ items, refresh, signal }).catch((error) => {
    if (!error.status) console.error(error);
    return h(".row", h("p.notice.bad.grow", explain(error)), action("", "Retry", refresh));
  });
  if (!signal.aborted) fill(main, content);
}

async function signIn(link) {
  const token = link.trim().split("#")[0].split("/").filter(Boolean).pop() ?? "";
  await send("sign-in", { token });
  member.set(await fetchJson("me"));
}

function signInFrame() {
  const input = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const help = [
    note("An experimenter can give you a link. The first one comes from the command line:"),
    h("code", "radar staff add STUDY YOUR_NAME --role experimenter"),
  ];
  const parts = [h("h1", "Sign in to the console"), field("Your link or token", input)];
  const foot = h(".stack", h("button.primary", "Sign in"), help);
  document.title = "Sign in";
  return h(
    "main.entrance",
    waitingForm(".card.stack", () => signIn(input.value), parts, foot),
  );
}

member.watch((who) => {
  visit.abort();
  for (const left of document.querySelectorAll("dialog, .printable")) left.remove();
  frame?.remove();
  frame = who ? consoleFrame(who) : signInFrame();
  document.body.prepend(frame);
  route();
});
addEventListener("hashchange", () => route());

const link = location.pathname.startsWith("/c/") && location.pathname;
history.replaceState(null, "", `/console/${location.hash}`);
try {
  await (link ? signIn(link) : fetchJson("me").then(member.set));
} catch (error) {
  member.set(null);
  if (link || error.status !== 401) fill(frame.querySelector(".notice"), explain(error));
}
