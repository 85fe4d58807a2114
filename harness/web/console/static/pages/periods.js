// The order of subjects' runs and what is measured in them, on the set-up page.

import { checks, choice, number, same, text } from "../core/forms.js";
import { card, definitions } from "../core/parts.js";

const DESIGNS = {
  between: "One condition for each subject",
  crossover: "Crossover: every condition in turn",
  cases: "Short cases, each with its own draw",
};
const FINISHING = [
  [null, "Remote subjects only"],
  [true, "Everyone"],
  [false, "Nobody"],
];
const SCALES = [
  [false, "Differences"],
  [true, "Ratios, on the log scale"],
];

export function periodsCard({ settings: s, folders, sequences }, edit) {
  const trainings = [s.training, ...Object.values(s.conditions).map((each) => each.training)];
  const usable = [...new Set([...s.scenarios, ...folders])].filter((f) => !trainings.includes(f));
  const unaided = [[null, "None"], ...same(usable)];
  const fields = () => [
    choice("design", "Design", Object.entries(DESIGNS), s.design),
    checks("scenarios", "Scenario folders, one for each period", same(usable), s.scenarios),
    [
      number("cases", "Cases for each subject", s.cases, { hint: "Left empty, all of them." }),
      number("period_break", "Least minutes between periods", s.period_break / 60, { step: "any" }),
    ],
    [
      choice("baseline", "Unaided baseline", unaided, s.baseline),
      choice("after", "Unaided test afterwards", unaided, s.after),
    ],
    choice("may_finish", "Who may say that they are done", FINISHING, s.may_finish),
    [
      text("measure", "Outcome", s.measure, { required: true, hint: "Such as score or minutes." }),
      choice("log", "Compared as", SCALES, s.log),
    ],
  ];
  const change = (settings) => ({
    settings: { ...settings, period_break: Math.round(settings.period_break * 60) },
  });
  return card(
    "Periods and outcome",
    edit("Edit", "Edit the periods", fields, change),
    definitions(
      [
        ["Design", DESIGNS[s.design]],
        ["Sequences", s.design === "crossover" && sequences.join(", ")],
        ["Scenarios", s.scenarios.join(", ")],
        ["Unaided", [s.baseline, s.after].filter(Boolean).join(", ")],
        ["Outcome", s.log ? `${s.measure}, as ratios` : s.measure],
      ].filter(([, value]) => value),
    ),
  );
}
