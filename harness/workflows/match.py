"""Drawing a new crisis that is as hard as a given scenario."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from statistics import fmean, stdev
from typing import Any

from harness.simulation.runner import scores_alone
from ontology.files.errors import InputError
from scenarios.checks.reference import DIGITS, reference_steps, score_steps, with_reference
from scenarios.format.models import Contents
from scenarios.format.scenario import Scenario
from scoring.key import Answers

# The most by which the floor, the reference score and the simulated mean may differ.
# The mean gets little, since other subjects than these few will find a wider gap.
TOLERANCE = {"floor": 0.02, "reference": 0.02, "simulated": 0.012}
SUBJECTS = 360
MOST_DRAWS, MOST_SIMULATED = 120, 24
# A candidate is looked at after these shares of the subjects, and dropped if its mean then lies
# more than a standard error beyond the tolerance. Most cost a tenth of a full simulation.
LOOKS = (0.1, 0.3, 1)
# Roughly how fast the floor falls with severity, and the simulated mean with load.
# They only steer the search: every candidate is measured.
FLOOR_SLOPE, MEAN_SLOPE = 0.4, 0.3
# Crises of one kind have reference scores about this near each other.
REFERENCE_SPREAD = 0.06
SEVERITIES, LOADS = (0.05, 1.0), (0.1, 3.0)


@dataclass(frozen=True)
class Difficulty:
    floor: float
    reference: float
    simulated: float


@dataclass(frozen=True)
class Match:
    contents: Contents
    found: Difficulty
    target: Difficulty
    subjects: int
    # Of the difference between the two simulated means.
    standard_error: float

    @property
    def miss(self) -> float:
        """The worst difference, as a multiple of its tolerance."""
        found, target = asdict(self.found), asdict(self.target)
        return max(abs(found[name] - target[name]) / most for name, most in TOLERANCE.items())

    @property
    def close(self) -> bool:
        return self.miss <= 1

    def summary(self) -> dict[str, Any]:
        shown = ("close", "found", "target", "subjects", "standard_error")
        return {name: getattr(self, name) for name in shown}

    def verdict(self) -> str:
        found, target = self.found, self.target
        return (
            f"{'Matched' if self.close else 'No match. The nearest has'}: "
            f"floor {found.floor:.3f} against {target.floor:.3f}, "
            f"reference {found.reference:.3f} against {target.reference:.3f}, "
            f"mean of {self.subjects} simulated subjects {found.simulated:.3f} against "
            f"{target.simulated:.3f} (standard error of the difference {self.standard_error:.3f})."
        )


def match_difficulty(
    source: Scenario,
    other: Scenario,
    seed: int,
    say: Callable[[str], None] = lambda text: None,
    subjects: int = SUBJECTS,
    **options: Any,
) -> Match:
    """The nearest to `other` of the crises drawn on `source`'s backstory.

    The generator's `severity` and `load` are searched unless `options` fix them. The same
    simulated subjects work on every scenario, so that their own differences cancel.
    """
    if subjects < 2:
        raise InputError(f"matching needs at least 2 simulated subjects, not {subjects}")
    seeds = [f"match/{seed}/{number}" for number in range(subjects)]
    search = _Search(source, other, options)
    candidates = search.candidates(seed)
    contents: Contents | None = next(candidates)
    say(f"Simulating {subjects} subjects on {other.about.name}.")
    theirs = scores_alone(other, seeds)
    target = Difficulty(search.floor, search.reference, round(fmean(theirs), DIGITS))

    def measured(contents: Contents, looks: tuple[float, ...]) -> Match:
        scenario, ours = Scenario(contents, folder=source.folder), list[float]()
        for share in looks:
            ours += scores_alone(scenario, seeds[len(ours) : max(2, round(share * subjects))])
            gaps = [a - b for a, b in zip(ours, theirs, strict=False)]
            gap, error = fmean(gaps), stdev(gaps) / len(gaps) ** 0.5
            if abs(gap) > TOLERANCE["simulated"] + error:
                break
        say(f"{contents.scenario.name}: the mean of {len(ours)} differs by {gap:+.3f}.")
        found = Difficulty(*_ends(contents), round(fmean(theirs) + gap, DIGITS))
        return Match(contents, found, target, len(ours), round(error, DIGITS))

    tried: list[Match] = []
    while contents:
        tried.append(measured(contents, LOOKS))
        if tried[-1].close or len(tried) == MOST_SIMULATED:
            break
        # Ever shorter steps, because each draw differs by chance as well.
        gap = tried[-1].found.simulated - target.simulated
        search.load = _within(LOADS, search.load + gap / MEAN_SLOPE / (1 + len(tried) / 2))
        contents = next(candidates, None)
    best = min(tried, key=lambda match: match.miss)
    return best if best.subjects == subjects else measured(best.contents, (1,))


class _Search:
    """Finds crises with the right floor and reference score, which are cheap to measure."""

    def __init__(self, source: Scenario, other: Scenario, options: dict[str, Any]):
        if source.domain.generator is None:
            raise InputError("matching needs a domain with a generator", source.folder)
        self.generator = source.domain.generator
        self.source, self.other, self.options = source, other, options
        self.floor = round(score_steps(other).value, DIGITS)
        self.reference = round(score_steps(other, reference_steps(other)).value, DIGITS)
        origin: dict[str, Any] = other.about.origin
        self.severity, self.load = origin.get("severity", 0.5), origin.get("load", 1)
        self._firsts: dict[object, Answers] = {}

    def candidates(self, seed: int) -> Iterator[Contents]:
        """Each that is near enough or, if none is, the nearest."""
        near: list[tuple[float, Contents]] = []
        any_close = False
        for number in range(1, MOST_DRAWS + 1):
            gap, contents = self._draw(seed * 1000 + number)
            if gap <= TOLERANCE["floor"]:
                contents = with_reference(contents, self.source.folder)
                floor, reference = _ends(contents)
                gap = abs(floor - self.floor)
                if gap <= TOLERANCE["floor"]:
                    gap = abs(reference - self.reference)
                    if gap <= TOLERANCE["reference"]:
                        any_close = True
                        yield contents
            near = [min([*near, (gap, contents)], key=lambda pair: pair[0])]
        if not any_close:
            yield with_reference(near[0][1], self.source.folder)

    def _draw(self, seed: int) -> tuple[float, Contents]:
        """This seed's crisis at the severity that brings its floor nearest, and the gap left."""
        severity, drawn = self.severity, []
        for _ in range(1 if "severity" in self.options else 3):
            knobs = {"severity": severity, "load": self.load} | self.options
            contents = self.generator(self.source, seed, **knobs)
            like = self._first_of_its_kind(contents)
            if (off := abs((like.reference or 0) - self.reference)) > REFERENCE_SPREAD:
                return off, contents
            # Doing nothing may overspend, so the floor rests on the budgets.
            key = contents.key.model_copy(update={"budgets": like.budgets})
            rough = Scenario(contents.model_copy(update={"key": key}), folder=self.source.folder)
            gap = score_steps(rough).value - self.floor
            drawn.append((abs(gap), contents))
            if abs(gap) <= TOLERANCE["floor"] / 2:
                break
            severity = _within(SEVERITIES, severity + gap / FLOOR_SLOPE)
        return min(drawn, key=lambda pair: pair[0])

    def _first_of_its_kind(self, contents: Contents) -> Answers:
        """Planning is slow, so one planned crisis gives a guess at the budgets of its like."""
        kind = contents.scenario.origin.get("crisis")
        if kind not in self._firsts:
            self._firsts[kind] = with_reference(contents, self.source.folder).key
        return self._firsts[kind]


def _ends(contents: Contents) -> tuple[float, float]:
    return contents.key.floor or 0.0, contents.key.reference or 0.0


def _within(limits: tuple[float, float], value: float) -> float:
    return round(min(limits[1], max(limits[0], value)), 3)
