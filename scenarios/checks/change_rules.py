"""Holding a scenario to its change rules, which keep one year's test like the last."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from ontology.files.yaml import read_yaml
from ontology.records import Record, Records
from scenarios.format.models import ChangeLimits, ChangeRule, Stimulus
from scenarios.format.scenario import Scenario

BACKSTORY = "the backstory"
# Each record that differs, as it was and as it is.
Differences = Mapping[str, tuple[Record | None, Record | None]]


@dataclass
class Review:
    """`breaches` break a rule. `steps` and `pilots` are what the permitted changes call for."""

    breaches: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    pilots: list[str] = field(default_factory=list)


def rules_of(scenario: Scenario) -> tuple[ChangeRule, ...]:
    file = scenario.domain.change_rules
    shared = read_yaml(file, tuple[ChangeRule, ...]) if file else ()
    return (*shared, *scenario.contents.change_rules)


def is_news(stimulus: Stimulus) -> bool:
    """Whether it changes the backstory rather than being part of it."""
    return stimulus.at is not None or stimulus.role in ("crisis", "perturbation")


def backstory_of(scenario: Scenario) -> Records:
    records = Records(map(Record, scenario.contents.records), scenario.vocabulary.ancestors)
    told = [fact for s in scenario.base if not is_news(s) for fact in s.shows + s.facts]
    return records.apply(told).settled()


def news(scenario: Scenario) -> Iterator[tuple[Stimulus, Records, Differences]]:
    """Each stimulus that changes the world, in order, with the world that it leaves."""
    world = backstory_of(scenario)
    timed = [moment.what for moment in scenario.timeline if isinstance(moment.what, Stimulus)]
    for stimulus in filter(is_news, scenario.base + timed):
        if facts := stimulus.shows + stimulus.facts:
            before = {fact.record: world.get(fact.record) for fact in facts}
            world.apply(facts)
            yield stimulus, world, {id: (was, world.get(id)) for id, was in before.items()}


def review(scenario: Scenario, original: Scenario | None = None) -> Review:
    """With the `original`, the ways in which the backstory departs from it are judged too."""
    rules, found, backstory = rules_of(scenario), Review(), backstory_of(scenario)
    earlier = backstory_of(original) if original else backstory
    both = {id: (earlier.get(id), backstory.get(id)) for id in (*earlier, *backstory)}
    for rule in rules:
        _judge(rule, rule.backstory, BACKSTORY, backstory, both, found)
    for stimulus, world, differences in news(scenario):
        for rule in rules:
            _judge(rule, rule.crisis, stimulus.id, world, differences, found)
    unique = (found.breaches, found.steps, found.pilots)
    return Review(*(list(dict.fromkeys(lines)) for lines in unique))


def _judge(
    rule: ChangeRule,
    limits: ChangeLimits,
    who: str,
    world: Records,
    changed: Differences,
    into: Review,
) -> None:
    def covered(record: Record | None) -> bool:
        return record is not None and any(world.is_a(record, cls) for cls in rule.classes)

    def tally(what: str, before: set[object], after: set[object], count: int) -> None:
        causes = _breaches(limits, after - before, before - after, count)
        into.breaches += [f"{who}: {what} {cause}" for cause in causes]
        if before != after:
            topic = " and ".join(rule.properties or rule.classes)
            into.steps += [f"{topic}: {step}" for step in limits.steps]
            into.pilots += [f"{who} changes {topic}"] * limits.pilot

    if not rule.properties:
        had, has = ({id for id, pair in changed.items() if covered(pair[n])} for n in (0, 1))
        if had != has or who == BACKSTORY:
            count = len({record.id for cls in rule.classes for record in world.of(cls)})
            tally(f"the records of {' and '.join(rule.classes)}", set(had), set(has), count)
    for id, (was, now) in changed.items():
        if now is None or not covered(now):
            continue
        # A new record's values are no change, but they must be the right number.
        counted, was = was is None or who == BACKSTORY, was or now
        for name in rule.properties:
            old, new = set(was.many(name)), set(now.many(name))
            if counted or old != new:
                tally(f"the values of {name} on {id}", old, new, len(new))
            if old != new:
                left = [o for o in limits.also if set(was.many(o)) == set(now.many(o))]
                into.breaches += [f"{who}: {o} of {id} must change with {name}" for o in left]


def _breaches(
    limits: ChangeLimits, added: set[object], gone: set[object], count: int
) -> Iterator[str]:
    if (added or gone) and not limits.change:
        yield f"may not change ({_some(added | gone)})"
        return
    if added and not limits.add:
        yield f"may not be added to ({_some(added)})"
    if gone and not limits.delete:
        yield f"may not be deleted ({_some(gone)})"
    if limits.same_count and len(added) != len(gone):
        yield f"must stay {count - len(added) + len(gone)} in number, not {count}"
    if limits.minimum is not None and count < limits.minimum:
        yield f"must number at least {limits.minimum}, not {count}"
    if limits.maximum is not None and count > limits.maximum:
        yield f"must number at most {limits.maximum}, not {count}"


def _some(values: Iterable[object]) -> str:
    names = sorted(map(str, values))
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
