"""Briefings, and answers to background tasks."""

from typing import Annotated

from pydantic import Field

from scenarios.engine.action import Action, action
from scenarios.engine.actions.mail import Body, Done, Line, Recipients, SendMail
from scenarios.engine.turn import Turn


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
    """Answer a background task. The mail that asks the question gives the task's id."""

    task: str = Field(min_length=1, max_length=120)
    value: str = Field(min_length=1, max_length=2000, coerce_numbers_to_str=True)

    def handle(self, turn: Turn) -> Done:
        # Any id is taken: refusing the unknown ones would tell of tasks still to come.
        answer = turn.new_record(
            "Answer", **self.model_dump(), session=turn.state.session, time=turn.working_time
        )
        turn.change(answer.facts())
        return Done(answer.id)
