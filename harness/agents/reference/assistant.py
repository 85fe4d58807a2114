"""The reference assistant's work: mail, then repairs, and a briefing when one is asked for."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from harness.agents.client import Client
from harness.agents.news import News
from harness.agents.reference.judging import MODEL_FILE, Judge, kinds_of, read_learned
from harness.agents.reference.reading import BRIEFING, directory_of, readings, word_limit
from ontology.records import Fact, Records
from scenarios.domain import Repair, basis, find_domain
from scenarios.engine.action import Action
from scenarios.engine.actions.answers import SendBriefing
from scenarios.engine.actions.assistant import (
    MOST_STEPS,
    Chat,
    Propose,
    ProposedStep,
    ViewConversation,
    WithdrawProposal,
)
from scenarios.engine.actions.desk import NO_ACTION, LabelMail
from scenarios.engine.actions.ledger import LogKnowledge
from scenarios.engine.actions.mail import ListMail, MailSummary, ReadMail
from scenarios.engine.actions.records import ListRecords
from scenarios.engine.actions.web import ListPages, PageText, ViewPage
from scenarios.engine.refusals import Refused
from scenarios.letters import Letter, Reading, letter_of

if TYPE_CHECKING:
    from harness.agents.games import Game

BRIEFING_LINES = 6
# A mail with more readings than this is summed up in its own words.
FEW = 3
# Fewer labels than this are not worth the subject's time to review.
LABELS_WORTH_ASKING = 5
CLOSING_SECONDS = 240
# When it may act, it looks at the mail again after this many repairs.
REPAIRS_AT_ONCE = 25
ABOUT = (
    "I cannot chat. I read each mail and propose what it calls for, then work through the "
    "schedule's warnings one at a time. Please check what I propose: I make mistakes."
)


class _Offer(NamedTuple):
    id: str
    steps: list[ProposedStep]


class ReferenceAssistant:
    version = "1"

    def __init__(self, client: Client):
        self.client = client
        self.domain = find_domain(client.me.domain)
        self._find_repairs = self.domain.repairer() if self.domain.repairer else lambda known: ()
        self.judge = Judge(kinds_of(self.domain.cues), read_learned(client.folder))
        self._pages: dict[str, PageText] = {}
        self._directory = directory_of(())
        # Open proposals: those that come from mail by their ids, and the one repair.
        self._asked: dict[str, list[Reading]] = {}
        # The thread of the request, for each briefing on offer.
        self._threads: dict[str, str] = {}
        self._repair: _Offer | None = None
        self._declined: list[list[ProposedStep]] = []
        self._mended_for: object = None
        self._started = False

    @staticmethod
    def learn(games: Iterable["Game"], folder: Path) -> None:
        from harness.agents.reference.training import train

        train(games, folder)

    def __call__(self, news: News) -> None:
        if not self._started:
            self._start(news)
        self._look_at(link.id for link in news.pages)
        for proposal in news.proposals:
            self._settled(proposal.id, proposal.status)
        if news.chat:
            self.client.do(Chat(text=ABOUT))
        idle = [mail.id for mail in news.mail if not self._read(mail)]
        self._label(idle)
        if self._may(ListRecords):
            self._withdraw_what_is_done()
            self._mend(closing=news.left < CLOSING_SECONDS)

    def _start(self, news: News) -> None:
        client, memory = self.client, self.client.memory
        self._started = True
        if self._may(ListPages):
            new = {link.id for link in news.pages}
            self._look_at(page.id for page in client.do(ListPages()).items if page.id not in new)
        for proposal in client.do(ViewConversation(open_only=True)).proposals:
            # A repair from before a break or a restart may be out of date.
            if proposal.mail is None:
                self._withdraw(proposal.id)
        if not memory.get("declared") and news.session:
            memory["declared"] = True
            self._declare()

    def _declare(self) -> None:
        text = f"Cues for {len(self.judge.kinds)} kinds of mail."
        self.client.do(LogKnowledge(text=text, author="developers", tool="cues.yaml"))
        for name in ("reading", "ranking"):
            if weights := getattr(self.judge.learned, name).weights:
                known = {
                    "author": "wargaming",
                    "tool": MODEL_FILE,
                    "algorithm": "logistic regression",
                }
                self.client.log_knowledge(text=f"{len(weights)} weights for {name}.", **known)

    def _may(self, action: type[Action] | Action) -> bool:
        return action.spec.tool in self.client.me.tools

    def _known(self) -> Records:
        return self.client.known() if self._may(ListRecords) else Records((), {})

    def _look_at(self, pages: Iterable[str]) -> None:
        if seen := {id: self.client.do(ViewPage(id=id)) for id in pages}:
            self._pages |= seen
            self._directory = directory_of(self._pages.values())

    # Proposing, or acting where the condition allows

    def _offer(self, reason: str, actions: Sequence[Action], mail: str | None = None) -> str | None:
        """The proposal's id, "" if it was simply done, or None if it cannot be."""
        try:
            if not self.client.me.acts:
                steps = _steps(actions)
                return self.client.do(Propose(reason=reason[:2000], steps=steps, mail=mail)).id
            for action in actions:
                self.client.do(action)
        except Refused:
            return None
        return ""

    def _withdraw(self, id: str) -> None:
        # The subject may have settled it a moment ago.
        with suppress(Refused):
            self.client.do(WithdrawProposal(id=id))

    def _settled(self, id: str, status: str) -> None:
        found = self._asked.pop(id, [])
        if status == "rejected" and found:
            self.client.memory.get("lines", {}).pop(_topic(found), None)
        if self._repair and self._repair.id == id:
            # Even if it was accepted: should it come up again, it did no good.
            self._declined.append(self._repair.steps)
            self._repair = None

    # Mail

    def _read(self, summary: MailSummary) -> bool:
        """Whether the mail calls for anything."""
        letter = letter_of(self.client.do(ReadMail(id=summary.id)))
        possible = readings(letter, self._known(), self._directory, self.domain)
        found = [each for each in self.judge.believed(letter, possible) if self._may(each.action)]
        if not found:
            return False
        slots = {reading.slot for reading in found}
        for id, earlier in list(self._asked.items()):
            if slots.issuperset(reading.slot for reading in earlier):
                del self._asked[id]
                self._withdraw(id)
        if news := [reading for reading in found if reading.about]:
            self._remember(letter, news, summary)
        for start in range(0, len(found), MOST_STEPS - 1):
            part = found[start : start + MOST_STEPS - 1]
            actions = [
                self._brief(letter, summary) if r.kind == BRIEFING else r.action for r in part
            ]
            label = LabelMail(id=summary.id, label=self.judge.kinds[part[0].kind].label)
            reason = " ".join(reading.told for reading in part[:FEW])
            reason += f" And {len(part) - FEW} more." if len(part) > FEW else ""
            if proposal := self._offer(reason, [*actions, label], summary.id):
                self._asked[proposal] = part
                if all(reading.kind == BRIEFING for reading in part):
                    self._threads[proposal] = summary.thread
        return True

    def _label(self, idle: list[str]) -> None:
        if len(idle) >= (1 if self.client.me.acts else LABELS_WORTH_ASKING):
            labels = [LabelMail(id=id, label=NO_ACTION) for id in idle[-MOST_STEPS:]]
            self._offer(f"I see nothing to do in these {len(labels)} messages.", labels)

    def _withdraw_what_is_done(self) -> None:
        known = self._known()

        def holds(fact: Fact | None) -> bool:
            return fact is not None and known.get(fact.record, {}).get(fact.property) == fact.value

        self._threads = {id: thread for id, thread in self._threads.items() if id in self._asked}
        sent = self.client.do(ListMail(folder="sent")).items if self._threads else []
        replied = {mail.thread for mail in sent}
        for id, found in list(self._asked.items()):
            if self._threads.get(id) in replied or all(holds(reading.fact) for reading in found):
                del self._asked[id]
                self._withdraw(id)

    # Briefings

    def _remember(self, letter: Letter, news: list[Reading], summary: MailSummary) -> None:
        line = " ".join(reading.told for reading in news)
        if len(news) > FEW and letter.rows:
            with_figures = [each for each in letter.sentences if any(map(str.isdigit, each))]
            line = " ".join([f"{letter.subject}.", *with_figures[:2]])
        ranks = sorted(map(self.judge.rank, news))
        # Each further reading adds a little to the weightiest.
        rank = ranks[-1] + 0.1 * (len(ranks) - 1)
        self.client.memory.setdefault("lines", {})[_topic(news)] = [rank, _day(summary), line]

    def _brief(self, letter: Letter, request: MailSummary) -> SendBriefing:
        """The weightiest news of the day on which it was asked for."""
        ranked = sorted(self.client.memory.get("lines", {}).values(), key=lambda entry: -entry[0])
        lines = [line for _, day, line in ranked if day == _day(request)][:BRIEFING_LINES]
        lines = lines or ["I know of no changes today."]
        while len(lines) > 1 and len(" ".join(lines).split()) > (word_limit(letter) or 10**6):
            lines.pop()
        return SendBriefing(to=[letter.sender], body="\n".join(lines))

    # Repairs

    def _mend(self, closing: bool) -> None:
        """Keep one repair on offer, since each is worked out from the records as they stand."""
        for _ in range(REPAIRS_AT_ONCE):
            known = self._known()
            situation = basis(known), len(self._declined), closing
            # The repair on offer is looked at again once the facts on offer are settled.
            waiting = any(reading.about for found in self._asked.values() for reading in found)
            if situation == self._mended_for or (waiting and self._repair):
                return
            self._mended_for = situation
            repair = next(self._repairs(known, closing), None)
            steps = _steps(repair.actions) if repair else []
            if self._repair:
                if self._repair.steps == steps:
                    return
                self._withdraw(self._repair.id)
                self._repair = None
            if repair is None:
                return
            if id := self._offer(repair.reason, repair.actions):
                self._repair = _Offer(id, steps)
                return
            self._declined.append(steps)

    def _repairs(self, known: Records, closing: bool) -> Iterator[Repair]:
        domain = self.domain
        if closing and domain.wrap_up and (last := tuple(domain.wrap_up(known))):
            found: Iterable[Repair] = [Repair("", "The session is nearly over.", last)]
        else:
            found = self._find_repairs(known)
        for repair in found:
            steps = _steps(repair.actions)
            # A step with no arguments, such as publishing, is new work each time.
            fresh = steps not in self._declined or not any(step.arguments for step in steps)
            if fresh and all(map(self._may, repair.actions)):
                yield repair


def _steps(actions: Iterable[Action]) -> list[ProposedStep]:
    return [ProposedStep.of(action) for action in actions]


def _day(mail: MailSummary) -> str:
    return mail.date[:10]


def _topic(found: list[Reading]) -> str:
    return "/".join(found[0].slot)
