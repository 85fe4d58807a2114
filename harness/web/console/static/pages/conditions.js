// The conditions, on the set-up page.

import { h } from "/static/dom.js";
import { check, checks, choice, number, text, words } from "../core/forms.js";
import { card, minutes, note, table } from "../core/parts.js";
import { Refusal } from "../core/server.js";

const REFERENCE = "harness.agents.reference:ReferenceAssistant";
const TOOLS = [
  ["mail", "Mail"],
  ["web", "Web"],
  ["planner", "Planner"],
  ["todo", "To-do"],
  ["briefing", "Briefing"],
];
const ALL_TOOLS = TOOLS.map(([name]) => name);
const KINDS = {
  none: "None",
  reference: "The reference assistant",
  model: "A language model",
  outside: "Software that you connect",
  person: "A person",
  hosted: "Software named in study.yaml",
};

function kindOf(assistant) {
  if (!assistant) return "none";
  if (assistant.kind === "person") return "person";
  if (assistant.model) return "model";
  if (assistant.function === REFERENCE) return "reference";
  return assistant.function || assistant.command || assistant.url ? "hosted" : "outside";
}

/** They show only while that kind of assistant is chosen. */
function modelFields(given, kind) {
  const where = given?.base_url
    ? `It is served at ${given.base_url}, as study.yaml says.`
    : "Such as openai:NAME, anthropic:NAME or google:NAME. A local server is set in study.yaml.";
  const all = [
    text("model", "Model", given?.model, { hint: where }),
    words("prompt", "Its instructions", given?.prompt),
    number("temperature", "Temperature", given?.temperature, { max: 2, step: "any" }),
    number("max_tokens", "Longest reply, in tokens", given?.max_tokens, { min: 1 }),
    check("only_when_asked", "It speaks only when asked", given?.only_when_asked),
  ];
  const show = () => {
    for (const { element } of all) element.hidden = kind.read() !== "model";
  };
  kind.element.addEventListener("change", show);
  show();
  return all;
}

function modelFrom({ model, prompt, temperature, max_tokens: most, only_when_asked }) {
  if (!model) throw new Refusal("Name the model");
  return {
    model,
    prompt: prompt ?? "",
    temperature,
    max_tokens: most ?? undefined,
    only_when_asked,
  };
}

const levelsOf = ({ factors = {} }) =>
  Object.entries(factors)
    .map((pair) => pair.join(": "))
    .join(", ");

function factorsFrom(typed) {
  const pairs = (typed?.split(",") ?? []).map((pair) => pair.trim().split(/\s*[:=]\s*/));
  if (pairs.some((pair) => pair.length !== 2))
    throw new Refusal("Write each level as factor: level");
  return Object.fromEntries(pairs);
}

function fields(name, condition) {
  const { assistant: given } = condition;
  const kind = kindOf(given);
  const kinds = Object.entries(KINDS).filter(([each]) => each !== "hosted" || each === kind);
  const chosen = choice("kind", "Assistant", kinds, kind);
  return [
    [
      text("name", "Name", name, { required: true }),
      text("description", "Description", condition.description),
    ],
    checks("tools", "The subject's tools", TOOLS, condition.tools),
    [chosen, text("version", "Its version", given?.version)],
    ...modelFields(given, chosen),
    checks("helps", "The assistant's tools", TOOLS, given?.tools ?? ALL_TOOLS),
    check("acts", "It may act by itself, not only propose", given?.acts),
    check("learns", "It starts from what wargaming taught it", given?.learned),
    words("instructions", "Its own instructions", condition.instructions, {
      hint: "In Markdown. Subjects read them after the scenario's.",
    }),
    [
      number("time", "Minutes a session", condition.time && condition.time / 60, {
        step: "any",
        hint: "Left empty, the scenario's.",
      }),
      text("factors", "Levels of factors", levelsOf(condition), {
        hint: "Such as assistant: yes, time: long",
      }),
    ],
    text("training", "Training of its own", condition.training, {
      hint: "A scenario folder inside the study. Left empty, the study's training.",
    }),
  ];
}

function assistantFrom({ kind, version, helps, acts, learns, ...rest }, before) {
  if (kind === "none") return null;
  const fresh = {
    kind: kind === "person" ? "person" : "software",
    function: kind === "reference" ? REFERENCE : null,
  };
  const learned = learns ? (before?.learned ?? "learned") : null;
  const kept = kind === kindOf(before) ? before : fresh;
  return {
    ...kept,
    ...(kind === "model" && modelFrom(rest)),
    version,
    tools: helps,
    acts,
    learned,
  };
}

export function conditionsCard({ conditions }, inUse, edit) {
  const entries = Object.entries(conditions);
  const configured = (pairs) => ({ settings: { conditions: Object.fromEntries(pairs) } });
  const saved = (old) => (values) => {
    const { name, description, tools, training, instructions, time, factors } = values;
    if (name !== old && Object.hasOwn(conditions, name)) {
      throw new Refusal(`There is a condition ${name} already`);
    }
    const assistant = assistantFrom(values, conditions[old]?.assistant);
    const texts = { description: description ?? "", instructions: instructions ?? "" };
    const design = { time: time && time * 60, factors: factorsFrom(factors) };
    const entry = [name, { ...conditions[old], ...texts, ...design, tools, training, assistant }];
    if (!old) return configured([...entries, entry]);
    const renamed = name === old ? {} : { [old]: name };
    return { ...configured(entries.map((e) => (e[0] === old ? entry : e))), renamed };
  };
  const tools = ([name, condition]) => [
    edit("Edit", `Edit ${name}`, () => fields(name, condition), saved(name), ".small.quiet"),
    !inUse.includes(name) &&
      edit(
        "Remove",
        `Remove ${name}`,
        () => [note("Take it out of the planned contrasts first, under Design.")],
        () => configured(entries.filter(([other]) => other !== name)),
        ".small.quiet",
      ),
  ];
  const assistant = ([, { assistant: a }]) =>
    [
      a?.model ?? KINDS[kindOf(a)],
      a?.version && `version ${a.version}`,
      a && (a.acts ? "acts" : "proposes"),
      a?.learned && "learns",
    ]
      .filter(Boolean)
      .join(", ");
  const columns = [
    ["Condition", ([name]) => h("strong", name)],
    ["Description", ([, c]) => c.description],
    [
      "Tools",
      ([, c]) => (ALL_TOOLS.every((t) => c.tools.includes(t)) ? "All" : c.tools.join(", ")),
    ],
    ["Assistant", assistant],
    entries.some(([, c]) => c.time) && ["Each session", ([, c]) => c.time && minutes(c.time)],
    ...(entries.some(([, c]) => levelsOf(c)) ? [["Levels", ([, c]) => levelsOf(c)]] : []),
    ["", tools, "tools"],
  ];
  const blank = () => fields(null, { tools: ALL_TOOLS });
  return card(
    "Conditions",
    edit("Add", "Add a condition", blank, saved()),
    table(columns, entries),
  );
}
