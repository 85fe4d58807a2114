"""What a simulated person can do, how long it takes them, and how they get it wrong."""

import math
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from random import Random
from typing import Any

from harness.simulation.beliefs import Beliefs
from harness.simulation.lessons import lessons_of
from harness.simulation.parameters import Parameters
from harness.simulation.virtual_clock import VirtualClock, Work
from ontology.records import Fact, Record
from scenarios.engine.action import Action
from scenarios.engine.actions.mail import ReadMail
from scenarios.engine.actions.records import NoteFact
from scenarios.engine.actions.web import ViewPage
from scenarios.engine.actor import Actor
from scenarios.engine.message import Message
from scenarios.engine.refusals import Refused
from scenarios.engine.views import pages
from scenarios.format.models import Content

JITTER = 0.35
# Nobody is swamped yet this soon after the start, so what comes then is read with care.
FRESH_SECONDS = 60


@dataclass(eq=False)
class Abilities:
    clock: VirtualClock
    actor: Actor
    parameters: Parameters
    seed: str
    cohort: str
    paired: bool = False
    pace_seed: str | None = None

    def __post_init__(self) -> None:
        self.run = self.clock.run
        self._lessons = lessons_of(self.run.scenario)
        self.beliefs = Beliefs(self.run.state.known, self._lessons.replaced)
        self._random = Random(self.seed)
        own = Random(self.pace_seed) if self.pace_seed else self._random
        shared = Random(self.cohort).gauss(0, self.parameters.cohort_spread)
        self._pace = math.exp(own.gauss(0, self.parameters.spread) + shared)
        self._done: Counter[Any] = Counter()

    def spend(self, kind: str, seconds: float) -> float:
        self._done[kind] += 1
        jitter = self._random.lognormvariate(-(JITTER**2) / 2, JITTER)
        return seconds * self._pace * jitter * self._done[kind] ** -self.parameters.practice

    def chance(self, probability: float, cause: str) -> bool:
        """Keyed by cause, so that one choice does not shift every later one."""
        return Random(f"{self.seed}/{cause}").random() < probability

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

    def reading(self, text: str) -> float:
        return self.spend("reading", len(text.split()) * 60 / self.parameters.words_per_minute)

    def slips(self) -> bool:
        return self._random.random() < self.parameters.slip

    def typed(self, value: Any) -> Any:
        return str(value)[:-1] or "?" if self.slips() else value

    def is_fresh_for(self, message: Message) -> bool:
        arrived = self.run.state.delivered.get(message.stimulus or "")
        return arrived is not None and arrived.working_time < FRESH_SECONDS

    def open(self, message: Message) -> Work:
        """Read a mail, and give the facts that were taken in."""
        self.beliefs.triaged.add(message.id)
        self.beliefs.opened.add(message.id)
        if not (yield from self.do(ReadMail(id=message.id), 1)):
            return []
        attached = "".join(part.get("text", "") for part in message.attachments)
        yield self.reading(message.body + attached)
        return self._take_in(message.stimulus or "", message.number, self.is_fresh_for(message))

    def view(self, id: str) -> Work:
        if page := (yield from self.do(ViewPage(id=id), 5)):
            stimulus = pages(self.run.scenario, self.run.state)[id].stimulus
            yield self.reading(page.body)
            yield from self.note(self._take_in(stimulus, len(self.run.mailbox) + 0.5, False))

    def look_up(self, task: Record) -> Work:
        if task.get("page"):
            yield from self.view(task.page)

    def _take_in(self, id: str, order: float, careful: bool) -> list[Fact]:
        def notices(what: str) -> bool:
            return careful or not self.chance(self.parameters.miss_fact, f"miss/{id}/{what}")

        noticed: list[Fact] = []
        for record, facts in groupby(self._facts_of(id), lambda fact: fact.record):
            noticed += facts if notices(record) else ()
        enquiries = self._lessons.enquiries.get(id, ())
        self.beliefs.enquiries += [each for each in enquiries if notices(each.to)]
        return self.beliefs.learn(noticed, order)

    def _facts_of(self, id: str) -> tuple[Fact, ...]:
        if stimulus := self.run.scenario.stimuli.get(id):
            return stimulus.facts
        # A reply is made during the run, so only the log has it.
        for event in reversed(self.run.events):
            if event.kind == "scheduled" and event.data["stimulus"] == id:
                return Content.model_validate(event.data["content"]).facts
        return ()

    def note(self, facts: Iterable[Fact]) -> Work:
        notable, known = self.run.scenario.domain.notable, self.run.state.known
        for record, name, value in facts:
            if name in notable and record in known and known[record].get(name) != value:
                yield from self.do(NoteFact(record=record, property=name, value=value))
