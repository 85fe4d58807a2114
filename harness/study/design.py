"""What a study's design can detect, and what is weak in it."""

import filecmp
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path

from msgspec import Struct

from harness.study.config import SCENARIO, Config
from scenarios.format.folder import LIBRARY, shipped

# Assumed until a pilot gives a better figure.
ICC = 0.05
# The file that tells one crisis from another.
CRISIS = "stimuli.yaml"


class Detectable(Struct, frozen=True):
    """The smallest difference, in subjects' standard deviations, that a planned contrast finds
    with 80% power at the level that Holm's method asks of the smallest p."""

    effect: float
    subjects_per_condition: int
    units_per_condition: int
    unit: str
    icc: float


def detectable_effect(config: Config, subjects: int, icc: float) -> Detectable | None:
    from scoring.analysis.power import Design, detectable

    seated = config.assignment == "cohorts"
    units = ceil(subjects / config.cohort_size) if seated else subjects
    if units < 2 or len(config.conditions) < 2:
        return None
    design = Design(
        effect=1,
        icc=icc if seated else 0,
        cohort_size=subjects // units,
        conditions=len(config.conditions),
        contrasts=max(1, len(config.planned_contrasts())),
    )
    unit = "cohort" if seated else "subject"
    return Detectable(detectable(design.holm, units), subjects, units, unit, design.icc)


def cautions(folder: Path, config: Config, detectable: Detectable | None) -> Iterator[str]:
    crisis = folder / config.scenarios[0] / CRISIS
    for name in shipped():
        if _same(crisis, LIBRARY / name / CRISIS):
            yield (
                f"The crisis is public: it ships as {name}, with its answer key. "
                "`radar scenario generate` makes a new one."
            )
    for other in sorted(folder.resolve().parent.glob("*/study.yaml")):
        if other.parent != folder.resolve() and _same(crisis, other.parent / SCENARIO / CRISIS):
            yield f"The study {other.parent.name}, beside this one, has the same crisis."
    if config.subjects_per_condition is None:
        yield "No sample size is planned: set subjects_per_condition."
    elif detectable is None:
        yield "No test is possible: it needs two conditions, each with two cohorts or subjects."
    if not config.planned_contrasts():
        yield "No contrast is planned: set contrasts."
    undeclared = [
        name
        for name, condition in config.conditions.items()
        if (given := condition.assistant) and given.kind == "software" and not given.version
    ]
    if undeclared:
        yield (
            f"No version is declared for the assistant of {', '.join(undeclared)}, so a change "
            "to it would go unnoticed. State its `version` in study.yaml."
        )


def _same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return filecmp.cmp(one, other, shallow=False)
    return False
