"""The statistics, for a study's own scores or for a table that is sent along."""

from typing import TYPE_CHECKING, Any, Literal

import msgspec
from pydantic import Field

from harness.results.scores import score_pilot
from harness.study.access import Caller
from harness.study.folder import Study
from harness.study.operation import Operation, operation
from scoring.analysis.plan import Plan, amended

if TYPE_CHECKING:
    from scoring.analysis.results import Analysis
    from scoring.analysis.scores import Scores


def _scores(study: Study, table: str | None) -> tuple["Scores", Plan]:
    from scoring.analysis.scores import read_scores

    if table is None:
        from harness.reports.studies import as_planned

        return as_planned(study)
    return read_scores("table", table.encode(errors="replace")), Plan()


@operation("experimenter", "evaluator")
class Analyze(Operation):
    """Test whether the conditions differ. The answer has the form of `radar analyze --json`."""

    table: str | None = None
    """A score table, as CSV text. Without one, this study is analysed as planned."""
    measure: str | None = None
    """The column to test in place of the planned one, such as a node of the tree."""
    log: bool = False
    """Test its logarithm, and give ratios."""
    crossed: tuple[str, ...] = Field((), max_length=100)
    """The factors of a factorial design."""
    baseline: str | None = None
    """A column that the verdicts allow for."""
    contrasts: tuple[str, ...] = Field((), max_length=1000)
    """Each as A-B, NAME=A-B or NAME=(A-B)-(C-D), in place of the planned ones."""
    covariates: tuple[str, ...] = Field((), max_length=100)
    factors: tuple[str, ...] = Field((), max_length=100)
    margin: tuple[float, float] | None = None
    """The bounds of equivalence."""
    years: tuple[str, ...] = ()
    """Oldest first."""
    floor: float | None = None
    reference: float | None = None
    unit: Literal["subject"] | None = None
    """If subjects were assigned one by one."""
    paired: bool = False
    pooled: bool = False
    """The classical ANOVA, which assumes equal variances."""
    welch: bool = False
    seed: int = Field(0, ge=0)

    def read(self, study: Study, caller: Caller) -> "Analysis":
        from scoring.analysis.analyze import analyze

        scores, plan = _scores(study, self.table)
        stated = self.model_dump(exclude={"table"})
        return analyze(scores, amended(plan, scores.levels("condition"), **stated))


@operation("experimenter", "evaluator")
class Power(Operation):
    """The cohorts and subjects that a study needs. The answer is that of `radar power --json`."""

    effect: float | None = None
    """The difference to find: in SDs, or in points with `sd` or a pilot."""
    design: Literal["between", "crossover", "factorial", "interaction", "cases"] | None = None
    correlation: float | None = None
    """Between one person's scores, or between baseline and score."""
    cases: int | None = Field(None, le=10**6)
    sd_ratio: float | None = None
    pooled: bool | None = None
    icc: float | None = None
    cohort_size: int | None = None
    conditions: int | None = Field(None, le=10**6)
    sd: float | None = None
    dropout: float | None = None
    power: float | None = None
    alpha: float | None = None
    contrasts: int | None = Field(None, le=10**6)
    """How many share that level."""
    cohorts: int | None = None
    """Also say what this many per condition can find."""
    pilot: bool = False
    """Take what is not stated from this study's scores."""
    table: str | None = None
    """Or from this score table, as CSV text."""

    def read(self, study: Study, caller: Caller) -> Any:
        from scoring.analysis.analyze import analyze
        from scoring.analysis.power import design_of, needs

        pilot = None
        if self.table is not None:
            pilot = analyze(*_scores(study, self.table)).years[-1]
        elif self.pilot:
            pilot = analyze(*score_pilot(study).planned()).years[-1]
        stated = self.model_dump(exclude={"cohorts", "pilot", "table"})
        # As plain values, or the server would import SciPy just to receive them.
        return msgspec.to_builtins(needs(design_of(pilot, **stated), self.cohorts))
