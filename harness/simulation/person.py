"""The simulated person: spends time, overlooks things and makes mistakes.

It learns a stimulus's facts only by opening it, and never sees the answer key.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import groupby
from random import Random
from typing import Any

from harness.simulation.beliefs import Beliefs
from harness.simulation.parameters import Parameters
from harness.simulation.reviewing import Reviewer
from harness.simulation.virtual_clock import VirtualClock, Work
from ontology.records import Fact, Record
from scenarios.checks.reference import way_to_set
from scenarios.domain import Repair, basis, parse_action
from scenarios.engine.action import Action
from scenarios.engine.actions.answers import AnswerTask, SendBriefing
from scenarios.engine.actions.desk import NO_ACTION, label_on
from scenarios.engine.actions.mail import ListMail, ReadMail
from scenarios.engine.actions.records import NoteFact
from scenarios.engine.actions.web import ViewPage
from scenarios.engine.actor import Actor
from scenarios.engine.message import Message
from scenarios.engine.refusals import Refused
from scenarios.engine.views import pages

IDLE_SECONDS = 45
# With this little of a session left, people turn to what is due at its end.
CLOSING_SECONDS = 600
BRIEFING_ITEMS = 6
ATTEMPTS = 3
JITTER = 0.35


class SimulatedPerson:
    def __init__(
        self,
        clock: VirtualClock,
        actor: Actor,
        beliefs: Beliefs,
        parameters: Parameters,
        seed: str,
        cohort: str,
    ):
        self.clock = clock
        self.run = clock.run
        self.actor = actor
        self.beliefs = beliefs
        self.parameters = parameters
        self._seed = seed
        self._random = Random(seed)
        self._pace = math.exp(
            self._random.gauss(0, parameters.spread)
            + Random(cohort).gauss(0, parameters.cohort_spread)
        )
        self._done: Counter[Any] = Counter()
        repairer = self.run.scenario.domain.repairer
        self._repairs = repairer() if repairer else None
        self._old_mail = list(self.run.scenario.base_mail)
        self._next_number = len(self._old_mail) + 1
        self._nothing_to_repair_in: object = None
        self._reviewer = Reviewer(self)
        # Most urgent first. Each gives a piece of work, or None.
        self.duties: list[Callable[[], Work | None]] = [
            self._wrap_up,
            self._reviewer.about_mail,
            self._new_mail,
            self._chore,
            self._new_page,
            self._earlier_mail,
            self._reviewer.other,
            self._repair,
            self._briefing,
        ]

    def work(self) -> Work:
        while True:
            job = next(filter(None, (duty() for duty in self.duties)), None)
            if job:
                yield from job
            else:
                yield IDLE_SECONDS

    # Time and chance

    def spend(self, kind: str, seconds: float) -> float:
        self._done[kind] += 1
        jitter = self._random.lognormvariate(-(JITTER**2) / 2, JITTER)
        return seconds * self._pace * jitter * self._done[kind] ** -self.parameters.practice

    def chance(self, probability: float, cause: str) -> bool:
        """Keyed by cause, so that one choice does not shift every later one."""
        return Random(f"{self._seed}/{cause}").random() < probability

    def do(self, action: Action, seconds: float | None = None) -> Work:
        """The action's result, or None if it was refused."""
        yield self.spend(
            action.spec.name, self.parameters.act_seconds if seconds is None else seconds
        )
        return self.act(action)

    def act(self, action: Action) -> Any:
        with suppress(Refused):
            return self.clock.act(self.actor, action)
        return None

    def _reading(self, text: str) -> float:
        return self.spend("reading", len(text.split()) * 60 / self.parameters.words_per_minute)

    def _typed(self, value: Any) -> Any:
        slipped = self._random.random() < self.parameters.slip
        return str(value)[:-1] or "?" if slipped else value

    # Mail and pages

    def _new_mail(self) -> Work | None:
        mailbox = self.run.mailbox
        while self._next_number <= len(mailbox):
            message = mailbox[self._next_number]
            self._next_number += 1
            if message.stimulus and message.id not in self.beliefs.triaged:
                return self._triage(message)
        return None

    def _earlier_mail(self) -> Work | None:
        while self._old_mail:
            message = self._old_mail.pop()
            if message.id not in self.beliefs.triaged:
                return self._triage(message)
        return None

    def _triage(self, message: Message) -> Work:
        self.beliefs.triaged.add(message.id)
        yield from self.do(ListMail(limit=1), 2)
        if review := self._reviewer.about_mail(message.id):
            # The review takes the place of triage only if the proposal deals with the mail.
            self.beliefs.triaged.discard(message.id)
            yield from review
            if message.id in self.beliefs.triaged:
                return
            self.beliefs.triaged.add(message.id)
        stimulus = self.run.scenario.stimuli.get(message.stimulus or "")
        # Its role stands in for what a person makes of the sender and the subject line.
        matters = stimulus is not None and (stimulus.role != "noise" and bool(stimulus.facts))
        skip = self.parameters.overlook if matters else 1 - self.parameters.open_noise
        label = label_on(self.run.state.known, message.id)
        if label and self.chance(self.parameters.trust, f"label/{message.stimulus}"):
            skip = float(label.casefold() == NO_ACTION.casefold())
        if not self.chance(skip, f"open/{message.stimulus}") or self.expects(message):
            yield from self.note((yield from self.open(message)))

    def expects(self, message: Message) -> bool:
        """The crisis is the one thing that every subject is told to expect."""
        stimulus = self.run.scenario.stimuli.get(message.stimulus or "")
        return stimulus is not None and stimulus.role == "crisis" and stimulus.at is not None

    def open(self, message: Message) -> Work:
        """Read a mail, and give the facts that were taken in."""
        self.beliefs.triaged.add(message.id)
        self.beliefs.opened.add(message.id)
        if not (yield from self.do(ReadMail(id=message.id), 1)):
            return []
        attached = "".join(part.get("text", "") for part in message.attachments)
        yield self._reading(message.body + attached)
        return self._take_in(message.stimulus, message.number, self.expects(message))

    def _new_page(self) -> Work | None:
        for id, (stimulus, _) in self.run.state.pages.items():
            if stimulus not in self.beliefs.triaged:
                self.beliefs.triaged.add(stimulus)
                if not self.chance(self.parameters.overlook, f"open/{stimulus}"):
                    return self._view(id)
        return None

    def _view(self, id: str) -> Work:
        if page := (yield from self.do(ViewPage(id=id), 5)):
            stimulus = pages(self.run.scenario, self.run.state)[id][0]
            yield self._reading(page.body)
            yield from self.note(self._take_in(stimulus, len(self.run.mailbox) + 0.5, False))

    def _take_in(self, id: str | None, order: float, careful: bool) -> list[Fact]:
        stimulus = self.run.scenario.stimuli.get(id or "")
        noticed: list[Fact] = []
        for record, facts in groupby(stimulus.facts if stimulus else (), lambda fact: fact.record):
            if careful or not self.chance(self.parameters.miss_fact, f"miss/{id}/{record}"):
                noticed += facts
        return self.beliefs.learn(noticed, order)

    def note(self, facts: Iterable[Fact]) -> Work:
        notable, known = self.run.scenario.domain.notable, self.run.state.known
        for record, name, value in facts:
            if name in notable and record in known and known[record].get(name) != value:
                yield from self.do(NoteFact(record=record, property=name, value=value))

    # What the mail asks for

    def _chore(self) -> Work | None:
        if not self.beliefs.chores:
            return None
        chore = self.beliefs.record(self.beliefs.chores.popleft())
        return self._answer(chore) if chore.type == "Task" else self._update(chore)

    def look_up(self, task: Record) -> Work:
        if task.get("page"):
            yield from self._view(task.page)

    def _answer(self, task: Record) -> Work:
        yield from self.look_up(task)
        if (value := self.beliefs.answer(task.id)) is not None:
            yield from self.do(AnswerTask(task=task.id, value=str(self._typed(value))))

    def _update(self, request: Record) -> Work:
        wanted = Fact(request.get("about", ""), request.get("asks", ""), request.get("value"))
        if self.beliefs.record(wanted.record).get(wanted.property) == wanted.value:
            return
        if way := way_to_set(self.run, wanted._replace(value=self._typed(wanted.value))):
            yield from self.do(parse_action(self.run.scenario, *way))

    def _briefing(self) -> Work | None:
        return self._brief(self.beliefs.briefings.pop(0)) if self.beliefs.briefings else None

    def _brief(self, id: str) -> Work:
        yield self.spend("think", self.parameters.think_seconds)
        news = self.beliefs.news
        # The first news of all, and the latest.
        chosen = news[:1] + news[1:][1 - BRIEFING_ITEMS :]
        body = "\n".join(self.beliefs.record(item).get("text", "") for item in chosen).strip()
        to = list(self.beliefs.record(id).many("to"))
        if body and to:
            seconds = self.parameters.act_seconds * len(chosen)
            yield from self.do(SendBriefing(to=to, body=body), seconds)

    # The domain's own work

    def _wrap_up(self) -> Work | None:
        if self.clock.left > CLOSING_SECONDS:
            return None
        if self.beliefs.briefings:
            return self._briefing()
        wrap_up = self.run.scenario.domain.wrap_up
        if wrap_up and self.clock.left < CLOSING_SECONDS / 4:
            # Nothing new is begun once the last things are done.
            return self._carry_out_all(wrap_up(self.run.state.known))
        return None

    def _carry_out_all(self, actions: Iterable[Action]) -> Work:
        for action in actions:
            yield from self.do(action)
        yield min(IDLE_SECONDS, self.clock.left + 1)

    def _repair(self) -> Work | None:
        repairs, state = self._repairs, self.run.state
        situation = state.session, basis(state.known), set(self.beliefs.in_hand)
        if repairs is None or self._nothing_to_repair_in == situation:
            return None
        for repair in repairs(state.known):
            attempt = repair.record, repair.reason, state.session
            if repair.record not in self.beliefs.in_hand and self._done[attempt] < ATTEMPTS:
                self._done[attempt] += 1
                return self._carry_out(repair)
        self._nothing_to_repair_in = situation
        return None

    def _carry_out(self, repair: Repair) -> Work:
        self.beliefs.in_hand.add(repair.record)
        yield self.spend("think", self.parameters.think_seconds)
        for action in repair.actions:
            if self._random.random() >= self.parameters.slip:
                yield from self.do(action)
        self.beliefs.in_hand.discard(repair.record)
        self.beliefs.mended[repair.record] = self.clock.working_time
