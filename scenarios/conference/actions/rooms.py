"""Asking for rooms and giving them back."""

from ontology.records import Fact
from scenarios.conference.replies import ROOM_OFFICE, Sent, reply
from scenarios.conference.schedule import CONFIRMED, DECLINED, PENDING, Schedule, label
from scenarios.conference.times import covers, spans
from scenarios.engine.action import Action, action
from scenarios.engine.actions.mail import Done
from scenarios.engine.refusals import Refused
from scenarios.engine.turn import Turn


@action("POST /rooms/{room}/requests", "web")
class RequestRoom(Action):
    """Ask for a room for one whole day. A gathering counts only in a room booked for its day.

    The answer comes by mail. A confirmed booking costs the room's fee. Every request counts
    against you, granted or not, so fill the rooms that you hold before asking for more.
    """

    room: str
    """The id of a Room."""
    day: str
    """The id of a Day."""
    bump: bool = False
    """Ask for another group to be moved out, where a Reservation shows that one holds the room."""

    def handle(self, turn: Turn) -> Sent:
        room, day = turn.find(self.room, "Room"), turn.find(self.day, "Day")
        what = f"{label(room)} for {label(day)}"
        if held := Schedule(turn.known).bookings.get((room.id, day.id)):
            state = "asked for" if held.get("status") == PENDING else "booked"
            raise Refused(f"you have already {state} {what}")
        request = turn.new_record(
            "RoomRequest",
            room=room.id,
            day=day.id,
            bump=self.bump or None,
            status=PENDING,
            time=turn.working_time,
        )
        turn.change(request.facts())
        truth = Schedule(turn.truth)
        status, text = self._decide(truth, what)
        reply(
            turn,
            turn.truth.get(truth.conference.get("office", ""), ROOM_OFFICE),
            f"{status.capitalize()}: {what}",
            f"{text} Your reference is {request.id}.",
            [Fact(request.id, "status", status)],
        )
        return Sent(request.id, f"You have asked for {what}. The answer will come by mail.")

    def _decide(self, truth: Schedule, what: str) -> tuple[str, str]:
        hours = spans(truth.records[self.day].get("hours"))
        if all(covers(truth.closed(self.room), *span) for span in hours):
            return DECLINED, f"We cannot give you {what}: the room is closed that day."
        hold = truth.reservations.get((self.room, self.day))
        group = hold and hold.get("holder")
        holder = label(truth.records[group]) if group else "Another group"
        if hold and not self.bump:
            return DECLINED, f"{holder} holds {what}. You may ask us for a bump."
        if hold and hold.get("firm"):
            return DECLINED, f"{holder} holds {what} and cannot be moved."
        text = f"We have booked {what} for you."
        if hold:
            text += f" {holder} will go elsewhere."
        if fee := truth.records[self.room].get("fee"):
            text += f" The fee is {fee:,.2f}."
        return CONFIRMED, text


@action("POST /rooms/{room}/release", "web")
class ReleaseRoom(Action):
    """Give up a room for one day, and with it the fee. Getting it back takes a new request."""

    room: str
    """The id of a Room."""
    day: str
    """The id of a Day."""

    def handle(self, turn: Turn) -> Done:
        room, day = turn.find(self.room, "Room"), turn.find(self.day, "Day")
        bookings = Schedule(turn.known).bookings
        if (room.id, day.id) not in bookings:
            days = ", ".join(label(turn.known[held]) for id, held in bookings if id == room.id)
            only = f"only for {days}" if days else "nor for any other day"
            raise Refused(f"you do not hold {label(room)} for {label(day)}, {only}")
        booking = bookings[room.id, day.id]
        turn.change([Fact(booking.id, "cancelled", True)])
        return Done(booking.id)
