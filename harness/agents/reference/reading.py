"""What a mail might mean in any scenario: a question to look up, or a request for a briefing."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ontology.records import Records
from scenarios.domain import Domain
from scenarios.engine.action import Action
from scenarios.engine.actions.answers import AnswerTask, SendBriefing
from scenarios.engine.actions.mail import SendMail
from scenarios.engine.actions.web import PageText
from scenarios.letters import Letter, Reading, flags, in_digits
from scenarios.name_finding import in_full

BRIEFING = "briefing"
_TASK = re.compile(r"""<answer\s+task=["“']([^"”'\n]{1,120})["”']""")
_REFERENCE = re.compile(r"\b([A-Z]{1,3}-\d{3,12})\b")
_LIMIT = re.compile(r"(\d{2,4})[ -]words?\b")
_BRIEFING = re.compile(r"briefing|summar|report|\d[ -]words?\b", re.IGNORECASE)


class DirectoryCell(NamedTuple):
    page: str
    column: str
    value: str


# The cells of every table on the web, by the first cell of their row.
Directory = dict[str, list[DirectoryCell]]


def directory_of(pages: Iterable[PageText]) -> Directory:
    found: Directory = {}
    for page in pages:
        for table in re.findall(r"(?:^\|.*\n?){3,}", page.body, re.MULTILINE):
            headings, _, *rows = map(_cells, table.splitlines())
            for name, *values in rows:
                pairs = zip(headings[1:], values, strict=False)
                cells = [
                    DirectoryCell(page.title, column, value) for column, value in pairs if value
                ]
                if name:
                    found.setdefault(name, []).extend(cells)
    return found


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.strip().strip("|").split("|")]


def readings(letter: Letter, known: Records, directory: Directory, domain: Domain) -> list[Reading]:
    found = list(_answers(letter, directory))
    # With no way to read the news, it has nothing to put in a briefing.
    if domain.readings:
        found += [*_briefings(letter), *domain.readings(letter, known)]
    return found


def _answers(letter: Letter, directory: Directory) -> Iterator[Reading]:
    found = _TASK.search(letter.text) or _REFERENCE.search(letter.text)
    task, lower = found and found[1], letter.text.lower()
    if not task and "?" not in lower:
        return
    for name, *_ in in_full(letter.text, frozenset(directory))[0]:
        passage = next((each for each in letter.sentences if name in each), "")
        for page, column, value in directory[name]:
            tests = {
                "page named": page.lower() in lower,
                "column named": column.lower() in lower,
                "no reference": not task,
                "question": not task and "?" in passage,
            }
            told = f'Answer with "{value}": {column.lower()} of {name}, from "{page}".'
            action: Action
            if task:
                action = AnswerTask(task=task, value=value[:2000])
            else:
                subject = f"Re: {letter.subject}"[:900]
                action = SendMail(
                    to=[letter.sender], subject=subject, body=value, in_reply_to=letter.id
                )
            yield Reading(
                "answer", (task or letter.id, "answer"), told, action, passage, flags(tests)
            )


def _briefings(letter: Letter) -> Iterator[Reading]:
    passage = next(filter(_BRIEFING.search, (*letter.sentences, letter.subject)), None)
    if passage and letter.sender:
        cues = flags(
            {
                "word limit": word_limit(letter),
                "has a table": letter.rows,
                "called a briefing": "briefing" in letter.text.lower(),
            }
        )
        # Its body is written when it is proposed.
        action = SendBriefing(to=[letter.sender], body="...")
        told = f"Send {letter.sender} this briefing."
        yield Reading(BRIEFING, (letter.sender, BRIEFING), told, action, passage, cues)


def word_limit(letter: Letter) -> int | None:
    found = _LIMIT.search(in_digits(letter.text))
    return int(found[1]) if found else None
