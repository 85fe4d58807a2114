"""Whether a scenario that loads is also a fair test, and how hard it is."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from statistics import fmean

from scenarios.checks.advice import unsound_advice
from scenarios.checks.change_rules import review
from scenarios.checks.coverage import Coverage, coverage
from scenarios.checks.perturbations import Ignored, costs_of_ignoring
from scenarios.checks.play import play
from scenarios.checks.reach import (
    never_fired,
    off_the_list,
    overwritten,
    told_by,
    unaskable,
    unlearnable,
    untold,
)
from scenarios.checks.reference import (
    DIGITS,
    case_scores,
    copied_fields,
    reference_steps,
    requests,
    score_run,
)
from scenarios.checks.shortcuts import REMEDIES, Shortcut, shortcuts
from scenarios.engine.run import Run
from scenarios.format.scenario import Scenario
from scoring.tree.check import cautions
from scoring.tree.pruning import unmatched
from scoring.tree.score import Scored

MOST_IGNORED = 0.05
NO_GAIN = "the reference plan scores no more than doing nothing"
REFRESH = "run `radar scenario refresh`"


@dataclass(frozen=True)
class NodeRange:
    floor: float
    reference: float


@dataclass(frozen=True)
class Headroom:
    """The mean score of simulated subjects, and how far the reference score lies above it."""

    mean: float
    se: float
    headroom: float


@dataclass(frozen=True)
class Report:
    """`problems` make it unfit to run. `warnings` are for the author to judge."""

    name: str
    hash: str
    ok: bool
    floor: float
    reference: float
    # What work can add: the reference score less the floor.
    headroom: float
    nodes: dict[str, NodeRange]
    coverage: Coverage
    perturbations: tuple[Ignored, ...]
    shortcuts: tuple[Shortcut, ...]
    counts: dict[str, int]
    problems: tuple[str, ...]
    warnings: tuple[str, ...]
    # The tree's paths to requests that the reference run does not fully meet. Each has a warning.
    unmet: tuple[str, ...]
    # What the change rules ask of the changes that the scenario makes.
    steps: tuple[str, ...]
    pilots: tuple[str, ...]
    # By condition, if any were simulated.
    simulated: dict[str, Headroom] = field(default_factory=dict)


def check(
    scenario: Scenario, original: Scenario | None = None, most_ignored: float = MOST_IGNORED
) -> Report:
    """`original` is the scenario whose backstory this one's may differ from only by the rules."""
    if scenario.cases:
        return _check_cases(scenario, original, most_ignored)
    steps = reference_steps(scenario)
    idle, run = play(scenario), play(scenario, steps)
    low, high = score_run(idle), score_run(run)
    floor, reference = round(low.value, DIGITS), round(high.value, DIGITS)
    rules, ignored = review(scenario, original), costs_of_ignoring(scenario)
    told = told_by(scenario)
    all_told = told[len(told)]
    problems = [
        *rules.breaches,
        *sorted(never_fired(scenario, all_told)),
        *unlearnable(scenario, told),
        *off_the_list(scenario),
        *unsound_advice(scenario),
        *unaskable(scenario, all_told, with_facts=True),
        *_failed_rules(run),
        *_failed_rules(idle),
        *_stale(scenario, floor, reference),
        *(
            f"ignoring {one.stimulus} costs {one.cost:.3f}, which is over {most_ignored:g}"
            for one in ignored
            if one.cost > most_ignored
        ),
    ]
    problems += (
        f"tree: {path} matches nothing, so its weight would go to others"
        for path in unmatched(scenario.contents.tree, high)
    )
    if reference <= floor:
        problems.append(NO_GAIN)
    tried = () if scenario.request else shortcuts(scenario, steps, floor, reference)
    unmet = dict(_unmet(scenario, high))
    warnings = [
        *(
            f"a shortcut pays: {one.name} scores {one.score:.3f}; {REMEDIES[one.name]}"
            for one in tried
            if one.pays
        ),
        *untold(scenario),
        *unaskable(scenario, all_told, with_facts=False),
        *overwritten(scenario),
        *(f"tree: {caution}" for caution in cautions(scenario.contents.tree)),
        *_mistyped(scenario),
        *unmet.values(),
    ]
    key = scenario.contents.key
    if not scenario.request and None in (key.floor, key.reference):
        warnings.append(f"key.yaml does not hold the floor and the reference score; {REFRESH}")
    lows = low.flat()
    return Report(
        name=scenario.about.name,
        hash=scenario.hash,
        ok=not problems,
        floor=floor,
        reference=reference,
        headroom=round(reference - floor, DIGITS),
        nodes={path: NodeRange(lows.get(path, 0.0), value) for path, value in high.flat().items()},
        coverage=coverage(run),
        perturbations=ignored,
        shortcuts=tried,
        counts=_counts(scenario) | {"reference steps": len(steps)},
        problems=tuple(dict.fromkeys(problems)),
        warnings=tuple(dict.fromkeys(warnings)),
        unmet=tuple(unmet),
        steps=tuple(rules.steps),
        pilots=tuple(rules.pilots),
    )


def _check_cases(scenario: Scenario, original: Scenario | None, most_ignored: float) -> Report:
    """The backstory is checked with the case in which work adds most. Scores are means."""
    floors, references = case_scores(scenario)
    best = max(floors, key=lambda id: references[id] - floors[id])
    report = check(scenario.case(best), original, most_ignored)
    floor, reference = (round(fmean(each.values()), DIGITS) for each in (floors, references))
    short = [f"the reference gets {v:.2f} in case {id}" for id, v in references.items() if v < 1]
    families = {case.family or case.id for case in scenario.cases.values()}
    advice = (each for id in floors if id != best for each in unsound_advice(scenario.case(id)))
    problems = (*report.problems, *short, *advice, *_stale(scenario, floor, reference))
    every = Run(scenario)
    for case in scenario.cases.values():
        every.state.truth.apply(case.end_state)
    return replace(
        report,
        nodes={},
        coverage=coverage(every),
        ok=not problems,
        floor=floor,
        reference=reference,
        headroom=round(reference - floor, DIGITS),
        counts=report.counts | {"cases": len(floors), "families": len(families)},
        problems=problems,
    )


def _failed_rules(run: Run) -> Iterator[str]:
    for event in run.events:
        if event.kind == "refused":
            yield f"rule {event.data['arguments']['rule']} fails: {event.data['reason']}"


def _stale(scenario: Scenario, floor: float, reference: float) -> Iterator[str]:
    key = scenario.contents.key
    for name, found in (("floor", floor), ("reference", reference)):
        if (stored := getattr(key, name)) is not None and abs(stored - found) > 10**-DIGITS:
            yield f"key.yaml gives {name} {stored:g}, but it is now {found:g}; {REFRESH}"
    if scenario.domain.planner and not scenario.contents.reference:
        yield f"the planner has not been run; {REFRESH}"


def _mistyped(scenario: Scenario) -> Iterator[str]:
    """Fields that give a number where their property refuses one, or text where it wants one."""
    samples = {"integer": 1, "number": 1.0, "text": "1"}
    for form in scenario.forms.values():
        fields = {field.name: field for field in form.fields}
        for name, (chooser, source) in copied_fields(form).items():
            known, kind = scenario.vocabulary.properties.get(name), fields[source].type
            if known is None or known.choices or kind not in samples:
                continue
            problem = partial(scenario.vocabulary.value_problem, fields[chooser].cls or "", name)
            fitting = [each for each, sample in samples.items() if not problem(sample)]
            if fitting and kind not in fitting:
                yield (
                    f"the form {form.id} is refused whenever {source} is filled in: "
                    f"to set {name}, that field needs `type: {fitting[-1]}`"
                )


def _unmet(scenario: Scenario, reference: Scored) -> Iterator[tuple[str, str]]:
    """The key's own requests that the reference run leaves undone, which no plan can excuse."""
    asked = {entry.id for entry in requests(scenario)}
    for path, node in reference.walk():
        if node.name in asked and not node.node.classes and node.value < 1:
            reason = next((leaf.finding.reason for _, leaf in node.walk() if leaf.finding), "")
            yield (
                path,
                f"the reference run gets {node.value:.2f} for {path}: {reason}. "
                "If people can do this, write the steps in reference.yaml",
            )


def _counts(scenario: Scenario) -> dict[str, int]:
    contents = scenario.contents
    roles = Counter(stimulus.role for stimulus in contents.stimuli)
    return {
        "sessions": len(scenario.about.sessions),
        "minutes": round(sum(scenario.about.sessions) / 60),
        "records": len(scenario.truth),
        "stimuli": len(contents.stimuli),
        **{f"stimuli: {role}": count for role, count in sorted(roles.items())},
        "scripted rules": len(contents.rules),
        "tasks": len(contents.key.tasks),
        "updates": len(contents.key.updates),
        "briefings": len(contents.key.briefings),
    }
