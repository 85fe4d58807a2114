"""The simulated subject's parameters. They are the same in every condition."""

from pydantic import Field

from scenarios.format.parts import Part


class Parameters(Part):
    """Plausible values, not measurements: `radar calibrate` fits them to a pilot."""

    words_per_minute: float = Field(200, gt=0)
    """How fast they read."""
    think_seconds: float = Field(100, ge=0)
    """To work out one repair or one briefing."""
    act_seconds: float = Field(25, gt=0)
    """To fill in one form or make one move."""
    review_seconds: float = Field(20, gt=0)
    """To judge one of the assistant's proposals."""
    overlook: float = Field(0.1, ge=0, le=1)
    """The chance of never opening a page, or a mail from somebody known."""
    open_noise: float = Field(0.35, ge=0, le=1)
    """The chance of opening a receipt, or a stranger's mail."""
    miss_fact: float = Field(0.08, ge=0, le=1)
    """The chance of reading past a fact in an opened message."""
    slip: float = Field(0.06, ge=0, le=1)
    """The chance of mistyping a value or leaving a step out."""
    trust: float = Field(0.9, ge=0, le=1)
    """The chance of going along with the assistant when nothing speaks against it."""
    practice: float = Field(0.05, ge=0, le=1)
    """The exponent by which each kind of work speeds up when repeated."""
    spread: float = Field(0.25, ge=0)
    """The standard deviation of log pace between people."""
    cohort_spread: float = Field(0.08, ge=0)
    """The same between cohorts, who share a room and a time of day."""
