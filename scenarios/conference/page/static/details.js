// The side panel for one gathering or one room.

import { fill, h } from "/static/dom.js";
import { attempt, has } from "/workstation/static/core/desk.js";
import {
  amount,
  dayOf,
  heading,
  hourOf,
  minuteOf,
  sentence,
  shown,
} from "/workstation/static/core/format.js";
import { view } from "/workstation/static/core/server.js";
import { inTurn, whenChanged } from "/workstation/static/core/signal.js";
import { keep, recall } from "/workstation/static/core/storage.js";
import { toast } from "/workstation/static/core/toast.js";
import {
  button,
  definitions,
  field,
  form,
  icon,
  options,
} from "/workstation/static/core/widgets.js";
import { board, dayOfRow, place } from "./board.js";
import { noteFact } from "./facts.js";
import { bookingBadge } from "./grid.js";

const DAY_MINUTES = 1440;

export function details(currentDay) {
  const element = h(".stack.details");
  let id = null;

  const draw = whenChanged((record, row, room) =>
    fill(element, row ? gathering(record, row, currentDay()) : room && roomPanel(record, room)),
  );

  const refresh = inTurn(async () => {
    const wanted = id;
    if (!wanted) return;
    // Without a connection, the gathering can still be moved from here.
    const bare = { id, named: {}, values: {}, speakers: [], needs: [] };
    const record = await view("/planner/record", { id }).catch(() => bare);
    const { rows, rooms } = board.value;
    const room = rooms.find((each) => each.id === id);
    if (wanted === id) draw(record, rows.get(id), room);
  });

  return {
    element,
    refresh,
    show(wanted) {
      id = wanted;
      return refresh();
    },
  };
}

async function ask(name, given) {
  const answer = await attempt(name, given);
  if (answer?.note) toast(answer.note);
}

const part = (title, ...content) => h("section.stack.part", h("h3", title), content);
const noting = (id, text) => button(".small", () => noteFact(id), icon("drafts"), text);

function facts(pairs) {
  const given = Object.entries(pairs).filter(([, value]) => shown(value));
  return given.length > 0 && definitions(given.map(([name, value]) => [name, shown(value)]));
}

function gathering({ id, named, speakers, needs }, row, today) {
  const warning = ({ hard, text }) =>
    h("p.notice", { class: hard ? "bad" : "warn" }, sentence(text));
  const kind = heading(row.type.replace(/(?<=.)[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
  const size = [kind, `${row.minutes} min`, row.audience && `${row.audience} people`];
  const speaker = ({ id, name, away, avoids }) =>
    h(
      "",
      h(".row", h("span.grow", name), noting(id, "Times")),
      facts({ Away: away, Avoids: avoids }),
    );
  return [
    h("", h("h2", row.title), h("p.muted", size.filter(Boolean).join(" · "))),
    row.warnings.map(warning),
    placeForm(row, dayOfRow(row) ?? today),
    part(
      "Requirements",
      facts({ "Must be": named.within, Prefers: named.preferred, Layout: named.layout }),
      h(".row", noting(id, "Note a change")),
    ),
    speakers.length > 0 && part("Speakers", speakers.map(speaker)),
    needs.length > 0 &&
      part(
        "Equipment and services",
        needs.map((each) => need(each, row)),
      ),
  ];
}

function placeForm(row, current) {
  const { days, rooms } = board.value;
  // What was typed holds only while the gathering stays where it was.
  const about = [row.id, row.room, row.from].join();
  const typed = recall("placing")?.about === about ? recall("placing") : {};
  const dayNames = days.map(({ id, span }) => [id, dayOf(span[0])]);
  const day = h("select", options(dayNames, typed.day ?? current.id));
  const time = h("input", {
    type: "time",
    required: true,
    value: typed.time ?? hourOf(row.from ?? current.span[0]),
  });
  const room = h("select", { required: true });
  const listRooms = (chosen) => {
    const one = ({ id, name, seats }) => [id, seats ? `${name} (${seats})` : name];
    const group = (label, booked) => {
      const members = rooms.filter((each) => (each.days[day.value].state === "booked") === booked);
      return members.length > 0 && h("optgroup", { label }, options(members.map(one), chosen));
    };
    fill(
      room,
      options([["", "Choose…"]]),
      group("Booked that day", true),
      group("Not booked", false),
    );
  };
  day.onchange = () => listRooms(room.value);
  listRooms(typed.room ?? row.room);
  const move = async () => {
    const { hours, span } = days.find(({ id }) => id === day.value);
    const minute = minuteOf(`${hours.slice(0, 10)}T${time.value}`);
    // The small hours belong to the evening before, where a day runs past midnight.
    const moved = await place(
      row.id,
      room.value,
      minute + DAY_MINUTES < span[1] && minute < span[0] ? minute + DAY_MINUTES : minute,
    );
    if (moved) keep("placing", null);
  };
  const element = form(
    ".stack.part",
    move,
    h(".pair", field("Day", day), field("Start", time)),
    field("Room", room),
    h(
      ".row",
      h("button.small.primary", { "data-key": "move" }, row.room ? "Move" : "Place"),
      row.room && button(".small", () => place(row.id, null), "Take off the schedule"),
    ),
  );
  element.oninput = () =>
    keep("placing", { about, day: day.value, time: time.value, room: room.value });
  return element;
}

function need({ name, needed, built_in: builtIn, offers, orders }, row) {
  const placed = ({ id, vendor, status, cost, quantity }) => {
    const terms = [vendor, quantity && `${quantity} people`, cost && amount(cost), status];
    const cancel =
      has("web") && button(".small", () => ask("cancel_order", { order: id }), "Cancel");
    return h(".row", h("span.grow.muted", terms.filter(Boolean).join(" · ")), cancel);
  };
  const served = orders.reduce((sum, { quantity }) => sum + (quantity ?? row.audience), 0);
  const lacking = needed && !builtIn && (!orders.length || served < row.audience);
  return h(
    ".stack.need",
    h(
      ".row",
      h("strong.grow", sentence(name)),
      builtIn && h("span.badge.good", "In the room"),
      !needed && h("span.badge.warn", "Not needed"),
    ),
    orders.map(placed),
    lacking && has("web") && offers.length > 0 && orderForm(name, offers, row, served),
  );
}

function orderForm(name, offers, row, served) {
  const terms = offers.map(({ id, vendor, price, per_person: each }) => [
    id,
    `${amount(price)}${each ? " a head" : ""} · ${vendor}`,
  ]);
  const key = `offer:${row.id}:${name}`;
  const offer = h(
    "select.grow",
    { "aria-label": `Vendor of ${name}` },
    options(terms, recall(key)),
  );
  offer.oninput = () => keep(key, offer.value);
  const order = h("button.small", "Order");
  const send = async () => {
    const quantity = row.audience - served || null;
    order.disabled = true;
    await ask("place_order", { offer: offer.value, gathering: row.id, quantity });
    order.disabled = false;
  };
  return form(".row", send, offer, order);
}

function roomPanel({ id, named, values }, room) {
  const onDay = ({ id: day, span }) => {
    const name = dayOf(span[0]);
    const { state, holder } = room.days[day];
    const given = { room: id, day };
    const choice = {
      free: ["Request", () => ask("request_room", given)],
      held: ["Ask for a bump", () => ask("request_room", { ...given, bump: true })],
    }[state] ?? ["Release", () => release(given, `${room.name} for ${name}`)];
    const action = has("web") && button(".small", choice[1], choice[0]);
    if (action) action.ariaLabel = `${choice[0]}: ${name}`;
    return h(
      ".row",
      h(".grow", h("p", name, " ", bookingBadge(room.days[day])), h("p.muted", holder)),
      action,
    );
  };
  return [
    h("", h("h2", room.name), h("p.muted", room.building)),
    facts({
      Seats: room.seats,
      "Fee a day": room.fee,
      "Built in": named.equipment,
      Layouts: named.layouts,
      Closed: room.closed,
    }),
    part("Bookings", board.value.days.map(onDay)),
    part(
      "Note a change",
      h(
        ".row.wrap",
        noting(id, "To this room"),
        values.building && noting(values.building, "To its building"),
      ),
    ),
  ];
}

function release(given, what) {
  if (confirm(`Release ${what}? Getting it back takes a new request.`)) ask("release_room", given);
}
