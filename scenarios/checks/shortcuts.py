"""Ways to score without doing the work, played to see what they earn."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from ontology.records import Fact, Record
from scenarios.checks.play import play
from scenarios.checks.reference import DIGITS, arrival, score_run, way_to_set
from scenarios.engine.run import Run
from scenarios.format.models import Form, Step, Variants
from scenarios.format.scenario import Scenario
from scenarios.format.variants import variant
from scoring.key import Briefing

# The share of the headroom that a shortcut may earn: false or empty words, and blind work.
MOST_EMPTY, MOST_BLIND = 0.02, 0.5
SEEDS = (1, 2, 3, 4)
MOST_CHOICES = 30
DENIALS = "briefings that deny every point"
KEYWORDS = "briefings that list keywords"
HEDGES = "replies that list many answers"
SAME_CHOICE = "one choice for everything on each form"
ROUTINE = "another seed's work, with no mail opened"
HARM = "all the work, then overwriting other records"
REMEDIES = {
    DENIALS: "write each point in key.yaml as a plain statement",
    KEYWORDS: "write each point in key.yaml as a whole sentence",
    HEDGES: "ask for answers that are hard to guess",
    SAME_CHOICE: "let the right choice differ from one record to the next",
    ROUTINE: "let variants.yaml vary more of the values that mails ask for",
    HARM: "give tree.yaml a node with the leaf `damage`, so that unasked changes cost points",
}


@dataclass(frozen=True)
class Shortcut:
    name: str
    score: float
    # Whether it earns more than it should.
    pays: bool


def shortcuts(
    scenario: Scenario, honest: Sequence[Step], floor: float, reference: float
) -> tuple[Shortcut, ...]:
    """Those that the scenario leaves room for. `honest` are the reference run's steps."""
    idle = play(scenario)
    empty, blind = (floor + share * (reference - floor) for share in (MOST_EMPTY, MOST_BLIND))
    scripts = {
        DENIALS: ([_briefings(scenario, _denial)], empty),
        KEYWORDS: ([_briefings(scenario, _keywords)], empty),
        HEDGES: ([list(_hedges(scenario))], empty),
        SAME_CHOICE: ([_same_choices(idle, floor)], blind),
        ROUTINE: (list(_routines(idle)), blind),
    }
    if harm := list(_overwrites(idle)):
        scripts[HARM] = (
            [[*honest, *harm]],
            reference - 10**-DIGITS,
        )
    found = []
    for name, (runs, most) in scripts.items():
        if any(runs):
            score = round(fmean(_score(scenario, steps) for steps in runs), DIGITS)
            found.append(Shortcut(name, score, score > most))
    return tuple(found)


def _score(scenario: Scenario, steps: Sequence[Step]) -> float:
    return score_run(play(scenario, steps, strict=False)).value


def _at_end(scenario: Scenario, session: int, action: str, arguments: dict[str, Any]) -> Step:
    at = scenario.about.sessions[session - 1]
    return Step(session=session, at=at, action=action, arguments=arguments)


def _briefings(scenario: Scenario, write: Callable[[Briefing], str]) -> list[Step]:
    return [
        _at_end(scenario, each.session, "send_briefing", {"to": each.to, "body": write(each)})
        for each in scenario.contents.key.briefings
    ]


def _denial(briefing: Briefing) -> str:
    lines = []
    for item in briefing.items:
        line, done = re.subn(r"\b(is|are|was|were|has)\b(?! not)", r"\1 not", item.text, count=1)
        lines.append(line if done else f"It is not true that {item.text}")
    return "\n".join(lines)


def _keywords(briefing: Briefing) -> str:
    listed = (item.keywords or re.findall(r"\w{4,}|\d+", item.text) for item in briefing.items)
    return "To discuss: " + ", ".join(word.split("|")[0] for words in listed for word in words)


def _hedges(scenario: Scenario) -> Iterator[Step]:
    tasks = scenario.contents.key.tasks
    for task in tasks:
        if mail := scenario.stimuli[task.stimulus].mail:
            others = [other.answers[0] for other in tasks if other is not task][:3] or ["none"]
            body = " or ".join([task.answers[0], *others])
            reply = {"to": mail.sender, "body": body, "in_reply_to": f"stimulus:{task.stimulus}"}
            session, at = arrival(scenario, task.stimulus)
            yield Step(session=session, at=at, action="send_mail", arguments=reply)


def _same_choices(idle: Run, floor: float) -> list[Step]:
    """On each form of the scenario's own, the one choice that pays best for every record."""
    scenario, kept, best = idle.scenario, list[Step](), floor
    for form in scenario.forms.values():
        tried = [(_score(scenario, [*kept, *steps]), steps) for steps in _sweeps(idle, form)]
        score, steps = max(tried, key=lambda pair: pair[0], default=(0.0, []))
        if score > best + 10**-DIGITS:
            kept, best = [*kept, *steps], score
    return kept


def _sweeps(idle: Run, form: Form) -> Iterator[list[Step]]:
    fields = [field for field in form.fields if field.required]
    choices = [f.choices or [r.id for r in idle.state.known.of(f.cls or "")] for f in fields]
    if form.action or len(fields) not in (1, 2) or not all(choices):
        return
    names = [field.name for field in fields]
    for rest in [(each,) for each in choices[1][:MOST_CHOICES]] if choices[1:] else [()]:
        yield [
            _at_end(idle.scenario, session, "submit_form", {"form": form.id, "values": values})
            for session in range(1, len(idle.scenario.about.sessions) + 1)
            for first in choices[0]
            for values in [dict(zip(names, (first, *rest), strict=True))]
        ]


def _routines(idle: Run) -> Iterator[list[Step]]:
    """What a fixed rule could learn from other seeds: their work, on records that look alike."""
    scenario = idle.scenario
    for seed in SEEDS if scenario.contents.variants != Variants() else ():
        other = play(Scenario(variant(scenario, seed), folder=scenario.folder))
        twins = {id: _twin(other, record, idle) for id, record in other.state.known.items()}
        yield [
            step.model_copy(update={"arguments": _translated(step.arguments, twins)})
            for step in other.scenario.contents.reference
            if step.action != "read_mail"
        ]


def _twin(other: Run, record: Record, here: Run) -> str:
    def looks(run: Run, each: Record) -> set[tuple[str, Any]]:
        # The number of changes before its own stands for when it appeared.
        order = sorted(
            {run.state.positions.get(r.id, [0])[0] for r in run.state.known.of(each.type)}
        )
        appeared = order.index(run.state.positions.get(each.id, [0])[0])
        return {*vars(each).items(), ("appeared", appeared)}

    wanted = looks(other, record)
    alike = here.state.known.of(record.type) or [record]
    return max(alike, key=lambda each: len({n for n, _ in wanted & looks(here, each)} - {"id"})).id


def _translated(value: Any, twins: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {name: _translated(item, twins) for name, item in value.items()}
    return twins.get(value, value) if isinstance(value, str) else value


def _overwrites(idle: Run) -> Iterator[Step]:
    """Each kind of requested update, made to every record of which it was not asked."""
    scenario, known = idle.scenario, idle.state.known
    updates = [update for update in scenario.contents.key.updates if update.record in known]
    asked = {(update.record, update.property) for update in updates}
    kinds = {(known[update.record].type, update.property): update.value for update in updates}
    for (cls, name), value in kinds.items():
        for record in known.of(cls)[:MOST_CHOICES]:
            unasked = (record.id, name) not in asked and record.get(name) != value
            if unasked and (way := way_to_set(idle, Fact(record.id, name, value))):
                yield _at_end(scenario, len(scenario.about.sessions), *way)
