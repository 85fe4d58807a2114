"""The list of subjects, its balance, and what happens to them along the way."""

from collections import Counter
from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Struct
from pydantic import StringConstraints

from harness.study.assignment import Full, Places
from harness.study.events import Announced, Incident, StatusChanged
from harness.study.operation import Operation, StudyTurn, operation
from harness.study.operations.enrolment import Enroll, NewLinks, PairAssistant
from harness.study.operations.sessions import ForCohort
from harness.study.session_events import leave
from harness.study.state import TRAINING, Subject
from scenarios.engine.refusals import NotFound, NotNow, Refused

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=10_000)]


class Listed(Struct, frozen=True):
    subject: str
    # For a subject who meets several, the name of their sequence.
    condition: str
    status: str
    why: str | None
    # Those two in one word.
    state: str
    # The session under way or last ended: 0 is training.
    session: int | None
    # The last session that they came to. An absent subject's clock runs with their cohort's.
    reached: int | None
    # The condition of each period that has begun.
    periods: dict[int, str]
    # The number of each one's first session.
    first_sessions: dict[int, int]
    finished: bool
    # Name, email, phone and outside_id, for experimenters only.
    person: dict[str, str]
    cohort: str | None
    kind: str
    purpose: str
    experience: str
    consented: bool
    skills: float | None
    replaces: str | None
    assistant: str | None


def listed(turn: StudyTurn, subject: Subject) -> Listed:
    status, why = turn.study.status(subject)
    return Listed(
        subject=subject.id,
        condition=subject.sequence,
        status=status,
        why=why,
        state=turn.study.status_word(subject),
        session=subject.session.number if subject.session else None,
        reached=max(subject.came, default=None),
        periods={
            r.period: r.condition if r.stage == "treatment" else r.stage for r in subject.runs
        },
        first_sessions={run.period: run.sessions[0].number for run in subject.runs},
        finished=turn.study.finished(subject),
        person=turn.state.people.get(subject.id, {}) if turn.called_by("experimenter") else {},
        cohort=subject.cohort,
        kind=subject.kind,
        purpose=subject.purpose,
        experience=subject.experience,
        consented=subject.consented,
        skills=subject.skills,
        replaces=subject.replaces,
        assistant=subject.assistant,
    )


@operation("experimenter", "evaluator")
class ListSubjects(Operation):
    """List everyone who is enrolled. Evaluators see pseudonyms only."""

    def reply(self, turn: StudyTurn) -> list[Listed]:
        return [listed(turn, subject) for subject in turn.state.subjects.values()]


class Balance(Struct, frozen=True):
    # In a crossover, the name of a sequence.
    condition: str
    # Those who hold a place, in all, by prior experience and by cohort.
    subjects: int
    experience: dict[str, int]
    cohorts: dict[str, int]
    left: int
    # Null with no planned sample.
    free: int | None


@operation("experimenter", "evaluator")
class GetBalance(Operation):
    """Show how the real subjects are spread over the conditions or sequences."""

    def reply(self, turn: StudyTurn) -> list[Balance]:
        places = Places(turn.study)
        levels = sorted({level for _, level in places.strata})
        cohorts = sorted(places.cohorts, key=lambda name: (len(name), name))
        enrolled = Counter(s.sequence for s in turn.state.subjects.values() if s.purpose == "study")
        return [
            Balance(
                name,
                places.totals[name],
                {level or "unknown": places.strata[name, level] for level in levels},
                {each: places.seats[each] for each in cohorts if places.cohorts[each] == name},
                enrolled[name] - places.totals[name],
                places.limit and max(0, places.limit - places.totals[name]),
            )
            for name in places.sequences
        ]


@operation("experimenter")
class MarkSubject(Operation):
    """Record that a subject did not come, dropped out or is excluded, which frees their place
    and ends their session. Or make them active again."""

    subject: str
    """A pseudonym, such as S001."""
    status: Literal["no_show", "dropout", "excluded", "active"]
    reason: Words
    """Kept in the study log."""

    def decide(self, turn: StudyTurn) -> None:
        subject = turn.state.subject(self.subject)
        if subject.status == "withdrawn":
            raise NotNow(f"{subject.id} has withdrawn")
        if self.status == "active":
            self._reinstate(turn, subject)
        elif self.status == "no_show":
            # One who has seen the scenario has not returned, and may not be enrolled again.
            why = "absent" if subject.came - {TRAINING} else "no_show"
            leave(turn, [subject], "dropout", why, self.reason)
        else:
            leave(turn, [subject], self.status, "staff", self.reason)

    def _reinstate(self, turn: StudyTurn, subject: Subject) -> None:
        if turn.study.holds_place(subject):
            raise NotNow(f"{subject.id} is active already")
        if subject.status == "active":
            raise NotNow(f"{subject.id} missed a session, which cannot be run again")
        if subject.why == "declined":
            raise NotNow(f"{subject.id} did not consent")
        places = Places(turn.study, subject.purpose)
        seat = not subject.cohort or places.seats[subject.cohort] < turn.study.config.cohort_size
        if not seat or not places.has_room(subject.sequence):
            raise Full(f"{subject.id}'s place has been refilled")
        turn.emit(StatusChanged(subject.id, "active", None, note=self.reason))

    def reply(self, turn: StudyTurn) -> Listed:
        return listed(turn, turn.state.subjects[self.subject])


@operation("experimenter")
class GetChoices(Operation):
    """What can be done about a subject now: the operations that would not be refused."""

    subject: str

    def reply(self, turn: StudyTurn) -> list[str]:
        subject = turn.state.subject(self.subject)
        choices: dict[str, Operation] = {
            "new_link": NewLinks(subject=subject.id),
            "pair": PairAssistant(subject=subject.id),
            "replace": Enroll(count=1, replaces=subject.id, purpose=subject.purpose),
            "reinstate": MarkSubject(subject=subject.id, status="active", reason="?"),
        }
        possible = ["leave"] if subject.status == "active" else []
        came = subject.session is not None and subject.session.number in subject.came
        if possible and not (came and (subject.working or turn.study.finished(subject))):
            possible.append("no_show")
        for name, choice in choices.items():
            with suppress(Refused):
                choice.decide(turn.scratch())
                possible.append(name)
        replaced = any(other.replaces == subject.id for other in turn.state.subjects.values())
        return [name for name in possible if name != "replace" or not replaced]


class Recorded(Struct, frozen=True):
    position: int
    subjects: list[str]


class WithText(ForCohort):
    text: Words
    """What it says."""

    def reply(self, turn: StudyTurn) -> Recorded:
        return Recorded(turn.events[0].position, turn.state.concerned(turn.events[0]))


@operation("experimenter")
class Announce(WithText):
    """Show a message on subjects' pages. It is no part of the scenario."""

    def decide(self, turn: StudyTurn) -> None:
        subjects = self.subjects(turn.state)
        # "Everyone" is those in a session, if one is under way: tomorrow's cohort is not here.
        if self.cohort is None and self.subject is None:
            subjects = [subject for subject in subjects if subject.working] or subjects
        turn.emit(Announced([subject.id for subject in subjects], note=self.text))


@operation("experimenter")
class RecordIncident(WithText):
    """Note an incident or a repair, for a subject, a cohort or the study."""

    kind: Literal["incident", "repair"] = "incident"
    withheld: tuple[str, ...] = ()
    """Stimuli that a fault of the harness kept from them. Their scores will not ask for these."""
    period: int | None = None
    """The run that they were withheld in, if it is not the subject's latest."""

    def decide(self, turn: StudyTurn) -> None:
        study, subjects = turn.study, []
        if self.subject and not self.cohort:
            subjects = [turn.state.subject(self.subject)]
            if subjects[0].status == "withdrawn":
                raise NotNow(f"{self.subject} has withdrawn")
        elif self.cohort:
            subjects = self.subjects(turn.state)
        period = 1
        if self.withheld:
            if not subjects:
                raise Refused("name the subject or cohort that the stimuli were withheld from")
            period = self.period or max([1, *(run.period for run in subjects[0].runs)])
            scenario = study.scenario_of(study.run_of(subjects[0].id, period))
            for id in sorted(set(self.withheld) - scenario.stimuli.keys()):
                raise NotFound(f"the scenario has no stimulus {id!r}")
        ids = [subject.id for subject in subjects]
        turn.emit(Incident(ids, self.kind, self.withheld, period, note=self.text))
