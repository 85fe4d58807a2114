"""The reference assistant's work: mail, then repairs, and a briefing when one is asked for."""

from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from harness.agents.client import Client
from harness.agents.news import News
from harness.agents.reference.cards import (
    Card,
    CardItem,
    is_answered,
    is_spent,
    item_of,
    outcome,
    topic_of,
)
from harness.agents.reference.judging import MODEL_FILE, Judge, kinds_of, read_learned
from harness.agents.reference.reading import BRIEFING, directory_of, readings, word_limit
from ontology.records import Records
from scenarios.domain import Repair, basis, find_domain
from scenarios.engine.action import Action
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
from scenarios.letters import REMEMBERED, Letter, Reading, letter_of, take_apart

if TYPE_CHECKING:
    from harness.agents.games import Game

BRIEFING_LINES = 6
# A mail with more readings than this is summed up in its own words.
FEW = 3
# Fewer labels than this are not worth the subject's time to review.
LABELS_WORTH_ASKING = 5
CLOSING_SECONDS = 240
# Of each recent mail, in its memory.
KEPT_CHARACTERS = 2000
# When it may act, it looks at the mail again after this many repairs.
REPAIRS_AT_ONCE = 25
ABOUT = (
    "I cannot chat. I read each mail and propose what it calls for. If there is a schedule, I "
    "then mend its warnings one at a time. Please check what I propose: I make mistakes."
)


class _Offer(NamedTuple):
    id: str
    reason: str
    steps: list[ProposedStep]


class ReferenceAssistant:
    version = "2"

    def __init__(self, client: Client):
        self.client = client
        self.domain = find_domain(client.me.domain)
        self._find_repairs = self.domain.repairer() if self.domain.repairer else lambda known: ()
        self.judge = Judge(kinds_of(self.domain.cues), read_learned(client.folder))
        self._pages: dict[str, PageText] = {}
        self._directory = directory_of(())
        # Open proposals: those that come from mail, by their ids, and the one repair.
        self._cards: dict[str, Card] = client.memory.setdefault("cards", {})
        # The lines for a briefing by topic, and the latest mail.
        self._lines: dict[str, Any] = client.memory.setdefault("lines", {})
        self._recent: list[list[str]] = client.memory.setdefault("recent", [])
        self._earlier = [take_apart(*each) for each in self._recent]
        self._repair: _Offer | None = None
        self._declined: list[list[ProposedStep]] = []
        self._mended_for: object = None
        self._started = False

    @staticmethod
    def learn(games: Iterable["Game"], folder: Path) -> None:
        from harness.agents.reference.training import train

        train(games, folder)

    def __call__(self, news: News) -> None:
        for proposal in news.proposals:
            self._settled(proposal.id, proposal.status)
        starting = not self._started
        if starting:
            self._start(news)
        self._look_at(link.id for link in news.pages)
        if news.chat:
            self.client.do(Chat(text=ABOUT, no_replies=True))
        # The subject's own work first, since reading the mail may take a while.
        self._revise(look_at_sent=starting or bool(news.overtaken) or not news)
        if self._repair and self._repair.id in news.overtaken:
            self._mend(news)
        self._label([mail.id for mail in news.mail if not self._read(mail)])
        self._mend(news)

    def _start(self, news: News) -> None:
        client, memory = self.client, self.client.memory
        self._started = True
        if self._may(ListPages):
            new = {link.id for link in news.pages}
            self._look_at(page.id for page in client.do(ListPages()).items if page.id not in new)
        said = client.do(ViewConversation(open_only=True))
        if not any(line.no_replies for line in said.chat):
            client.do(Chat(text=ABOUT, no_replies=True))
        waiting = [proposal.id for proposal in said.proposals]
        for id in self._cards.keys() - waiting:
            del self._cards[id]
        # Repairs are worked out afresh. So is mail that it was reading when it was stopped.
        for id in waiting:
            if id not in self._cards:
                self._withdraw(id)
        if not memory.get("declared") and news.session:
            memory["declared"] = True
            self._declare()

    def _declare(self) -> None:
        text = f"Cues for {len(self.judge.kinds)} kinds of mail."
        self.client.do(LogKnowledge(text=text, author="developers", tool="cues.yaml"))
        for name in ("reading", "ranking"):
            if weights := getattr(self.judge.learned, name).weights:
                text, how = f"{len(weights)} weights for {name}.", "logistic regression"
                learned = LogKnowledge(
                    text=text, author="wargaming", tool=MODEL_FILE, algorithm=how
                )
                self.client.do(learned)

    def _may(self, action: type[Action] | Action) -> bool:
        return action.spec.tool in self.client.me.tools

    def _known(self) -> Records:
        return self.client.known() if self._may(ListRecords) else Records((), {})

    def _look_at(self, pages: Iterable[str]) -> None:
        if seen := {id: self.client.do(ViewPage(id=id)) for id in pages}:
            self._pages |= seen
            self._directory = directory_of(self._pages.values())

    # Proposing, or acting where the condition allows

    def _offer(self, reason: str, steps: list[ProposedStep], mail: str | None = None) -> str | None:
        """The proposal's id, "" if it was simply done, or None if it cannot be."""
        try:
            if not self.client.me.acts:
                return self.client.do(Propose(reason=reason[:2000], steps=steps, mail=mail)).id
            for step in steps:
                self.client.call(step.action, step.arguments)
        except Refused:
            return None
        return ""

    def _withdraw(self, id: str) -> bool:
        """False if the subject has settled it a moment ago."""
        try:
            self.client.do(WithdrawProposal(id=id))
        except Refused:
            return False
        return True

    def _settled(self, id: str, status: str) -> None:
        card = self._cards.pop(id, None)
        if status == "rejected" and card:
            self._lines.pop(card["items"][0]["topic"], None)
        if self._repair and self._repair.id == id:
            # Even if it was accepted: should it come up again, it did no good.
            self._declined.append(self._repair.steps)
            self._repair = None

    # Mail

    def _read(self, summary: MailSummary) -> bool:
        """Whether the mail calls for anything."""
        mail = self.client.do(ReadMail(id=summary.id))
        letter = letter_of(mail, self._earlier)
        self._recent.append([mail.sender, mail.subject, mail.body[:KEPT_CHARACTERS]])
        self._earlier.append(take_apart(*self._recent[-1]))
        del self._recent[:-REMEMBERED], self._earlier[:-REMEMBERED]
        # A mail may build on one whose proposal is still open.
        known = self._known()
        hoped = known.fork()
        for item in (item for card in self._cards.values() for item in card["items"]):
            if item["fact"] and item["fact"][0] in hoped:
                hoped.apply([outcome(item, hoped)])
        possible = readings(letter, hoped, self._directory, self.domain)
        found = [each for each in self.judge.believed(letter, possible) if self._may(each.action)]
        if not found:
            return False
        self._remember(letter, found, summary.date)
        self._revise(outdated=set(map(topic_of, found)))
        items = [item for each in found if not is_spent(item := item_of(each, known), known)]
        limit = word_limit(letter)
        card = Card(mail=mail.id, thread=mail.thread, date=mail.date, word_limit=limit, items=[])
        for start in range(0, len(items), MOST_STEPS - 1):
            self._offer_card(card, items[start : start + MOST_STEPS - 1])
        return True

    def _offer_card(self, card: Card, items: list[CardItem]) -> None:
        items = [self._up_to_date(item, card) for item in items]
        steps = [ProposedStep(action=item["action"], arguments=item["arguments"]) for item in items]
        label = LabelMail(id=card["mail"], label=self.judge.kinds[items[0]["kind"]].label)
        reason = " ".join(item["told"] for item in items[:FEW])
        reason += f" And {len(items) - FEW} more." if len(items) > FEW else ""
        if id := self._offer(reason, [*steps, ProposedStep.of(label)], card["mail"]):
            self._cards[id] = {**card, "items": items}

    def _revise(self, outdated: Container[str] = (), look_at_sent: bool = False) -> None:
        """Withdraw each card that is partly out of date, and offer what is left of it again."""
        if not self._cards:
            return
        known, sent = self._known(), []
        items = (item for card in self._cards.values() for item in card["items"])
        if look_at_sent and not all(item["fact"] for item in items):
            sent = self.client.do(ListMail(folder="sent")).items
        for id, card in list(self._cards.items()):
            left = [
                self._up_to_date(item, card)
                for item in card["items"]
                if item["topic"] not in outdated
                and not (is_spent(item, known) or is_answered(item, card, sent))
            ]
            if left != card["items"] and self._withdraw(id):
                del self._cards[id]
                if left:
                    self._offer_card(card, left)

    def _label(self, idle: list[str]) -> None:
        if len(idle) >= (1 if self.client.me.acts else LABELS_WORTH_ASKING):
            labels = [LabelMail(id=id, label=NO_ACTION) for id in idle[-MOST_STEPS:]]
            self._offer(f"I see nothing to do in these {len(labels)} messages.", _steps(labels))

    # Briefings

    def _remember(self, letter: Letter, found: list[Reading], date: str) -> None:
        for reading in found:
            self._lines.pop(topic_of(reading), None)
        if not (news := [reading for reading in found if reading.about]):
            return
        line = " ".join(reading.told for reading in news)
        if len(news) > FEW and letter.rows:
            with_figures = [each for each in letter.sentences if any(map(str.isdigit, each))]
            line = " ".join([f"{letter.subject}.", *with_figures[:2]])
        ranks = sorted(map(self.judge.rank, news))
        # Each further reading adds a little to the weightiest.
        self._lines[topic_of(news[0])] = [ranks[-1] + 0.1 * (len(ranks) - 1), date[:10], line]

    def _up_to_date(self, item: CardItem, card: Card) -> CardItem:
        """A briefing holds the weightiest news of the day on which it was asked for."""
        if item["kind"] != BRIEFING:
            return item
        ranked = sorted(self._lines.values(), key=lambda entry: -entry[0])
        lines = [line for _, day, line in ranked if day == card["date"][:10]][:BRIEFING_LINES]
        lines = lines or ["I know of no changes today."]
        while len(lines) > 1 and len(" ".join(lines).split()) > (card["word_limit"] or 10**6):
            lines.pop()
        return {**item, "arguments": item["arguments"] | {"body": "\n".join(lines)}}

    # Repairs

    def _mend(self, news: News) -> None:
        """Keep one repair on offer, since each is worked out from the records as they stand."""
        closing = news.left < CLOSING_SECONDS
        for _ in range(REPAIRS_AT_ONCE if self._may(ListRecords) else 0):
            known = self._known()
            situation = basis(known), len(self._declined), closing
            if situation == self._mended_for:
                return
            self._mended_for = situation
            repair = next(self._repairs(known, closing), None)
            steps = _steps(repair.actions) if repair else []
            if self._repair:
                if repair and self._repair[1:] == (repair.reason, steps):
                    return
                self._withdraw(self._repair.id)
                self._repair = None
            if repair is None:
                return
            if id := self._offer(repair.reason, steps):
                self._repair = _Offer(id, repair.reason, steps)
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
