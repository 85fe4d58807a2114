"""Simulated score tables whose truth is known, for the tests and the benchmark."""

from dataclasses import replace

import numpy as np
import pandas as pd

from scoring.analysis import welch
from scoring.analysis.comparison import differences
from scoring.analysis.plan import Plan
from scoring.analysis.power import Design
from scoring.analysis.sample import Sample
from scoring.analysis.scores import scores_of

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


def _beta(random, mean, variance, shape):
    weight = np.maximum(mean * (1 - mean) / variance - 1, 1e-3)
    return random.beta(mean * weight, (1 - mean) * weight, shape)


def unit_means(random, runs, count, sd, size, ceiling=None, icc=0.1):
    """Of normal scores about 0, or of scores whose mean is `ceiling` and which stop at 1."""
    icc *= size > 1
    if ceiling is None:
        return random.normal(0, sd * (icc + (1 - icc) / size) ** 0.5, (runs, count))
    own = _beta(random, ceiling, icc * sd**2, (runs, count, 1)) if icc else ceiling
    own = np.clip(own, 1e-6, 1 - 1e-6)
    return _beta(random, own, (1 - icc) * sd**2, (runs, count, size)).mean(-1)


def p_values(groups, hypothesis, ends=welch.UNBOUNDED):
    """For many studies at once: `groups` hold a row of unit means for each."""
    used = np.flatnonzero(np.abs(hypothesis).sum(0))
    counts = np.array([groups[at].shape[1] for at in used])
    means = np.stack([groups[at].mean(1) for at in used], 1)
    variances = np.stack([groups[at].var(1, ddof=1) for at in used], 1)
    return welch.of_means(hypothesis[:, used], counts, means, variances, ends).p


def between(counts, sds, size=1, ceiling=None, effect=0.0, runs=10_000):
    """How often the overall test rejects, and then each pair of conditions, 1 − 2 first."""
    random, k = np.random.default_rng([*counts, size]), len(counts)
    groups = [
        unit_means(random, runs, count, sd, size, ceiling)
        for count, sd in zip(counts, sds, strict=True)
    ]
    groups[0] += effect
    pairs = [np.eye(k)[[a]] - np.eye(k)[[b]] for a in range(k) for b in range(a + 1, k)]
    ends = welch.UNBOUNDED if ceiling is None else (0, 1)
    return [(p_values(groups, rows, ends) < 0.05).mean() for rows in (differences(k), *pairs)]


# Each family's sizes of four conditions, and the subjects in a unit.
SIZES = {
    "2 cohorts each": ([(2, 2, 2, 2)], 10),
    "3 cohorts each": ([(3, 3, 3, 3)], 10),
    "4 to 8 cohorts each": ([(n,) * 4 for n in (4, 5, 6, 8)], 10),
    "2 to 8 cohorts, unequal": (
        [(2, 3, 3, 3), (2, 8, 8, 8), (3, 6, 6, 6), (3, 8, 8, 8), (4, 8, 8, 8), (8, 2, 4, 3)],
        10,
    ),
    "8 to 40 subjects each": ([(n,) * 4 for n in (8, 15, 40)], 1),
    "8 to 40 subjects, unequal": ([(8, 40, 40, 40), (10, 40, 40, 40), (40, 8, 20, 12)], 1),
}
NORMAL = [
    (1, 1, 1, 1),
    *((ratio, 1, 1, 1) for ratio in (2, 3, 4, 8, 15)),
    *((1, ratio, ratio, ratio) for ratio in (4, 15)),
]
# The mean of every condition, and their SDs. The widest have a skewness of −1 to −2.
SKEWED = [
    (0.9, (0.1, 0.1, 0.1, 0.1)),
    (0.9, (0.134, 0.009, 0.134, 0.05)),
    (0.9, (0.06, 0.004, 0.06, 0.06)),
    (0.8, (0.134, 0.009, 0.134, 0.134)),
]


def null_rates(family, skewed):
    """The highest rate of the overall test, and of any contrast, over a family's cells."""
    sizes, size = SIZES[family]
    spreads = SKEWED if skewed else [(None, sds) for sds in NORMAL]
    cells = np.array([between(n, sds, size, mean) for n in sizes for mean, sds in spreads])
    return cells[:, 0].max(), cells[:, 1:].max()


def runs_table(orders, scenarios=None):
    """A row for each run. `orders` has each subject's conditions, as letters."""
    rows = [
        (f"S{who:03}", condition, period + 1, scenarios[who][period] if scenarios else "")
        for who, order in enumerate(orders)
        for period, condition in enumerate(order)
    ]
    return pd.DataFrame(rows, columns=["subject", "condition", "period", "scenario"])


def run_scores(random, table, runs, effect=0.0, ratio=1.0, correlation=0.5):
    """A is `effect` above the others, and their SD is `ratio` times its. Practice helps all."""
    who, aided = pd.factorize(table["subject"])[0], (table["condition"] == "A").to_numpy()
    own = random.normal(0, correlation**0.5, (runs, who.max() + 1))[:, who]
    noise = own + random.normal(0, (1 - correlation) ** 0.5, (runs, len(table)))
    sds = np.where(aided, 1, ratio) * (2 / (1 + ratio**2)) ** 0.5
    harder = pd.factorize(table["scenario"])[0] % 3 * 0.4
    return noise * sds + effect * aided + np.log(table["period"].to_numpy()) - harder


def crossover(random, counts, orders=("AB", "BA")):
    return runs_table([order for order, n in zip(orders, counts, strict=True) for _ in range(n)])


def cases(random, people, each=10, even=True):
    """Half of a person's cases are in each condition, or else a coin is tossed for each."""
    orders = random.permuted(np.resize(["A", "B"], (people, each)), axis=1)
    orders = orders if even else random.choice(["A", "B"], (people, each))
    return runs_table(orders, [random.permutation(each) for _ in range(people)])


WILLIAMS = ("ABC", "BCA", "CAB", "CBA", "ACB", "BAC")


def within(make, dropout=0.15, tables=100, studies=100, **truth):
    """How often A − B, and the overall test, reject. Each table loses subjects of its own."""
    random, rejected = np.random.default_rng(7), []
    for _ in range(tables):
        table = make(random)
        who, last = pd.factorize(table["subject"])[0], table["period"].max()
        leaves = random.integers(1, last, who.max() + 1)
        leaves = np.where(random.random(len(leaves)) < dropout, leaves, last)
        table = table[table["period"] <= leaves[who]].assign(score=0.0)
        # Each row's number goes in as its score, to show where the model puts it.
        sample = Sample(scores_of(table), "", Plan())
        model = sample.comparison(np.arange(len(table), dtype=float), welch.UNBOUNDED)
        scores = run_scores(random, table, studies, **truth)
        rejected.append(_rejected(model, scores[:, model.rows.values.astype(int)]))
    return np.mean(rejected, 0)


def drawn_cases(people, families, each=10, effect=0.0, varies=0.5, tables=40, studies=250):
    """How often A − B rejects where each person draws cases that are right or wrong. Families
    differ in difficulty and in how much A helps, as where advice is right for only some."""
    random, rejected = np.random.default_rng(10), []
    for _ in range(tables):
        table = cases(random, people, each)
        family = np.concatenate(
            [np.resize(random.permutation(families), each) for _ in range(people)]
        )
        table = table.assign(score=0.0, case=family, family=family)
        sample = Sample(scores_of(table), "", Plan())
        model = sample.comparison(np.arange(len(table), dtype=float), welch.UNBOUNDED)
        side = np.where(table["condition"] == "A", 1, -1)
        hard, helps = random.normal(size=(2, studies, families))[..., family]
        able, gains = random.normal(size=(2, studies, people))[..., np.repeat(range(people), each)]
        odds = hard + able + side * (effect / 2 + varies * helps + 0.2 * gains)
        scores = (random.logistic(size=odds.shape) < odds).astype(float)
        rejected.append(_rejected(model, scores[:, model.rows.values.astype(int)])[0])
    return np.mean(rejected)


def with_baseline(counts, effect=0.0, ratio=1.0, correlation=0.6, dropout=0.15):
    """As `within`, for two groups of single subjects whose baseline is allowed for."""
    random, rejected = np.random.default_rng(8), []
    for _ in range(100):
        stayed = random.binomial(counts, 1 - dropout).clip(2)
        table = runs_table("A" * stayed[0] + "B" * stayed[1]).assign(score=0.0)
        aided, baseline = (table["condition"] == "A").to_numpy(), random.normal(size=len(table))
        sample = Sample(scores_of(table), "", Plan())
        model = sample.regression(np.zeros(len(table)), welch.UNBOUNDED, pd.DataFrame(baseline))
        noise = random.normal(0, (1 - correlation**2) ** 0.5, (100, len(table)))
        sds = np.where(aided, 1, ratio) * (2 / (1 + ratio**2)) ** 0.5
        rejected.append(_rejected(model, correlation * baseline + noise * sds + effect * aided))
    return np.mean(rejected, 0)


def _rejected(model, scores):
    model.rows = replace(model.rows, values=scores)
    contrast = np.array([[{"A": 1.0, "B": -1.0}.get(name, 0) for name in model.means]])
    tests = (contrast, differences(len(model.means)))
    return [(model.solve(hypothesis)[0].p < 0.05).mean() for hypothesis in tests]


def factorial(counts, means=(0, 0, 0, 0), sds=(1, 1, 1, 1), dropout=0.15):
    """How often each main effect and the interaction of a 2 × 2 reject."""
    random, rejected = np.random.default_rng(9), []
    terms = np.array([[1, 1, -1, -1], [1, -1, 1, -1], [1, -1, -1, 1.0]])
    for _ in range(100):
        stayed = random.binomial(counts, 1 - dropout).clip(2)
        cells = zip(stayed, means, sds, strict=True)
        groups = [random.normal(mean, sd, (100, n)) for n, mean, sd in cells]
        rejected.append([(p_values(groups, term[None]) < 0.05).mean() for term in terms])
    return np.mean(rejected, 0)


def _singly(design, **fields):
    return Design(cohort_size=1, dropout=0.15, design=design, **{"conditions": 2} | fields)


# For each design: its highest rate with no effect, and then its simulated and predicted power.
DESIGNS = {
    "crossover": (
        lambda: [
            within(lambda r, n=n: crossover(r, n), ratio=ratio)
            for n, ratio in (((16, 10), 15), ((6, 6), 3))
        ],
        lambda: within(lambda r: crossover(r, (12, 12)), effect=0.6, ratio=2)[0],
        (_singly("crossover", effect=0.6, correlation=0.5, sd_ratio=2), 12),
    ),
    "Williams square of three": (
        lambda: [within(lambda r, n=n: crossover(r, [n] * 6, WILLIAMS), ratio=15) for n in (2, 5)],
        lambda: within(lambda r: crossover(r, [4] * 6, WILLIAMS), effect=0.6)[0],
        (_singly("crossover", effect=0.6, correlation=0.5, conditions=3), 8),
    ),
    "ten cases each": (
        lambda: [
            within(lambda r, n=n: cases(r, n, even=n > 8), gone, ratio=15)
            for n, gone in ((8, 0.15), (16, 0.6))
        ],
        lambda: within(lambda r: cases(r, 16), effect=0.35)[0],
        (_singly("cases", effect=0.35, correlation=0.5), 8),
    ),
    "baseline": (
        lambda: [with_baseline(n, ratio=15) for n in ((10, 10), (40, 10))],
        lambda: with_baseline((24, 24), effect=0.7, ratio=2)[0],
        (_singly("between", effect=0.7, correlation=0.6, sd_ratio=2), 24),
    ),
    "2 × 2, main effect": (
        lambda: [factorial(n, sds=(1, 2, 5, 15))[:2] for n in ((8,) * 4, (24, 18, 21, 8))],
        lambda: factorial((16,) * 4, (0.7, 0.7, 0, 0))[0],
        (_singly("factorial", effect=0.7, conditions=4), 16),
    ),
    "2 × 2, interaction": (
        lambda: [factorial(n, sds=(1, 2, 5, 15))[2] for n in ((8,) * 4, (24, 18, 21, 8))],
        lambda: factorial((32,) * 4, (1, 0, 0, 0))[2],
        (_singly("interaction", effect=1, conditions=4), 32),
    ),
}
