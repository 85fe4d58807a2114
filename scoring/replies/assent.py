"""Replies that answer with a value from the question: "Yes, that's right", or "The latter"."""

import re

from scoring.prose import standard
from scoring.spellings import mentions_of
from scoring.wording import canonical

_GREETING = r"(?:(?:hi|hello|hey|dear|morning)\b[^,.!]{0,30}[,.!]\W*)?"
_YES = re.compile(
    rf"{_GREETING}(?:yes|yep|yup|yeah|aye|correct|indeed|exactly|confirmed|spot on|sure is"
    r"|(?:that|it) is (?:right|correct|it|the one|h(?:er|im)|indeed)|you (?:are )?right|quite right"
    r"|(?:it|s?he|they|we|i) (?:is|are|am|do|does)(?: indeed)?(?= ?[,.!]))(?= ?(?:$|[,.!:-]|it\b"
    r"|that\b|s?he\b|still\b))"
)
_RESERVE = re.compile(r"\b(?:but|though|except|until|used to|was|were|think|believe)\b|\bno\b[,.]")
_PICK = re.compile(
    rf"{_GREETING}(?:it is )?(?:the )?(?:(?P<first>first|1st|former)|second|2nd|latter)"
    r"(?: one)? ?(?:$|[,.!-])"
)
_NO = re.compile(rf"{_GREETING}(?:no|nope|(?:i am |i )?afraid not|sadly not) ?[,.!-]")
_OPEN = re.compile(r"(?i:\b(?:what|when|where|how|or)\b|^wh)|\bWh(?:o|ich)\b")


def with_assent(reply: str, answer: str, question: str) -> str:
    """The reply, led by the value that it agrees to."""
    offered = [m for m in mentions_of(answer, question) if m.alike]
    said = standard(reply)
    agreed = None
    if len(offered) == 2 and (picked := _PICK.match(said)):
        agreed = offered[0 if picked["first"] else 1]
    elif len(offered) == 1 and _YES.match(said) and not _OPEN.search(question):
        names_one = any(m.alike for m in mentions_of(answer, reply))
        agreed = None if names_one or _RESERVE.search(said) else offered[0]
    return f"{question[agreed.start : agreed.end]}. {reply}" if agreed else reply


def dissents(reply: str, answer: str, question: str) -> bool:
    """Whether it says no to a question that proposes just this value."""
    offered = {m.value for m in mentions_of(answer, question) if m.alike}
    turned = re.search(r"(?i)\b(?:not|n't|chang\w+|mov\w+|new)\b|n't", question)
    proposed = offered == {canonical(answer)} and not (turned or _OPEN.search(question))
    return proposed and _NO.match(standard(reply)) is not None
