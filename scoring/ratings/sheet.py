"""The blind rating sheet, out and back as a table, and how far its raters agree."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from statistics import fmean, variance

from ontology.files.errors import InputError
from ontology.files.tables import Row, read_table, write_table
from scoring.ratings.raters import MEAN, NOT_PEOPLE, Mark, Ratings, Text
from scoring.tree.score import Scored

COLUMNS = ("text_id", "question", "text", "number", "point", "mark", "rater")
WORDS = {"yes": 1.0, "y": 1.0, "partly": 0.5, "no": 0.0, "n": 0.0}
# A spreadsheet's cell holds 32,767 characters.
LONGEST_TEXT = 30_000


def texts_in(trees: Iterable[Scored]) -> dict[str, Text]:
    """Every text that these scores rest on. The order of ids, being hashes, tells nothing."""
    findings = (scored.finding for tree in trees for _, scored in tree.walk())
    return dict(sorted({f.text.id: f.text for f in findings if f and f.text}.items()))


def sheet_rows(
    texts: Iterable[Text], rater: str = "", bodies: Mapping[Text, str] | None = None
) -> list[tuple[object, ...]]:
    """One row for each point of each text, with the text itself on its first row.

    `bodies` are shown in place of the texts' own, as when names have been taken out.
    """
    rows: list[tuple[object, ...]] = []
    for text in texts:
        body = (bodies or {}).get(text, text.body)
        body = body[:LONGEST_TEXT] + " [cut short]" * (len(body) > LONGEST_TEXT)
        for number, criterion in enumerate(text.criteria, 1):
            shown = (text.question, body) if number == 1 else ("", "")
            rows.append((text.id, *shown, number, criterion.text, "", rater))
    return rows


def write_sheet(
    path: Path, texts: Iterable[Text], rater: str = "", bodies: Mapping[Text, str] | None = None
) -> None:
    write_table(path, COLUMNS, sheet_rows(texts, rater, bodies))


def read_sheet(
    path: Path,
    texts: Mapping[str, Text],
    rater: str | None = None,
    content: bytes | None = None,
    others: bool = False,
) -> list[Mark]:
    """The marks on a sheet. Rows left empty are passed over, so a sheet can come back in parts.

    With `others`, so are rows about other texts, as when a study's sheet serves one subject.
    """
    table = read_table(path, ("text_id", "number", "mark"), content=content)
    # A rater who typed their name once, on the first row, need not repeat it.
    named = set(filter(None, table.column("rater")))
    sole = named.pop() if len(named) == 1 else ""
    marks: dict[tuple[str, int, str], float] = {}
    for row in table:
        if not row["mark"]:
            continue
        name = _rater(row, row["rater"] or sole, rater, others)
        text = texts.get(row["text_id"].lower())
        if text is None and others:
            continue
        if text is None:
            raise row.error(
                "text_id",
                f"this study has no text {row['text_id']!r} to rate; "
                "if its writer has since replaced it or left, remove its rows",
            )
        number = row.number("number")
        if number is None or number not in range(1, len(text.criteria) + 1):
            raise row.error("number", f"the text has points 1 to {len(text.criteria)}")
        value = _mark(row)
        if marks.setdefault((text.id, int(number), name), value) != value:
            raise row.error("mark", f"{name} gave this point another mark further up")
    if not any(table.column("mark")):
        raise InputError("the mark column is empty", path)
    return [Mark(*place, value) for place, value in marks.items()]


def _rater(row: Row, written: str, stated: str | None, means_allowed: bool) -> str:
    if written.casefold() == MEAN:
        if means_allowed:
            return MEAN
        cause = "these are a study's mean marks, not a rater's; give them as anchors instead"
        raise row.error("rater", cause)
    if written and stated and written.casefold() != stated.casefold():
        raise row.error("rater", f"these are {written}'s marks, not {stated}'s")
    name = stated or written
    if not name or name.casefold() in NOT_PEOPLE:
        raise row.error("rater", "name the person who rated, here or with --rater")
    return name


def _mark(row: Row) -> float:
    value = WORDS.get(row["mark"].casefold())
    value = row.number("mark") if value is None else value
    if value is None or not 0 <= value <= 1:
        raise row.error("mark", f"{row['mark']} is not from 0 to 1, or yes, partly or no")
    return value


@dataclass(frozen=True, slots=True)
class Agreement:
    """How far the rating has come. The figures on agreement are None where they are undefined."""

    texts: int
    # The texts that fewer raters have marked than are needed.
    pending: int
    needed: int
    # The number of texts that each rater has marked in full.
    raters: dict[str, int]
    # Points that two or more raters marked.
    shared_points: int
    # Krippendorff's alpha for interval data.
    alpha: float | None
    # The share of pairs of marks that are equal.
    exact: float | None
    # The texts on which raters are furthest apart, by half a mark or more on average.
    disputed: list[str]

    def sentences(self) -> str:
        said = (
            f"Texts rated: {self.texts - self.pending} of {self.texts}. "
            f"Raters: {len(self.raters)}, and each text needs {self.needed}."
        )
        if not self.shared_points:
            return said + " Agreement needs a second rater on the same texts." * bool(self.raters)
        alpha = "undefined, as no marks differ" if self.alpha is None else f"{self.alpha:.3f}"
        return (
            f"{said} Agreement on {self.shared_points} points: Krippendorff's alpha {alpha}; "
            f"{self.exact:.0%} of pairs of marks are equal."
        )


def agreement(texts: Collection[Text], ratings: Ratings) -> Agreement:
    marks = {text.id: ratings.marks(text) for text in texts}
    raters = sorted({rater for points in marks.values() for point in points for rater in point})
    shared = {
        id: [list(point.values()) for point in points if len(point) > 1]
        for id, points in marks.items()
    }
    units = [unit for points in shared.values() for unit in points]
    gaps = {id: fmean(max(u) - min(u) for u in points) for id, points in shared.items() if points}
    return Agreement(
        texts=len(marks),
        pending=sum(ratings.means(text) is None for text in texts),
        needed=ratings.needed,
        raters={r: sum(all(r in p for p in points) for points in marks.values()) for r in raters},
        shared_points=len(units),
        alpha=krippendorff_alpha(units),
        exact=fmean(a == b for u in units for a, b in combinations(u, 2)) if units else None,
        disputed=sorted((id for id in gaps if gaps[id] >= 0.5), key=lambda id: -gaps[id]),
    )


def krippendorff_alpha(units: list[list[float]]) -> float | None:
    """For interval data, 1 − (variance within units) / (variance of all marks)."""
    marks = [mark for unit in units for mark in unit]
    if len(set(marks)) < 2:
        return None
    return 1 - sum(len(unit) * variance(unit) for unit in units) / len(marks) / variance(marks)
