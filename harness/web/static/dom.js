// Building elements. Strings always become text, never markup.

/**
 * `h("a.button.small", {href, onclick}, "text", child)`, where the attributes may be left out.
 * A child may be a part that has an `element`. Absent children are passed over.
 */
export function h(tag, ...children) {
  const [first] = children;
  const attributes = first?.constructor === Object && !first.element ? children.shift() : {};
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name || "div");
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "class") classes.push(value);
    else if (key === "style") Object.assign(element.style, value);
    else if (key.startsWith("aria-")) element.setAttribute(key, value);
    else if (value !== false) element.setAttribute(key, value === true ? "" : value);
  }
  if (classes.length) element.className = classes.filter(Boolean).join(" ");
  element.append(...present(children));
  return element;
}

/** Replace an element's children. The focus moves to the new child with the same `data-key`. */
export function fill(element, ...children) {
  const focused = document.activeElement;
  const key = element.contains(focused) && focused.dataset.key;
  element.replaceChildren(...present(children));
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return element;
}

function present(children) {
  const given = children.flat(Infinity).filter((child) => child || child === 0);
  return given.map((child) => child.element ?? child);
}

let click = null;

/** Await this before drawing news: a link that is replaced or moved in mid-click loses the click. */
export const betweenClicks = () => click;

addEventListener("pointerdown", ({ target, button }) => {
  if (button !== 0 || !target.closest("a, button")) return;
  click = new Promise((resolve) => {
    for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
      addEventListener(type, resolve, { once: true });
    }
    // The click itself follows the release, in the same task.
  }).then(() => new Promise((resolve) => setTimeout(resolve)));
});
