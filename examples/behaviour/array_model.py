"""The array model of recognition (Estes and Maddox), fitted to hits of .69 and false alarms of .25.

A test item is compared with all N studied ones: similarity 1 to itself and s to any other.
It is called old with probability total / (total + B).
"""

from scoring.behaviour.detection import from_rates
from scoring.behaviour.fitting import Effort, fit
from scoring.behaviour.model import Runs

STUDIED, TESTS = 40, 100
PARAMETERS = {"similarity": (0.001, 0.02), "reference": (0.1, 2.0)}


def model(parameters, rng):
    s, reference = parameters["similarity"], parameters["reference"]
    totals = {"hits": 1 + s * (STUDIED - 1), "false_alarms": s * STUDIED}
    return {
        name: rng.binomial(TESTS, total / (total + reference)) / TESTS
        for name, total in totals.items()
    }


def main():
    found = fit(Runs(model), {"hits": 0.69, "false_alarms": 0.25}, PARAMETERS, Effort(runs=40))
    detection = from_rates(found.predicted["hits"], found.predicted["false_alarms"])
    print(", ".join(f"{name} = {value:.4f}" for name, value in found.parameters.items()))
    print(f"On fresh seeds: d' = {detection.d_prime:.2f}, criterion = {detection.criterion:.2f}")
    return found


if __name__ == "__main__":
    main()
