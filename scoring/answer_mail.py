"""What a subject's mail says: its own words, and any `<answer task="ID">TEXT</answer>`."""

import html
import re
from collections.abc import Iterator, Sequence

from ontology.files.addresses import bare
from ontology.records import Record
from scoring.key import Task
from scoring.wording import canonical, plain, straight

_QUOTED = re.compile(
    r"^(?:On [^\n]{1,200}(?:\n[^\n]{0,100})?wrote:\s*\n)?[ \t]*>[^\n]*\n?"
    r"|^(?:-{2,} ?Original Message ?-{2,}|-- $).*"
    # Outlook quotes under bare headers. A memo's own headers come first, with nothing above.
    r"|(?<=[\n_]\n)From: [^\n]*\n(?:Sent|Date): [^\n]*\nTo: .*",
    re.MULTILINE | re.DOTALL,
)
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


def answers_in(body: str, markup: str = "") -> Iterator[tuple[str, str]]:
    """Each (task, answer) in a mail's text or, if that holds none, in its HTML.

    Quoted lines count, since people fill in the pattern where it stands.
    """
    found = list(_answers(body)) or list(_answers(html.unescape(body)))
    return iter(found) if found or not markup else _answers(_text_of(markup))


def task_named(reference: str, tasks: Sequence[Task]) -> Task | None:
    """`Q-58224` may be written `q58224`, `ref. Q 58224` or, if that tells it apart, `58224`."""

    def compact(text: str) -> str:
        return re.sub(r"^ref(?:erence)?\b|[\W_]", "", plain(text))

    def figures(text: str) -> str:
        return re.sub(r"^\D+(?=\d)", "", compact(text))

    exact = [task for task in tasks if task.id.casefold() == reference.casefold()]
    wanted = compact(reference)
    found = exact or [task for task in tasks if wanted in (compact(task.id), figures(task.id))]
    return found[0] if len(found) == 1 else None


def own_words(body: str, markup: str | None = None) -> str:
    """A mail without what it quotes or its signature, which would also unblind a rater."""
    text = body or _text_of((markup or "").partition("<blockquote")[0])
    return _QUOTED.sub("", text.replace("\r\n", "\n")).strip()


def words_of(mail: Record) -> str:
    return own_words(mail.get("body", ""), mail.get("html"))


def readers_of(mail: Record) -> set[str]:
    return {bare(each) for each in (*mail.many("to"), *mail.many("cc"))}


def _text_of(markup: str) -> str:
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", markup)))


def _answers(text: str) -> Iterator[tuple[str, str]]:
    for task, answer in _ANSWER.findall(_QUOTE_MARKS.sub("", straight(text))):
        literal = _CDATA.fullmatch(answer)
        answer = literal[1] if literal else html.unescape(_LINK_TARGET.sub("", answer))
        if canonical(answer):  # The bare pattern, quoted from the task's mail, is no answer.
            yield html.unescape(task).strip().strip("\"'").strip(), " ".join(answer.split())
