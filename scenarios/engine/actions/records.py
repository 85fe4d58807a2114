"""What the subject knows as data, and noting down what they have read."""

from typing import Annotated, Any, Literal

from msgspec import Struct
from pydantic import Field

from ontology.records import Fact, Records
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

    It changes your own records, and nothing in the world.
    """

    record: str
    property: str
    value: Noted | Annotated[tuple[Noted, ...], Field(max_length=1000)] | None
    mode: Literal["replace", "add", "remove"] = "replace"
    """For a property with several values, such as absences: `add` and `remove` keep the others."""

    def fact(self, known: Records) -> Fact:
        """What would hold afterwards."""
        if self.mode == "replace":
            return Fact(self.record, self.property, self.value)
        given = self.value if isinstance(self.value, tuple) else (self.value,)
        now = known[self.record].many(self.property)
        values = [*now, *given] if self.mode == "add" else [v for v in now if v not in given]
        values = [value for value in dict.fromkeys(values) if value is not None]
        return Fact(self.record, self.property, tuple(values) or None)

    def handle(self, turn: Turn) -> Done:
        notable = find_domain(turn.scenario.about.domain).notable
        if self.property not in notable:
            raise Refused(f"{self.property!r} cannot be noted; these can: {sorted(notable)}")
        if self.record not in turn.known:
            raise NotFound(f"there is no record {self.record!r}; list_records gives the ids")
        fact = self.fact(turn.known)
        noted = turn.known.fork().apply([fact])
        for name, problem in turn.scenario.vocabulary.problems(noted[self.record], noted):
            if name == self.property:
                raise Refused(problem)
        turn.enter([fact])
        return Done(self.record)
