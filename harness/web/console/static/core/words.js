// Words for figures, times and states.

export { count, heading } from "/workstation/static/core/format.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

export const when = (seconds) => WHEN.format(seconds * 1000);
export const fixed = (number, digits = 3) => number?.toFixed(digits) ?? "";
export const sessionName = (number) => (number === 0 ? "Training" : `Session ${number}`);

export function clock(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
