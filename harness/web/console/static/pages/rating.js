// Rating one text at a time, blind, and how the rating stands.

import { fill, h } from "/static/dom.js";
import { count, fixed } from "/workstation/static/core/format.js";
import { ask } from "../core/forms.js";
import {
  action,
  buttons,
  card,
  complain,
  definitions,
  fileButton,
  meter,
  note,
  notices,
  table,
  tabs,
  toast,
} from "../core/parts.js";
import { download, may, operate, upload } from "../core/server.js";

// Each is [mark, label, key].
const MARKS = [
  [0, "No", "1"],
  [0.5, "Partly", "2"],
  [1, "Yes", "3"],
];

export async function ratingPage({ items: [view = "rate"], refresh, signal }) {
  const views = { rate: "Rate", status: "Agreement and drift" };
  const rated = async (file) => {
    toast(`Kept ${count(await upload("rating", file), "mark")}`);
    await refresh();
  };
  const bar = buttons(
    may("get_rating_status") && tabs(views, view, (name) => (location.hash = `rating/${name}`)),
    h(".grow"),
    action("", "Download a sheet", () => download("rating-sheet.csv", "sheets/rating")),
    fileButton("", "Upload a marked sheet", rated),
  );
  if (view === "status") return [bar, standing(await operate("get_rating_status"), refresh)];
  return [bar, rater(await operate("get_rating_queue"), refresh, signal)];
}

const isDone = ({ marks }) => !marks.includes(null);

function rater(queue, refresh, signal) {
  const element = h(".stack");
  const firstOpen = (from = 0) => queue.findIndex((text, at) => at >= from && !isDone(text));

  function show(index) {
    const done = queue.filter(isDone).length;
    const text = queue[index];
    const previous = (text ? index : queue.length) - 1;
    const head = h(
      ".row",
      h("span", { role: "status" }, `You have rated ${done} of ${queue.length}`),
      meter(done / Math.max(1, queue.length), "Rated"),
      h(".grow"),
      action(".small", "Previous", () => show(previous), { disabled: previous < 0 }),
      action(".small", "Skip", () => show(next(index)), { disabled: !text }),
    );
    if (!text) {
      const title = queue.length ? "You have rated everything" : "There is nothing to rate yet";
      const again = action("", "Look again", refresh);
      return fill(element, head, card(title, again, note("Briefings come in as they are sent.")));
    }
    const save = async (marks) => {
      await operate("mark_text", { text: text.id, marks });
      text.marks = marks;
      show(next(index));
    };
    const body = h("p.body.rated", text.body);
    const form = marking(text, save);
    fill(element, head, h(".beside", card(`Text ${index + 1}`, null, body), form));
    form.querySelector("input").focus();
  }

  const next = (index) => (firstOpen(index + 1) < 0 ? firstOpen() : firstOpen(index + 1));
  const onKey = ({ key, target, ctrlKey, metaKey, altKey }) => {
    const point = target.closest(".point");
    const chosen = point?.querySelector(`input[data-shortcut="${CSS.escape(key)}"]`);
    if (!chosen || ctrlKey || metaKey || altKey) return;
    chosen.checked = true;
    point.nextElementSibling.querySelector("input, button").focus();
  };
  element.addEventListener("keydown", onKey, { signal });
  show(firstOpen());
  // It takes the focus once it is on the page.
  setTimeout(() => element.querySelector("input")?.focus());
  return element;
}

function marking({ question, criteria, marks }, save) {
  const point = (criterion, name) => {
    // A sheet may have given a mark between the three.
    const given = marks[name];
    const other = given !== null && !MARKS.some(([mark]) => mark === given);
    const option = ([value, label, key]) => {
      const state = { checked: value === given, required: true, "data-shortcut": key };
      return h("label.row", h("input", { type: "radio", name, value, ...state }), label);
    };
    const options = [...MARKS, ...(other ? [[given, String(given)]] : [])].map(option);
    return h("fieldset.point", h("legend", criterion), h(".row", options));
  };
  const confirm = h("button.primary", "Save and go on");
  const onsubmit = async (event) => {
    event.preventDefault();
    confirm.disabled = true;
    await save([...new FormData(event.target).values()].map(Number)).catch(complain);
    confirm.disabled = false;
  };
  return h(
    "form.card.stack",
    { onsubmit },
    h("h2", question),
    criteria.map(point),
    h(".row", confirm, note("Keys: 1 no, 2 partly, 3 yes, Enter saves.")),
  );
}

function dispute({ id, body, points }) {
  const given = ([, marks]) => Object.entries(marks).map(([rater, mark]) => `${rater}: ${mark}`);
  const columns = [
    ["Point", ([point]) => point],
    ["Marks", (point) => given(point).join(", ")],
  ];
  return h(
    "details",
    h("summary", `${body.slice(0, 70)}… (${id})`),
    h("p.body.rated", body),
    table(columns, points),
  );
}

function standing({ rater: used, agreement: a, anchors, drift, disputes }, refresh) {
  const automatic = "Scores use an automatic rater, not these marks, until Set-up names people.";
  const remove = (rater) =>
    ask(
      `Remove ${rater}'s marks?`,
      [note("They leave the scores. The study log keeps them.")],
      "Remove",
      () => operate("remove_marks", { rater }).then(refresh),
    );
  const people = [
    ["Rater", ([name]) => name],
    ["Texts marked", ([, texts]) => texts, "number"],
    ["Marks", ([name]) => action(".small", "Remove marks…", () => remove(name))],
  ];
  const signed = (value) => `${value > 0 ? "+" : ""}${fixed(value, 2)}`;
  const columns = [
    ["Rater", (row) => row.rater],
    ["Anchors rated", (row) => row.anchors, "number"],
    ["Mean then", (row) => fixed(row.then, 2), "number"],
    ["Mean now", (row) => fixed(row.now, 2), "number"],
    ["Drift", (row) => h("strong", signed(row.drift)), "number"],
    ["95% interval", (r) => r.low !== null && `${signed(r.low)} to ${signed(r.high)}`, "number"],
  ];
  const mix = async (file) => {
    toast(`${count(await upload("anchors", file), "anchor")} mixed in`);
    await refresh();
  };
  const clear = () => operate("set_anchors", { anchors: [] }).then(refresh);
  const alpha = a.alpha === null ? "Undefined, as no marks differ" : fixed(a.alpha);
  return [
    notices(used === "human" ? [] : [automatic]),
    card(
      "Agreement",
      null,
      definitions([
        ["Texts rated", `${a.texts - a.pending} of ${a.texts}`],
        ["Raters for each text", a.needed],
        ["Krippendorff's alpha", a.shared_points ? alpha : "Needs two raters on the same texts"],
        ...(a.shared_points ? [["Equal marks", `${Math.round(a.exact * 100)}%`]] : []),
      ]),
      table(people, Object.entries(a.raters), "Nobody has rated yet."),
    ),
    disputes.length > 0 && card("Far apart", null, ...disputes.map(dispute)),
    card(
      "Drift",
      [
        fileButton(".small", "Upload last year's marks", mix),
        anchors > 0 && action(".small", "Remove anchors", clear),
        action(".small", "Save this year's", () => download("anchors.csv", "sheets/anchors")),
      ],
      note(
        "Anchors are an earlier study's rated briefings, mixed unmarked into every rater's queue. ",
        `They enter no score. A drift above 0 means more lenient than then. Mixed in: ${anchors}.`,
      ),
      table(columns, drift, "Nobody has rated an anchor yet."),
    ),
  ];
}
