"""What the assistant has proposed about mail, in a form that its memory holds over a restart."""

from collections.abc import Iterable
from typing import Any, TypedDict

from ontology.records import Fact, Records
from scenarios.engine.actions.assistant import ProposedStep
from scenarios.engine.actions.mail import MailSummary
from scenarios.engine.actions.records import NoteFact
from scenarios.letters import Reading


class CardItem(TypedDict):
    kind: str
    topic: str
    told: str
    action: str
    arguments: dict[str, Any]
    # The record, property and value that it sets, and what stood there when it was proposed.
    fact: list[Any]
    before: list[str]


class Card(TypedDict):
    """One proposal, and the mail that it comes from."""

    mail: str
    thread: str
    date: str
    word_limit: int | None
    items: list[CardItem]


def topic_of(reading: Reading) -> str:
    return "/".join(reading.topic or reading.slot)


def item_of(reading: Reading, known: Records) -> CardItem:
    step, fact = ProposedStep.of(reading.action), reading.fact
    return CardItem(
        kind=reading.kind,
        topic=topic_of(reading),
        told=reading.told,
        action=step.action,
        arguments=step.arguments,
        fact=list(fact or ()),
        before=_values(known[fact.record].get(fact.property)) if fact else [],
    )


def outcome(item: CardItem, known: Records) -> Fact:
    """What would hold if an item that sets a fact were accepted now."""
    return NoteFact(**item["arguments"]).fact(known) if _is_partial(item) else Fact(*item["fact"])


def is_spent(item: CardItem, known: Records) -> bool:
    """Whether it would change nothing, or overwrite what the subject has since put there."""
    if not item["fact"]:
        task = item["arguments"].get("task")
        return any(answer.get("task") == task for answer in known.of("Answer") if task)
    if item["fact"][0] not in known:
        return True
    id, name, value = outcome(item, known)
    now = _values(known[id].get(name))
    return now == _values(value) or (now != item["before"] and not _is_partial(item))


def is_answered(item: CardItem, card: Card, sent: Iterable[MailSummary]) -> bool:
    """Whether the subject has written the mail that it would send."""
    to = () if item["kind"] == "answer" else item["arguments"].get("to", ())
    return not item["fact"] and any(
        mail.thread == card["thread"]
        or (mail.date >= card["date"] and any(each in " ".join(mail.to) for each in to))
        for mail in sent
    )


def _is_partial(item: CardItem) -> bool:
    """It adds or removes one value, and so overwrites nothing."""
    return "mode" in item["arguments"]


def _values(value: Any) -> list[str]:
    return sorted(map(str, value if isinstance(value, list | tuple) else filter(None, [value])))
