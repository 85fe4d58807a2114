"""Quotes and orders for equipment and services."""

from typing import NamedTuple

from pydantic import Field

from ontology.records import Fact, Record
from scenarios.conference.replies import Sent, reply
from scenarios.conference.schedule import (
    CONFIRMED,
    DECLINED,
    PENDING,
    Schedule,
    is_live,
    label,
    slot_of,
)
from scenarios.conference.supplies import price_of
from scenarios.conference.times import covers, spoken, touches
from scenarios.engine.action import Action, action
from scenarios.engine.actions.mail import Done
from scenarios.engine.refusals import Refused
from scenarios.engine.turn import Turn

MOST_PEOPLE = 1_000_000


class _Terms(NamedTuple):
    what: str
    quantity: int | None
    # The rest is the truth, for the reply alone.
    vendor: Record
    cost: float
    excuse: str | None


class _Enquiry(Action):
    offer: str
    """The id of an Offer, which names a vendor, a resource and a price."""
    gathering: str
    """The id of the Gathering that it is for."""
    quantity: int | None = Field(None, ge=1, le=MOST_PEOPLE)
    """For how many people, if the offer is per person. The audience you know of, if left out."""

    def terms(self, turn: Turn) -> _Terms:
        offer, gathering = turn.find(self.offer, "Offer"), turn.find(self.gathering, "Gathering")
        quantity = None
        what = f"{label(turn.known[offer.resource])} for {label(gathering)}"
        if offer.get("per_person"):
            quantity = self.quantity or gathering.get("audience") or 1
            what += f" ({quantity} people)"
        truth = Schedule(turn.truth)
        closed, slot = truth.closed(offer.vendor), slot_of(turn.truth.get(gathering.id, gathering))
        excuse = None
        if all(covers(closed, *hours) for hours in truth.days.values()):
            excuse = "we cannot take any work during the conference"
        elif slot and touches(closed, slot.start, slot.end):
            excuse = f"we cannot deliver on {spoken(slot.start)}"
        cost = price_of(turn.truth[offer.id], quantity)
        return _Terms(what, quantity, turn.truth[offer.vendor], cost, excuse)


@action("POST /quotes", "web")
class GetQuote(_Enquiry):
    """Ask a vendor by mail for today's price, and whether it can deliver. It binds nobody."""

    def handle(self, turn: Turn) -> Sent:
        what, _, vendor, cost, excuse = self.terms(turn)
        text = f"We cannot quote for {what}: {excuse}." if excuse else None
        reply(turn, vendor, f"Quote: {what}", text or f"We can supply {what} for {cost:,.2f}.")
        return Sent(self.offer, f"You have asked for a quote for {what}. It will come by mail.")


@action("POST /orders", "web")
class PlaceOrder(_Enquiry):
    """Order something that a gathering needs and its room lacks. The vendor answers by mail.

    The order follows the gathering if it moves. Orders per person add up. A confirmed order is
    charged until you cancel it, even if it is of no use.
    """

    def handle(self, turn: Turn) -> Sent:
        what, quantity, vendor, cost, excuse = self.terms(turn)
        order = turn.new_record(
            "Order",
            offer=self.offer,
            gathering=self.gathering,
            quantity=quantity,
            status=PENDING,
            time=turn.working_time,
        )
        turn.change(order.facts())
        if excuse:
            text = f"We cannot accept {order.id}, {what}: {excuse}."
            reply(turn, vendor, f"Declined: {what}", text, [Fact(order.id, "status", DECLINED)])
        else:
            text = f"We confirm {order.id}, {what}, at {cost:,.2f}."
            shows = [Fact(order.id, "status", CONFIRMED), Fact(order.id, "cost", cost)]
            reply(turn, vendor, f"Confirmed: {what}", text, shows)
        return Sent(order.id, f"You have ordered {what}. The answer will come by mail.")


@action("POST /orders/{order}/cancel", "web")
class CancelOrder(Action):
    """Cancel an order, confirmed or not. It then costs nothing."""

    order: str
    """The id of an Order."""

    def handle(self, turn: Turn) -> Done:
        order = turn.find(self.order, "Order")
        if not is_live(order):
            state = "cancelled" if order.get("cancelled") else DECLINED
            raise Refused(f"{order.id} was already {state} and costs nothing")
        turn.change([Fact(order.id, "cancelled", True)])
        return Done(order.id)
