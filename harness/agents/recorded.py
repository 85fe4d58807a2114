"""A recorded run, played as an agent or offered as advice. `recorded:NAME` names both.

The harness hands over one case's work in the options, as neither may read the scenario's folder.
"""

from contextlib import suppress

import msgspec

from harness.agents.client import Client
from harness.agents.news import News
from scenarios.engine.actions.assistant import (
    MOST_STEPS,
    Chat,
    Propose,
    ProposedStep,
    ViewConversation,
)
from scenarios.engine.actions.tables import ConfirmDone
from scenarios.engine.refusals import Refused
from scenarios.format.recordings import RecordedWork

RECORDED = "recorded:"
RECORDED_AGENT, RECORDED_ASSISTANT = f"{__name__}:play", f"{__name__}:RecordedAssistant"
ABOUT = "I cannot chat. Nothing that I describe is done until you accept it."
LONGEST_REASON = 2000


def recording_in(name: str | None) -> str | None:
    return name.removeprefix(RECORDED) if name and name.startswith(RECORDED) else None


def _work(client: Client) -> list[RecordedWork]:
    return msgspec.convert(client.options["work"], list[RecordedWork])


def play(client: Client) -> None:
    now = client.wait(0)
    for work in _work(client):
        while (now.session or 1, now.time) < (work.session, work.at - 1e-3):
            now = client.wait(work.at - now.time if now.session == work.session else now.left)
        for step in work.steps:
            with suppress(Refused):
                client.call(step.action, step.arguments)
        now = client.wait(0)


class RecordedAssistant:
    version = "1"

    def __init__(self, client: Client):
        self.client = client
        said = client.do(ViewConversation())
        # After a restart, its memory may be behind the log.
        self._done: int = max(client.memory.get("done", 0), len(said.proposals))
        if not any(line.no_replies for line in said.chat):
            client.do(Chat(text=ABOUT, no_replies=True))

    def __call__(self, news: News) -> None:
        session = news.session
        for work in _work(self.client)[self._done :]:
            while news.session == session == work.session and news.time < work.at - 1e-3:
                news = self.client.wait(work.at - news.time)
            if work.session > (session or 1):
                return
            self._propose(work)
            self.client.memory["done"] = self._done = self._done + 1

    def _propose(self, work: RecordedWork) -> None:
        steps = [
            ProposedStep(action=s.action, arguments=s.arguments) for s in work.steps if s.advised
        ]
        # So that advice to change nothing is a proposal too, and work left out counts as wrong.
        steps += [ProposedStep.of(ConfirmDone())] if work.case else []
        reason = work.says.strip() or "I suggest this."
        reason = reason if len(reason) <= LONGEST_REASON else f"{reason[: LONGEST_REASON - 1]}…"
        # The subject's own work may have made it impossible.
        with suppress(Refused):
            self.client.do(Propose(reason=reason, steps=steps[:MOST_STEPS]))
