"""Error rates over simulated studies, and `radar analyze` against statsmodels on a million rows."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from scoring.analysis.power import Design, power
from tests.scoring.analysis.simulated import DESIGNS, SIZES, between, drawn_cases, null_rates, study

PEER = """
import sys, pandas
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm
from statsmodels.stats.multicomp import pairwise_tukeyhsd
table = pandas.read_csv(sys.argv[1])
print(anova_lm(ols("score ~ C(condition)", table).fit()))
print(pairwise_tukeyhsd(table["score"], table["condition"]))
"""


def seconds(*arguments):
    """By the wall clock and of CPU, which other work on the machine disturbs less."""
    start, used = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return time.perf_counter() - start, sum(os.times()[2:4]) - used


def speed():
    frame = study(cohorts=25_000, effect=0.01)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "scores.csv"
        for name, table in (("in cohorts", frame), ("singly", frame.drop(columns="cohort"))):
            table.to_csv(path, index=False, float_format="%.6f")
            commands = ("-m", "harness", "analyze", path, "--json"), ("-c", PEER, path)
            rounds = [[seconds(*command) for command in commands] for _ in range(3)]
            print(f"1,000,000 subjects {name} (target: a ratio of at most 0.5)")
            for clock, (ours, peer) in zip(("wall", "CPU"), np.min(rounds, 0).T, strict=True):
                print(f"  {clock}: {ours:.2f} s, statsmodels {peer:.2f} s, ratio {ours / peer:.2f}")


def errors():
    print("The highest share of 10,000 null studies rejected, by the overall test and a contrast")
    for family, (sizes, size) in SIZES.items():
        normal, skewed = (null_rates(family, each) for each in (False, True))
        found = [between(n, (1,) * 4, size, effect=0.8)[1] for n in sizes]
        print(
            f"  {family}: normal {normal[0]:.1%}, {normal[1]:.1%}; skewed {skewed[0]:.1%}, "
            f"{skewed[1]:.1%}; power for 0.8 SD {min(found):.0%} to {max(found):.0%}"
        )
    for cohorts in (2, 3, 4, 8):
        found, design = between((cohorts,) * 4, (1,) * 4, 10, effect=0.8)[1], Design(0.8, icc=0.1)
        print(
            f"  {cohorts} cohorts: power {found:.1%}, predicted {power(design, cohorts):.1%}, "
            f"pooled {power(replace(design, pooled=True), cohorts):.1%}"
        )
    for name, (null, found, design) in DESIGNS.items():
        print(
            f"  {name}: rejects {np.max(null()):.1%}; power {found():.1%}, "
            f"predicted {power(*design):.1%}"
        )
    for people, families in ((12, 69), (100, 69), (60, 10), (60, 4)):
        rate = drawn_cases(people, families, varies=1)
        print(f"  {people} people drawing ten cases from {families} families: rejects {rate:.1%}")


if __name__ == "__main__":
    for part in sys.argv[1:] or ["speed", "errors"]:
        {"speed": speed, "errors": errors}[part]()
