// Stepping through a subject's work, beside what they could see after each step.

import { fill, h } from "/static/dom.js";
import { clock, sessionName } from "/workstation/static/core/format.js";
import { inTurn } from "/workstation/static/core/signal.js";
import { isTyping, matching, searchBox, select } from "/workstation/static/core/widgets.js";
import { action, card, complain, note } from "../core/parts.js";
import { fetchJson, operate } from "../core/server.js";
import { momentView } from "./moment.js";
import { isModelCall } from "./transcript.js";

// How many steps are listed on each side of the present one.
const NEARBY = 100;
const FILTERS = {
  "All steps": ({ kind }) => kind !== "screen",
  "The subject's": ({ kind, actor }) => actor === "subject" && kind !== "screen",
  "The assistant's": ({ actor }) => actor === "assistant",
  "Model calls": isModelCall,
  Arrivals: ({ kind }) => kind === "delivered",
  Refusals: ({ kind }) => kind === "refused",
  "All, with screen reports": () => true,
};

export async function timelinePage({ items: [wanted, part], refresh, signal }) {
  const enrolled = await operate("list_subjects");
  const begun = enrolled.filter((each) => each.session !== null && each.status !== "withdrawn");
  const one = wanted ? begun.find((each) => each.subject === wanted) : begun[0];
  if (!one) {
    return card(
      "No work to show",
      null,
      note(wanted ? `${wanted} has none.` : "Nobody has begun."),
    );
  }
  const periods = Object.keys(one.periods);
  const period = { training: "0", scenario: "1" }[part] ?? part ?? periods.at(-1);
  const log = { subject: one.subject, period: Number(period) };
  const go = (...parts) => {
    location.hash = ["timeline", ...parts].join("/");
  };
  const subjects = begun.map((each) => [each.subject, `${each.subject} · ${each.condition}`]);
  const named = (each) => (each === "0" ? "Training" : `Period ${each}: ${one.periods[each]}`);
  const logs = periods.map((each) => [each, named(each)]);
  const pickers = [
    select("Subject", subjects, one.subject, ({ target }) => go(target.value)),
    select("Log", logs, period, ({ target }) => go(one.subject, target.value)),
    action("", "Reload", refresh),
  ];
  // A log counts its own sessions, and the console counts through all periods.
  const before = one.first_sessions[period] - 1;
  const steps = await operate("get_timeline", log);
  for (const step of steps) step.number = before + step.session;
  return stepper(log, steps, pickers, signal);
}

function stepper(log, every, pickers, signal) {
  let steps = every.filter(FILTERS["All steps"]);
  let index = 0;
  // What the viewer has opened, in place of what the subject had.
  let looking = {};
  const list = h("ol.bare.steps");
  const screen = h("section.card.moment", { "aria-label": "What they could see" });
  const counter = h("span.muted.number");
  const oninput = () => goTo(slider.valueAsNumber);
  const slider = h("input.grow", { type: "range", min: 0, "aria-label": "Step", oninput });

  const look = (change) => {
    looking = { ...looking, ...change };
    show();
  };
  const show = inTurn(async () => {
    const step = steps[index];
    if (!step) return fill(screen, h(".empty", "There are no such steps."));
    const made = every.filter((each) => each.position <= step.position && isModelCall(each));
    const [calls, tool] = [made.length ? made : null, isModelCall(step) ? "model" : step.tool];
    const { mail, page, ...rest } = { ...step, tool, ...looking };
    await fetchJson("moment", { ...log, position: step.position, mail, page }).then(
      (moment) => fill(screen, momentView({ ...moment, calls }, rest, look)),
      complain,
    );
  });

  const item = (step, at) =>
    h(
      "li",
      h(
        "button",
        {
          type: "button",
          class: `${step.actor} ${step.kind}`,
          "aria-current": at === index ? "step" : null,
          "data-key": at === index ? "present" : null,
          tabindex: at === index ? 0 : -1,
          onclick: () => goTo(at),
        },
        h("time", `${step.number ? `${step.number} · ` : ""}${clock(step.time)}`),
        h("span.line", step.actor === "assistant" && "Assistant: ", step.text),
      ),
    );

  function goTo(wanted) {
    index = Math.max(0, Math.min(steps.length - 1, wanted));
    looking = {};
    const [first, step] = [Math.max(0, index - NEARBY), steps[index]];
    const focused = list.contains(document.activeElement);
    fill(
      list,
      steps.slice(first, index + NEARBY).map((each, at) => item(each, first + at)),
    );
    const present = list.querySelector("[aria-current]");
    present?.scrollIntoView({ block: focused ? "nearest" : "center" });
    if (focused) present?.focus();
    slider.max = Math.max(0, steps.length - 1);
    slider.value = index;
    const session = step && sessionName(step.number);
    fill(
      counter,
      step && `${session} at ${clock(step.time)} · step ${index + 1} of ${steps.length}`,
    );
    show();
  }

  const narrow = () => {
    const [position, fits] = [steps[index]?.position ?? 0, matching(search.value)];
    steps = every.filter((step) => FILTERS[filter.value](step) && fits(step.text));
    goTo(steps.findLastIndex((step) => step.position <= position));
  };
  const search = searchBox("Find a step", { oninput: narrow });
  const filter = select("Show", Object.keys(FILTERS), null, narrow);
  const onKey = (event) => {
    const by = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!by || event.altKey || isTyping(event) || screen.contains(event.target)) return;
    event.preventDefault();
    goTo(index + by);
  };
  addEventListener("keydown", onKey, { signal });
  goTo(0);
  return h(
    ".timeline",
    h(
      ".row",
      pickers,
      action("", "Previous", () => goTo(index - 1)),
      action("", "Next", () => goTo(index + 1)),
      slider,
      counter,
    ),
    h("section.card", { "aria-label": "Steps" }, h(".beside", filter, search), list),
    screen,
  );
}
