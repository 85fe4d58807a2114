"""The XML in which background tasks are answered by mail: `<answer task="ID">TEXT</answer>`."""

import html
import re
from collections.abc import Iterator

from scoring.wording import canonical, straight

_QUOTE_MARKS = re.compile(r"^(?:[ \t]*>)+", re.MULTILINE)
# Bounded repeats keep the search linear on a mail full of unclosed tags.
_ANSWER = re.compile(
    r"""<\s{0,9}answer\s{1,80}task\s{0,9}=([^<>]{1,200})>((?:(?!<\s{0,9}answer\b).){0,2000}?)"""
    r"<\s{0,9}/\s{0,9}answer\s{0,9}>",
    re.IGNORECASE | re.DOTALL,
)
_BREAK = re.compile(r"</?(?:br|p|div|li|tr|td|blockquote)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"<(?!/?answer\b)[a-z/!][^<>]*>", re.IGNORECASE)
_CDATA = re.compile(r"\s*<!\[CDATA\[(.*)\]\]>\s*", re.DOTALL)
# Outlook writes a link's target after its text.
_LINK_TARGET = re.compile(r"(?<=\S) ?<(?:mailto|tel|https?):[^<>]*>")


def answer_xml(task: str, text: str = "...") -> str:
    """An answer to mail. Without `text`, the pattern that the task's own mail shows."""
    return f'<answer task="{html.escape(task)}">{html.escape(text, quote=False)}</answer>'


def answers_in(body: str, markup: str = "") -> Iterator[tuple[str, str]]:
    """Each (task, answer) in a mail's text or, if that holds none, in its HTML.

    Quoted lines count, since people fill in the pattern where it stands.
    """
    found = list(_answers(body)) or list(_answers(html.unescape(body)))
    return iter(found) if found or not markup else _answers(text_of(markup))


def text_of(markup: str) -> str:
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", markup)))


def _answers(text: str) -> Iterator[tuple[str, str]]:
    for task, answer in _ANSWER.findall(_QUOTE_MARKS.sub("", straight(text))):
        literal = _CDATA.fullmatch(answer)
        answer = literal[1] if literal else html.unescape(_LINK_TARGET.sub("", answer))
        if canonical(answer):  # The bare pattern, quoted from the task's mail, is no answer.
            yield html.unescape(task).strip().strip("\"'").strip(), " ".join(answer.split())
