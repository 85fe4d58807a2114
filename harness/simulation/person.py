"""The simulated person's order of work.

They choose what to open by what the inbox shows, learn a message's facts only by opening it, and
never see the answer key or a stimulus's role.
"""

import zlib
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import chain, islice

from harness.simulation.abilities import Abilities
from harness.simulation.reviewing import Reviewer
from harness.simulation.virtual_clock import Work
from ontology.files.addresses import bare
from ontology.records import Fact, Record
from scenarios.checks.reference import reference_steps, way_to_set
from scenarios.domain import Repair, basis, parse_action
from scenarios.engine.action import Action
from scenarios.engine.actions.answers import AnswerTask, SendBriefing
from scenarios.engine.actions.assistant import CHAT, PROPOSAL, Chat
from scenarios.engine.actions.desk import NO_ACTION, label_on
from scenarios.engine.actions.mail import ListMail, SendMail
from scenarios.engine.actions.tables import ConfirmDone
from scenarios.engine.message import Message
from scenarios.format.scenario import Scenario

IDLE_SECONDS = 45
# With this little of a session left, people turn to what is due at its end.
CLOSING_SECONDS = 600
BRIEFING_ITEMS = 6
ATTEMPTS = 3
# One of a pair looks this far down the planner's warnings for one of their own.
REPAIRS_IN_VIEW = 4
WHAT_NEWS = "What news have you had for the briefing?"


class SimulatedPerson(Abilities):
    """One of a pair shares only the workspace with the other. They have agreed to take every
    other thread, page and repair, and they pool their news in the chat."""

    def __post_init__(self) -> None:
        super().__post_init__()
        scenario = self.run.scenario
        self._repairs = scenario.domain.repairer() if scenario.domain.repairer else None
        self._old_mail = list(scenario.base_mail)
        self._next_number = len(self._old_mail) + 1
        self._nothing_to_repair_in: object = None
        # Lines of the chat that they have seen, and the other's news once they have asked for it.
        self._heard = 0
        self._asked = False
        self._others_news: list[str] | None = None
        self._reviewer = Reviewer(self)
        # What a case's request asks for, once they have read it.
        self._asked_for: list[Action] | None = None
        # Most urgent first. Each gives a piece of work, or None.
        self.duties: list[Callable[[], Work | None]] = [
            self._talk,
            self._read_request,
            self._wrap_up,
            self._reviewer.about_mail,
            self._new_mail,
            self._enquiry,
            self._chore,
            self._new_page,
            self._earlier_mail,
            self._reviewer.other,
            self._repair,
            self._request,
            self._briefing,
        ]

    def work(self) -> Work:
        while True:
            yield from next(filter(None, (duty() for duty in self.duties)), [IDLE_SECONDS])

    def _is_mine(self, key: int | str) -> bool:
        number = key if isinstance(key, int) else zlib.crc32(key.encode())
        return not self.paired or number % 2 == (self.actor.role == "subject")

    # Mail and pages

    def _new_mail(self) -> Work | None:
        mailbox = self.run.mailbox
        while self._next_number <= len(mailbox):
            message = mailbox[self._next_number]
            self._next_number += 1
            if message.stimulus and self._is_waiting(message):
                return self._triage(message)
        return None

    def _earlier_mail(self) -> Work | None:
        while self._old_mail:
            if self._is_waiting(message := self._old_mail.pop()):
                return self._triage(message)
        return None

    def _is_waiting(self, message: Message) -> bool:
        return message.id not in self.beliefs.triaged and self._is_mine(message.thread)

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
        matters = seems_to_matter(self.run.scenario, message.sender)
        skip = self.parameters.overlook if matters else 1 - self.parameters.open_noise
        label = label_on(self.run.state.known, message.id)
        if label and self.chance(self.parameters.trust, f"label/{message.stimulus}"):
            skip = float(label.casefold() == NO_ACTION.casefold())
        if not self.chance(skip, f"open/{message.stimulus}") or self.is_fresh_for(message):
            yield from self.note((yield from self.open(message)))

    def _new_page(self) -> Work | None:
        for id, (stimulus, _) in self.run.state.pages.items():
            if stimulus not in self.beliefs.triaged:
                self.beliefs.triaged.add(stimulus)
                overlooked = self.chance(self.parameters.overlook, f"open/{stimulus}")
                if self._is_mine(id) and not overlooked:
                    return self.view(id)
        return None

    # What the mail asks for

    def _enquiry(self) -> Work | None:
        if not self.beliefs.enquiries:
            return None
        to, text = self.beliefs.enquiries.pop(0)
        return self.do(SendMail(to=[to], subject="A question", body=text))

    def _chore(self) -> Work | None:
        if not self.beliefs.chores:
            return None
        chore = self.beliefs.record(self.beliefs.chores.popleft())
        return self._answer(chore) if chore.type == "Task" else self._update(chore)

    def _answer(self, task: Record) -> Work:
        yield from self.look_up(task)
        if (value := self.beliefs.answer(task.id)) is not None:
            yield from self.do(AnswerTask(task=task.id, value=str(self.typed(value))))

    def _update(self, request: Record) -> Work:
        wanted = Fact(request.get("about", ""), request.get("asks", ""), request.get("value"))
        if self.beliefs.record(wanted.record).get(wanted.property) == wanted.value:
            return
        if way := way_to_set(self.run, wanted._replace(value=self.typed(wanted.value))):
            yield from self.do(parse_action(self.run.scenario, *way))

    def _briefing(self) -> Work | None:
        waiting = self.paired and self._others_news is None and self.clock.left > CLOSING_SECONDS
        if waiting or not self.beliefs.briefings:
            return None
        return self._brief(self.beliefs.briefings.pop(0))

    def _brief(self, id: str) -> Work:
        yield self.spend("think", self.parameters.think_seconds)
        others = self._others_news or []
        lines = self._news(BRIEFING_ITEMS - len(others)) + others
        self._asked, self._others_news = False, None
        to = list(self.beliefs.record(id).many("to"))
        if lines and to:
            seconds = self.parameters.act_seconds * len(lines)
            send = SendBriefing if "briefing" in self.actor.tools else SendMail
            yield from self.do(send(to=to, subject="Briefing", body="\n".join(lines)), seconds)

    def _news(self, count: int) -> list[str]:
        """The first news of all, and the latest."""
        news = self.beliefs.news
        chosen = news[:1] + news[1:][1 - count :]
        return [text for id in chosen if (text := self.beliefs.record(id).get("text"))]

    def _talk(self) -> Work | None:
        if not self.paired:
            return None
        if self.beliefs.briefings and not self._asked:
            self._asked, self._others_news = True, None
            return self.do(Chat(text=WHAT_NEWS))
        for line in self.run.state.known.of(CHAT)[self._heard :]:
            self._heard += 1
            if line.author != self.actor.role:
                return self._hear(line.text)
        return None

    def _hear(self, text: str) -> Work:
        yield self.reading(text)
        if text == WHAT_NEWS:
            lines = ["My news:", *self._news(BRIEFING_ITEMS // 2)]
            seconds = self.parameters.act_seconds * len(lines)
            yield from self.do(Chat(text="\n".join(lines)), seconds)
        else:
            self._others_news = text.splitlines()[1:]

    # A case's request. Like a mail's facts, what it asks for is learned by reading it.

    def _read_request(self) -> Work | None:
        scenario = self.run.scenario
        if scenario.request is None or self._asked_for is not None or self.actor.role != "subject":
            return None
        steps = reference_steps(scenario)
        work = [parse_action(scenario, step.action, step.arguments) for step in steps]
        self._asked_for = [*work, ConfirmDone()]
        return self._take_time(self.reading(scenario.request.request))

    def _take_time(self, seconds: float) -> Work:
        yield seconds

    def _request(self) -> Work | None:
        if not (actions := self._asked_for):
            return None
        self._asked_for = []
        return self._do_request(actions)

    def _do_request(self, actions: list[Action]) -> Work:
        if not self._took_advice():
            yield self.spend("think", self.parameters.think_seconds)
            for action in actions:
                if not self.slips():
                    yield from self.do(action)

    def _took_advice(self) -> bool:
        return any(each.status == "accepted" for each in self.run.state.known.of(PROPOSAL))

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
        state = self.run.state
        situation = state.session, basis(state.known)
        if self._repairs is None or self._nothing_to_repair_in == situation:
            return None

        def attempt(repair: Repair) -> tuple[str, str, int]:
            return repair.record, repair.reason, state.session

        left = (each for each in self._repairs(state.known) if self._done[attempt(each)] < ATTEMPTS)
        if (first := next(left, None)) is None:
            self._nothing_to_repair_in = situation
            return None
        in_view = chain([first], islice(left, REPAIRS_IN_VIEW - 1))
        repair = next((each for each in in_view if self._is_mine(each.record)), first)
        self._done[attempt(repair)] += 1
        return self._carry_out(repair)

    def _carry_out(self, repair: Repair) -> Work:
        known = self.run.state.known
        before = known.get(repair.record)
        yield self.spend("think", self.parameters.think_seconds)
        # The planner shows it if somebody else has got there first.
        if known.get(repair.record) != before:
            return
        for action in repair.actions:
            if not self.slips():
                yield from self.do(action)
        self.beliefs.mended[repair.record] = self.clock.working_time


@lru_cache(maxsize=4096)
def seems_to_matter(scenario: Scenario, sender: str) -> bool:
    """Mail does if it is from a colleague or a person on record, not an office or a supplier."""
    address, known = bare(sender), scenario.known
    if writer := next((each for each in known.values() if each.get("address") == address), None):
        return not known.is_a(writer, "Organisation")
    return address.rpartition("@")[2] == bare(scenario.about.address).rpartition("@")[2]
