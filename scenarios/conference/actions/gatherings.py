"""Looking at the schedule and changing it. Warnings rest on what is known, never the truth."""

from msgspec import Struct
from pydantic import NaiveDatetime

from ontology.records import Fact, Record, Records
from scenarios.conference.schedule import PENDING, Schedule, is_published, label, length
from scenarios.conference.times import inside, minute, moment
from scenarios.conference.violations import of_gathering
from scenarios.engine.action import Action, ReadAction, action
from scenarios.engine.actions.mail import Done
from scenarios.engine.refusals import Refused
from scenarios.engine.turn import Turn
from scenarios.engine.views import View, find_known


class ScheduleWarning(Struct, frozen=True):
    kind: str
    # A hard one stops the gathering from going ahead.
    hard: bool
    text: str


class GatheringRow(Struct, frozen=True):
    id: str
    type: str
    title: str
    room: str | None
    start: str | None
    minutes: int
    audience: int | None
    speakers: tuple[str, ...]
    needs: tuple[str, ...]
    orders: list[str]
    published: bool
    warnings: list[ScheduleWarning]


class HeldRoom(Struct, frozen=True):
    room: str
    day: str
    pending: bool


class Overview(Struct, frozen=True):
    # Each day's hours, by its id.
    days: dict[str, str]
    gatherings: list[GatheringRow]
    bookings: list[HeldRoom]
    spent: float
    allowance: float | None
    room_requests: int
    # How many gatherings the website has wrong.
    unpublished: int


def row_of(schedule: Schedule, gathering: Record) -> GatheringRow:
    return GatheringRow(
        gathering.id,
        gathering.type,
        label(gathering),
        gathering.get("room"),
        gathering.get("start"),
        length(gathering),
        gathering.get("audience"),
        gathering.many("speakers"),
        gathering.many("needs"),
        [order.id for order in schedule.orders.get(gathering.id, ())],
        is_published(gathering),
        [
            ScheduleWarning(found.kind, found.hard, found.text)
            for found in of_gathering(schedule, gathering)
        ],
    )


def _hours(schedule: Schedule) -> dict[str, str]:
    return {id: schedule.records[id].hours for id in schedule.days}


@action("GET /schedule", "planner")
class ViewSchedule(ReadAction):
    """Show the gatherings with their warnings, the rooms that you hold and what you have spent.

    A gathering with a hard warning cannot go ahead. Warnings know nothing of news in mail until
    you record it with note_fact. list_records gives each Room, Reservation, Offer and Order.
    """

    warnings_only: bool = False
    """Leave out the gatherings that have no warning."""
    day: str | None = None
    """The id of a Day, to see only its gatherings."""
    room: str | None = None
    """The id of a Room, to see only its gatherings."""

    def read(self, view: View) -> Overview:
        schedule = Schedule(view.known)
        slots, shown = schedule.slots, schedule.gatherings
        if self.room:
            room = view.find(self.room, "Room")
            shown = [each for each in shown if each.get("room") == room.id]
        if self.day:
            day = view.find(self.day, "Day")
            shown = [
                g for g in shown if g.id in slots and day.id in schedule.days_of(*slots[g.id][1:])
            ]
        rows = [row_of(schedule, each) for each in sorted(shown, key=lambda g: g.get("start", ""))]
        return Overview(
            _hours(schedule),
            [row for row in rows if row.warnings or not self.warnings_only],
            [
                HeldRoom(b.room, b.day, b.get("status") == PENDING)
                for b in schedule.bookings.values()
            ],
            schedule.spent,
            schedule.conference.get("allowance"),
            len(view.known.of("RoomRequest")),
            sum(not is_published(each) for each in schedule.gatherings),
        )


@action("POST /gatherings/{gathering}/move", "planner")
class MoveGathering(Action):
    """Put a gathering in a room at a time, and get its warnings there.

    This books nothing: use request_room unless you hold the room that day. Its orders follow it.
    The website keeps the old place until publish_schedule.
    """

    gathering: str
    """The id of a Gathering."""
    room: str
    """The id of a Room."""
    start: NaiveDatetime
    """Local time with no zone, such as 2027-06-14T09:00."""

    def handle(self, turn: Turn) -> GatheringRow:
        row = self.outcome(turn.known)
        turn.change([Fact(row.id, "room", row.room), Fact(row.id, "start", row.start)])
        return row

    def outcome(self, known: Records) -> GatheringRow:
        """The gathering as it would be after the move."""
        gathering = find_known(known, self.gathering, "Gathering")
        room = find_known(known, self.room, "Room")
        start, schedule = minute(self.start.isoformat()), Schedule(known)
        if not inside(schedule.days.values(), start, start + length(gathering)):
            raise Refused(
                f"{length(gathering)} minutes from {moment(start)} do not fit in a day's hours: "
                + ", ".join(_hours(schedule).values())
            )
        return row_of(schedule, Record(vars(gathering) | {"room": room.id, "start": moment(start)}))


@action("POST /gatherings/{gathering}/unplace", "planner")
class UnplaceGathering(Action):
    """Take a gathering off the schedule, freeing its room and speakers. Its orders stand."""

    gathering: str
    """The id of a Gathering."""

    def handle(self, turn: Turn) -> Done:
        id = turn.find(self.gathering, "Gathering").id
        turn.change([Fact(id, "room", None), Fact(id, "start", None)])
        return Done(id)
