"""A new study that runs as it is: its design, with settings that suit its scenario."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from harness.agents.recorded import RECORDED
from harness.study.conditions import PRESETS, REFERENCE, SCRIPTED, Assistant, Condition
from harness.study.config import MAX_PERIODS, SCENARIO, STOCK_CONSENT
from harness.study.folder import create_study
from harness.study.questionnaires import BACKGROUND, NASA_TLX, PERCEIVED_HELP, Questionnaire
from ontology.files.errors import InputError
from scenarios.authoring import draw, write_draw
from scenarios.format.folder import load_scenario
from scenarios.format.models import Variants
from scenarios.format.recordings import ANSWERS, recordings_of
from scenarios.format.scenario import Scenario
from scenarios.training import fitting_tools

DesignName = Literal["between", "crossover", "factorial", "cases"]
# More time, never less, or mail that is timed for the usual length would not arrive.
LONGER = 1.5
# The share of a scenario's own advice that is wrong.
ERRORS = 0.25
# What makes one generated crisis as hard as another.
DIFFICULTY = ("crisis", "wordings", "severity", "load")


def new_study(
    folder: Path,
    source: str,
    design: DesignName = "between",
    cases: int = 8,
    unaided: tuple[str, ...] = (),
    assistant: str | None = None,
    **given: Any,
) -> list[str]:
    """`unaided` names the runs without an assistant that come before or after the treatment.
    Gives warnings for whoever made the study."""
    scenario = load_scenario(source)
    if not 2 <= cases <= MAX_PERIODS:
        raise InputError(f"--cases takes 2 to {MAX_PERIODS}")
    if scenario.cases:
        if design not in ("between", "cases") or unaided:
            raise InputError("a scenario of cases takes only the design `cases`", scenario.folder)
        design, given["cases"] = "cases", min(cases, len(scenario.cases))
    count = 1 if scenario.cases else {"crossover": 2, "cases": cases}.get(design, 1)
    folders = [SCENARIO, *(f"{SCENARIO}-{number}" for number in range(2, count + 1))]
    settings = _settings(scenario, design, _helper(scenario, assistant))
    settings |= {"consent": STOCK_CONSENT, "scenarios": folders}
    settings |= {stage: stage for stage in unaided} | given
    runs = count + len(unaided)
    write = _variant_writer(scenario) if runs > 1 else None
    create_study(folder, source, write, **settings).close()
    return [
        f"Subjects will meet the same values again: each has {runs} runs, but in variants.yaml "
        f"the `replace` group that starts with {rows[0][0]!r} has only {len(set(rows))}. "
        "Add rows to it, and make the study again."
        for rows in scenario.contents.variants.replace
        if scenario.domain.generator is None and len(set(rows)) < runs
    ]


def _helper(scenario: Scenario, named: str | None) -> Assistant | None:
    """The assistant that was named, or else the scenario's own advice or first recording."""
    if named in (None, SCRIPTED) and scenario.contents.advice:
        return Assistant(function=SCRIPTED, options={"errors": ERRORS})
    recorded = (RECORDED + name for name in recordings_of(scenario) if name != ANSWERS)
    if (function := named or next(recorded, None)) is None:
        return None
    helper = Assistant(function=function)
    helper.options_in(scenario, 0)
    return helper


def _settings(scenario: Scenario, design: DesignName, helper: Assistant | None) -> dict[str, Any]:
    tools, background = fitting_tools(scenario), _background(scenario)
    if design == "between" and not helper:
        presets = {name: c.model_copy(update={"tools": tools}) for name, c in PRESETS.items()}
        return {"conditions": presets, "questionnaires": [background]}
    helper = helper or Assistant(function=REFERENCE)
    conditions = {
        "alone": Condition(description="No assistant", tools=tools),
        "assisted": Condition(
            description="With the assistant", tools=tools, assistant=helper
        ).fitted(scenario),
    }
    # After each of many short cases, questions would take longer than the work.
    when = {"when": "end"} if design == "cases" else {}
    asked = [background, *(q.model_copy(update=when) for q in (NASA_TLX, PERCEIVED_HELP))]
    shared = {"assignment": "individual", "questionnaires": asked}
    if design != "factorial":
        contrasts = ["H1=assisted-alone"]
        return shared | {"design": design, "conditions": conditions, "contrasts": contrasts}
    times = {"usual": None, "long": max(scenario.about.sessions) * LONGER}
    cells = {
        f"{name}_{level}": condition.model_copy(
            update={
                "description": f"{condition.description}, {level} sessions",
                "time": time,
                "factors": {"assistant": "yes" if condition.assistant else "no", "time": level},
            }
        )
        for level, time in times.items()
        for name, condition in conditions.items()
    }
    return shared | {"conditions": cells}


def _background(scenario: Scenario) -> Questionnaire:
    """The question on experience asks about this scenario's kind of work."""
    if "planner" in fitting_tools(scenario):
        return BACKGROUND
    text = f"How much experience do you have of work like this: “{scenario.about.title}”?"
    questions = [
        each.model_copy(update={"id": "work", "text": text}) if each.id == "planning" else each
        for each in BACKGROUND.questions
    ]
    return BACKGROUND.model_copy(update={"questions": tuple(questions)})


def _variant_writer(scenario: Scenario) -> Callable[[int, int, Path], None]:
    """Every run of a subject needs a scenario of its own, drawn to the same recipe."""
    if scenario.domain.generator is None and scenario.contents.variants == Variants():
        cause = (
            "this design needs several variants of the scenario; say here what a seed may vary. "
            "With this, each variant has its own value wherever the scenario says 21:00:\n"
            '  replace: [["21:00", "20:30", "22:00"]]'
        )
        raise InputError(cause, (scenario.folder or Path()) / "variants.yaml")
    recipe = {name: value for name, value in scenario.about.origin.items() if name in DIFFICULTY}
    return lambda seed, place, out: write_draw(
        draw(scenario, seed, place, **recipe), out, scenario.folder
    )
