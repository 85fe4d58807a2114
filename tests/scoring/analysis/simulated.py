"""Simulated score tables whose truth is known, for the tests and the benchmark."""

import numpy as np
import pandas as pd

from scoring.analysis.anova import one_way
from scoring.analysis.contrasts import planned
from scoring.analysis.plan import HYPOTHESES, Plan
from scoring.analysis.sample import Sample
from scoring.analysis.scores import scores_of
from scoring.analysis.units import method_for

CONDITIONS = ("TC1", "TC2", "TC3", "TC4")


def draw(random, icc, effect, cohorts, size, conditions=CONDITIONS):
    """Scores with a total SD of 1, where TC2 alone is raised."""
    shape = (len(conditions), cohorts, size)
    raised = effect * (np.array(conditions) == "TC2")[:, None, None]
    shared = random.normal(0, icc**0.5, (*shape[:2], 1))
    return (raised + shared + random.normal(0, (1 - icc) ** 0.5, shape)).ravel()


def study(seed=0, icc=0.1, effect=0.0, cohorts=3, size=10, conditions=CONDITIONS):
    seats = [(c, str(k + 1)) for c in conditions for k in range(cohorts) for _ in range(size)]
    frame = pd.DataFrame(seats, columns=["condition", "cohort"])
    frame.insert(0, "subject", [f"S{n:03}" for n in range(len(frame))])
    frame["score"] = draw(np.random.default_rng(seed), icc, effect, cohorts, size, conditions)
    return frame


def rates(runs, icc, effect=0.0, cohorts=3, dropout=0.0, agents=False, seed=1):
    """How often each thing happens, through the steps that `analyze` takes for its verdicts."""
    frame, random = study(cohorts=cohorts), np.random.default_rng(seed)
    table = frame.assign(kind="person")
    if agents:
        runs_of_agents = {"subject": range(30), "condition": "agent", "kind": "agent", "score": 0}
        table = pd.concat([table, pd.DataFrame(runs_of_agents)])
    sample = Sample(scores_of(table), "", Plan())
    seen = []
    for _ in range(runs):
        values = np.append(
            draw(random, icc, effect, cohorts, 10), random.normal(0, 0.01, 30 * agents)
        )
        groups = sample.groups(np.where(random.random(len(values)) < dropout, np.nan, values))
        method = method_for(groups)
        hypotheses = planned(groups, HYPOTHESES, method)
        h1, g = hypotheses[0], hypotheses[0].hedges_g
        seen.append(
            {
                "anova": one_way(groups, method).p < 0.05,
                "h1": h1.p_unadjusted < 0.05,
                "h1_strict": h1.p_unadjusted < 0.05 / 3,
                "any_verdict": any(h.verdict != "undecided" for h in hypotheses),
                "covered": h1.ci_low <= effect <= h1.ci_high,
                "g_covered": g.ci_low <= effect <= g.ci_high,
            }
        )
    return pd.DataFrame(seen).mean()
