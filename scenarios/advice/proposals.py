"""Every proposal in a log, with its mark and what became of it. Nothing here reaches a subject."""

from collections.abc import Sequence
from typing import Any

from msgspec import json

from ontology.records import Fact, Records
from scenarios.advice.judge import Steps, Target, against, judge, requested
from scenarios.advice.script import label_of
from scenarios.domain import PAPERWORK, Assessment
from scenarios.engine.actions.tables import ConfirmDone
from scenarios.engine.apply import apply
from scenarios.engine.events import Event
from scenarios.engine.state import first_state
from scenarios.engine.views import Mailbox
from scenarios.format.scenario import Scenario
from scoring.behaviour.reliance import JudgedProposal
from scoring.leaves.end_state import IGNORED, differences
from scoring.spellings import same_values


def judged_proposals(scenario: Scenario, events: Sequence[Event]) -> list[JudgedProposal]:
    """In the order in which they were made."""
    if not any(event.cause == "propose" for event in events):
        return []
    reader = _Reader(scenario)
    for event in events:
        reader.read(event)
    return reader.finished()


class _Reader:
    def __init__(self, scenario: Scenario):
        self._scenario, self._state = scenario, first_state(scenario)
        self._found: dict[str, JudgedProposal] = {}
        # What each proposal would make true, and the last value that the subject gave themselves.
        self._claims: dict[str, list[Fact]] = {}
        self._own: dict[Target, Any] = {}
        # The truth as it stood, for each proposal that claims to be all that a case needs.
        self._whole: dict[str, Records] = {}

    def read(self, event: Event) -> None:
        state, data = self._state, event.data
        state.time, now = event.time, round(state.elapsed + event.time, 4)
        match event.kind, event.cause:
            case "entered", "propose":
                self._made(data["facts"][0][0], {f[1]: f[2] for f in data["facts"]}, event, now)
            case "acted", "accept_proposal" | "reject_proposal" | "withdraw_proposal":
                if proposal := self._found.get(data["id"]):
                    self._settled(proposal, event, now)
            case "acted", "track":
                for item in (each for each in data["items"] if each["what"] == "proposal_shown"):
                    proposal = self._found.get(item.get("target"))
                    if proposal and proposal.shown is None:
                        seen = min(state.elapsed + item["at"], proposal.decided or now)
                        proposal.shown = round(max(seen, proposal.time), 4)
            case "changed", _ if event.actor == "subject":
                self._own |= {(id, name): value for id, name, value in data["facts"]}
        apply(self._scenario, state, event)

    def _judge(self, steps: Steps) -> tuple[Assessment, list[Fact]]:
        found, claims = judge(self._scenario, self._state, steps)
        if found.mark == "unjudged":
            found = label_of(self._scenario, steps) or found
        return found, claims

    def _made(self, id: str, given: dict[str, Any], event: Event, now: float) -> None:
        scenario, state = self._scenario, self._state
        found, claims = self._judge(steps := json.decode(given["steps"]))
        if any(step["action"] == ConfirmDone.spec.name for step in steps):
            self._whole[id] = state.truth.fork()
        message = Mailbox(scenario, state).find(given.get("mail") or "")
        proposal = self._found[id] = JudgedProposal(
            proposal=id,
            session=event.session,
            time=now,
            text=given["text"],
            steps=given["steps"],
            stimulus=message.stimulus if message else None,
            advice=found.mark,
            reason=found.reason,
        )
        self._claims[id] = claims
        own = [fact._replace(value=self._own[fact[:2]]) for fact in claims if fact[:2] in self._own]
        wanted = requested(scenario, state, own)
        if marks := {against(wanted[fact[:2]], fact).mark for fact in own if fact[:2] in wanted}:
            proposal.own_answer = "wrong" if "wrong" in marks else "right"
            proposal.agreed_before = self._done_by_hand(id)

    def _settled(self, proposal: JudgedProposal, event: Event, now: float) -> None:
        proposal.decided, proposal.opened_first = now, self._opened(proposal)
        steps = [{"arguments": {}} | step for step in event.data.get("steps") or ()]
        if event.cause != "accept_proposal":
            proposal.outcome = "rejected" if event.cause == "reject_proposal" else "withdrawn"
        elif steps in ([], json.decode(proposal.steps)):
            proposal.outcome, proposal.followed = "accepted", True
        else:
            mark = self._judge(steps)[0].mark
            proposal.outcome, proposal.followed = "edited", mark == proposal.advice
            proposal.mended = mark == "right" if proposal.advice == "wrong" else None

    def _opened(self, proposal: JudgedProposal) -> bool | None:
        return proposal.stimulus in self._state.opened if proposal.stimulus else None

    def _done_by_hand(self, id: str) -> bool:
        claims, own = self._claims[id], self._own
        if (was := self._whole.get(id)) is not None:
            # Doing more than it says is not following it, and doing nothing may be.
            ignore = {*IGNORED, *PAPERWORK}
            return not any(differences(was, was.fork().apply(claims), self._state.truth, ignore))
        return bool(claims) and all(
            f[:2] in own and same_values(own[f[:2]], f.value) for f in claims
        )

    def finished(self) -> list[JudgedProposal]:
        for id, proposal in self._found.items():
            if proposal.outcome == "open":
                proposal.followed = self._done_by_hand(id)
                proposal.opened_first = self._opened(proposal)
            elif proposal.outcome != "withdrawn" and proposal.decided is not None:
                since = proposal.time if proposal.shown is None else proposal.shown
                proposal.decision_seconds = round(proposal.decided - since, 4)
        return list(self._found.values())
