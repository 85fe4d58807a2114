"""Withhold a verdict that an assistant's outages could explain."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from msgspec.structs import replace

from ontology.files.errors import InputError
from scoring.analysis.contrasts import H
from scoring.analysis.measure import Measured
from scoring.analysis.results import Gain
from scoring.analysis.scores import UPTIME, Scores

# A condition's mean uptime. Below the first its treatment was not delivered, and below the second
# a lack of evidence says nothing of it.
DELIVERED, WHOLE = 0.5, 0.9


class Outages:
    def __init__(self, scores: Scores, measure: Measured):
        self.labels, self.measure, values = scores.labels, measure, measure.values
        self.lost = np.zeros(len(values))
        self.uptimes: dict[tuple[str, str], float] = {}  # by year and condition, where below 1
        if UPTIME not in scores.others:
            return
        uptime, offset = scores.numbers(UPTIME)
        uptime = np.where(np.isnan(values), np.nan, uptime + offset)
        if ((uptime < 0) | (uptime > 1)).any():
            raise InputError(f"{UPTIME} must be a share from 0 to 1, or blank", scores.file)
        self.lost = np.nan_to_num(1 - uptime)
        cells = self.labels.assign(uptime=uptime).groupby(["year", "condition"], observed=True)
        self.uptimes = {key: mean for key, mean in cells["uptime"].mean().items() if mean < 1}

    def notes(self, year: str) -> list[str]:
        return [_worked(c, uptime) + "." for (y, c), uptime in self.uptimes.items() if y == year]

    def checked(self, found: Sequence[H], again: Callable[[np.ndarray], Sequence[H]]) -> list[H]:
        """`again` gives the same hypotheses on other scores.

        A run that lacked its assistant for a share of the time might have scored that share of
        the scale higher or lower. A verdict stands only if it is the same at both extremes.
        """
        checked = list(found)
        for at, each in enumerate(found):
            years = {each.year: 1} | ({each.since: -1} if isinstance(each, Gain) else {})
            cells = {(y, c): sign * w for y, sign in years.items() for c, w in each.weights.items()}
            worst = min(cells, key=lambda cell: self.uptimes.get(cell, 1))
            if each.verdict == "withheld" or worst not in self.uptimes:
                continue
            uptime = self.uptimes[worst]
            extremes = (again(self._pushed(cells, side))[at].verdict for side in (1, -1))
            if uptime < (WHOLE if each.verdict == "undecided" else DELIVERED) or any(
                verdict != each.verdict for verdict in extremes
            ):
                why = _worked(worst[1], uptime).replace("The", "the", 1)
                reason = f"{why}, and its outages could explain the result"
                checked[at] = replace(each, verdict="withheld", reason=reason)
        return checked

    def _pushed(self, cells: Mapping[tuple[str, str], float], side: int) -> np.ndarray:
        values, floor, reference = self.measure.values, self.measure.floor, self.measure.reference
        signs = np.zeros(len(values))
        for (year, condition), weight in cells.items():
            rows = (self.labels["year"] == year) & (self.labels["condition"] == condition)
            signs[rows.to_numpy()] = side * np.sign(weight)
        pushed = values + signs * self.lost * (reference - floor)
        return np.clip(pushed, np.minimum(values, floor), np.maximum(values, reference))


def _worked(condition: str, uptime: float) -> str:
    share = "over 99%" if uptime > 0.99 else f"{uptime:.0%}"
    return f"The assistant of {condition} was working for {share} of the time"
