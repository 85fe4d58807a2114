"""study.yaml"""

from decimal import Decimal
from pathlib import PureWindowsPath
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from harness.study.conditions import Condition
from harness.study.questionnaires import BACKGROUND, Questionnaires
from ontology.files.errors import InputError
from scenarios.format.models import Duration, Part
from scoring.analysis.plan import HYPOTHESES, Contrast, parse_contrast

FORMAT = 1


SCENARIO = "scenario"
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
    screened_out: Link | None = None
    abandon_after: Duration = Field(1800, gt=0)
    """Away this long before or during a session, a subject gives up their place."""
    gap: Duration = 0
    """The least time between two sessions of the scenario."""
    return_within: Duration = Field(3 * 86400, gt=0)
    """How long a place is kept between sessions, beyond the gap."""


class Payments(Part):
    currency: str = "USD"
    per_session: Money = Decimal(0)
    """For each session sat, training included."""
    bonus: Money = Decimal(0)
    """In all, for reaching the reference score. Each session earns the share that it adds."""


class Config(Part):
    format: int = FORMAT
    name: str
    year: str
    """The study's label in a series, such as 2027 or Y2v1.1."""
    order: float | None = None
    """Its place in the series."""
    seed: int
    assignment: Literal["cohorts", "individual"] = "cohorts"
    """Whether subjects sit in cohorts of one condition, or each on a clock of their own."""
    cohort_size: int = Field(10, ge=1)
    subjects_per_condition: int | None = Field(None, ge=1)
    """The planned sample. No condition takes more."""
    contrasts: tuple[str, ...] = ()
    """The planned contrasts, such as H1=TC2-TC1. By default, H1 to H3."""
    pooled: bool = False
    """Whether the verdicts rest on the classical ANOVA, which assumes equal variances."""
    consent: str | None = None
    """What subjects are asked to agree to, in Markdown."""
    pass_mark: float | None = Field(None, ge=0, le=1)
    """The least score in training that admits a subject. Without one, everyone goes on."""
    training: str | None = "training"
    """The scenario folder of the training session, which comes first; null for none."""
    rater: Literal["human", "automatic", "model"] = "human"
    """Who rates briefings, in every condition alike."""
    raters: int = Field(1, ge=1, le=100)
    """How many people must mark a text before it counts. A new study starts with 2."""
    conditions: dict[str, Condition] = Field(min_length=1)
    questionnaires: Questionnaires = (BACKGROUND,)
    """What the workstation asks people before, between and after sessions."""
    url: str | None = None
    """The address that subjects' links start with, if it is not the server's own."""
    database: str | None = None
    """A SQLAlchemy URL, in place of study.sqlite."""
    remote: Remote = Remote()
    payments: Payments = Payments()
    rate_limit: int = Field(50_000, ge=1)
    """The most requests that one token may make in a second."""
    archives: tuple[str, str] | None = None
    """The folders for archive copies and for analysis copies, from the study's folder."""

    @property
    def requires_consent(self) -> bool:
        """The pages ask for the stock text too, but only an experimenter's own binds the API."""
        return bool(self.consent) and (self.consent or "").split() != STOCK_CONSENT.split()

    @property
    def scenarios(self) -> list[str]:
        """The folders of the scenario and of every training."""
        names = {SCENARIO, self.training, *(c.training for c in self.conditions.values())}
        return sorted(filter(None, names))

    @property
    def materials(self) -> list[str]:
        """Those, and the folders of what assistants have learned."""
        learned = {c.assistant.learned for c in self.conditions.values() if c.assistant}
        return sorted({*self.scenarios, *filter(None, learned)})

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        for name in self.materials:
            if PureWindowsPath(name).anchor or {".."} & set(PureWindowsPath(name).parts):
                raise ValueError(f"{name!r} is not a folder inside the study")
        try:
            self.planned_contrasts()
        except InputError as error:
            raise ValueError(error.cause) from None
        return self

    def planned_contrasts(self) -> list[Contrast]:
        known = list(self.conditions)
        usual = [h for h in HYPOTHESES if h.condition in known and h.against in known]
        return [parse_contrast(text, known) for text in self.contrasts] or usual
