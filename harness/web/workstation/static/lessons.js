// A training's checklist: a bar with the next lesson, and the whole list on request.

import { fill, h } from "/static/dom.js";
import { desk } from "./core/desk.js";
import { whenChanged } from "./core/signal.js";
import { button, dialog } from "./core/widgets.js";

export function lessonBar() {
  const element = h(".banner.lessons", { hidden: true });
  const list = h("ol.bare.stack");
  let earlier = null;
  const draw = whenChanged((lessons) => {
    const done = lessons.filter((lesson) => lesson.done).map(({ title }) => title);
    const fresh = earlier && done.find((title) => !earlier.includes(title));
    const next = lessons.find((lesson) => !lesson.done && lesson.possible);
    const rest = `You have done every lesson${done.length < lessons.length ? " that you can" : ""} so far.`;
    earlier = done;
    element.hidden = !lessons.length;
    fill(list, lessons.map(item));
    fill(
      element,
      fresh && h("span.badge.good", `Done: ${fresh}`),
      h("span.grow", next ? words(next) : rest),
      button(".small", () => dialog("Lessons", list), `${done.length} of ${lessons.length} done`),
    );
  });
  desk.watch(({ lessons = [] }) => draw(lessons));
  return element;
}

const words = ({ title, text }) => [h("strong", `${title}. `), text];

const standing = ({ done, possible }) =>
  done ? "Done" : possible ? "Not yet" : "Not possible now";

const item = (lesson) =>
  h(
    "li.row",
    h("span.grow", words(lesson)),
    h("span.badge", { class: lesson.done && "good" }, standing(lesson)),
  );
