"""Finding a subject in the files that were made from a study, and taking them out."""

import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from harness.data.names import decoded
from harness.data.scrubbing import Scrubber
from ontology.files.drafts import replacing
from ontology.files.errors import InputError
from ontology.files.tables import read_grid, write_table
from ontology.files.text import decode

TABLES = (".csv", ".tsv")
LINES = (".jsonl", ".txt", ".md", ".log")
# What a command can make again.
PAGES = (".html", ".svg", ".owl")
# How a score table and the large files of an export start. Each row begins with a pseudonym.
OURS = re.compile(
    rb'subject,condition,[^\r\n]*\r?\n[A-Z]\d{3,},|\{"subject":"[A-Z]\d{3,}","condition"'
)
HEAD_BYTES = 2**20
FILES_AT_ONCE = 3
# Anything shorter could be anyone's words.
TELLING = 16


def whole_words(texts: Iterable[str]) -> re.Pattern[str]:
    """Finds any of these, but not inside a longer word or address."""
    choices = "|".join(map(re.escape, sorted(set(filter(None, texts)), key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?<!\w[.@])(?:{choices or '(?!)'})(?!\w)", re.IGNORECASE)


@dataclass(frozen=True)
class Traces:
    subject: str
    # Their name, address, phone and outside id.
    identity: Sequence[str]
    eraser: Scrubber
    # The lines that they and their assistant wrote.
    words: frozenset[str]
    # The ids of their texts on rating sheets, and a way to learn everyone else's.
    texts: frozenset[str]
    others_texts: Callable[[], frozenset[str]]

    @cached_property
    def _details(self) -> re.Pattern[str]:
        # A name of one word, such as June, is theirs for sure only where it fills a cell.
        return whole_words([self.subject, *(each for each in self.identity if not each.isalpha())])

    def named(self, text: str) -> bool:
        whole_names = self.eraser.names.spans(decoded(text), parts=False)
        return bool(self._details.search(text)) or any(whole_names)

    def wrote(self, text: str) -> bool:
        text = unicodedata.normalize("NFC", text)
        return any(line in text for line in self.words)

    def rows_in(self, rows: Sequence[Sequence[str]]) -> set[int]:
        """Which rows of a table are theirs."""
        header = next((row for row in rows[:50] if {"text_id", "subject"} & set(row)), ())
        if "text_id" in header:
            return self._rated_rows(rows, header.index("text_id"))
        if "subject" in header:
            at = header.index("subject")
            ids = [row[at] if at < len(row) else "" for row in rows]
            # Where rows go by pseudonym, another subject's may happen to hold their name.
            if any(re.fullmatch(r"[A-Z]\d{3,}", id) for id in ids):
                return {number for number, id in enumerate(ids) if id == self.subject}
        return {
            number
            for number, row in enumerate(rows)
            if self.named("\n".join(row)) or set(row) & set(self.identity)
        }

    def _rated_rows(self, rows: Sequence[Sequence[str]], column: int) -> set[int]:
        by_text: dict[str, list[int]] = defaultdict(list)
        for number, row in enumerate(rows):
            by_text[row[column].lower() if column < len(row) else ""].append(number)
        # An old sheet may hold a draft that they later replaced, which has another id.
        return {
            number
            for id, numbers in by_text.items()
            if id in self.texts or any(self.wrote("\n".join(rows[n])) for n in numbers)
            if id not in self.others_texts()
            for number in numbers
        }


class ErasureReport(msgspec.Struct):
    changed: list[str] = []
    deleted: list[str] = []
    # Files and copies that may still hold something of theirs, each with the reason.
    out_of_reach: list[str] = []

    def add(self, *others: "ErasureReport") -> None:
        for other in others:
            self.changed += other.changed
            self.deleted += other.deleted
            self.out_of_reach += other.out_of_reach


def sweep(files: Iterable[Path], traces: Traces, swept: ErasureReport) -> None:
    """Tables and plain text lose only the subject's rows: the rest may be someone's work."""

    def one(path: Path) -> ErasureReport:
        done = ErasureReport()
        try:
            _sweep(path, traces, done)
        except (OSError, InputError) as error:
            done.out_of_reach.append(f"{path}: it could not be read or changed ({error})")
        return done

    # A large file's time goes to the disk.
    with ThreadPoolExecutor(FILES_AT_ONCE) as pool:
        swept.add(*pool.map(one, files))


def _sweep(path: Path, traces: Traces, swept: ErasureReport) -> None:
    suffix = path.suffix.lower()
    with path.open("rb") as file:
        # By its content, since `radar score --out` writes CSV under any name.
        ours = OURS.match(file.readline(HEAD_BYTES) + file.read(16))
    if suffix == ".xlsx" and not ours:
        swept.changed += [str(path)] * _sweep_workbook(path, traces)
        return
    if path.name == "study_log.csv":
        _sweep_notes(path, traces, swept)
    if ours or suffix in TABLES + LINES:
        content = path.read_bytes()
        kept = (
            _without_rows(content, traces.subject)
            if ours
            else _without_lines(path, content, traces)
        )
        if kept is not None:
            draft = path.with_name(f".{path.name}.draft")
            with draft.open("wb") as file:
                file.writelines(kept)
            draft.chmod(path.stat().st_mode)
            draft.replace(path)
            swept.changed.append(str(path))
        return
    found = traces.named(path.name)
    # Everyone's outputs may quote the same lines of the scenario.
    if not found and suffix != ".owl":
        text = path.read_bytes().decode(errors="replace")
        found = traces.named(text) or traces.wrote(text)
    if found and suffix in PAGES:
        path.unlink()
        swept.deleted.append(str(path))
    elif found:
        swept.out_of_reach.append(f"{path}: it mentions them, in a format that radar does not edit")


def _sweep_notes(path: Path, traces: Traces, swept: ErasureReport) -> None:
    """In an exported study log, a note about others loses only the name."""
    header, *rows = read_grid(path).rows or [()]
    if header and header[-1] == "note":
        at = len(header) - 1
        kept = [[*row[:at], *traces.eraser.scrub(row[at:], [traces.subject])] for row in rows]
        if kept != rows:
            with replacing(path.parent) as draft:
                write_table(draft / path.name, header, kept)
            swept.changed.append(str(path))


def _without_rows(content: bytes, subject: str) -> list[memoryview] | None:
    """The rest of a file of ours, where the pseudonym alone says whose a row is."""
    csv = not content.startswith(b"{")
    # Within quotes, a cell of CSV may go on over several lines.
    start, rest = (
        (f"{subject},", r'(?:[^"\n]+|"[^"]*")*+') if csv else (f'{{"subject":"{subject}"', ".*")
    )
    # Looking back for the line's start only after the pseudonym keeps the search quick.
    row = re.compile(rf"{start}(?<![^\n]{start}){rest}\n?".encode())
    whole, kept, done, at = memoryview(content), [], 0, 0
    while found := row.search(content, at):
        at = found.start() + 1
        if not (csv and content.count(b'"', done, found.start()) % 2):
            kept.append(whole[done : found.start()])
            done = at = found.end()
    return [*kept, whole[done:]] if kept else None


def _without_lines(path: Path, content: bytes, traces: Traces) -> list[bytes] | None:
    """None if no line is theirs. Cutting lines keeps the file's own separators and quoting."""
    text, encoding = decode(content, path)
    lines = io.StringIO(text, newline="").readlines()
    if path.suffix.lower() in TABLES:
        # A row may span lines.
        grid = read_grid(path, content)
        starts = [*grid.lines, len(lines) + 1]
        theirs = {n - 1 for row in traces.rows_in(grid.rows) for n in range(*starts[row : row + 2])}
    else:
        theirs = {n for n, line in enumerate(lines) if traces.named(line) or traces.wrote(line)}
    rest = (line for n, line in enumerate(lines) if n not in theirs)
    return ["".join(rest).encode(encoding)] if theirs else None


def _sweep_workbook(path: Path, traces: Traces) -> bool:
    import zipfile

    import openpyxl

    try:
        book, changed = openpyxl.load_workbook(path), False
    except (zipfile.BadZipFile, KeyError, SyntaxError, ValueError):
        raise InputError("it is not a readable workbook") from None
    for sheet in book.worksheets:
        rows = [["" if cell is None else str(cell) for cell in row] for row in sheet.values]
        for number in sorted(traces.rows_in(rows), reverse=True):
            sheet.delete_rows(number + 1)
            changed = True
    if changed:
        book.save(path)
    return changed
