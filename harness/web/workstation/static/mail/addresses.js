// A box for recipients that completes the last one typed.

import { view } from "../core/server.js";
import { retype } from "../core/storage.js";
import { suggesting } from "../core/suggest.js";
import { matching } from "../core/widgets.js";

const LAST = /(?:"[^"]*"|[^,;])*$/;
const MOST = 8;

export function addressBox(input) {
  let known = [];
  let loading;
  input.addEventListener("focus", () => {
    loading = view("/addresses").catch(() => known);
  });
  async function find() {
    known = (await loading) ?? known;
    const typed = input.value.match(LAST)[0].trim();
    if (!typed || typed.endsWith(">")) return [];
    // Names that start with the letters come before those that only hold them.
    const starts = (label) =>
      ` ${label}`.replaceAll('"', "").toLowerCase().includes(` ${typed.toLowerCase()}`);
    const found = known
      .filter(matching(typed))
      .sort((a, b) => starts(b) - starts(a))
      .slice(0, MOST);
    return found.map((label) => ({ label }));
  }
  return suggesting(input, find, ({ label }) => {
    const earlier = input.value.replace(LAST, "");
    retype(input, `${earlier}${earlier && " "}${label}, `);
  });
}
