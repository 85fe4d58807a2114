"""Visual search: 16 parameters fitted to 48 means. Our own equations, and synthetic data.

Two sessions of eight blocks give a response time, a hit rate and a false-alarm rate each.
A block has consistent or varied mapping (targets and distractors from different sets or the
same), and a low or high load. The search runs on a surface that smooths the noise.
"""

import numpy as np

from scoring.behaviour.fitting import Effort, fit
from scoring.behaviour.model import Runs, samples_of

TYPES = ("consistent_low", "consistent_high", "varied_low", "varied_high")
ORDER = np.array([0, 1, 2, 3, 3, 2, 1, 0] * 2)
TRIALS = 60
PARAMETERS = {
    **{f"time_{kind}": (0.4, 1.6) for kind in TYPES},
    **{f"hit_{kind}": (0.6, 1.0) for kind in TYPES},
    **{f"alarm_{kind}": (0.0, 0.4) for kind in TYPES},
    "alarm_floor": (0.0, 0.1),
    "learning_consistent": (0.0, 0.3),
    "learning_varied": (0.0, 0.3),
    "forgetting": (0.0, 1.0),
}
VALUES = (0.6, 0.7, 0.75, 1.15, 0.97, 0.95, 0.93, 0.76, 0.12, 0.16, 0.2, 0.3, 0.03, 0.15, 0.06, 0.5)
TRUE = dict(zip(PARAMETERS, VALUES, strict=True))


def model(p, rng):
    def by_block(name):
        return np.array([p[f"{name}_{kind}"] for kind in TYPES])[ORDER]

    block = np.arange(16)
    practice = block - 8 * p["forgetting"] * (block >= 8)
    learning = np.where(ORDER < 2, p["learning_consistent"], p["learning_varied"])
    alarms = p["alarm_floor"] + by_block("alarm") * np.exp(-learning * practice)
    rows = {
        "time": by_block("time") * rng.gamma(6 * TRIALS, 1 / (6 * TRIALS), 16),
        "hits": rng.binomial(TRIALS, by_block("hit")) / TRIALS,
        "alarms": rng.binomial(TRIALS, alarms) / TRIALS,
    }
    return {f"{name}_{b}": value for name, row in rows.items() for b, value in enumerate(row, 1)}


def main():
    people = samples_of(Runs(model)(TRUE, range(12)))
    means = {name: np.mean(values) for name, values in people.items()}
    found = fit(Runs(model), means, PARAMETERS, Effort(surface=True, points=600, runs=6))
    for name, value in found.parameters.items():
        print(f"{name:22} {value:.3f} ± {found.uncertainty[name]:.3f}  (true {TRUE[name]})")
    print(f"RMSE {found.rmse:.4f} over {len(means)} means, on fresh seeds")
    print(f"Undetermined: {found.undetermined}; inseparable: {found.inseparable}")
    return found


if __name__ == "__main__":
    main()
