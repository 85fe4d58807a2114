// What a model was sent and what it replied, from the calls in a timeline.

import { h } from "/static/dom.js";
import { note } from "../core/parts.js";

const SHOWN_CALLS = 30;
const TITLES = { "user-prompt": "Sent", text: "Reply", thinking: "Thinking" };

export const isModelCall = ({ kind, details }) =>
  kind === "acted" && Boolean(details.exchange || details.prompt || details.reply);

const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value, null, 1));
const folded = (title, value) => h("details", h("summary", title), h("p.body", asText(value)));
const said = (title, text) => text && h("p.body", h("strong", `${title}: `), text);

function part({ part_kind: kind, tool_name: tool, content, args }) {
  if (kind === "tool-call") return said(`Calls ${tool}`, asText(args ?? {}));
  if (kind === "tool-return") return folded(`Result of ${tool}`, content);
  return said(TITLES[kind] ?? kind, asText(content));
}

function call({ details: { exchange, ...about } }) {
  const { setup = {}, messages = [], response } = exchange ?? {};
  const facts = [
    about.model,
    `${about.input_tokens ?? 0} tokens in, ${about.output_tokens ?? 0} out`,
    `${(about.latency ?? 0).toFixed(1)} s`,
    about.cost && `cost ${about.cost.toFixed(4)}`,
    about.retries && `${about.retries} retries`,
    about.malformed && `${about.malformed} malformed`,
    about.cut && "cut off",
    about.stopped && "stopped",
  ];
  return h(
    "div",
    setup.system && folded("System prompt", setup.system),
    setup.tools && folded(`${setup.tools.length} tools`, setup.tools),
    setup.settings && folded("Settings", setup.settings),
    exchange
      ? [...messages, response].map(({ parts }) => [parts ?? []].flat().map(part))
      : [said("Sent", about.prompt), said("Reply", about.reply)],
    note(facts.filter(Boolean).join(" · ")),
  );
}

/** Up to the present step, and scrolled to it. */
export function transcript({ calls }) {
  const earlier = calls.length - SHOWN_CALLS;
  const element = h(
    ".pane.stack",
    { tabindex: 0 },
    earlier > 0 && note(`Step back to see the ${earlier} calls before these.`),
    calls.slice(-SHOWN_CALLS).map(call),
  );
  requestAnimationFrame(() => element.scrollTo(0, element.scrollHeight));
  return element;
}
