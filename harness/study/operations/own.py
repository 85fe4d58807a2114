"""What subjects do for themselves: consent, answer questionnaires and keep their own time."""

from typing import ClassVar

from pydantic import Field

from harness.study.access import Caller
from harness.study.events import Answered, Consented, ConsentShown, SessionChanged
from harness.study.folder import Study
from harness.study.operation import Operation, StudyTurn, operation
from harness.study.questionnaire_answers import awaited, owed
from harness.study.session_events import change, leave, start
from harness.study.standing import Standing, may_finish, standing, step_of
from harness.study.state import StudyState, Subject
from ontology.records import Scalar
from scenarios.engine.refusals import Forbidden, NotFound, NotNow


class OnOneself(Operation):
    def reply(self, turn: StudyTurn) -> Standing:
        return standing(turn, turn.state.subject(turn.holder))


@operation("subject", "assistant")
class GetStanding(OnOneself):
    """Your next step, your skills test's result, announcements and your completion link."""


@operation("subject")
class ShowConsent(OnOneself):
    """Say that the consent form is on the screen. Until it is answered, your clock waits."""

    quick: ClassVar[tuple[str, ...]] = ("read",)

    def read(self, study: Study, caller: Caller) -> bool:
        """Whether they have worked in their latest session."""
        runs = study.state.subject(caller.holder).runs
        return bool(runs and study.logs.acted_in([runs[-1].log], len(runs[-1].sessions)))

    def decide(self, turn: StudyTurn) -> None:
        subject = turn.state.subject(turn.holder)
        if turn.study.config.consent and not (subject.consented or subject.shown_consent):
            turn.emit(ConsentShown(subject.id))
            if subject.kind == "person" and (session := subject.session) and subject.working:
                # Under the stock text, the clock ran in case they worked through the API.
                lost = 0 if turn.found else turn.time(session)
                waits = session.status == "running"
                if waits or lost:
                    change(turn, [subject], "paused", more=lost, awaits_consent=waits)


def _let_begin(turn: StudyTurn, subject: Subject) -> None:
    if subject.session and subject.session.awaits_consent and not subject.session.held:
        change(turn, [subject], "running")


@operation("subject")
class GiveConsent(OnOneself):
    """Agree to the study's consent form, or decline and leave."""

    agrees: bool = True

    def decide(self, turn: StudyTurn) -> None:
        subject = turn.state.subject(turn.holder)
        if turn.study.config.consent and subject.status == "active" and not subject.consented:
            if self.agrees:
                turn.emit(Consented(subject.id))
                if not awaited(turn.study, subject):
                    _let_begin(turn, subject)
            else:
                leave(turn, [subject], "excluded", "declined")


@operation("subject")
class BeginSession(OnOneself):
    """In a remote study, start your own clock. Once it runs, this changes nothing."""

    def decide(self, turn: StudyTurn) -> None:
        subject = turn.state.subject(turn.holder)
        step = step_of(turn.study, subject, turn.now)
        if step == "ready":
            start(turn, [subject])
        elif step != "working":
            raise NotNow(f"you cannot begin a session now; your step is {step}")


@operation("subject")
class FinishSession(OnOneself):
    """Say that you are done, where the study allows it. What has yet to arrive never comes, and
    counts as not done."""

    def decide(self, turn: StudyTurn) -> None:
        subject = turn.state.subject(turn.holder)
        if not may_finish(turn.study, subject):
            raise NotNow("in this study you cannot end a session yourself")
        change(turn, [subject], "ended", drops=True)


@operation("subject")
class AnswerQuestionnaire(Operation):
    """Answer a questionnaire that is due. The first answers stand, so a retry does no harm."""

    questionnaire: str
    session: int | None = None
    """The session that it follows, if any."""
    answers: dict[str, Scalar | None] = Field(max_length=1000)

    def decide(self, turn: StudyTurn) -> None:
        subject, which = turn.state.subject(turn.holder), (self.questionnaire, self.session)
        if which in subject.answers:
            return
        for due in owed(turn.study, subject):
            if (due.questionnaire.id, due.session) == which:
                due.questionnaire.check(self.answers)
                turn.emit(Answered(subject.id, *which, note=self.answers))
                if not turn.study.must_consent(subject) and awaited(turn.study, subject) == [due]:
                    _let_begin(turn, subject)
                return
        raise NotFound(f"no questionnaire {self.questionnaire!r} is due")

    def reply(self, turn: StudyTurn) -> bool:
        return bool(turn.events)


def may_skip(state: StudyState, subject: Subject) -> bool:
    """Only if everyone on the clock is a test subject."""
    ids = subject.session.subjects if subject.session else [subject.id]
    return all(state.subjects[id].purpose == "test" for id in ids)


@operation("subject")
class SkipAhead(Operation):
    """Move a test subject's clock forward. What falls due on the way arrives at once."""

    quick: ClassVar[tuple[str, ...]] = ("read",)
    seconds: float | None = Field(None, gt=0)
    """To the next stimulus, or else the session's end, if left out."""

    def read(self, study: Study, caller: Caller) -> float:
        subject = study.state.subject(caller.holder)
        if not may_skip(study.state, subject):
            raise Forbidden("only test subjects may skip ahead")
        return study.restore(subject.runs[-1]).next_due if subject.runs else 0

    def decide(self, turn: StudyTurn) -> None:
        session = turn.state.subject(turn.holder).session
        if session is None or not turn.ticking(session):
            raise NotNow("no session is running")
        now = turn.time(session)
        wanted = now + self.seconds if self.seconds else turn.found
        turn.emit(SessionChanged(session.id, "running", min(max(wanted, now), session.length)))

    def reply(self, turn: StudyTurn) -> float:
        return turn.emitted(SessionChanged)[0].time
