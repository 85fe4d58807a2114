"""Anchors: an earlier study's rated texts, mixed in blind to show whether raters drift."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import Annotated, Self

from msgspec import Struct
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from harness.study.events import Anchored
from harness.study.state import StudyState
from ontology.files.errors import InputError
from ontology.files.tables import read_table
from scenarios.engine.refusals import invalid
from scoring.ratings.raters import MEAN, Criterion, Ratings, Text
from scoring.ratings.sheet import read_sheet, sheet_rows

MAX_ANCHORS = 1000


class Anchor(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    question: str = Field(max_length=10_000)
    body: str = Field(max_length=1_000_000)
    criteria: list[str] = Field(min_length=1, max_length=1000)
    marks: list[Annotated[float, Field(ge=0, le=1)]]
    """The earlier raters' mean on each criterion."""

    @model_validator(mode="after")
    def _marked_in_full(self) -> Self:
        if len(self.marks) != len(self.criteria):
            raise ValueError("give one mark for each criterion")
        return self

    @property
    def text(self) -> Text:
        return Text(self.question, self.body, tuple(map(Criterion, self.criteria)))


class Drift(Struct, frozen=True):
    """Means over the anchors that a rater has marked. Above 0, they are the more lenient."""

    rater: str
    anchors: int
    then: float
    now: float
    drift: float
    # A 95% t interval over texts; null with only one.
    low: float | None
    high: float | None


def anchors_of(state: StudyState) -> list[Anchor]:
    """The set last given."""
    latest = state.all(Anchored)[-1:]
    return [Anchor(**each) for event in latest for each in event.note or ()]


def marked_rows(texts: Iterable[tuple[Text, str]], ratings: Ratings) -> list[tuple[object, ...]]:
    """A rating sheet of the texts that are rated in full, each under its scrubbed body, with the
    raters' mean marks. It keeps their ids, by which an erasure finds them."""
    return [
        (*row[:-2], mean, MEAN)
        for text, body in texts
        if (means := ratings.means(text))
        for row, mean in zip(sheet_rows([text], bodies={text: body}), means, strict=True)
    ]


def read_anchors(path: Path, content: bytes | None = None) -> list[Anchor]:
    """From a filled rating sheet. Texts that are not marked in full are passed over."""
    table = read_table(path, ("text_id", "text", "number", "point", "mark"), content=content)
    heads: dict[str, tuple[str, str]] = {}
    points: dict[str, dict[float, Criterion]] = defaultdict(dict)
    for row in table:
        id = row["text_id"].lower()
        if row["text"]:
            heads[id] = row["question"], row["text"]
        points[id][row.number("number") or 0] = Criterion(row["point"])
    texts = {
        id: Text(*head, tuple(point for _, point in sorted(points[id].items())))
        for id, head in heads.items()
    }
    ratings = Ratings(read_sheet(path, texts, content=content, others=True))
    try:
        anchors = [
            Anchor(question=t.question, body=t.body, criteria=[c[0] for c in t.criteria], marks=m)
            for t in texts.values()
            if (m := ratings.means(t))
        ]
    except ValidationError as error:
        raise InputError(str(invalid(error)), path) from error
    if not 0 < len(anchors) <= MAX_ANCHORS:
        raise InputError(f"the sheet must hold 1 to {MAX_ANCHORS:,} texts marked in full", path)
    return anchors


def drifts(anchors: Sequence[Anchor], ratings: Ratings) -> list[Drift]:
    pairs: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for anchor in anchors:
        marks = ratings.marks(anchor.text)
        for rater in set(marks[0]).intersection(*marks):
            pairs[rater].append((fmean(anchor.marks), fmean(point[rater] for point in marks)))
    return [_drift(rater, pairs[rater]) for rater in sorted(pairs)]


def _drift(rater: str, pairs: list[tuple[float, float]]) -> Drift:
    from scipy.special import stdtrit

    count, (then, now) = len(pairs), map(fmean, zip(*pairs, strict=True))
    if count < 2:
        return Drift(rater, count, then, now, now - then, None, None)
    half = float(stdtrit(count - 1, 0.975)) * stdev(b - a for a, b in pairs) / sqrt(count)
    return Drift(rater, count, then, now, now - then, now - then - half, now - then + half)
