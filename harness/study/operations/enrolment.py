"""Enrolling subjects."""

from collections import Counter
from random import Random
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from pydantic import Field

from harness.store.logs import Write
from harness.study.access import Caller, issue_token
from harness.study.folder import Entry
from harness.study.operation import Operation, operation
from scenarios.engine.action import NotFound

if TYPE_CHECKING:
    from harness.study.live import Live


class Enrolled(Struct, frozen=True):
    subject: str
    condition: str
    cohort: str | None
    token: str
    link: str
    assistant_token: str | None


@operation("experimenter")
class Enroll(Operation):
    """Add subjects, each to the emptiest condition, ties broken at random from the seed."""

    count: int = Field(ge=1, le=100_000)
    condition: str | None = None
    kind: Literal["person", "agent", "simulated"] = "person"

    async def run(self, live: "Live", caller: Caller) -> list[Enrolled]:
        config, subjects = live.study.config, live.study.roll.subjects
        if self.condition is not None and self.condition not in config.conditions:
            known = ", ".join(config.conditions)
            raise NotFound(f"there is no condition {self.condition!r}; there are {known}")
        sizes = Counter(subject.condition for subject in subjects.values())
        seats = Counter(subject.cohort for subject in subjects.values())
        begun = {subject.cohort for subject in subjects.values() if subject.sessions}
        write = Write()
        entries: list[Entry] = []
        enrolled = []
        for number in range(len(subjects) + 1, len(subjects) + 1 + self.count):
            id = f"S{number:03}"
            choices = [self.condition] if self.condition else list(config.conditions)
            Random(f"{config.seed}/{id}").shuffle(choices)
            condition = min(choices, key=sizes.__getitem__)
            index = 1
            while (cohort := f"{condition}-{index}") in begun or seats[
                cohort
            ] >= config.cohort_size:
                index += 1
            sizes[condition] += 1
            seats[cohort] += 1
            data = {"id": id, "condition": condition, "cohort": cohort, "kind": self.kind}
            entries.append(("enrolled", data))
            token = issue_token(write, "subject", id)
            assisted = config.conditions[condition].assistant
            other = issue_token(write, "assistant", id) if assisted else None
            enrolled.append(Enrolled(id, condition, cohort, token, f"{live.url}/s/{token}", other))
        await live.record(caller, self.spec.name, entries, write)
        return enrolled
