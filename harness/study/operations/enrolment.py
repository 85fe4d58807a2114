"""Enrolling subjects and human assistants, and giving them their links."""

from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct
from msgspec.structs import replace
from pydantic import Field

from harness.store.logs import Write
from harness.study.access import Caller, issue_token, revoke_tokens
from harness.study.assignment import Applicant, Places
from harness.study.folder import Entry, Study
from harness.study.operation import Operation, operation
from harness.study.operations.sessions import ForCohort
from harness.study.roster import MAX_PEOPLE, Person, identities
from harness.study.state import Purpose
from scenarios.engine.refusals import NotFound, NotNow, Refused

if TYPE_CHECKING:
    from harness.runtime.live import Live

# Each purpose counts by itself, so that trying a study out changes no real subject's draws.
INITIALS = {"study": "S", "pilot": "P", "test": "T", "assistant": "A"}


class Enrolled(Struct, frozen=True):
    """What goes on a login card. Only the token's hash is kept, so it is shown once."""

    subject: str
    condition: str
    cohort: str | None
    token: str
    link: str
    assistant_token: str | None
    name: str = ""
    email: str = ""


def card(
    live: "Live", write: Write, id: str, condition: str, cohort: str | None, assisted: bool
) -> Enrolled:
    token = issue_token(write, "subject", id)
    other = issue_token(write, "assistant", id) if assisted else None
    return Enrolled(id, condition, cohort, token, f"{live.url}/s/{token}", other)


def named(study: Study, cards: Sequence[Enrolled]) -> list[Enrolled]:
    people = (study.roll.people.get(each.subject, {}) for each in cards)
    return [
        replace(each, name=who.get("name", ""), email=who.get("email", ""))
        for each, who in zip(cards, people, strict=True)
    ]


async def enrol(
    live: "Live",
    caller: Caller,
    cause: str,
    people: Sequence[Person],
    purpose: Purpose = "study",
    seated: bool = True,
    **fields: Any,
) -> list[Enrolled]:
    """All of them or, if any cannot be, none. `fields` go into each one's entry in the roll."""
    config, subjects = live.study.config, live.study.roll.subjects
    for condition in {person.condition for person in people} - {None, *config.conditions}:
        known = ", ".join(config.conditions)
        raise NotFound(f"there is no condition {condition!r}; there are {known}")
    others = {s.cohort for s in subjects.values() if s.purpose != purpose}
    for cohort in {person.cohort for person in people} & others - {None}:
        raise Refused(f"cohort {cohort} is not for {purpose} subjects; give it another name")
    places = Places(config, subjects.values(), purpose)
    applicants = [Applicant(p.experience, p.condition, p.cohort) for p in people]
    ids = (f"{INITIALS[purpose]}{number:03}" for number in count(places.enrolled + 1))
    free = (id for id in ids if id not in subjects)
    write, entries, cards = Write(), list[Entry](), []
    for id, person, place in zip(free, people, places.assign(applicants, seated), strict=False):
        data = {"id": id, "condition": place.condition, "cohort": place.cohort, "purpose": purpose}
        data |= {"experience": person.experience, **fields}
        entries.append(("enrolled", {**data, "note": person.details()}))
        assisted = bool(config.conditions[place.condition].assistant) and purpose != "assistant"
        cards.append(card(live, write, id, place.condition, place.cohort, assisted))
    await live.record(caller, cause, entries, write)
    return named(live.study, cards)


@operation("experimenter")
class Enroll(Operation):
    """Add subjects, assigned at random from the seed and balanced on prior experience."""

    count: int | None = Field(None, ge=1, le=MAX_PEOPLE)
    """This many, with no names."""
    people: list[Person] = Field([], max_length=MAX_PEOPLE)
    """Or these, as on a roster."""
    condition: str | None = None
    """Instead of drawing one."""
    kind: Literal["person", "agent", "simulated"] = "person"
    purpose: Purpose = "study"
    """Pilots and tests never enter the balance or the results. Assistants sit the training."""
    replaces: str | None = None
    """A subject who has left, whose condition and cohort one newcomer takes."""

    async def run(self, live: "Live", caller: Caller) -> list[Enrolled]:
        live.adopt()
        study = live.study
        if bool(self.count) == bool(self.people):
            raise Refused("give either a count or a roster")
        self._refuse_twins(study)
        people = self.people or [Person()] * (self.count or 0)
        fixed: dict[str, Any] = {"condition": self.condition or self._usual_condition(study)}
        if self.replaces:
            gone = study.roll.subject(self.replaces)
            if gone.status == "active":
                raise NotNow(f"{gone.id} still holds their place; record first why they left")
            if len(people) > 1 or gone.purpose != self.purpose or self.condition:
                raise Refused(f"one {gone.purpose} subject replaces {gone.id}, in {gone.condition}")
            fixed = {"condition": gone.condition, "cohort": gone.cohort}
        if fixed["condition"]:
            for other in {person.condition for person in people} - {None, fixed["condition"]}:
                raise Refused(f"the roster says {other}, not {fixed['condition']}")
            people = [person.model_copy(update=fixed) for person in people]
        seated = study.config.assignment == "cohorts"
        if not seated and any(person.cohort for person in people):
            raise Refused("the roster has cohorts, but study.yaml says `assignment: individual`")
        fields = {"kind": self.kind, "replaces": self.replaces}
        return await enrol(live, caller, self.spec.name, people, self.purpose, seated, **fields)

    def _usual_condition(self, study: Study) -> str | None:
        if self.purpose != "assistant":
            return None
        conditions = study.config.conditions.items()
        human = [name for name, c in conditions if c.assistant and c.assistant.kind == "person"]
        if len(human) != 1 or not (study.config.training or dict(conditions)[human[0]].training):
            raise Refused("name a condition that has human assistants and a training")
        return human[0]

    def _refuse_twins(self, study: Study) -> None:
        """Only a no-show may come again: anyone else may have seen the crisis."""
        roll = study.roll
        taken = {
            identity: id
            for id, details in roll.people.items()
            if roll.subjects[id].why != "no_show" and roll.subjects[id].purpose != "test"
            for identity in identities(details)
        }
        for person in self.people if self.purpose != "test" else ():
            for identity in identities(person.details()):
                if identity in taken:
                    raise Refused(f"{identity} is enrolled already, as {taken[identity]}")
                taken[identity] = "another row of this roster"


@operation("experimenter")
class NewLinks(ForCohort):
    """Replace lost links, or make login cards again. The old links stop working."""

    async def run(self, live: "Live", caller: Caller) -> list[Enrolled]:
        write, cards = Write(), []
        for subject in self.subjects(live.study):
            revoke_tokens(write, subject.id, "subject")
            cards.append(card(live, write, subject.id, subject.condition, subject.cohort, False))
        entry = ("links_replaced", {"subjects": [each.subject for each in cards]})
        await live.record(caller, self.spec.name, [entry], write)
        return named(live.study, cards)


class Pairing(Struct, frozen=True):
    subject: str
    assistant: str | None
    token: str
    link: str
    warnings: list[str]


@operation("experimenter")
class PairAssistant(Operation):
    """Give a subject's assistant a new token, and revoke the old one."""

    subject: str
    assistant: str | None = None
    """A human assistant who has passed the training. Left out, only the token changes."""

    async def run(self, live: "Live", caller: Caller) -> Pairing:
        roll = live.study.roll
        subject, warnings = roll.subject(self.subject), []
        given = live.study.config.conditions[subject.condition].assistant
        if given is None or subject.status != "active" or subject.purpose == "assistant":
            raise Refused(f"{subject.id} is not an active subject in a condition with assistants")
        if self.assistant:
            helper = roll.subject(self.assistant)
            if helper.purpose != "assistant" or given.kind != "person":
                raise Refused(f"{helper.id} is not a human assistant for {subject.condition}")
            if helper.skills is None or helper.status != "active":
                raise NotNow(f"{helper.id} has not passed the training")
            warnings = [
                f"{helper.id} also assists {other.id}, and so will know the crisis."
                for other in roll.subjects.values()
                if other.assistant == helper.id and other is not subject
            ]
        write, assistant = Write(), self.assistant or subject.assistant
        revoke_tokens(write, subject.id, "assistant")
        token = issue_token(write, "assistant", subject.id)
        entry = ("paired", {"subject": subject.id, "assistant": assistant})
        await live.record(caller, self.spec.name, [entry], write)
        return Pairing(subject.id, assistant, token, f"{live.url}/s/{token}", warnings)
