"""study.yaml"""

from decimal import Decimal
from pathlib import PureWindowsPath
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from harness.agents.model_settings import ModelSettings
from harness.study.conditions import Condition
from harness.study.questionnaires import BACKGROUND, Questionnaires
from ontology.files.errors import InputError
from scenarios.format.parts import Duration, Part
from scoring.analysis.plan import HYPOTHESES, Contrast, parse_contrast

FORMAT = 2
SCENARIO = "scenario"
MAX_PERIODS = 50
RESERVED_COLUMNS = {
    *("subject", "condition", "cohort", "year", "scenario", "kind", "status", "rater", "score"),
    *("period", "sequence", "stage", "baseline", "after", "low", "high", "minutes", "case"),
    "family",
}
Link = Annotated[str, Field(pattern=r"^https?://\S+$")]
Money = Annotated[Decimal, Field(ge=0, le=10**9)]
# What `radar init` writes, for the experimenter to replace with an approved text.
STOCK_CONSENT = (
    "This study looks at how people do office work. You will handle invented mail and plans.\n\n"
    "What you do and type on these pages is recorded, with its time, under a participant code.\n\n"
    "Taking part is your choice. You may stop at any time, and ask the experimenter to erase "
    "your data.\n"
)


class Remote(Part):
    """Subjects who come by an open link. In the two links, {id} stands for their outside id."""

    id_parameter: str = "PROLIFIC_PID"
    """The part of the open link's query that holds the outside id."""
    finished: Link | None = None
    """Where a subject is sent on finishing the study."""
    screened_out: Link | None = None
    """Where a subject who is screened out is sent."""
    abandon_after: Duration = Field(1800, gt=0)
    """A subject gives up their place if away this long in a session, or this slow to begin."""
    gap: Duration = 0
    """The least time between two sessions of the scenario."""
    return_within: Duration = Field(3 * 86400, gt=0)
    """How long a place is kept between sessions, beyond the gap."""


class Payments(Part):
    """What subjects are owed, which `radar payments` works out."""

    currency: str = "USD"
    """The currency of the amounts."""
    per_session: Money = Decimal(0)
    """For each session sat, training included."""
    bonus: Money = Decimal(0)
    """In all, for reaching the reference score. Each session earns the share that it adds."""


class Config(Part):
    format: int = FORMAT
    """The version of this file's layout. Leave it as it is."""
    name: str
    """The study's name in reports."""
    year: str
    """The study's label in a series, such as 2027 or Y2v1.1."""
    order: float | None = None
    """Its place in the series."""
    seed: int
    """Random draws, such as who gets which condition, follow from this number."""
    design: Literal["between", "crossover", "cases"] = "between"
    """One condition each (`between`), all in turn (`crossover`), or one per case (`cases`)."""
    scenarios: tuple[str, ...] = Field((SCENARIO,), min_length=1)
    """Scenario folders: one, or one for each period of a crossover, or the cases to draw from."""
    cases: int | None = Field(None, ge=2, le=MAX_PERIODS)
    """How many a subject works, in the design `cases`: of those folders, or of one's own cases."""
    baseline: str | None = None
    """A scenario folder that everyone works unaided before the treatment."""
    after: str | None = None
    """A scenario folder that everyone works unaided after it."""
    period_break: Duration = 0
    """The least time between two periods."""
    may_finish: bool | None = None
    """Whether subjects may say that they are done. By default, only remote subjects may."""
    assignment: Literal["cohorts", "individual"] = "cohorts"
    """Subjects sit in `cohorts` of one condition, or are `individual`, each on their own clock."""
    cohort_size: int = Field(10, ge=1)
    """How many subjects sit together in a cohort."""
    subjects_per_condition: int | None = Field(None, ge=1)
    """The planned sample. No condition takes more. In a crossover, everyone counts for each."""
    contrasts: tuple[str, ...] = ()
    """The planned contrasts, such as H1=TC2-TC1. By default, H1 to H3."""
    measure: str = "score"
    """The column of the score table that the verdicts rest on, such as `minutes`."""
    log: bool = False
    """Whether its logarithm is analysed, which gives ratios."""
    pooled: bool = False
    """Whether the verdicts rest on the classical ANOVA, which assumes equal variances."""
    consent: str | None = None
    """What subjects are asked to agree to, in Markdown."""
    pass_mark: float | None = Field(None, ge=0, le=1)
    """The least score in training that admits a subject. Without one, everyone goes on."""
    training: str | None = "training"
    """The scenario folder of the training session, which comes first; null for none."""
    rater: Literal["human", "automatic", "model"] = "human"
    """Who rates briefings, in every condition alike: `human`, `automatic` or `model`."""
    raters: int = Field(1, ge=1, le=100)
    """How many people must mark a text before it counts. A new study starts with 2."""
    correspondents: ModelSettings | None = None
    """A language model that words the replies of the scenario's people, in every condition."""
    conditions: dict[str, Condition] = Field(min_length=1)
    """What is compared: each condition's tools and assistant, under its name."""
    questionnaires: Questionnaires = (BACKGROUND,)
    """What the workstation asks people before, between and after sessions."""
    url: str | None = None
    """The address that subjects' links start with, if it is not the server's own."""
    database: str | None = None
    """A SQLAlchemy URL, in place of study.sqlite."""
    remote: Remote = Remote()
    """How subjects who come by an open link are handled."""
    payments: Payments = Payments()
    """What subjects are paid."""
    rate_limit: int = Field(50_000, ge=1)
    """The most requests that one token may make in a second."""
    archives: tuple[str, str] | None = None
    """The folders for archive copies and for analysis copies, from the study's folder."""

    @property
    def requires_consent(self) -> bool:
        """The pages ask for the stock text too, but only an experimenter's own binds the API."""
        return bool(self.consent) and (self.consent or "").split() != STOCK_CONSENT.split()

    @property
    def periods(self) -> int:
        """How many runs a subject has in the conditions."""
        return self.cases or len(self.scenarios)

    @property
    def draws_from_one(self) -> bool:
        """Whether the cases are those of one scenario's cases.yaml."""
        return self.design == "cases" and len(self.scenarios) == 1

    @property
    def factors(self) -> list[str]:
        return list(next(iter(self.conditions.values())).factors)

    @property
    def unaided(self) -> Condition:
        """For a baseline or a later test: the tools that every condition has, and no assistant."""
        first, *others = self.conditions.values()
        return Condition(tools=tuple(t for t in first.tools if all(t in c.tools for c in others)))

    @property
    def scored_folders(self) -> list[str]:
        return [name for name in (self.baseline, *self.scenarios, self.after) if name]

    @property
    def folders(self) -> list[str]:
        """Of every scenario and every training."""
        trainings = self.training, *(c.training for c in self.conditions.values())
        return sorted({*self.scored_folders, *filter(None, trainings)})

    @property
    def materials(self) -> list[str]:
        """Those, and the folders of what assistants have learned."""
        learned = {c.assistant.learned for c in self.conditions.values() if c.assistant}
        return sorted({*self.folders, *filter(None, learned)})

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        for name in self.materials:
            if PureWindowsPath(name).anchor or {".."} & set(PureWindowsPath(name).parts):
                raise ValueError(f"{name!r} is not a folder inside the study")
        if self.correspondents and not self.correspondents.model:
            raise ValueError("correspondents needs a `model`")
        self._check_design()
        self._check_factors()
        try:
            self.planned_contrasts()
        except InputError as error:
            raise ValueError(error.cause) from None
        return self

    def _check_design(self) -> None:
        count, conditions = len(self.scenarios), len(self.conditions)
        if len(set(self.scored_folders)) < len(self.scored_folders):
            raise ValueError("nobody may meet a scenario twice, so name each folder once")
        if self.cases and self.design != "cases":
            raise ValueError("`cases` needs `design: cases`")
        if self.design == "between":
            if count > 1:
                raise ValueError("several `scenarios` need `design: crossover` or `design: cases`")
            return
        if conditions < 2:
            raise ValueError(f"the design {self.design} needs at least two conditions")
        if self.design == "crossover" and count != conditions:
            raise ValueError(
                f"a crossover of {conditions} conditions needs as many `scenarios`, not {count}"
            )
        most = MAX_PERIODS if count == 1 else min(count, MAX_PERIODS)
        if not conditions <= self.periods <= most:
            raise ValueError(
                f"a subject's cases must number at least the conditions ({conditions}), and at "
                f"most the `scenarios` ({count}) and {MAX_PERIODS}"
            )
        if any(condition.training for condition in self.conditions.values()):
            raise ValueError("subjects meet every condition, so none can have its own training")

    def _check_factors(self) -> None:
        cells = {name: condition.factors for name, condition in self.conditions.items()}
        for name in (name for name, levels in cells.items() if set(levels) != set(self.factors)):
            raise ValueError(f"{name} must name the same factors as the first condition")
        for factor in set(self.factors) & RESERVED_COLUMNS:
            raise ValueError(f"{factor!r} is a column of the score table, so no factor can be")

    def planned_contrasts(self) -> list[Contrast]:
        known = list(self.conditions)
        usual = [h for h in HYPOTHESES if h.condition in known and h.against in known]
        return [parse_contrast(text, known) for text in self.contrasts] or usual
