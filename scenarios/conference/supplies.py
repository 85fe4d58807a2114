"""The cheapest way to meet a gathering's needs in a room at a time."""

from typing import NamedTuple

from ontology.records import Record
from scenarios.conference.schedule import Schedule, length
from scenarios.conference.times import touches
from scenarios.conference.violations import share_of


class Purchase(NamedTuple):
    offer: str
    quantity: int | None
    cost: float


class Supplies(NamedTuple):
    """Any other order for the gathering is of no use."""

    keep: tuple[str, ...]
    buy: tuple[Purchase, ...]
    cost: float
    # The share of each need that is then met.
    supplied: dict[str, float]


def price_of(offer: Record, quantity: int | None) -> float:
    return round(offer.get("price", 0) * (quantity or 1), 2)


def supplies(
    schedule: Schedule, gathering: Record, built_in: frozenset[str], start: int, lean: bool = False
) -> Supplies:
    """Orders that stand are kept unless starting afresh is cheaper. `lean` buys only essentials."""
    keep: list[Record] = []
    buy: list[Purchase] = []
    supplied = dict.fromkeys(built_in, 1.0)
    for need in gathering.many("needs"):
        if need not in built_in and (not lean or schedule.records[need].get("essential")):
            orders, purchase, supplied[need] = _meet(schedule, gathering, need, start)
            keep += orders
            buy += [purchase] if purchase else []
    cost = sum(_cost(schedule, order) for order in keep) + sum(each.cost for each in buy)
    return Supplies(tuple(order.id for order in keep), tuple(buy), cost, supplied)


def _meet(
    schedule: Schedule, gathering: Record, need: str, start: int
) -> tuple[list[Record], Purchase | None, float]:
    end = start + length(gathering)
    offers = {
        offer.id: offer
        for offer in schedule.offers.get(need, ())
        if not touches(schedule.closed(offer.vendor), start, end)
    }
    orders, share = [], 0.0
    for order in schedule.orders.get(gathering.id, ()):
        if order.offer in offers and share < 1:
            orders.append(order)
            share += share_of(offers[order.offer], order.get("quantity"), gathering)
    open_to_us = [o for o in offers.values() if (o.id, gathering.id) not in schedule.declined]
    audience = gathering.get("audience") or 1
    afresh = _cheapest(open_to_us, audience)
    if afresh is None:
        return orders, None, share
    lacking = round((1 - share) * audience)
    extra = _cheapest(open_to_us, lacking) if lacking > 0 else None
    # At no more than its list price, or orders whose prices rose unseen would be swapped for ever.
    cost = sum(
        min(_cost(schedule, o), price_of(offers[o.offer], o.get("quantity"))) for o in orders
    )
    if afresh.cost < cost + (extra.cost if extra else 0) - 0.01:
        return [], afresh, 1.0
    return orders, extra, 1.0


def _cheapest(offers: list[Record], people: int) -> Purchase | None:
    quantities = [people if offer.get("per_person") else None for offer in offers]
    found = [Purchase(o.id, n, price_of(o, n)) for o, n in zip(offers, quantities, strict=True)]
    return min(found, key=lambda purchase: purchase.cost, default=None)


def _cost(schedule: Schedule, order: Record) -> float:
    if order.get("cost") is not None:
        return order.cost
    return price_of(schedule.records[order.offer], order.get("quantity"))
