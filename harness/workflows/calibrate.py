"""Fit the simulated subject to a pilot's logs, test it, and size the study with it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice, pairwise
from math import log, sqrt
from statistics import fmean, quantiles, stdev

from harness.reports.behaviour_logs import LogReader, SubjectLog, logs_of
from harness.simulation.parameters import Parameters
from harness.simulation.person import seems_to_matter
from harness.simulation.runner import overall_score, run_trials
from harness.simulation.simulation import Trial
from harness.study.folder import Study
from ontology.files.errors import InputError
from scenarios.engine.refusals import checked
from scenarios.engine.run import Run
from scenarios.format.scenario import Scenario
from scoring.analysis.power import Design, Needs, needs
from scoring.behaviour import model
from scoring.behaviour.equivalence import LEAST_VALUES, Margins, ModelTest, compare
from scoring.behaviour.fitting import Effort, Fit, fit
from scoring.behaviour.likelihood import Likelihood, likelihoods
from scoring.behaviour.model import Bounds, Job, Measures, Samples, samples_of
from scoring.wording import canonical

BOUNDS: Bounds = {
    "words_per_minute": (80, 400),
    "act_seconds": (8, 70),
    "think_seconds": (20, 260),
    "overlook": (0, 0.5),
    "open_noise": (0, 1),
    "miss_fact": (0, 0.4),
    "slip": (0, 0.35),
    "spread": (0, 0.6),
}
# Times are logarithms, as people differ by factors.
READING, QUICK, SLOW = "log_seconds_per_word", "log_seconds_quick_step", "log_seconds_slow_step"
# A fit sees only means, so the spread between people enters as a mean deviation.
DEVIATION = "pace_deviation"
# Or a measure on which a small pilot happens to agree would outweigh all the others.
LEAST_ERROR = 0.01


@dataclass(frozen=True)
class Pilot:
    study: Study
    condition: str
    people: list[Measures]
    simulated: bool

    @property
    def samples(self) -> Samples:
        return _common(self.people)


@dataclass(frozen=True)
class Calibration:
    parameters: Parameters
    fit: Fit
    test: ModelTest
    likelihoods: list[Likelihood]
    power: Needs


def _common(people: Sequence[Measures]) -> Samples:
    """The measures that most of these people have."""
    least = max(LEAST_VALUES, 0.75 * len(people))
    return {name: values for name, values in samples_of(people).items() if len(values) >= least}


def read_pilot(study: Study, condition: str | None = None) -> Pilot:
    """Those who finished. By default their condition is the largest one without an assistant."""
    conditions = study.config.conditions
    begun = logs_of(study, ("study", "pilot"))
    logs = [one for one in begun if study.is_over(study.run_of(one.subject))]
    sizes = Counter(one.condition for one in logs)
    condition = condition or max(
        conditions,
        key=lambda name: (sizes[name] >= LEAST_VALUES, not conditions[name].assistant, sizes[name]),
    )
    if sizes[condition] < LEAST_VALUES:
        finished = ", ".join(f"{count} in {name}" for name, count in sizes.items()) or "nobody"
        cause = f"{condition} needs {LEAST_VALUES} subjects who finished; the pilot has {finished}"
        raise InputError(cause, study.folder)
    logs = [one for one in logs if one.condition == condition]
    people = [measures(one, study.restore(study.run_of(one.subject))) for one in logs]
    simulated = any(study.by_simulated_person(study.run_of(one.subject)) for one in logs)
    return Pilot(study, condition, people, simulated)


def measures(one: SubjectLog, run: Run) -> Measures:
    """What a person's log and a simulated one are compared on. Both get the automatic rater."""
    scenario, counts = run.scenario, one.triage
    own = [row for row in one.rows if row.get("actor") == "subject" and row["action"] != "track"]
    reading, steps = [], []
    for first, then in pairwise(own):
        if first["session"] != then["session"] or (gap := then["time"] - first["time"]) <= 0:
            continue
        stimulus = scenario.stimuli.get(first.get("opens", ""))
        if stimulus and stimulus.mail:
            reading.append(gap / max(1, len(stimulus.mail.body.split())))
        if then["writes"] == "yes":
            steps.append(gap)
    right = {task.id: set(map(canonical, task.answers)) for task in scenario.contents.key.tasks}
    answers = [canonical(r["answer"]) in right[r["task"]] for r in own if r.get("task") in right]

    found = {"score": overall_score(run)}
    for name, (yes, no) in (("mail_opened", counts[:2]), ("noise_opened", counts[2:])):
        if yes + no:
            found[name] = yes / (yes + no)
    # The model chooses by the sender, so the two chances of opening show apart only here.
    strangers = [
        fate.opened is not None
        for id, fate in one.mail.items()
        if (stimulus := scenario.stimuli.get(id))
        and stimulus.mail
        and not seems_to_matter(scenario, stimulus.mail.sender)
    ]
    if strangers:
        found["strangers_opened"] = fmean(strangers)
    if answers:
        found["right_answers"] = fmean(answers)
    if len(reading) > 1:
        # All but the shortest gaps after opening a mail hold other things than reading.
        found[READING] = log(quantiles(reading, n=10, method="inclusive")[0])
    if len(steps) > 1:
        # A quick step is only the doing; a slow one has thought before it.
        deciles = quantiles(steps, n=10, method="inclusive")
        found[QUICK], found[SLOW] = log(deciles[2]), log(deciles[8])
    return found


def with_deviation(runs: Sequence[Measures]) -> list[Measures]:
    paces = [(r[READING] + r[QUICK]) / 2 if READING in r and QUICK in r else None for r in runs]
    known = [pace for pace in paces if pace is not None]
    if len(known) < 2:
        return list(runs)
    # Values lie closer to their own mean than to the true one, and the more so the fewer they are.
    centre, unbiased = fmean(known), sqrt(len(known) / (len(known) - 1))
    return [
        run if pace is None else {**run, DEVIATION: abs(pace - centre) * unbiased}
        for run, pace in zip(runs, paces, strict=True)
    ]


class SimulatedSubject:
    """An `Evaluate` on the batch runner, in the pilot's scenario and condition."""

    def __init__(
        self,
        pilot: Pilot,
        held: model.Parameters | None = None,
        workers: int | None = None,
        # How many runs are done, out of how many asked for so far.
        progress: Callable[[int, int], None] = lambda done, total: None,
    ):
        self.scenario = pilot.study.scenario
        self.condition = pilot.study.config.conditions[pilot.condition]
        self.held, self.workers, self.progress = held or {}, workers, progress
        self._done = 0

    def parameters(self, varied: model.Parameters) -> Parameters:
        return checked(Parameters, **{**self.held, **varied})

    def __call__(self, parameters: model.Parameters, seeds: Sequence[int]) -> Sequence[Measures]:
        return self.many([(parameters, seeds)])[0]

    def many(self, jobs: Sequence[Job]) -> list[list[Measures]]:
        settings = [(self.parameters(varied), seeds) for varied, seeds in jobs]
        trials = [Trial(str(seed), self.condition, p) for p, seeds in settings for seed in seeds]
        total, runs = self._done + len(trials), []
        for run in run_trials(self.scenario, trials, _measure, self.workers):
            runs.append(run)
            self._done += 1
            self.progress(self._done, total)
        in_turn = iter(runs)
        return [with_deviation(list(islice(in_turn, len(seeds)))) for _, seeds in jobs]


_reader: Callable[[Scenario], LogReader] = lru_cache(1)(LogReader)


def _measure(run: Run) -> Measures:
    return measures(_reader(run.scenario).read("", "", run.events), run)


def calibrate(
    pilot: Pilot,
    subject: SimulatedSubject,
    bounds: Bounds,
    effort: Effort,
    margins: Margins | None = None,
    effect: float = 0.05,
    icc: float = 0.1,
) -> Calibration:
    # Refuse a wrong range or effect now, not after minutes of runs.
    config = pilot.study.config
    design = Design(effect, 1.0, icc, config.cohort_size, max(2, len(config.conditions)))
    for end in (0, 1):
        subject.parameters({name: ends[end] for name, ends in bounds.items()})
    people = pilot.samples
    targets = _common(with_deviation(pilot.people))
    means = {name: fmean(values) for name, values in targets.items()}
    errors = {name: max(LEAST_ERROR, stdev(v) / sqrt(len(v))) for name, v in targets.items()}
    found = fit(subject, means, bounds, effort, errors)
    parameters = subject.parameters(found.parameters)

    usual = subject(Parameters().model_dump(), range(effort.fresh_runs))
    models = {"calibrated": found.fresh, "default parameters": samples_of(usual)}
    # People usually vary more than a model of them, so the larger SD counts.
    sd = max(stdev(found.fresh["score"]), stdev(people["score"]))
    return Calibration(
        parameters,
        found,
        compare(people, found.fresh, margins),
        likelihoods(people, models, {"calibrated": len(bounds)}),
        needs(replace(design, sd=sd)),
    )
