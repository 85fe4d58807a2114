"""How a study's design is analysed, what it can detect, and what is weak in it."""

import filecmp
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path

from msgspec import Struct

from harness.study.conditions import REFERENCE
from harness.study.config import SCENARIO, Config
from scenarios.domain import Domain
from scenarios.format.folder import LIBRARY, shipped
from scoring.analysis.plan import Plan

# Assumed until a pilot gives better figures. The second is between one person's scores.
ICC, CORRELATION = 0.05, 0.5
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
    correlation: float


def plan_of(config: Config) -> Plan:
    """What the settings say of the analysis. Periods and cohorts are in the score table."""
    return Plan(
        contrasts=config.planned_contrasts(),
        measure=config.measure,
        log=config.log,
        pooled=config.pooled,
        crossed=config.factors,
        declared=list(config.conditions),
        # Where subjects are compared with themselves, a baseline adds nothing.
        baseline="baseline" if config.baseline and config.design == "between" else None,
    )


def detectable_effect(config: Config, subjects: int, icc: float) -> Detectable | None:
    from scoring.analysis.power import Design, detectable

    seated = config.assignment == "cohorts"
    units = ceil(subjects / config.cohort_size) if seated else subjects
    # Where everyone has every condition, the sizing counts them by order.
    each = units if config.design == "between" else units / len(config.conditions)
    if each < 2 or len(config.conditions) < 2:
        return None
    contrasts, repeated = config.planned_contrasts(), config.baseline or config.design != "between"
    main_effect = config.design == "between" and config.factors and not contrasts
    design = Design(
        effect=1,
        icc=icc if seated else 0,
        cohort_size=subjects // units,
        conditions=len(config.conditions),
        contrasts=max(1, len(contrasts)),
        design="factorial" if main_effect else config.design,
        correlation=CORRELATION if repeated else 0,
        cases=max(2, config.periods),
        pooled=config.pooled,
    )
    unit = "cohort" if seated else "subject"
    effect = detectable(design.holm, each)
    return Detectable(effect, subjects, units, unit, design.icc, design.correlation)


def cautions(
    folder: Path, config: Config, domain: Domain, detectable: Detectable | None
) -> Iterator[str]:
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
    if not config.planned_contrasts() and not config.factors:
        yield "No contrast is planned: set contrasts."
    assistants = {name: c.assistant for name, c in config.conditions.items() if c.assistant}
    undeclared = [name for name, a in assistants.items() if a.kind == "software" and not a.version]
    if undeclared:
        yield (
            f"study.yaml has no `version` for the assistant of {', '.join(undeclared)}. Unless it "
            "declares one when you certify, state one, or a change to it would go unnoticed."
        )
    helped = [name for name, a in assistants.items() if a.function == REFERENCE]
    if helped and not domain.cues:
        yield (
            f"The reference assistant, in {', '.join(helped)}, knows nothing of this scenario's "
            "work and may propose nothing. Choose another assistant, such as a language model."
        )


def _same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return filecmp.cmp(one, other, shallow=False)
    return False
