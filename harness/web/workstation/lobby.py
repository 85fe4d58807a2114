"""What the screens before, between and after sessions show."""

from typing import Any

from harness.study.operation import Operation, StudyTurn, operation
from harness.study.operations.own import may_skip
from harness.study.questionnaire_answers import Owed, owed
from harness.study.standing import standing
from harness.study.state import TRAINING
from harness.web.workstation.markup import from_markdown


@operation("subject", "assistant")
class GetLobby(Operation):
    """It never names the condition."""

    def reply(self, turn: StudyTurn) -> dict[str, Any]:
        study, subject = turn.study, turn.state.subject(turn.holder)
        role = "subject" if turn.called_by("subject") else "assistant"
        run, stands = study.current_run(subject), standing(turn, subject)
        scenario, lengths = study.scenario_of(run), study.lengths(run)
        # The place in the run of the session that is under way, or else next.
        place = min(len(run.sessions) + (not subject.working), len(lengths))
        return {
            "role": role,
            "acts": study.actor(run, role).acts,
            "standing": stands,
            "consent": from_markdown(stands.consent or "", outside=True),
            "owed": [_questionnaire(each) for each in owed(study, subject) if role == "subject"],
            "will_assist": subject.purpose == "assistant",
            "trains": study.runs(subject)[0].period == TRAINING,
            "goes_on": place > 1,
            "missed": subject.session is not None and study.missed(subject, subject.session),
            "title": scenario.about.title,
            "instructions": from_markdown(study.instructions(run)),
            "minutes": round(lengths[place - 1] / 60, 1),
            "start": scenario.date(place, 0),
            "address": scenario.about.address,
            "may_skip": role == "subject" and may_skip(turn.state, subject),
            "routes": {
                name: {part: getattr(each.spec, part) for part in ("method", "path", "writes")}
                for name, each in scenario.actions.items()
            },
        }


def _questionnaire(due: Owed) -> dict[str, Any]:
    asked = due.questionnaire
    return {
        "id": asked.id,
        "session": due.session,
        "when": asked.when,
        "title": asked.title,
        "introduction": from_markdown(asked.introduction, outside=True),
        "questions": [
            question.model_dump() | {"points": question.type == "scale" and list(question.points)}
            for question in asked.questions
        ],
    }
