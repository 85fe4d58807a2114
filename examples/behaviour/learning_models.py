"""Two models of probability learning with the same mean curve, and the trials that part them.

A learner predicts which of two lights comes on. In the linear model each outcome nudges a
probability. In the pattern model the learner holds one rule at a time and sometimes swaps it.
Once every prediction is made to come true, linear learners drift to one answer for good,
while pattern learners go on as before. The "people" here are simulated pattern learners.
"""

import numpy as np

from scoring.behaviour.equivalence import compare
from scoring.behaviour.likelihood import likelihoods
from scoring.behaviour.model import Runs, samples_of

STANDARD, SUCCESS, LIGHT_ONE = 100, 300, 0.85
PATTERNS = 3


def light(trial, prediction, rng):
    return rng.random() < LIGHT_ONE if trial < STANDARD else prediction


def measures(predictions):
    switches = np.diff(predictions[-100:]) != 0
    return {"learnt": np.mean(predictions[50:STANDARD]), "late_switches": switches.mean()}


def linear(parameters, rng):
    chance, predictions = 0.5, []
    for trial in range(STANDARD + SUCCESS):
        predictions.append(int(rng.random() < chance))
        chance += parameters["rate"] * (light(trial, predictions[-1], rng) - chance)
    return measures(predictions)


def pattern(parameters, rng):
    rules, predictions = rng.integers(2, size=PATTERNS).tolist(), []
    for trial, seen in enumerate(rng.integers(PATTERNS, size=STANDARD + SUCCESS)):
        predictions.append(rules[seen])
        outcome = light(trial, rules[seen], rng)
        if rng.random() < parameters["rate"] * PATTERNS:
            rules[seen] = int(outcome)
    return measures(predictions)


def main():
    rate = {"rate": 0.2}
    people = samples_of(Runs(pattern)(rate, range(80)))
    models = {m.__name__: samples_of(Runs(m)(rate, range(1000, 1300))) for m in (linear, pattern)}
    verdicts = {}
    for name, runs in models.items():
        before = compare({"learnt": people["learnt"]}, runs)
        after = compare(people, runs)
        verdicts[name] = before.verdict, after.verdict
        print(f"{name}: {before.verdict} on standard trials, {after.verdict} with success trials")
    for found in likelihoods(people, models):
        print(f"{found.model}: log10 likelihood ratio {found.log10_against_best:.1f}")
    return verdicts


if __name__ == "__main__":
    main()
