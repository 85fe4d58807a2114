"""Signal detection: how well a subject tells signal from noise, and how readily they say yes."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from ontology.files.errors import InputError
from ontology.files.numbers import parse_number

NORMAL = NormalDist()


class Counts(NamedTuple):
    hits: int
    misses: int
    false_alarms: int
    correct_rejections: int


@dataclass(frozen=True)
class Detection:
    hit_rate: float
    false_alarm_rate: float
    d_prime: float
    criterion: float  # above 0 leans to no, below 0 to yes
    se: float | None = None  # of d′
    corrected: bool = False


@dataclass(frozen=True)
class Observer:
    subject: str
    condition: str
    counts: Counts
    detection: Detection | None


@dataclass(frozen=True)
class GroupDetection:
    """Means of the subjects' own values: d′ of pooled counts is too low when criteria differ."""

    condition: str
    n: int
    hit_rate: float
    false_alarm_rate: float
    d_prime: float
    d_prime_sd: float | None
    criterion: float
    criterion_sd: float | None
    corrected: int


def from_rates(hit_rate: float, false_alarm_rate: float) -> Detection:
    """The sensitivity d′ and the criterion c, from rates strictly between 0 and 1."""
    if not (0 < hit_rate < 1 and 0 < false_alarm_rate < 1):
        raise InputError(
            "rates must lie between 0 and 1; for exactly 0 or 1 give the counts, as in 20/20, "
            "because the correction depends on the number of trials"
        )
    hit, alarm = NORMAL.inv_cdf(hit_rate), NORMAL.inv_cdf(false_alarm_rate)
    return Detection(hit_rate, false_alarm_rate, hit - alarm, 0 - (hit + alarm) / 2)


def from_counts(counts: Counts, log_linear: bool = False) -> Detection | None:
    """None without both signal and noise trials. A rate of 0 or 1 moves in by half a trial.

    `log_linear` adds half a trial to every count instead, which is less biased with few trials.
    """
    signals, noises = sum(counts[:2]), sum(counts[2:])
    if not signals or not noises:
        return None
    sides = ((counts.hits, signals), (counts.false_alarms, noises))
    rates = [
        (yes + 0.5) / (n + 1) if log_linear else min(max(yes, 0.5), n - 0.5) / n for yes, n in sides
    ]
    found = from_rates(*rates)
    # The delta method, as in Gourevitch and Galanter (1967).
    variance = sum(
        rate * (1 - rate) / n / NORMAL.pdf(NORMAL.inv_cdf(rate)) ** 2
        for rate, (_, n) in zip(rates, sides, strict=True)
    )
    raw = (counts.hits / signals, counts.false_alarms / noises)
    return Detection(*raw, found.d_prime, found.criterion, sqrt(variance), 0 in counts)


def from_text(hits: str, false_alarms: str, log_linear: bool = False) -> Detection:
    """From two rates as people type them: .69, 69% or 69/100."""
    try:
        sides = [list(map(_number, text.split("/"))) for text in (hits, false_alarms)]
    except ValueError as error:
        raise InputError(f"{error}; write a rate as .69, 69% or 69/100") from error
    match sides:
        case [[hit_rate], [false_alarm_rate]] if not log_linear:
            return from_rates(hit_rate, false_alarm_rate)
        case [[yes, signals], [alarms, noises]]:
            counts = (yes, signals - yes, alarms, noises - alarms)
            whole = all(count >= 0 and not count % 1 for count in counts)
            if found := whole and from_counts(Counts(*map(int, counts)), log_linear):
                return found
    raise InputError("give both rates as counts of whole trials, such as 69/100 and 25/100")


def _number(text: str) -> float:
    return float(parse_number(text.strip()))


def observer(subject: str, condition: str, counts: Counts, log_linear: bool = False) -> Observer:
    return Observer(subject, condition, counts, from_counts(counts, log_linear))


def by_condition(observers: Iterable[Observer]) -> list[GroupDetection]:
    groups: dict[str, list[Detection]] = defaultdict(list)
    for one in observers:
        if one.detection:
            groups[one.condition].append(one.detection)

    def summary(values: list[float]) -> tuple[float, float | None]:
        return fmean(values), stdev(values) if len(values) > 1 else None

    return [
        GroupDetection(
            condition,
            len(found),
            fmean(one.hit_rate for one in found),
            fmean(one.false_alarm_rate for one in found),
            *summary([one.d_prime for one in found]),
            *summary([one.criterion for one in found]),
            sum(one.corrected for one in found),
        )
        for condition, found in groups.items()
    ]
