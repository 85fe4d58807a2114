// The frame around the tools: the rail, the clock, banners and the assistant's pane.

import { fill, h } from "/static/dom.js";
import { announceArrivals } from "./arrivals.js";
import { assistantPane } from "./assistant/pane.js";
import { briefingTool } from "./briefing.js";
import { desk, has, proposing, seat } from "./core/desk.js";
import { online } from "./core/news.js";
import { queued, resumeQueue } from "./core/queue.js";
import { api } from "./core/server.js";
import { sleep } from "./core/signal.js";
import { onOtherTab, recall } from "./core/storage.js";
import { startTracking, track } from "./core/tracking.js";
import { button, definitions, dialog, icon, prose } from "./core/widgets.js";
import { compose, composer } from "./mail/compose.js";
import { mailTool } from "./mail/mail.js";
import { recordsTool } from "./records/records.js";
import { todoTool } from "./todos.js";
import { banners, topBar } from "./top.js";
import { webTool } from "./web/web.js";

// Each tool is made as {element, show(item, asked), hide(), onKey(event)}; the last three are
// optional. `asked` is false for what opens with the page, which is not the subject's doing.
const TOOLS = [
  {
    name: "mail",
    title: "Mail",
    make: mailTool,
    count: (d) => d.unread,
    keys: "↑ ↓ next message, R reply, F forward, T to-do, E archive, C write, / search, Ctrl+Enter send",
  },
  {
    name: "records",
    title: "Records",
    make: recordsTool,
    keys: "Click a cell to change it, Enter save, Esc cancel, Ctrl+Z undo",
    offered: (d) => d.tables,
  },
  {
    name: "web",
    title: "Web",
    make: webTool,
    count: (d) => d.pages.filter((p) => p.fresh).length,
    offered: (d) => has("web") && !d.only_tables,
  },
  { name: "planner" },
  { name: "todo", title: "To-do", make: todoTool, count: (d) => d.todos.filter(undone).length },
  { name: "briefing", title: "Briefing", make: briefingTool },
];

const undone = (todo) => !todo.done;

/** The planner is the scenario's domain's own, if it has one. */
export async function domainTool(folder) {
  if (!folder) return null;
  const styles = h("link", { rel: "stylesheet", href: `${folder}/page.css` });
  const styled = new Promise((resolve) => {
    styles.onload = styles.onerror = resolve;
  });
  document.head.append(styles);
  try {
    return (await Promise.all([import(`${folder}/page.js`), styled]))[0].tool;
  } catch (error) {
    console.error(error);
    // A browser never asks again for a module that failed, so the page must start afresh.
    await sleep(1000);
    await api("GET", "/status");
    location.reload();
    throw error;
  }
}

export function workspace(planner) {
  proposing.set(!seat.value.acts || recall("proposing", false));
  onOtherTab("proposing", () => proposing.set(recall("proposing")));
  resumeQueue();
  online.watch((reached) => reached && resumeQueue());
  startTracking();
  const offered = TOOLS.map((tool) => (tool.make ? tool : { ...tool, ...planner }));
  const tools = offered
    .filter((tool) => (tool.offered ? tool.offered(desk.value) : has(tool.name)) && tool.make)
    .map((tool) => ({ ...tool, ...tool.make() }));
  const pane = has("assistant") ? assistantPane() : null;
  const stage = h("main.stage", tools.map(section), has("mail") && composer());
  const help = button(".rail-item", () => showHelp(tools), icon("help"), "Help");
  const element = h(
    ".workspace",
    h("nav.rail", { "aria-label": "Tools" }, tools.map(railItem), h(".grow"), help),
    topBar(pane?.toggle),
    banners(queued),
    stage,
    pane,
  );
  document.body.prepend(element);
  route(tools, element);
  announceArrivals();
  desk.set(desk.value);
  return element;
}

function section(tool) {
  tool.element.classList.add("tool");
  tool.element.hidden = true;
  return tool.element;
}

function railItem(tool) {
  const badge = h("span.count");
  tool.link = h("a.rail-item", { href: `#${tool.name}` }, icon(tool.name), tool.title, badge);
  desk.watch((latest) => {
    const number = tool.count?.(latest);
    fill(badge, number > 999 ? "999+" : number || null);
  });
  return tool.link;
}

/** The address names the tool and its item, as #mail/m12, so Back and reload both work. */
function route(tools, element) {
  let current = null;
  const follow = (event) => {
    const [name, item] = location.hash.slice(1).split("/");
    const tool = tools.find((each) => each.name === name) ?? current ?? tools[0];
    if (!tool) return;
    if (tool !== current) {
      current?.hide?.();
      current = tool;
      track("tool", tool.name);
      for (const each of tools) {
        each.element.hidden = each !== tool;
        each.link.ariaCurrent = each === tool ? "page" : null;
      }
    }
    tool.link.href = `#${tool.name}${item ? `/${item}` : ""}`;
    tool.show?.(item && decodeURIComponent(item), Boolean(event));
  };
  addEventListener("hashchange", follow);
  addEventListener("keydown", (event) => element.hidden || current?.onKey?.(event));
  element.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='mailto:']");
    if (!link) return;
    event.preventDefault();
    if (has("mail")) compose({ to: decodeURIComponent(link.pathname) });
  });
  follow();
}

async function mailProgram() {
  const settings = await api("GET", "/mail-settings").catch(() => null);
  if (!settings) return null;
  const { host, security } = settings;
  const lines = {
    Address: settings.address,
    IMAP: `${host}, port ${settings.imap_port}, ${security}`,
    SMTP: `${host}, port ${settings.smtp_port}, ${security}`,
    "User name": settings.username,
    Password: "The last part of your link, after /s/ and before any #",
    Certificate: settings.fingerprint,
  };
  return h(
    "details",
    h("summary", "Using a mail program instead"),
    definitions(Object.entries(lines)),
  );
}

async function showHelp(tools) {
  track("tool", "help");
  const box = dialog(
    "Your task",
    prose(seat.value.instructions),
    h("h3", "Keys"),
    definitions(tools.filter((tool) => tool.keys).map((tool) => [tool.title, tool.keys])),
  );
  box.firstChild.append((has("mail") && (await mailProgram())) || "");
}
