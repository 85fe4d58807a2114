"""How much of its ontology a scenario puts to work."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from ontology.loading import load_vocabulary
from ontology.records import Record
from scenarios.checks.change_rules import backstory_of, news
from scenarios.engine.run import Run


@dataclass(frozen=True)
class ClassCoverage:
    name: str
    records: int
    # Records that a stimulus or the reference run makes, changes or deletes.
    changed: int
    properties: tuple[str, ...]


@dataclass(frozen=True)
class Coverage:
    """Over the classes that the scenario adds to the core, and the core's that its backstory uses.

    `breadth` is the share of them that are changed, and `depth` the mean number of properties
    changed in each of those. A record counts for every class above its own.
    """

    breadth: float
    depth: float
    classes: tuple[ClassCoverage, ...]


def coverage(reference: Run) -> Coverage:
    scenario = reference.scenario
    ancestors, core = scenario.vocabulary.ancestors, load_vocabulary().ancestors
    pairs = [pair for _, _, differences in news(scenario) for pair in differences.values()]
    pairs += [(scenario.truth.get(id), now) for id, now in reference.state.truth.changes.items()]
    changed: defaultdict[str, set[str]] = defaultdict(set)
    properties: defaultdict[str, set[str]] = defaultdict(set)
    records = dict(backstory_of(scenario))
    own = ancestors.keys() - core.keys()
    in_use = own | {record["type"] for record in scenario.contents.records}
    for was, now in pairs:
        if (record := now or was) and was != now:
            records[record.id] = record
            differing = (was or Record({})).differences(now or Record({}))
            for cls in ancestors[record.type]:
                changed[cls].add(record.id)
                properties[cls] |= set(differing) - {"id", "type"}
    counts = Counter(cls for record in records.values() for cls in ancestors[record.type])
    classes = tuple(
        ClassCoverage(cls, counts[cls], len(changed[cls]), tuple(sorted(properties[cls])))
        for cls in sorted(map(str, in_use))
    )
    depths = [len(cls.properties) for cls in classes if cls.changed]
    if not depths:
        return Coverage(0.0, 0.0, classes)
    return Coverage(len(depths) / len(classes), sum(depths) / len(depths), classes)
