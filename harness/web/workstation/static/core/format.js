// Words for times, amounts and addresses. The story's times have no zone, so they are read as UTC.

const MOMENT = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?$/;
const DAY = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  timeZone: "UTC",
});
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const AMOUNT = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 2 });

export const isMoment = (value) => typeof value === "string" && MOMENT.test(value);
export const isWindow = (value) =>
  typeof value === "string" && value.includes("/") && value.split("/").every(isMoment);
export const minuteOf = (moment) => Math.floor(Date.parse(`${moment}Z`) / 60_000);
export const momentOf = (minute) => new Date(minute * 60_000).toISOString().slice(0, 16);
export const spanOf = (window) => window.split("/").map(minuteOf);
export const hourOf = (minute) => momentOf(minute).slice(11);
export const dayOf = (minute) => DAY.format(minute * 60_000).replace(",", "");
export const spoken = (moment) => `${dayOf(minuteOf(moment))} ${hourOf(minuteOf(moment))}`;
export const amount = (number) => AMOUNT.format(number);
export const count = (number, noun) => `${amount(number)} ${noun}${number === 1 ? "" : "s"}`;

export const fixed = (number, digits = 3) => number?.toFixed(digits) ?? "";
export const sessionName = (number) => (number === 0 ? "Training" : `Session ${number}`);
/** A real moment, in seconds since 1970, in this computer's zone. */
export const when = (seconds) => WHEN.format(seconds * 1000);

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** `job_title` as "Job title". */
export const heading = (name) => sentence(name.replaceAll("_", " "));

/** Any value of a record. */
export function shown(value) {
  if (value === null || value === undefined) return "";
  if (Array.isArray(value)) return value.map(shown).join(", ");
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (isMoment(value)) return spoken(value);
  if (!isWindow(value)) return String(value);
  const [start, end] = value.split("/");
  const sameDay = start.slice(0, 10) === end.slice(0, 10);
  return `${spoken(start)}–${sameDay ? end.slice(11, 16) : spoken(end)}`;
}

/** A message written for programs too, without their ISO times and names of arguments. */
export const inPlainWords = (message) =>
  message
    .replace(/'?(\d{4}-\d\d-\d\dT\d\d:\d\d(?:\/[\d-]{10}T\d\d:\d\d)?)(?::\d\d)?'?/g, (_, time) =>
      time.split("/").map(minuteOf).some(Number.isNaN) ? time : shown(time),
    )
    .replace(/ \((the field '\w+'|[a-z]+_\w+)\)/g, "");

export function clock(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export const nameIn = (address) => address.match(/^"?([^<]+?)"?\s*</)?.[1] ?? address;
export const bare = (address) => (address.match(/<([^<>]*)>/)?.[1] ?? address).trim().toLowerCase();

/** Split at commas and semicolons, but not those inside a name such as `Lee, Ann <ann@x.org>`. */
export function addressesIn(text) {
  const found = [];
  let pending = "";
  for (const part of text.match(/(?:"[^"]*"|[^,;\n])+/g) ?? []) {
    if (part.includes("@") && !part.includes("<") && pending) found.push(pending);
    const whole = pending && !(part.includes("@") && !part.includes("<"));
    pending = whole ? `${pending},${part}` : part.trim();
    if (part.includes("@")) {
      found.push(whole ? pending.replace(/^([^"<]+?)\s*</, '"$1" <') : pending);
      pending = "";
    }
  }
  return [...found, pending].map((address) => address.trim()).filter(Boolean);
}
