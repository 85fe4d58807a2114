"""What an analysis finds. A statistic that does not exist is None, and a `reason` says why."""

from typing import TYPE_CHECKING, Any, Literal

import msgspec
from msgspec import Struct, field

if TYPE_CHECKING:
    import pandas as pd

Unit = Literal["cohort", "subject", "scenario"]
Method = Literal["pooled", "welch", "paired", "within"]
Verdict = Literal["supported", "contradicted", "undecided", "withheld"]


class Undefined(Exception):
    """These scores do not allow the statistic. The message says why."""


class FTest(Struct, frozen=True):
    F: float
    df1: int
    df2: float
    p: float
    ss: float | None = None
    corrected: bool = False  # p is larger than F and df2 give, for few units or skewed scores


class Interval(Struct, frozen=True):
    value: float
    ci_low: float | None = None
    ci_high: float | None = None


class Estimate(Struct, frozen=True, kw_only=True):
    """A difference, with its 95% interval and two-sided p."""

    diff: float
    ci_low: float | None = None
    ci_high: float | None = None
    p: float | None = None
    se: float | None = None
    df: float | None = None
    method: Method = "welch"
    reason: str | None = None
    # Where logarithms are analysed: the difference and its interval, as ratios.
    ratio: float | None = None
    ratio_low: float | None = None
    ratio_high: float | None = None


class Pair(Estimate, frozen=True, kw_only=True):
    """b − a. The interval and p allow for every pair having been looked at."""

    a: str
    b: str


class Equivalence(Struct, frozen=True):
    low: float
    high: float
    p_lower: float
    p_upper: float
    p: float
    ci90_low: float
    ci90_high: float
    equivalent: bool


class Hypothesis(Estimate, frozen=True, kw_only=True):
    """condition − against, or any sum with these `weights`. Only `p` is Holm-adjusted."""

    name: str
    condition: str
    against: str
    weights: dict[str, float]
    year: str
    p_unadjusted: float | None
    verdict: Verdict
    hedges_g: Interval | None = None
    equivalence: Equivalence | None = None


class Gain(Hypothesis, frozen=True, kw_only=True):
    """The change in a contrast from `since` to `year`, and each of its conditions' `changes`."""

    since: str
    primary: bool
    changes: dict[str, float]


class Delta(Estimate, frozen=True, kw_only=True):
    condition: str
    since: str = field(name="from")
    year: str = field(name="to")
    includes_difficulty: bool


class Summary(Struct, frozen=True):
    """One condition. Tests compare `unit_mean`, in which each unit counts once."""

    n: int
    mean: float
    sd: float | None
    median: float
    min: float
    max: float
    unit: Unit
    units: int
    unit_mean: float
    ci_low: float | None
    ci_high: float | None


class Flow(Struct, frozen=True):
    condition: str
    enrolled: int
    excluded: int
    no_shows: int
    dropouts: int
    unscored: int
    analysed: int
    provisional: int


class Icc(Struct, frozen=True):
    value: float  # from the mean squares, so it can fall below 0
    ci_low: float
    ci_high: float
    reml: float
    ms_cohort: float
    ms_within: float
    df_cohort: int
    df_within: int
    n0: float


class Shares(Struct, frozen=True):
    """Shares of the variance of subjects' scores."""

    conditions: float
    cohorts: float | None
    subjects: float


class Check(Struct, frozen=True):
    name: str
    statistic: float | None = None
    df1: float | None = None
    df2: float | None = None
    p: float | None = None
    reason: str | None = None


class Crowding(Struct, frozen=True):
    """The shares of a condition's subjects at either end of the scale."""

    condition: str
    at_floor: float
    at_ceiling: float


class Bound(Struct, frozen=True):
    """The hypotheses again, with every missing score set to `score`."""

    at: Literal["floor", "reference"]
    score: float
    hypotheses: list[Hypothesis]


class Adjustment(Struct, frozen=True):
    """An ANCOVA."""

    covariates: list[str]
    n: int
    anova: FTest | None = None
    slopes: dict[str, Interval] = {}
    hypotheses: list[Hypothesis] = []
    reason: str | None = None


class Factor(Struct, frozen=True):
    """Whether scores differ with something that subjects chose. It shows no cause."""

    name: str
    test: FTest | None
    reason: str | None = None
    exploratory: bool = True
    # The change in score for one unit more, or for each category against the first.
    slopes: dict[str, Interval] = {}


class Effect(Struct, frozen=True):
    """A main effect (`a`) or an interaction (`a:b`). With two levels it is one `contrast`."""

    term: str
    F: float | None = None
    df1: int | None = None
    df2: float | None = None
    p: float | None = None
    corrected: bool = False
    withheld: str | None = None  # why its p is no verdict
    contrast: str | None = None
    diff: float | None = None
    se: float | None = None
    ci_low: float | None = None
    ci_high: float | None = None
    reason: str | None = None


class Measure(Struct, frozen=True):
    """One node, session or question. Its p-values are Holm-adjusted over all of its kind."""

    name: str
    conditions: dict[str, Summary]
    p: float | None
    hypotheses: list[Hypothesis]


class Year(Struct, frozen=True):
    """One evaluation. `year` is empty in a table without years."""

    year: str
    unit: Unit
    method: Method
    pooled: bool
    by_family: bool  # whether the errors are clustered by the family of a case as well
    baseline: str | None  # the column that every test here allows for
    rater: str
    subjects: int
    conditions: dict[str, Summary]
    anova: FTest | None
    reason: str | None
    withheld: str | None  # why no verdict is given yet
    classical: FTest | None  # the ANOVA that assumes equal variances, as η² does
    eta_squared: Interval | None
    shares: Shares | None
    icc: Icc | None
    hypotheses: list[Hypothesis]
    tukey: list[Pair]
    effects: list[Effect]
    checks: list[Check]
    order: list[Check]
    assumptions: list[Check]
    crowding: list[Crowding]
    flow: list[Flow]
    bounds: list[Bound]
    ancova: Adjustment | None
    factors: list[Factor]
    outcomes: list[Measure]  # such as minutes, beside the main one


class Effects(Struct, frozen=True):
    condition: FTest | None = None
    year: FTest | None = None
    interaction: FTest | None = None


class TwoWay(Effects, frozen=True):
    """Type III tests with sum contrasts. Type II still exists when a cell is empty."""

    type2: Effects | None = None
    method: Method = "welch"
    reason: str | None = None


class Analysis(Struct, frozen=True):
    """With years, `conditions`, `anova` and `tukey` ignore them.

    `hypotheses`, `effects` and `adjusted` are the latest year's.
    """

    measure: str
    log: bool
    unit: Unit
    method: Method
    simulated: bool
    unrated: bool  # some texts wait for their ratings, and count as 0 until then
    conditions: dict[str, Summary]
    anova: FTest | None
    reason: str | None
    icc: Icc | None
    tukey: list[Pair]
    hypotheses: list[Hypothesis]
    effects: list[Effect]
    adjusted: Adjustment | None
    two_way: TwoWay | None
    deltas: list[Delta]
    gains: list[Gain]
    years: list[Year]
    notes: list[str]

    def to_dict(self) -> dict[str, Any]:
        """What `radar analyze --json` prints."""
        return msgspec.to_builtins(self)

    def frames(self) -> dict[str, "pd.DataFrame"]:
        """The main results as DataFrames. Those of each year have a `year` column."""
        import pandas as pd

        found = self.to_dict()
        tables = {name: found[name] for name in ("deltas", "gains")}
        for year in found["years"]:
            year["conditions"] = [{"condition": k} | v for k, v in year["conditions"].items()]
            year["anova"] = [year["anova"]] if year["anova"] else []
            for name in ("conditions", "anova", "hypotheses", "tukey", "effects", "checks", "flow"):
                tables.setdefault(name, []).extend({"year": year["year"]} | r for r in year[name])
        return {name: pd.json_normalize(rows, sep="_") for name, rows in tables.items()}
