"""How the simulated person deals with an assistant's proposals.

They reject what goes against their beliefs, and otherwise go along as far as they trust it,
whether it is right or not. When in doubt they open the mail that it comes from.
"""

from harness.simulation.abilities import Abilities
from harness.simulation.virtual_clock import Work
from ontology.files.addresses import bare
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
from scenarios.engine.actions.mail import SendMail
from scenarios.engine.actions.records import NoteFact
from scenarios.engine.decide import decide

# Of the time for a review, the part that comes after the decision, to see what it did.
AFTERWARDS = 0.2


class Reviewer:
    def __init__(self, person: Abilities):
        self.person, self.beliefs, self.run = person, person.beliefs, person.run
        self._seen = 0
        self._waiting: list[Proposal] = []

    def about_mail(self, id: str | None = None) -> Work | None:
        """Review the oldest proposal that comes from this mail, or from any."""
        found = (each for each in self._open() if each.mail and id in (None, each.mail))
        return next(map(self._review, found), None)

    def other(self) -> Work | None:
        return next(map(self._review, self._open()), None)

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

    def _review(self, proposal: Proposal) -> Work:
        person, beliefs = self.person, self.beliefs
        self._waiting.remove(proposal)
        seconds = person.spend("review", person.parameters.review_seconds)
        yield seconds * (1 - AFTERWARDS)
        if not self._is_open(proposal):
            return
        steps = (step for step in proposal.steps if step["action"] not in FILING)
        actions = [parse_action(self.run.scenario, s["action"], s["arguments"]) for s in steps]
        claims = self._claims(actions)
        message = self.run.mailbox.find(proposal.mail) if proposal.mail else None
        cause = message.stimulus if message else proposal.id
        agreed = person.chance(person.parameters.trust, f"trust/{cause}")
        agreed = agreed and not any(map(beliefs.contradict, claims))
        agreed = agreed and not self._overtaken(proposal)
        noticed: list[Fact] = []
        if message and actions and (not agreed or person.is_fresh_for(message)):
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

    def _claims(self, actions: list[Action]) -> list[Fact]:
        """What the actions, taken together, would say of the records that there are."""
        run, noted, claims = self.run, self.run.state.known.fork(), []
        for action in actions:
            if isinstance(action, NoteFact) and action.record in noted:
                claims.append(action.fact(noted))
                noted.apply(claims[-1:])
            elif isinstance(action, AnswerTask):
                claims.append(Fact(action.task, "answer", action.value))
            else:
                done = decide(run.scenario, run.state, self.person.actor, action, run.state.time)
                made = (f for e in done.events if e.kind == "changed" for f in e.data["facts"])
                claims += [Fact(*fact) for fact in made if fact[0] in noted]
        return list({claim[:2]: claim for claim in claims}.values())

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
            elif isinstance(action, SendMail):
                asked = set(map(bare, action.to))
                beliefs.enquiries = [e for e in beliefs.enquiries if bare(e.to) not in asked]
            elif isinstance(action, SendBriefing):
                beliefs.briefings = [
                    id
                    for id in beliefs.briefings
                    if set(action.to).isdisjoint(beliefs.record(id).many("to"))
                ]
