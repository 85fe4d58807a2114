"""Answering questionnaires."""

from typing import TYPE_CHECKING

from pydantic import Field

from harness.study.access import Caller
from harness.study.operation import Operation, operation
from harness.study.questionnaires import owed
from ontology.records import Scalar
from scenarios.engine.refusals import NotFound

if TYPE_CHECKING:
    from harness.runtime.live import Live


@operation("subject")
class AnswerQuestionnaire(Operation):
    """Answer a questionnaire that is due. The first answers stand, so a retry does no harm."""

    questionnaire: str
    session: int | None = None
    """The session that it follows, if any."""
    answers: dict[str, Scalar | None] = Field(max_length=1000)

    async def run(self, live: "Live", caller: Caller) -> bool:
        study = live.study
        subject = study.roll.subject(caller.holder)
        which = {
            "subject": subject.id,
            "questionnaire": self.questionnaire,
            "session": self.session,
        }
        if any(which.items() <= event.data.items() for event in study.roll.of_kind("answered")):
            return False
        for due in owed(study.roll, subject, study.config.questionnaires, study.finished(subject)):
            if (due.questionnaire.id, due.session) == (self.questionnaire, self.session):
                due.questionnaire.check(self.answers)
                # As a note, the subject's own words can be erased if they withdraw.
                data = which | {"note": self.answers}
                await live.record(caller, self.spec.name, [("answered", data)])
                return True
        raise NotFound(f"no questionnaire {self.questionnaire!r} is due")
