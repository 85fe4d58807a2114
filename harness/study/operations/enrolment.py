"""Enrolling subjects and human assistants, and giving them their links."""

from collections.abc import Sequence
from itertools import count
from typing import Any, ClassVar

from msgspec import Struct
from pydantic import Field

from harness.study.assignment import Places
from harness.study.config import Config
from harness.study.events import Enrolled, Kind, LinksReplaced, Paired, Purpose
from harness.study.operation import Operation, StudyTurn, operation
from harness.study.operations.sessions import ForCohort
from harness.study.roster import MAX_PEOPLE, Person, identities
from harness.study.rules import StudyRules
from harness.study.sequences import sequences
from scenarios.engine.refusals import NotFound, NotNow, Refused

# Each purpose counts by itself, so that trying a study out changes no real subject's draws.
INITIALS = {"study": "S", "pilot": "P", "test": "T", "assistant": "A"}


class LoginCard(Struct, frozen=True):
    """Only the token's hash is kept, so it is shown once."""

    subject: str
    # For a subject who meets several, the name of their sequence.
    condition: str
    cohort: str | None
    token: str
    link: str
    assistant_token: str | None
    name: str
    email: str


def cards(turn: StudyTurn) -> list[LoginCard]:
    """For each subject who was given a token in this turn."""
    return [
        LoginCard(
            subject=id,
            condition=turn.state.subjects[id].sequence,
            cohort=turn.state.subjects[id].cohort,
            token=token,
            link=f"{turn.url}/s/{token}",
            assistant_token=turn.granted.get(("assistant", id)),
            name=turn.state.people.get(id, {}).get("name", ""),
            email=turn.state.people.get(id, {}).get("email", ""),
        )
        for (role, id), token in turn.granted.items()
        if role == "subject"
    ]


def enrol(
    turn: StudyTurn, people: Sequence[Person], purpose: Purpose, seated: bool, **fields: Any
) -> None:
    """All of them or, if any cannot be, none. `fields` go into each one's enrolment."""
    config, subjects, known = turn.study.config, turn.state.subjects, sequences(turn.study.config)
    word = "condition" if config.design == "between" else "sequence"
    for name in {person.condition for person in people} - {None, *known}:
        raise NotFound(f"there is no {word} {name!r}; there are {', '.join(known)}")
    others = {s.cohort for s in subjects.values() if s.purpose != purpose}
    for cohort in {person.cohort for person in people} & others - {None}:
        raise Refused(f"cohort {cohort} is not for {purpose} subjects; give it another name")
    places = Places(turn.study, purpose)
    ids = (f"{INITIALS[purpose]}{number:03}" for number in count(places.enrolled + 1))
    free = (id for id in ids if id not in subjects)
    for id, person, place in zip(free, people, places.assign(people, seated), strict=False):
        who = {"experience": person.experience, "note": person.details(), **fields}
        turn.emit(Enrolled(id, place.sequence, place.cohort, purpose, **who))
        turn.grant("subject", id)
        if purpose != "assistant" and _assistants(config, place.sequence):
            turn.grant("assistant", id)


def _spelt(config: Config, person: Person) -> Person:
    """A roster may have a condition in another letter case."""
    given = person.condition
    alike = [name for name in sequences(config) if name.lower() == given.lower()] if given else []
    return person.model_copy(update={"condition": alike[0]}) if len(alike) == 1 else person


def _assistants(config: Config, sequence: str) -> set[str]:
    """The kinds of assistant that a sequence has."""
    given = (config.conditions[name].assistant for name in sequences(config)[sequence])
    return {assistant.kind for assistant in given if assistant}


@operation("experimenter")
class Enroll(Operation):
    """Add subjects, assigned at random from the seed and balanced on prior experience."""

    rereads: ClassVar[bool] = True
    count: int | None = Field(None, ge=1, le=MAX_PEOPLE)
    """This many, with no names."""
    people: list[Person] = Field([], max_length=MAX_PEOPLE)
    """Or these, as on a roster."""
    condition: str | None = None
    """Instead of drawing one. In a crossover, the name of a sequence."""
    kind: Kind = "person"
    purpose: Purpose = "study"
    """Pilots and tests never enter the balance or the results. Assistants sit the training."""
    replaces: str | None = None
    """A subject who has left, whose condition and cohort one newcomer takes."""

    def decide(self, turn: StudyTurn) -> None:
        study = turn.study
        if bool(self.count) == bool(self.people):
            raise Refused("give either a count or a roster")
        self._refuse_twins(study)
        listed = [_spelt(study.config, person) for person in self.people]
        people = listed or [Person()] * (self.count or 0)
        fixed: dict[str, Any] = {"condition": self._sequence(study.config)}
        if self.replaces:
            gone = turn.state.subject(self.replaces)
            if study.holds_place(gone):
                raise NotNow(f"{gone.id} still holds their place; record first why they left")
            if len(people) > 1 or gone.purpose != self.purpose or self.condition:
                raise Refused(f"one {gone.purpose} subject replaces {gone.id}, in {gone.sequence}")
            fixed = {"condition": gone.sequence, "cohort": gone.cohort}
        if fixed["condition"]:
            for other in {person.condition for person in people} - {None, fixed["condition"]}:
                raise Refused(f"the roster says {other}, not {fixed['condition']}")
            people = [person.model_copy(update=fixed) for person in people]
        seated = study.config.assignment == "cohorts"
        if not seated and any(person.cohort for person in people):
            raise Refused("the roster has cohorts, but study.yaml says `assignment: individual`")
        enrol(turn, people, self.purpose, seated, kind=self.kind, replaces=self.replaces)

    def reply(self, turn: StudyTurn) -> list[LoginCard]:
        return cards(turn)

    def _sequence(self, config: Config) -> str | None:
        if self.purpose != "assistant":
            return self.condition
        human = [name for name in sequences(config) if "person" in _assistants(config, name)]
        chosen = self.condition or (human[0] if len(human) == 1 else "")
        own = config.conditions.get(chosen)
        if not chosen or not (config.training or (own and own.training)):
            raise Refused("name a condition that has human assistants and a training")
        return chosen

    def _refuse_twins(self, study: StudyRules) -> None:
        """Only a no-show may come again: anyone else may have seen the crisis."""
        subjects = study.state.subjects
        taken = {
            identity: id
            for id, details in study.state.people.items()
            if study.status(subjects[id])[1] != "no_show" and subjects[id].purpose != "test"
            for identity in identities(details)
        }
        for person in self.people if self.purpose != "test" else ():
            for identity in identities(person.details()):
                if identity in taken:
                    raise Refused(
                        f"the person {identity} is enrolled already, as {taken[identity]}"
                    )
                taken[identity] = "another row of this roster"


@operation("experimenter")
class NewLinks(ForCohort):
    """Replace lost links, or make login cards again. The old links stop working."""

    def decide(self, turn: StudyTurn) -> None:
        for id in turn.emit(LinksReplaced([s.id for s in self.subjects(turn.state)])).subjects:
            turn.revoke(id, "subject")
            turn.grant("subject", id)

    def reply(self, turn: StudyTurn) -> list[LoginCard]:
        return cards(turn)


class Pairing(Struct, frozen=True):
    subject: str
    assistant: str | None
    token: str
    link: str
    warnings: list[str]


@operation("experimenter")
class PairAssistant(Operation):
    """Give a subject's assistant a new link and token, and revoke the old."""

    subject: str
    """A pseudonym, such as S001."""
    assistant: str | None = None
    """A human assistant who has passed the training. Left out, only the token changes."""

    def decide(self, turn: StudyTurn) -> None:
        subject = turn.state.subject(self.subject)
        kinds = _assistants(turn.study.config, subject.sequence)
        if not kinds or subject.status != "active" or subject.purpose == "assistant":
            raise Refused(f"{subject.id} is not an active subject in a condition with assistants")
        if self.assistant:
            helper = turn.state.subject(self.assistant)
            if helper.purpose != "assistant" or "person" not in kinds:
                raise Refused(f"{helper.id} is not a human assistant for {subject.sequence}")
            if helper.passed is None or helper.status != "active":
                raise NotNow(f"{helper.id} has not passed the training")
        turn.revoke(subject.id, "assistant")
        turn.grant("assistant", subject.id)
        turn.emit(Paired(subject.id, self.assistant or subject.assistant))

    def reply(self, turn: StudyTurn) -> Pairing:
        warnings = [
            f"{self.assistant} also assists {other.id}, and so will know the crisis."
            for other in turn.state.subjects.values()
            if self.assistant and other.assistant == self.assistant and other.id != self.subject
        ]
        token = turn.granted["assistant", self.subject]
        helper = turn.state.subjects[self.subject].assistant
        return Pairing(self.subject, helper, token, f"{turn.url}/s/{token}", warnings)
