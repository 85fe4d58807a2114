"""What has reached a subject. Nothing here holds the truth, the key or what is still to come."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from itertools import chain

from msgspec import Struct

from ontology.records import Record, Records
from ontology.vocabulary import Vocabulary
from scenarios.engine.actor import Actor
from scenarios.engine.message import Message
from scenarios.engine.refusals import NotFound
from scenarios.engine.state import State, has_arrived
from scenarios.format.data import ScenarioData
from scenarios.format.models import Form, Lesson, Page, RecordTable


class Mailbox:
    """The shared base mail and the subject's own, as one sequence numbered from 1."""

    def __init__(self, scenario: ScenarioData, state: State):
        self._base = scenario.base_mail
        self._base_numbers = scenario.base_numbers
        # The mail that has come and gone since the start.
        self.recent = state.messages
        self._numbers = state.numbers
        self._folders = state.folders
        self._moved = state.moved
        self._flags = state.flags
        self._delivered = state.delivered

    def __len__(self) -> int:
        return len(self._base) + len(self.recent)

    def __iter__(self) -> Iterator[Message]:
        return chain(self._base, self.recent)

    def __getitem__(self, number: int) -> Message:
        past_base = number - len(self._base)
        return self.recent[past_base - 1] if past_base > 0 else self._base[number - 1]

    @property
    def at_start(self) -> int:
        """How many messages were there from the start."""
        return len(self._base)

    def find(self, id: str) -> Message | None:
        digits = id.removeprefix("m")
        number = int(digits) if digits.isdecimal() and len(digits) < 10 else 0
        return self[number] if 0 < number <= len(self) else None

    def brought_by(self, stimulus: str) -> Message | None:
        number = self._numbers.get(stimulus) or self._base_numbers.get(stimulus)
        return self[number] if number else None

    def numbers(self, folder: str) -> list[int]:
        return self._folders[folder]

    def folder(self, message: Message) -> str:
        return self._moved.get(message.number, message.folder)

    def flags(self, message: Message) -> list[str]:
        flags = self._flags.get(message.number)
        if flags is None:
            return ["seen"] if message.folder == "sent" else []
        return flags

    def seen(self) -> set[int]:
        """The numbers of the messages that have been marked as read."""
        return {number for number, flags in self._flags.items() if "seen" in flags}

    def arrived_since(self, working_time: float) -> list[Message]:
        marks = self._delivered
        return [
            m for m in self.recent if m.stimulus and marks[m.stimulus].working_time >= working_time
        ]


class ShownPage(Struct, frozen=True):
    stimulus: str
    page: Page
    # Where in the log it arrived; 0 if it was there from the start.
    position: int
    opened: bool


def pages(scenario: ScenarioData, state: State) -> dict[str, ShownPage]:
    """The pages as they stand, by id."""
    opened, base = state.opened, scenario.base_pages
    found = {id: ShownPage(s.id, s.page, 0, s.id in opened) for id, s in base.items() if s.page}
    for id, (stimulus, scripted) in state.pages.items():
        page = Page.model_validate(scripted or scenario.stimuli[stimulus].page)
        position = state.delivered[stimulus].position
        found[id] = ShownPage(stimulus, page, position, stimulus in opened)
    return found


def offered_forms(scenario: ScenarioData, shown: Mapping[str, ShownPage]) -> dict[str, Form]:
    on_pages = {id: scenario.blank_forms[id] for each in shown.values() for id in each.page.forms}
    return on_pages | scenario.table_forms


class View(Struct):
    """What one actor knows. It shares the run's lists, so read it before the run goes on."""

    actor: Actor
    position: int
    session: int
    # Seconds into this session, and the length of those before it.
    time: float
    elapsed: float
    # When the story's first session begins, and the subject's own mail address.
    start: datetime
    address: str
    domain: str | None
    vocabulary: Vocabulary
    known: Records
    mailbox: Mailbox
    pages: Mapping[str, ShownPage]
    # Those on the pages and tables, without what they require and do.
    forms: Mapping[str, Form]
    # Messages to the assistant alone.
    notices: Sequence[str]
    assistant_out: bool
    # Those for the actor's tools that have begun.
    lessons: Sequence[Lesson]
    # Whether any page is there or may come.
    has_pages: bool
    tables: Mapping[str, RecordTable]
    # What the case asks, if this is one.
    request: str | None

    @property
    def date(self) -> str:
        """The date and time in the story."""
        return (self.start + timedelta(max(self.session, 1) - 1, int(self.time))).isoformat()

    def find(self, id: str, cls: str) -> Record:
        return find_known(self.known, id, cls)


def view_of(scenario: ScenarioData, state: State, actor: Actor) -> View:
    known, shown = state.known, pages(scenario, state)
    others_notes = "notes:assistant" if actor.role == "subject" else "notes:subject"
    return View(
        actor=actor,
        position=state.position,
        session=state.session,
        time=state.time,
        elapsed=state.elapsed,
        start=scenario.about.start,
        address=scenario.about.address,
        domain=scenario.about.domain,
        vocabulary=scenario.vocabulary,
        known=known.fork({others_notes: None}) if others_notes in known else known,
        mailbox=Mailbox(scenario, state),
        pages=shown,
        forms=offered_forms(scenario, shown),
        has_pages=scenario.has_pages,
        tables=scenario.tables,
        request=scenario.request.request if scenario.request else None,
        notices=state.notices if actor.role == "assistant" else (),
        assistant_out=state.outage is not None,
        lessons=[
            lesson
            for lesson in scenario.about.lessons
            if lesson.tool in (None, *actor.tools)
            and (lesson.stimulus is None or has_arrived(scenario, state, lesson.stimulus))
        ],
    )


def find_known(known: Records, id: str, cls: str) -> Record:
    """A record as the subject knows it, or a refusal that lists some that exist."""
    record = known.get(id)
    if record is None or not known.is_a(record, cls):
        some = ", ".join(other.id for other in known.of(cls)[:8]) or "none"
        raise NotFound(f"there is no {cls} with the id {id!r}; some that exist: {some}")
    return record
