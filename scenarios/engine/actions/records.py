"""What the subject knows as data, and noting down what they have read."""

from typing import Annotated, Any

from msgspec import Struct
from pydantic import Field

from ontology.records import Fact
from scenarios.domain import find_domain
from scenarios.engine.action import Action, ReadAction, action
from scenarios.engine.actions.desk import private
from scenarios.engine.actions.mail import Done
from scenarios.engine.refusals import NotFound, Refused
from scenarios.engine.turn import Turn
from scenarios.engine.views import View

Bounded = Field(ge=-(10**9), le=10**9)
Noted = (
    Annotated[str, Field(max_length=2000)]
    | bool
    | Annotated[int, Bounded]
    | Annotated[float, Bounded]
)


class RecordList(Struct, frozen=True):
    items: list[dict[str, Any]]


@action("GET /records/{type}", "planner")
class ListRecords(ReadAction):
    """List the records of a class as you know them. News in mail is not here until noted."""

    type: str

    def read(self, view: View) -> RecordList:
        if self.type not in view.known.ancestors:
            present = sorted({record.type for record in view.known.values()})
            raise NotFound(f"there is no class {self.type!r}; try {', '.join(present)}")
        found = view.known.of(self.type)
        return RecordList([dict(vars(r)) for r in found if not private(r, view.actor)])


@action("POST /facts", "planner")
class NoteFact(Action):
    """Note something that you have read, so that the planner's warnings allow for it.

    It replaces the property's value in your own records and changes nothing in the world.
    """

    record: str
    property: str
    value: Noted | Annotated[tuple[Noted, ...], Field(max_length=1000)] | None

    def handle(self, turn: Turn) -> Done:
        notable = find_domain(turn.scenario.about.domain).notable
        if self.property not in notable:
            raise Refused(f"{self.property!r} cannot be noted; these can: {sorted(notable)}")
        if self.record not in turn.known:
            raise NotFound(f"there is no record {self.record!r}; list_records gives the ids")
        fact = Fact(self.record, self.property, self.value)
        noted = turn.known.fork().apply([fact])
        for name, problem in turn.scenario.vocabulary.problems(noted[self.record], noted):
            if name == self.property:
                raise Refused(problem)
        turn.enter([fact])
        return Done(self.record)
