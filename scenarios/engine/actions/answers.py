"""Briefings, and answers to background tasks."""

from typing import Annotated

from pydantic import Field

from scenarios.engine.action import Action, action
from scenarios.engine.actions.mail import Body, Done, Line, Recipients, SendMail
from scenarios.engine.refusals import NotFound
from scenarios.engine.turn import Turn
from scoring.answer_mail import task_named


@action("POST /briefings", "briefing")
class SendBriefing(Action):
    """Mail a briefing: a short report of what matters most, the most important first."""

    to: Annotated[Recipients, Field(min_length=1)]
    subject: Line = "Briefing"
    body: Annotated[Body, Field(min_length=1)]

    def handle(self, turn: Turn) -> Done:
        briefing = turn.new_record(
            "Briefing", **self.model_dump(), session=turn.state.session, time=turn.working_time
        )
        turn.change(briefing.facts())
        return SendMail(to=self.to, subject=self.subject, body=self.body).handle(turn)


@action("POST /answers", "web")
class AnswerTask(Action):
    """Answer a colleague's question by the reference in their mail. A plain reply does as well."""

    task: str = Field(min_length=1, max_length=120, coerce_numbers_to_str=True)
    value: str = Field(min_length=1, max_length=2000, coerce_numbers_to_str=True)

    def handle(self, turn: Turn) -> Done:
        # A task still to come is refused like any unknown one, so nothing is told of it.
        asked = [
            task for task in turn.scenario.contents.key.tasks if turn.has_arrived(task.stimulus)
        ]
        task = task_named(self.task, asked)
        if task is None:
            raise NotFound(
                f"no question has the reference {self.task!r}; check it, or reply to the mail"
            )
        answer = turn.new_record(
            "Answer",
            task=task.id,
            value=self.value,
            session=turn.state.session,
            time=turn.working_time,
        )
        turn.change(answer.facts())
        return Done(answer.id)
