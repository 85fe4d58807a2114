"""Change from one evaluation to the next."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from msgspec.structs import asdict, replace

from scoring.analysis.anova import too_few
from scoring.analysis.contrasts import compare, judged
from scoring.analysis.plan import BASELINE, Contrast
from scoring.analysis.results import Delta, Estimate, Gain
from scoring.analysis.units import Group, method_for


class Series:
    """The groups of each year, oldest first."""

    def __init__(self, years: Mapping[str, Sequence[Group]], welch: bool):
        self.years = {year: {g.condition: g for g in groups} for year, groups in years.items()}
        self.family = [group for groups in years.values() for group in groups]
        self.method = method_for(self.family, welch)

    def steps(self, *conditions: str) -> list[tuple[str, str]]:
        """Each year that ran these conditions, with the last one before it that did."""
        ran = [year for year, groups in self.years.items() if groups.keys() >= {*conditions}]
        return list(pairwise(ran))

    def change(self, since: str, year: str, signs: Mapping[str, int]) -> Estimate:
        groups = [self.years[when][condition] for when in (year, since) for condition in signs]
        weights = [*signs.values(), *(-sign for sign in signs.values())]
        found = compare(groups, weights, self.family, self.method)
        return replace(found, reason=found.reason or too_few(groups))

    def deltas(self, scenarios: Mapping[str, frozenset[str]]) -> list[Delta]:
        def same(since: str, year: str) -> bool:
            return scenarios[since] == scenarios[year] != {""}

        return [
            Delta(
                **asdict(self.change(since, year, {condition: 1})),
                condition=condition,
                since=since,
                year=year,
                includes_difficulty=not same(since, year),
            )
            for condition in dict.fromkeys(group.condition for group in self.family)
            for since, year in self.steps(condition)
        ]

    def gains(
        self, contrasts: Sequence[Contrast], withheld: Mapping[str, str | None]
    ) -> list[Gain]:
        """Differences of deltas, from which a change of difficulty drops out.

        The gain over the baseline's is the one test that the verdict on a year rests on. The
        others of that year are Holm-adjusted among themselves.
        """
        families: dict[tuple[str, bool], list[tuple[Contrast, str]]] = {}
        for contrast in sorted(contrasts, key=lambda contrast: contrast.against != BASELINE):
            for since, year in self.steps(contrast.condition, contrast.against):
                family = families.setdefault((year, contrast.against == BASELINE), [])
                family.append((contrast, since))
        gains = []
        for (year, primary), family in families.items():
            estimates = []
            for contrast, since in family:
                found = self.change(since, year, {contrast.condition: 1, contrast.against: -1})
                estimates.append(replace(found, reason=found.reason or withheld[since]))
            hypotheses = judged([c for c, _ in family], estimates, year, withheld[year])
            for hypothesis, (_, since) in zip(hypotheses, family, strict=True):
                gains.append(Gain(**asdict(hypothesis), since=since, primary=primary))
        return sorted(gains, key=lambda gain: list(self.years).index(gain.year))
