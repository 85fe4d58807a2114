"""study.yaml"""

from typing import Literal

from pydantic import Field

from harness.study.conditions import Condition
from harness.study.questionnaires import BACKGROUND, Questionnaires
from scenarios.format import Part

FORMAT = 1


class Config(Part):
    format: int = FORMAT
    name: str
    year: str
    """The study's label in a series, such as 2027 or Y2v1.1."""
    order: float | None = None
    """Its place in the series."""
    seed: int
    cohort_size: int = Field(10, ge=1)
    training: str | None = "training"
    """The scenario folder of the training session, which comes first; null for none."""
    rater: Literal["human", "automatic"] = "human"
    """Who rates briefings, in every condition alike."""
    conditions: dict[str, Condition] = Field(min_length=1)
    questionnaires: Questionnaires = (BACKGROUND,)
    """What the workstation asks people before, between and after sessions."""
    url: str | None = None
    """The address that subjects' links start with, if it is not the server's own."""
    database: str | None = None
    """A SQLAlchemy URL, in place of study.sqlite."""
