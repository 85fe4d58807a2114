"""What a report is written from: one evaluation's scores, and whatever else is known of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import pandas as pd

from harness.reports.exhibits import Part
from scoring.analysis.plan import Plan
from scoring.ratings.sheet import Agreement


@dataclass(frozen=True)
class Section:
    """A part of the full report that another module writes."""

    title: str
    parts: Sequence[Part]


@dataclass(frozen=True, eq=False)
class Evaluation:
    """Only `scores` is needed. A report leaves out the parts that it has no data for."""

    # A score table. Node columns are named by their path in the tree: schedule/quality.
    scores: pd.DataFrame
    name: str = ""
    year: str = ""
    order: float | None = None  # its place in a series; without one, the year's label decides
    scenario: str = ""
    hashes: Mapping[str, str] = field(default_factory=dict)  # scenario, backstory, tree
    seeds: Mapping[str, int] = field(default_factory=dict)
    versions: Mapping[str, str] = field(default_factory=dict)
    floor: float | None = None  # the score of doing nothing
    reference: float | None = None  # the score of the reference plan
    conditions: Mapping[str, str] = field(default_factory=dict)  # each one in a few words
    plan: Plan = field(default_factory=Plan)  # the contrasts, the test, the factors and so on
    sessions_to_run: bool = False
    has_texts: bool = True  # whether any score rests on a rated text
    rating: Agreement | None = None  # where people rate: how many, and how well they agree
    assistant_alone: pd.DataFrame | None = None  # condition, scenario, seed, rater, score
    sessions: pd.DataFrame | None = None  # subject, session, score
    # These three have a subject column, and one column for each covariate, question or factor.
    covariates: pd.DataFrame | None = None
    questionnaire: pd.DataFrame | None = None
    usage: pd.DataFrame | None = None
    sections: Sequence[Section] = ()
