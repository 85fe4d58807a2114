"""Typing four-digit numbers and Enter. The equations are our own and the data are synthetic.

The first key waits for the number to be read, the third for the second pair of digits.
Practice speeds the thinking, and fatigue brings errors. Reading and planning only ever add
up, so no data of this kind can separate them, and the fit says so.
"""

import numpy as np

from scoring.behaviour.fitting import Effort, fit
from scoring.behaviour.model import Runs, samples_of

BLOCKS, NUMBERS = 5, 64
PARAMETERS = {
    "read": (0.2, 1.0),
    "plan": (0.1, 0.9),
    "chunk": (0.0, 0.5),
    "press": (0.1, 0.4),
    "learning": (0.0, 0.5),
    "fatigue": (0.0, 0.05),
}
TRUE = {"read": 0.6, "plan": 0.4, "chunk": 0.2, "press": 0.22, "learning": 0.15, "fatigue": 0.02}


def model(p, rng):
    block = np.arange(1, BLOCKS + 1)
    thinking = np.outer([p["read"] + p["plan"], 0, p["chunk"], 0, 0], block ** -p["learning"])
    seconds = (thinking + p["press"]) * rng.gamma(8 * NUMBERS, 1 / (8 * NUMBERS), thinking.shape)
    errors = rng.binomial(NUMBERS, 0.05 + p["fatigue"] * block) / NUMBERS
    rows = zip(("key1", "key2", "key3", "key4", "enter", "errors"), (*seconds, errors), strict=True)
    return {f"{name}_block{b}": value for name, row in rows for b, value in enumerate(row, 1)}


def main():
    people = samples_of(Runs(model)(TRUE, range(32)))
    means = {name: np.mean(values) for name, values in people.items()}
    fits = {}
    for method in ("evolution", "annealing"):
        fits[method] = found = fit(
            Runs(model), means, PARAMETERS, Effort(method, points=1200, runs=4)
        )
        print(f"{method}: RMSE {found.rmse:.4f} on fresh seeds; inseparable: {found.inseparable}")
    return fits


if __name__ == "__main__":
    main()
