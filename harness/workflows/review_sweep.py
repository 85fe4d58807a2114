"""How far a simulated assistant's effect rests on the time that a review is assumed to take."""

from collections.abc import Callable
from pathlib import Path
from statistics import fmean

from scipy import stats

from harness.reports.evaluation import Section
from harness.reports.exhibits import Paragraph
from harness.reports.sheet import Sheet, number, span
from harness.simulation.parameters import Parameters
from harness.simulation.runner import overall_score, run_trials
from harness.simulation.simulation import Trial
from harness.study.conditions import PRESETS
from scenarios.format.folder import load_scenario

# The default, an unhurried review, and as long as it takes to work out and make a repair oneself.
REVIEW_SECONDS = (20, 60, 125)
MOST_SUBJECTS = 5


def review_sweep(
    study: Path, seed: int, subjects: int, progress: Callable[[int, int], None]
) -> Section:
    """The same few simulated subjects work alone, and in TC1 at each review time."""
    seeds = [f"{seed}/review/{n}" for n in range(min(subjects, MOST_SUBJECTS))]
    trials = [Trial(each, PRESETS["TC3"]) for each in seeds]
    for seconds in REVIEW_SECONDS:
        trials += [Trial(s, PRESETS["TC1"], Parameters(review_seconds=seconds)) for s in seeds]
    scores: list[float] = []
    for score in run_trials(load_scenario(study / "scenario"), trials, overall_score):
        scores.append(score)
        progress(len(scores), len(trials))
    alone, *assisted = (scores[n : n + len(seeds)] for n in range(0, len(scores), len(seeds)))
    rows = [("Alone (TC3)", number(None), number(fmean(alone)), number(None), span(None, None, ""))]
    for seconds, found in zip(REVIEW_SECONDS, assisted, strict=True):
        gains = [score - own for score, own in zip(found, alone, strict=True)]
        low = high = None
        if len(set(gains)) > 1:
            low, high = stats.ttest_1samp(gains, 0).confidence_interval()
        cells = number(seconds, ".0f"), number(fmean(found)), number(fmean(gains), "+.2f")
        rows.append(("With the assistant (TC1)", *cells, span(low, high, "+.2f")))
    columns = "Working", "Seconds a review", "Mean score", "Gain over alone", "95% interval"
    caption = f"Every row is the same {len(seeds)} simulated subjects, who are not the study's."
    text = (
        f"A simulated subject takes {Parameters().review_seconds:.0f} seconds to judge a proposal "
        "(review_seconds). Nobody has measured that on people, and the assistant's effect in this "
        "report rests on it. The table shows the effect at other values."
    )
    table = Sheet.of("review-time", "Score by the time that a review takes", columns, rows, caption)
    return Section("What the assistant's effect rests on", [Paragraph(text), table])
