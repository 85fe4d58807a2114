"""What the screens before, between and after sessions show."""

from typing import Any

from harness.study.operations.skipping import may_skip
from harness.study.questionnaires import Owed, owed
from harness.study.standing import standing
from harness.web.workstation.markup import from_markdown
from harness.web.workstation.screen import Screen


def lobby(screen: Screen) -> dict[str, Any]:
    """It never names the condition."""
    live, status, role = screen.live, screen.status, screen.caller.role
    study, actor = live.study, live.actor(screen.caller)
    subject = study.roll.subject(status.subject)
    upcoming = study.next_session(subject) if status.phase == "waiting" else status.session
    number = upcoming or 0
    scenario = study.scenario_of(subject, number)
    stands = standing(live, subject)
    due = owed(study.roll, subject, study.config.questionnaires, study.finished(subject))
    specs = {name: action.spec for name, action in scenario.actions.items()}
    return {
        "role": role,
        "acts": actor.acts,
        "standing": stands,
        "consent": from_markdown(stands.consent or "", outside=True),
        "owed": [_questionnaire(each) for each in due if role == "subject"],
        "trains": bool(study.training_of(subject)),
        "title": scenario.about.title,
        "instructions": from_markdown(scenario.about.instructions),
        "minutes": max(1, round(scenario.about.sessions[max(number, 1) - 1] / 60)),
        "start": scenario.date(max(number, 1), 0),
        "address": scenario.about.address,
        "may_skip": role == "subject" and may_skip(study.roll, subject),
        "routes": {
            name: {"method": spec.method, "path": spec.path, "writes": spec.writes}
            for name, spec in specs.items()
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
