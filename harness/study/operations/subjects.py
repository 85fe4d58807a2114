"""The roll, its balance, and what happens to subjects along the way."""

from collections import Counter
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Struct
from pydantic import StringConstraints

from harness.study.access import Caller
from harness.study.assignment import Full, Places
from harness.study.folder import Entry, Study
from harness.study.operation import Operation, operation
from harness.study.operations.sessions import ForCohort
from harness.study.session_events import leaving
from harness.study.state import Subject
from scenarios.engine.refusals import NotFound, NotNow, Refused

if TYPE_CHECKING:
    from harness.runtime.live import Live

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=10_000)]


class Listed(Struct, frozen=True):
    subject: str
    condition: str
    cohort: str | None
    kind: str
    purpose: str
    status: str
    why: str | None
    experience: str
    consented: bool
    skills: float | None
    # The session under way or last ended: 0 is training.
    session: int | None
    finished: bool
    replaces: str | None
    assistant: str | None
    # Name, email, phone and outside_id, for experimenters only.
    person: dict[str, str]


def listed(study: Study, subject: Subject, caller: Caller) -> Listed:
    person = study.roll.people.get(subject.id, {}) if caller.role == "experimenter" else {}
    same = {name: getattr(subject, name) for name in Listed.__struct_fields__[1:10]}
    return Listed(
        subject=subject.id,
        **same,
        session=subject.session.number if subject.session else None,
        finished=study.finished(subject),
        replaces=subject.replaces,
        assistant=subject.assistant,
        person=person,
    )


@operation("experimenter", "evaluator", writes=False)
class ListSubjects(Operation):
    """Everyone on the roll. Evaluators see pseudonyms only."""

    async def run(self, live: "Live", caller: Caller) -> list[Listed]:
        return [listed(live.study, s, caller) for s in live.study.roll.subjects.values()]


class Balance(Struct, frozen=True):
    condition: str
    # Those who hold a place, in all, by prior experience and by cohort.
    subjects: int
    experience: dict[str, int]
    cohorts: dict[str, int]
    left: int
    # Null with no planned sample.
    free: int | None


@operation("experimenter", "evaluator", writes=False)
class GetBalance(Operation):
    """How the real subjects are spread over the conditions."""

    async def run(self, live: "Live", caller: Caller) -> list[Balance]:
        config, subjects = live.study.config, live.study.roll.subjects.values()
        places = Places(config, subjects)
        levels = sorted({level for _, level in places.strata})
        cohorts = sorted(places.cohorts, key=lambda name: (len(name), name))
        enrolled = Counter(s.condition for s in subjects if s.purpose == "study")
        return [
            Balance(
                name,
                places.totals[name],
                {level or "unknown": places.strata[name, level] for level in levels},
                {each: places.seats[each] for each in cohorts if places.cohorts[each] == name},
                enrolled[name] - places.totals[name],
                places.limit and max(0, places.limit - places.totals[name]),
            )
            for name in config.conditions
        ]


@operation("experimenter")
class MarkSubject(Operation):
    """Record that a subject did not come, dropped out or is excluded, which frees their place
    and ends their session. Or make them active again."""

    subject: str
    status: Literal["no_show", "dropout", "excluded", "active"]
    reason: Words

    async def run(self, live: "Live", caller: Caller) -> Listed:
        study = live.study
        subject = study.roll.subject(self.subject)
        if subject.status == "withdrawn":
            raise NotNow(f"{subject.id} has withdrawn")
        if self.status == "active":
            entries = self._reinstating(study, subject)
        elif self.status == "no_show":
            entries = leaving(live, [subject], "dropout", "no_show", self.reason)
        else:
            entries = leaving(live, [subject], self.status, "staff", self.reason)
        await live.record(caller, self.spec.name, entries)
        return listed(study, subject, caller)

    def _reinstating(self, study: Study, subject: Subject) -> list[Entry]:
        if subject.status == "active":
            raise NotNow(f"{subject.id} is active already")
        if subject.why == "declined":
            raise NotNow(f"{subject.id} did not consent")
        places = Places(study.config, study.roll.subjects.values(), subject.purpose)
        seat = not subject.cohort or places.seats[subject.cohort] < study.config.cohort_size
        if not seat or not places.has_room(subject.condition):
            raise Full(f"{subject.id}'s place has been refilled")
        data = {"subject": subject.id, "status": "active", "why": None, "note": self.reason}
        return [("status_changed", data)]

    async def finish(self, live: "Live", result: Listed) -> Listed:
        # One who had abandoned their place gets time to come back to it.
        if self.status == "active" and live.study.roll.subjects[self.subject].self_paced:
            live.presence.see(self.subject)
        return result


class Recorded(Struct, frozen=True):
    position: int
    subjects: list[str]


@operation("experimenter")
class Announce(ForCohort):
    """Show a message on subjects' pages. It is no part of the scenario."""

    text: Words

    async def run(self, live: "Live", caller: Caller) -> Recorded:
        subjects = self.subjects(live.study)
        # "Everyone" is those in a session, if one is under way: tomorrow's cohort is not here.
        if self.cohort is None and self.subject is None:
            subjects = [subject for subject in subjects if subject.working] or subjects
        ids = [subject.id for subject in subjects]
        entry = ("announced", {"subjects": ids, "note": self.text})
        await live.record(caller, self.spec.name, [entry])
        return Recorded(live.study.head.length, ids)


@operation("experimenter")
class RecordIncident(ForCohort):
    """Note an incident or a repair, for a subject, a cohort or the study."""

    text: Words
    kind: Literal["incident", "repair"] = "incident"
    withheld: tuple[str, ...] = ()
    """Stimuli that a fault of the harness kept from them. Their scores will not ask for these."""

    async def run(self, live: "Live", caller: Caller) -> Recorded:
        study = live.study
        ids = []
        if self.subject and not self.cohort:
            ids = [study.roll.subject(self.subject).id]
            if study.roll.subjects[self.subject].status == "withdrawn":
                raise NotNow(f"{self.subject} has withdrawn")
        elif self.cohort:
            ids = [subject.id for subject in self.subjects(study)]
        if self.withheld and not ids:
            raise Refused("name the subject or cohort that the stimuli were withheld from")
        for id in sorted(set(self.withheld) - study.scenario.stimuli.keys()):
            raise NotFound(f"the scenario has no stimulus {id!r}")
        data = {"subjects": ids, "type": self.kind, "withheld": self.withheld, "note": self.text}
        await live.record(caller, self.spec.name, [("incident", data)])
        return Recorded(study.head.length, ids)
