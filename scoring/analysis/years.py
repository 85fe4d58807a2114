"""Change from one evaluation to the next."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from math import hypot

import numpy as np
from msgspec.structs import asdict, replace

from scoring.analysis.comparison import Comparison, differences, estimate
from scoring.analysis.contrasts import as_family, judged
from scoring.analysis.means import Means, too_few
from scoring.analysis.plan import CONTROL, Contrast
from scoring.analysis.results import Delta, Effects, Estimate, FTest, Gain, TwoWay, Undefined
from scoring.analysis.sample import Sample
from scoring.analysis.welch import Ends


class Series:
    """The samples of each year that has scores, oldest first."""

    def __init__(self, samples: Sequence[Sample], values: np.ndarray, ends: Ends):
        self.samples = {sample.year: sample for sample in samples}
        self.values, self.ends = values, ends
        self.cells = {(g.condition, s.year): g for s in samples for g in s.groups(values)}
        self.conditions = list(dict.fromkeys(condition for condition, _ in self.cells))
        self.means = Means(self.cells, samples[-1].pooled, ends)

    @cached_property
    def _each_year(self) -> dict[str, Comparison]:
        return {year: s.comparison(self.values, self.ends) for year, s in self.samples.items()}

    def steps(self, *conditions: str) -> list[tuple[str, str]]:
        """Each year that ran these conditions, with the last one before it that did."""
        return list(
            pairwise(y for y in self.samples if all((c, y) in self.cells for c in conditions))
        )

    def change(self, since: str, year: str, weights: Mapping[str, float]) -> Estimate:
        signs = {year: 1, since: -1}
        cells = {(c, y): sign * w for y, sign in signs.items() for c, w in weights.items()}
        if len(weights) == 1 or not any(self.samples[when].within for when in signs):
            found = self.means.estimate(cells)
            return replace(found, reason=found.reason or too_few([self.cells[c] for c in cells]))
        # Each year's contrast is made within its own subjects, so the two are independent.
        new, old = (self._each_year[when].estimate(weights) for when in signs)
        if not (new.se and new.df and old.se and old.df):
            return Estimate(diff=new.diff - old.diff, reason=new.reason or old.reason)
        se = hypot(new.se, old.se)
        df = min(
            1 / ((new.se / se) ** 4 / new.df + (old.se / se) ** 4 / old.df), 2 * new.df, 2 * old.df
        )
        return estimate(new.diff - old.diff, se, df, "within")

    def deltas(self) -> list[Delta]:
        def same(since: str, year: str) -> bool:
            return self.samples[since].scenarios == self.samples[year].scenarios != {""}

        return [
            Delta(
                **asdict(self.change(since, year, {condition: 1})),
                condition=condition,
                since=since,
                year=year,
                includes_difficulty=not same(since, year),
            )
            for condition in self.conditions
            for since, year in self.steps(condition)
        ]

    def gains(self, contrasts: Sequence[Contrast]) -> list[Gain]:
        """Differences of deltas, from which a change of difficulty drops out.

        The gain over the control's is the one test that the verdict on a year rests on. The
        others of that year are Holm-adjusted among themselves.
        """
        families: dict[tuple[str, bool], list[tuple[Contrast, str]]] = {}
        for contrast in sorted(contrasts, key=lambda contrast: contrast.against != CONTROL):
            for since, year in self.steps(*contrast.weights):
                family = families.setdefault((year, contrast.against == CONTROL), [])
                family.append((contrast, since))
        gains = []
        for (year, _), family in families.items():
            gains += as_family([self._gain(contrast, since, year) for contrast, since in family])
        return sorted(gains, key=lambda gain: list(self.samples).index(gain.year))

    def _gain(self, contrast: Contrast, since: str, year: str) -> Gain:
        withheld = self.samples[since].withheld or self.samples[year].withheld
        found = judged(contrast, self.change(since, year, contrast.weights), year, withheld)
        means, primary = self.means.means, contrast.against == CONTROL
        changes = {c: means[c, year] - means[c, since] for c in contrast.weights}
        return Gain(**asdict(found), since=since, primary=primary, changes=changes)

    def two_way(self) -> TwoWay:
        """Condition × year, from the cell means."""
        if len(self.conditions) < 2:
            return TwoWay(reason="there is only one condition")
        if any(sample.within for sample in self.samples.values()):
            return TwoWay(reason="conditions are compared within subjects, as the gains are")
        cells, method = self.cells, self.means.method
        scale = np.sqrt([group.n for group in cells.values()])[:, None]
        by_condition = np.array([[c == name for name in self.conditions] for c, _ in cells], float)
        by_year = np.array([[y == name for name in self.samples] for _, y in cells], float)
        additive = np.hstack([by_condition, by_year])

        def test(hypothesis: np.ndarray) -> FTest | None:
            return self.means.test(hypothesis) if len(hypothesis) else None

        def beyond(model: np.ndarray, smaller: np.ndarray) -> np.ndarray:
            """The contrasts of cell means that `model` fits and `smaller` does not."""
            model, smaller = model * scale, smaller * scale
            left = model - smaller @ np.linalg.lstsq(smaller, model)[0]
            basis, sizes, _ = np.linalg.svd(left, full_matrices=False)
            return (basis[:, sizes > 1e-8 * scale.max()] * scale).T

        try:
            interaction = test(beyond(np.eye(len(cells)), additive))
            type2 = Effects(
                test(beyond(additive, by_year)), test(beyond(additive, by_condition)), interaction
            )
            every = [(c, y) for y in self.samples for c in self.conditions]
            if empty := [f"{c} in {y}" for c, y in every if (c, y) not in cells]:
                reason = (
                    f"there are no scores for {', '.join(empty[:6])}, so type III main effects do "
                    "not exist; type II tests are given instead"
                )
                return TwoWay(None, None, interaction, type2, method, reason)
            main = (test(differences(f.shape[1]) @ f.T) for f in (by_condition, by_year))
            return TwoWay(next(main), next(main), interaction, type2, method)
        except Undefined as reason:
            return TwoWay(method=method, reason=str(reason))
