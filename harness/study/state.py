"""A study's state: its subjects, their runs and their sessions, as the study log has them."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from harness.study import events as kinds
from harness.study.events import Kind, Purpose, SessionStatus, Stage, StudyEvent
from ontology.files.errors import InputError

E = TypeVar("E", bound=StudyEvent)
STUDY_LOG = "study"
# The period of a subject's training, and the number of its one session.
TRAINING = 0


@dataclass
class Session:
    """One sitting, with one clock. Its id is the position of its start in the study log."""

    id: int
    # Among its subjects' sessions, through all of their runs.
    number: int
    subjects: list[str]
    length: float
    status: SessionStatus = "running"
    # The clock's reading at the last change of status.
    time: float = 0
    # On the wall clock.
    began: float = 0
    ended: float | None = None
    takes_attendance: bool = True
    awaits_consent: bool = False
    # Whether staff have paused it, so that it stays paused when that wait is over.
    held: bool = False
    drops: bool = False
    # The clock's reading at each end after which it was opened again.
    reopened: tuple[float, ...] = ()


@dataclass
class StudyRun:
    """One subject's pass through one scenario in one condition, with one log."""

    subject: str
    period: int
    stage: Stage
    condition: str
    # A folder of the study.
    scenario: str
    # Those that have begun.
    sessions: list[Session] = field(default_factory=list)

    @property
    def log(self) -> str:
        return self.subject + {TRAINING: ".training", 1: ""}.get(self.period, f".{self.period}")


@dataclass
class Subject:
    id: str
    # For a subject with one condition, the name of that condition.
    sequence: str
    # None for a subject who was assigned one by one.
    cohort: str | None
    purpose: Purpose = "study"
    # The stratum that assignment balances on.
    experience: str = ""
    kind: Kind = "person"
    replaces: str | None = None
    # Whether they start their own sessions.
    self_paced: bool = False
    status: Literal["active", "dropout", "excluded", "withdrawn"] = "active"
    # Why they are not active: no_show, absent, abandoned, declined, failed_skills or staff.
    why: str | None = None
    left_at: float | None = None
    # Those that have begun, and the session under way or last ended.
    runs: list[StudyRun] = field(default_factory=list)
    session: Session | None = None
    # The numbers of the sessions that they came to.
    came: set[int] = field(default_factory=set)
    # Whether they were run on the virtual clock, which stores each run whole.
    simulated: bool = False
    # Whether their last session ended because they left.
    cut_short: bool = False
    shown_consent: bool = False
    consented: bool = False
    # What their training run scored, and whether that admitted them.
    training_score: float | None = None
    passed: bool | None = None
    # Whether staff have made a link for their assistant, and a human one's pseudonym.
    paired: bool = False
    assistant: str | None = None
    # By questionnaire, and the session that it followed.
    answers: dict[tuple[str, int | None], kinds.Answered] = field(default_factory=dict)
    announcements: list[kinds.Announced] = field(default_factory=list)
    incidents: list[kinds.Incident] = field(default_factory=list)
    # The position of the study log's last event about them.
    version: int = 0
    # When the study log last showed them at hand: enrolled, reinstated, or by their own step.
    heard_at: float = 0

    @property
    def working(self) -> bool:
        return self.session is not None and self.session.status != "ended"

    @property
    def skills(self) -> float | None:
        """Someone who never came to the training has no score in it."""
        return self.training_score if TRAINING in self.came else None

    @property
    def rejoins(self) -> bool:
        """Whether they were reinstated, and have the rest of a session to come."""
        return self.cut_short and self.status == "active" and not self.working

    @property
    def sessions(self) -> list[Session]:
        return [session for run in self.runs for session in run.sessions]

    def withheld(self, period: int) -> frozenset[str]:
        """Stimuli that a fault of the harness kept from them."""
        return frozenset(id for i in self.incidents if i.period == period for id in i.withheld)


@dataclass
class StudyState:
    subjects: dict[str, Subject] = field(default_factory=dict)
    sessions: dict[int, Session] = field(default_factory=dict)
    # Those that have not ended.
    open_sessions: dict[int, Session] = field(default_factory=dict)
    # The hash that each scenario folder had when subjects first worked in it.
    scenarios: dict[str, str] = field(default_factory=dict)
    # Who each subject is, from the notes that are kept apart from the log.
    people: dict[str, dict[str, str]] = field(default_factory=dict)
    outside_ids: dict[str, list[str]] = field(default_factory=dict)
    # Operations that wait for a set time, by position.
    plans: dict[int, kinds.Planned] = field(default_factory=dict)
    # The open link for each purpose.
    links: dict[str, kinds.LinkOpened] = field(default_factory=dict)
    events: list[StudyEvent] = field(default_factory=list)
    # What each idempotency key led to.
    by_key: dict[str, list[StudyEvent]] = field(default_factory=dict)
    _by_kind: dict[type, list[Any]] = field(default_factory=lambda: defaultdict(list))

    def subject(self, id: str) -> Subject:
        if id not in self.subjects:
            raise InputError(f"there is no subject {id!r}")
        return self.subjects[id]

    def all(self, kind: type[E]) -> list[E]:
        return self._by_kind[kind].copy()

    def last(self, kind: type[E]) -> E | None:
        return self._by_kind[kind][-1] if self._by_kind[kind] else None

    def working(self) -> list[Subject]:
        return [self.subjects[id] for each in self.open_sessions.values() for id in each.subjects]

    def concerned(self, event: StudyEvent) -> list[str]:
        """The subjects that an event is about."""
        match event:
            case kinds.AboutOne():
                return [event.subject]
            case kinds.AboutSome():
                return event.subjects
            case kinds.SessionChanged():
                return self.sessions[event.session].subjects
        return []

    def apply(self, event: StudyEvent) -> None:
        self.events.append(event)
        self._by_kind[type(event)].append(event)
        if event.key:
            self.by_key.setdefault(event.key.partition("\t")[0], []).append(event)
        self._apply_to_study(event)
        for id in self.concerned(event):
            self._apply_to_subject(event, self.subjects[id])

    def _apply_to_study(self, event: StudyEvent) -> None:
        match event:
            case kinds.Enrolled():
                stated = event.data()
                self.subjects[event.subject] = Subject(stated.pop("subject"), **stated)
                if event.note:
                    self.people[event.subject] = event.note
                    if outside_id := event.note.get("outside_id"):
                        self.outside_ids.setdefault(outside_id.casefold(), []).append(event.subject)
            case kinds.SessionStarted():
                started = Session(event.position, event.number, event.subjects, event.length)
                started.began, started.takes_attendance = event.wall_time, event.takes_attendance
                self._open(started)
                # A case is FOLDER#ID, and has its folder's hash.
                self.scenarios |= {n.partition("#")[0]: hash for n, hash in event.scenario.items()}
            case kinds.SessionSplit():
                shared = self.sessions[event.source]
                self._open(
                    replace(shared, id=event.position, subjects=event.subjects, time=event.time)
                )
                shared.subjects = [id for id in shared.subjects if id not in event.subjects]
            case kinds.SessionChanged():
                self._change(self.sessions[event.session], event)
            case kinds.Configured():
                # Waiting pages say how long the next session is, and what it is.
                for subject in self.subjects.values():
                    subject.version = event.position
            case kinds.Planned():
                self.plans[event.position] = event
            case kinds.PlanClosed():
                self.plans.pop(event.plan, None)
            case kinds.LinkOpened():
                self.links[event.purpose] = event
            case kinds.LinkClosed():
                self.links.pop(event.purpose, None)
            case kinds.NoteRewritten() if event.note:
                # Under the new hash, by which a later erasure finds it.
                earlier = self.events[event.of - 1]
                earlier.note, earlier.note_hash = event.note, event.note_hash
            case kinds.Withdrawn():
                self._forget(event.subject, set(event.notes))

    def _apply_to_subject(self, event: StudyEvent, subject: Subject) -> None:
        if isinstance(event, kinds.Attended):
            subject.came.add(event.number)
            return
        subject.version = event.position
        own = event.actor.startswith(("subject:", "visitor:"))
        if own or isinstance(event, kinds.Enrolled | kinds.StatusChanged):
            subject.heard_at = event.wall_time
        match event:
            case kinds.SessionStarted():
                if not subject.runs or subject.runs[-1].period != event.period:
                    condition, (folder,) = event.condition or subject.sequence, event.scenario
                    run = StudyRun(subject.id, event.period, event.stage, condition, folder)
                    subject.runs.append(run)
                subject.session = self.sessions[event.position]
                subject.runs[-1].sessions.append(subject.session)
                # Nobody else can have begun it.
                if event.cause in ("begin_session", "simulate"):
                    subject.came.add(event.number)
            case kinds.SessionSplit():
                subject.session = subject.runs[-1].sessions[-1] = self.sessions[event.position]
            case kinds.SimulatedEvent():
                subject.kind, subject.simulated = event.kind, True
            case kinds.StatusChanged():
                subject.status, subject.why = event.status, event.why
                subject.left_at = None if event.status == "active" else event.wall_time
                session = subject.session
                if session and session.ended == event.wall_time:
                    subject.cut_short = session.time < session.length
                subject.cut_short &= event.may_rejoin
            case kinds.SessionChanged(status="running"):
                subject.cut_short = False
            case kinds.ConsentShown():
                subject.shown_consent = True
            case kinds.Consented():
                subject.consented = True
            case kinds.Tested():
                subject.training_score, subject.passed = event.score, event.passed
            case kinds.Paired():
                subject.paired, subject.assistant = True, event.assistant
            case kinds.Answered():
                subject.answers[event.questionnaire, event.session] = event
            case kinds.Announced():
                subject.announcements.append(event)
            case kinds.Incident():
                subject.incidents.append(event)
            case kinds.Withdrawn():
                subject.status = "withdrawn"

    def _open(self, session: Session) -> None:
        self.sessions[session.id] = self.open_sessions[session.id] = session

    def _change(self, session: Session, event: kinds.SessionChanged) -> None:
        if session.status == "ended" and event.status != "ended":
            session.reopened += (session.time,)
            self._open(session)
        waits = event.awaits_consent or (session.awaits_consent and event.status == "paused")
        session.status, session.time, session.awaits_consent = event.status, event.time, waits
        if event.cause in ("pause_session", "resume_session") or event.status != "paused":
            session.held = event.cause == "pause_session"
        session.length, session.drops = event.length or session.length, event.drops
        session.ended = event.wall_time if event.status == "ended" else None
        if session.status == "ended":
            self.open_sessions.pop(session.id, None)

    def _forget(self, id: str, notes: set[str]) -> None:
        if outside_id := self.people.pop(id, {}).get("outside_id"):
            self.outside_ids[outside_id.casefold()].remove(id)
        for event in self.events:
            if event.note_hash in notes:
                event.note = None
