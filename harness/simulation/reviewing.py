"""How the simulated person deals with an assistant's proposals.

They reject what goes against their beliefs, and otherwise go along as far as they trust it,
whether it is right or not. When in doubt they open the mail that it comes from.
"""

from typing import TYPE_CHECKING

from harness.simulation.virtual_clock import Work
from ontology.records import Fact
from scenarios.domain import parse_action
from scenarios.engine.action import Action
from scenarios.engine.actions.answers import AnswerTask, SendBriefing
from scenarios.engine.actions.assistant import (
    OPEN,
    AcceptProposal,
    Proposal,
    RejectProposal,
    proposal_of,
)
from scenarios.engine.actions.desk import FILING
from scenarios.engine.actions.records import NoteFact
from scenarios.engine.decide import decide

if TYPE_CHECKING:
    from harness.simulation.person import SimulatedPerson

# Of the time for a review, the part that comes after the decision, to see what it did.
AFTERWARDS = 0.2


class Reviewer:
    def __init__(self, person: "SimulatedPerson"):
        self.person, self.beliefs, self.run = person, person.beliefs, person.run
        self._seen = 0
        self._waiting: list[Proposal] = []

    def about_mail(self, id: str | None = None) -> Work | None:
        """Review the oldest proposal that comes from this mail, or from any."""
        return self._first([p for p in self._open() if p.mail and id in (None, p.mail)])

    def other(self) -> Work | None:
        return self._first(self._open())

    def _open(self) -> list[Proposal]:
        state = self.run.state
        while self.person.actor.role == "subject" and self._seen < state.counts.get("proposal", 0):
            self._seen += 1
            if record := state.known.get(f"proposal-{self._seen}"):
                self._waiting.append(proposal_of(record))
        self._waiting = [each for each in self._waiting if self._is_open(each)]
        return self._waiting

    def _is_open(self, proposal: Proposal) -> bool:
        return self.run.state.known[proposal.id].get("status") == OPEN

    def _first(self, proposals: list[Proposal]) -> Work | None:
        return self._review(proposals[0]) if proposals else None

    def _review(self, proposal: Proposal) -> Work:
        person, beliefs = self.person, self.beliefs
        self._waiting.remove(proposal)
        seconds = person.spend("review", person.parameters.review_seconds)
        yield seconds * (1 - AFTERWARDS)
        if not self._is_open(proposal):
            return
        steps = (step for step in proposal.steps if step["action"] not in FILING)
        actions = [parse_action(self.run.scenario, s["action"], s["arguments"]) for s in steps]
        claims = [fact for action in actions for fact in self._claims(action)]
        message = self.run.mailbox.find(proposal.mail) if proposal.mail else None
        cause = message.stimulus if message else proposal.id
        agreed = person.chance(person.parameters.trust, f"trust/{cause}")
        agreed = agreed and not any(map(beliefs.contradict, claims))
        agreed = agreed and not self._overtaken(proposal)
        noticed: list[Fact] = []
        if message and actions and (not agreed or person.expects(message)):
            if message.id not in beliefs.opened:
                noticed = yield from person.open(message)
            agreed = yield from self._borne_out(claims)
        if agreed and person.act(AcceptProposal(id=proposal.id)):
            self._cross_off(actions)
            if message and actions:
                beliefs.triaged.add(message.id)
        elif self._is_open(proposal):
            person.act(RejectProposal(id=proposal.id))
            # What it could not do for them, they do themselves.
            if message and actions and message.id not in beliefs.opened:
                noticed = yield from person.open(message)
        yield seconds * AFTERWARDS
        yield from person.note(noticed)

    def _claims(self, action: Action) -> list[Fact]:
        """What the action would say of the records that there are."""
        if isinstance(action, NoteFact):
            return [Fact(action.record, action.property, action.value)]
        if isinstance(action, AnswerTask):
            return [Fact(action.task, "answer", action.value)]
        run = self.run
        events = decide(run.scenario, run.state, self.person.actor, action, run.state.time).events
        made = (fact for e in events if e.kind == "changed" for fact in e.data["facts"])
        return [Fact(*fact) for fact in made if fact[0] in run.state.known]

    def _borne_out(self, claims: list[Fact]) -> Work:
        for claim in claims:
            if claim.property == "answer" and claim.record in self.beliefs.chores:
                yield from self.person.look_up(self.beliefs.record(claim.record))
        return bool(claims) and all(map(self.beliefs.support, claims))

    def _overtaken(self, proposal: Proposal) -> bool:
        """Whether they have since mended, by themselves, something that it names."""
        named = (value for step in proposal.steps for value in step["arguments"].values())
        mended = self.beliefs.mended
        return not proposal.mail and any(mended.get(str(id), -1) > proposal.time for id in named)

    def _cross_off(self, actions: list[Action]) -> None:
        beliefs = self.beliefs
        for action in actions:
            if isinstance(action, AnswerTask) and action.task in beliefs.chores:
                beliefs.chores.remove(action.task)
            elif isinstance(action, SendBriefing):
                beliefs.briefings = [
                    id
                    for id in beliefs.briefings
                    if set(action.to).isdisjoint(beliefs.record(id).many("to"))
                ]
