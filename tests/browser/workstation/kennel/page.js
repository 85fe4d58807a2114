import { fill, h } from "/static/dom.js";
import { act, desk } from "/workstation/static/core/desk.js";
import { view } from "/workstation/static/core/server.js";

function make() {
  const element = h("section.kennel");
  const dog = ({ id, name, value }) =>
    h("button", { onclick: () => act("feed_dog", { dog: id }) }, `${name} is ${value}`);
  desk.watch(async () => fill(element, (await view("/planner/dogs")).map(dog)));
  return { element };
}

export const tool = { title: "Kennel", make };
