"""Error rates over simulated studies, and `radar analyze` against statsmodels on a million rows."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from scoring.analysis.power import Design, power
from tests.scoring.analysis.simulated import rates, study

RUNS = 10_000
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
    print(f"{RUNS:,} simulated studies each, of 4 conditions x 3 cohorts x 10, with no effect")
    for seed, (icc, agents) in enumerate([(0, False), (0.1, False), (0.2, False), (0.1, True)]):
        found = rates(RUNS, icc, agents=agents, seed=seed)
        print(
            f"  ICC {icc}{', plus steady agents' * agents}: ANOVA rejects {found['anova']:.2%}, "
            f"H1 {found['h1']:.2%}, any after Holm {found['any_verdict']:.2%}; "
            f"H1's interval covers {found['covered']:.2%}"
        )
    for effect, icc, cohorts, dropout in [(0.8, 0.1, 3, 0), (0.8, 0.2, 8, 0.2)]:
        found = rates(RUNS, icc, effect, cohorts, dropout)
        design = Design(effect, icc=icc, dropout=dropout)
        print(
            f"  effect {effect}, ICC {icc}, {cohorts} cohorts, {dropout:.0%} dropouts: power "
            f"{found['h1']:.1%} (predicted {power(design, cohorts):.1%}), at 5%/3 "
            f"{found['h1_strict']:.1%} ({power(design.holm, cohorts):.1%}); "
            f"the interval of g covers {found['g_covered']:.1%}"
        )


if __name__ == "__main__":
    for part in sys.argv[1:] or ["speed", "errors"]:
        {"speed": speed, "errors": errors}[part]()
