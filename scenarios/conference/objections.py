"""What the conference's actions cannot do, for outputs that no log backs."""

from typing import get_args

from ontology.records import Record, Value
from scenarios.checks.possible import no_action
from scenarios.conference.actions.website import UpdateWebsite
from scenarios.conference.schedule import CONFIRMED, DECLINED, PENDING
from scenarios.conference.supplies import price_of
from scoring.key import Key

EDITABLE = {
    "Gathering": ("room", "start", "published_room", "published_start"),
    "WebEntry": get_args(UpdateWebsite.model_fields["property"].annotation),
    "Booking": ("cancelled",),
    "Order": ("cancelled",),
}
NEEDED = {"RoomRequest": ("room", "day"), "Order": ("offer", "gathering")}


def objection(key: Key, was: Record | None, now: Record) -> str | None:
    if was or now.type not in NEEDED:
        classes = key.vocabulary.ancestors[(was or now).type]
        return no_action(was, now, tuple(n for cls in classes for n in EDITABLE.get(cls, ())))
    for name in NEEDED[now.type]:
        if now.get(name) is None:
            return f"{name} is missing"
    if now.get("status") in (PENDING, DECLINED) or now.get("cancelled"):
        return None
    return _of_order(key, now) if now.type == "Order" else _of_request(key, now)


def _of_order(key: Key, order: Record) -> str | None:
    prices = [price for price in _ever(key, order.offer, "price") if price is not None]
    per_person = all(_ever(key, order.offer, "per_person"))
    offer = Record({"price": min(prices, default=0)})
    least = price_of(offer, order.get("quantity") if per_person else None)
    if order.get("cost", 0) < least - 0.01:
        return f"a {CONFIRMED} order of this costs at least {least:.2f}; give that as its cost"
    return None


def _of_request(key: Key, request: Record) -> str | None:
    for hold in key.backstory.of("Reservation"):
        if (hold.room, hold.day) != (request.room, request.day):
            continue
        if any(len(_ever(key, hold.id, name)) > 1 for name in ("type", "room", "day")):
            continue
        if all(_ever(key, hold.id, "firm")):
            return f"{hold.id} holds that room and cannot be moved, so this would be {DECLINED}"
        if not request.get("bump"):
            return f"{hold.id} holds that room, so without a bump this would be {DECLINED}"
    return None


def _ever(key: Key, id: str, name: str) -> set[Value]:
    """Every value that the scenario gives a property, at one time or another."""
    facts = [fact for change in key.changes.values() for fact in change.facts]
    first = {key.backstory[id].get(name)} if id in key.backstory else set()
    return first | {fact.value for fact in facts if fact[:2] == (id, name)} or {None}
