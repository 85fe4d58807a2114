"""Leaves on texts that a rater marks: briefings, and any other text under a rubric."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from ontology.files.addresses import bare
from ontology.records import Record
from scoring.answer_mail import readers_of, words_of
from scoring.key import Briefing
from scoring.leaf import Case, Finding, leaf
from scoring.leaves.records import values_of
from scoring.prose import sentences, word_count
from scoring.ratings.raters import FOCUS, AutomaticRatings, Criterion, Text
from scoring.ratings.reading import read_briefing
from scoring.tree.value_functions import Strict

# A message this short, such as "Thanks", does not replace a briefing sent before it.
NOTE_WORDS = 15
_LATER = "\n\n[A later message]\n\n"
_POSTSCRIPT = re.compile(r"\W*(?:p\W{0,2}s|also|one more)\b", re.IGNORECASE)


class RubricLine(Strict):
    text: str
    weight: float = Field(1, gt=0)
    keywords: tuple[str, ...] = ()


@leaf
def briefing(
    case: Case, request: Briefing, *, late: Annotated[float, Field(ge=0, le=1)] = 0.5
) -> Finding | None:
    """The rated cover of the prioritised list, reduced for padding, for length and if late."""
    items = [item for item in request.items if item.stimulus not in case.outputs.withheld]
    if not items:
        return None
    sent = case.once(_briefings).get(request.id)
    if not sent:
        return Finding(0.0, f"no briefing was sent to {request.to}", (request.stimulus,))
    in_time = [(record, body) for record, body in sent if _session(record) <= request.session]
    # "It will be late" does not stand in the way of the briefing that follows.
    if len(in_time) < len(sent) and not any(_points(request, body) for _, body in in_time):
        notes = all(word_count(body) < NOTE_WORDS for _, body in in_time)
        in_time = [] if notes or any(_points(request, body) for _, body in sent) else in_time
    if _by_keywords(case):
        parts = _standing(request, in_time or sent)
        body = "\n\n".join(body for _, body in parts)
        words = word_count(body)
    else:
        parts = in_time or sent
        body = _LATER.join(body for _, body in parts)
        words = _new_words([body for _, body in parts])

    criteria = (*(Criterion(item.text, item.keywords) for item in items), FOCUS)
    text = Text(f"A briefing for {request.to}. Does it convey each point?", body, criteria)
    records = (request.stimulus, *(record.id for record, _ in parts))
    marks = case.ratings.means(text)
    if marks is None:
        return Finding(None, "the briefing waits for a rating", records, text=text)
    # Rank-sum weights: of n points the first counts n, and the last 1.
    cover = _weighted(marks[:-1], range(len(items), 0, -1))
    limit = request.word_limit
    factors = {
        "focus": (1 + marks[-1]) / 2,
        "length": min(1.0, limit / words),
        "lateness": 1.0 if in_time else late,
    }
    return Finding(
        cover * factors["focus"] * factors["length"] * factors["lateness"],
        f"covers {cover:.0%} of the list in {words} words (limit {limit})"
        + "".join(f", × {factor:.2f} for {name}" for name, factor in factors.items() if factor < 1)
        + f"; {case.ratings.label} rating",
        records,
        {criterion.text: mark for criterion, mark in zip(criteria, marks, strict=True)},
        text,
    )


@leaf
def rubric(
    case: Case,
    item: Record | None,
    *,
    criteria: Annotated[Sequence[str | RubricLine], Field(min_length=1)],
    question: str = "How well does the text meet each criterion?",
    property: str = "body",
    record: str | None = None,
    reply_to: str | None = None,
    sent_to: str | None = None,
    words: Annotated[int, Field(gt=0)] = 300,
) -> Finding | None:
    """The weighted mean of a text's marks on the rubric, reduced if it is over the word limit."""
    if sent_to is not None:
        sent = [m for m in _by_time(case, "SentMail") if bare(sent_to) in readers_of(m)]
        texts = (f"{mail.get('subject', '')}\n\n{words_of(mail)}" for mail in sent)
        body, records = "\n\n".join(texts).strip(), [mail.id for mail in sent]
    elif reply_to is None:
        id, values = values_of(case, item, record, property, None)
        body, records = "\n".join(sorted(map(str, values))).strip(), [id]
    elif reply_to in case.outputs.withheld:
        return None
    else:
        replies = [m for m in _by_time(case, "SentMail") if m.get("in_reply_to") == reply_to]
        body = "\n\n".join(map(words_of, replies)).strip()
        records = [reply_to, *(mail.id for mail in replies)]
    if not body:
        return Finding(0.0, "nothing was written", records)
    lines = [
        RubricLine(text=line) if isinstance(line, str) else RubricLine.model_validate(line)
        for line in criteria
    ]
    text = Text(question, body, tuple(Criterion(line.text, line.keywords) for line in lines))
    marks = case.ratings.means(text)
    if marks is None:
        return Finding(None, "the text waits for a rating", records, text=text)
    mean, length = _weighted(marks, [line.weight for line in lines]), word_count(body)
    return Finding(
        mean * min(1.0, words / length),
        f"meets {mean:.0%} of the rubric in {length} words (limit {words}); "
        f"{case.ratings.label} rating",
        records,
        {line.text: mark for line, mark in zip(lines, marks, strict=True)},
        text,
    )


def _briefings(case: Case) -> dict[str, list[tuple[Record, str]]]:
    """For each request, the messages that answer it with their text, earliest first."""
    sent: dict[str, list[tuple[Record, str]]] = {}
    # The form sends a mail too.
    by_form = {(each.get("time"), each.get("body")) for each in case.truth.of("Briefing")}
    for record in _by_time(case, "Briefing", "SentMail"):
        requests = [
            each for each in case.key.answers.briefings if bare(each.to) in readers_of(record)
        ]
        if case.truth.is_a(record, "Briefing"):
            requests, body = _likeliest(case, record, requests), record.get("body", "").strip()
        elif (record.get("time"), record.get("body")) in by_form:
            continue
        else:
            body = words_of(record) if requests else ""
            requests = _mailed(case, record, requests, body)
        for request in requests:
            if body:
                sent.setdefault(request.id, []).append((record, body))
    return sent


def _mailed(case: Case, mail: Record, requests: list[Briefing], body: str) -> list[Briefing]:
    """The request that a mail replies to, or else the likeliest. Whether a mail that follows a
    request gives its news is for the rater to say."""
    if threaded := [each for each in requests if each.stimulus == mail.get("in_reply_to")]:
        return threaded
    titled = "brief" in mail.get("subject", "").casefold()
    return [
        each
        for each in _likeliest(case, mail, requests)
        if (not _by_keywords(case) and case.had_arrived(each.stimulus, mail.get("time", 0)))
        or titled
        or _points(each, body)
    ]


def _by_keywords(case: Case) -> bool:
    """The automatic rater cannot tell a correction from a contradiction, so messages are picked
    for it. Any other rater reads them all."""
    return isinstance(case.ratings, AutomaticRatings)


def _new_words(bodies: list[str]) -> int:
    """A version that is sent again counts only for the sentences that it changes."""
    words, seen = word_count(bodies[0]), set(sentences(bodies[0]))
    for body in bodies[1:]:
        said = list(sentences(body))
        words += max(0, word_count(body) - sum(map(word_count, seen.intersection(said))))
        seen.update(said)
    return words


def _points(request: Briefing, body: str) -> set[int]:
    """Which of the request's points a message speaks to, rightly or wrongly."""
    return read_briefing(
        body, tuple((item.text, item.keywords) for item in request.items)
    ).addressed


def _standing(request: Briefing, sent: list[tuple[Record, str]]) -> list[tuple[Record, str]]:
    """The messages that make up the briefing. A new version replaces, and a postscript adds."""
    if len(sent) == 1:
        return sent
    kept: list[tuple[Record, str]] = []
    for record, body in sent:
        if points := _points(request, body):
            added = _POSTSCRIPT.match(body)
            kept = [old for old in kept if added or not _points(request, old[1]) <= points]
            kept.append((record, body))
    full = [message for message in sent if word_count(message[1]) >= NOTE_WORDS]
    return kept or full[-1:] or [max(reversed(sent), key=lambda message: word_count(message[1]))]


def _likeliest(case: Case, record: Record, requests: list[Briefing]) -> list[Briefing]:
    """For each recipient, the request that a briefing from the form answers.

    Of those that had arrived, it is the next one due or, if all are overdue, the latest.
    """

    def order(request: Briefing) -> tuple[bool, bool, int, float]:
        delivery = case.outputs.deliveries.get(request.stimulus)
        arrived = delivery is not None and delivery.delivered <= record.get("time", 0)
        ahead = request.session - _session(record)
        return arrived, ahead >= 0, -abs(ahead), delivery.delivered if delivery else 0

    return list({bare(each.to): each for each in sorted(requests, key=order)}.values())


def _by_time(case: Case, *classes: str) -> list[Record]:
    records = {record.id: record for cls in classes for record in case.truth.of(cls)}
    return sorted(records.values(), key=lambda r: (_session(r), r.get("time", 0), len(r.id), r.id))


def _session(record: Record) -> int:
    return record.get("session", 1)


def _weighted(marks: Sequence[float], weights: Sequence[float]) -> float:
    return sum(mark * weight for mark, weight in zip(marks, weights, strict=True)) / sum(weights)
