// Login cards. Only a link's hash is kept, so they are shown once.

import { h } from "/static/dom.js";
import { count } from "/workstation/static/core/format.js";
import { action } from "../core/parts.js";
import { downloadRows, member } from "../core/server.js";

const COLUMNS = ["subject", "name", "email", "condition", "cohort", "link", "assistant_token"];

const LOCAL_ONLY =
  "These links open only on the server itself. For other computers, set url in study.yaml, " +
  "serve with --host, and make new cards.";

/** A card never names the condition, nor the cohort, whose name may hold it. */
function loginCard({ subject, name, link, token }) {
  const groups = token.match(/r?.{1,5}/g).map((group) => h("span", group));
  return h(
    "article.login",
    h("p.muted", member.value.study),
    h("h2", subject, name && ` · ${name}`),
    h("p", "Open this address, with no spaces, and keep it to yourself:"),
    h("code", link.slice(0, -token.length), h("wbr"), groups),
  );
}

export function showCards(cards) {
  const warn = (event) => sheet.isConnected && event.preventDefault();
  const close = () => {
    removeEventListener("beforeunload", warn);
    sheet.remove();
  };
  const title = h("h1", { tabindex: -1 }, count(cards.length, "login card"));
  const pile = ([cohort, members]) =>
    h(
      "section.pile",
      cohort && h("p.muted", `Cohort ${cohort}`),
      h(".logins", members.map(loginCard)),
    );
  const sheet = h(
    "main.printable",
    h(
      "header.row",
      title,
      h("p.muted.grow", "Print or save them now: these links cannot be shown again."),
      action("", "Download CSV", () => downloadRows("links.csv", COLUMNS, cards)),
      action(".primary", "Print", () => print()),
      action("", "Done", close),
    ),
    ["127.0.0.1", "localhost", "[::1]"].includes(new URL(cards[0].link).hostname) &&
      h("p.notice.warn", LOCAL_ONLY),
    [...Map.groupBy(cards, ({ cohort }) => cohort)].map(pile),
  );
  addEventListener("beforeunload", warn);
  document.body.prepend(sheet);
  title.focus();
}
