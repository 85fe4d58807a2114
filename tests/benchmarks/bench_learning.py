"""What the assistant reads, the effect of learning, and the false alarm rate with learning off.

    python -m tests.benchmarks.bench_learning [SUBJECTS [NULL_SEEDS]]

Every subject is simulated. With 0 and 0 it gives only the reading figures of docs/learning.md.
"""

import sys
from collections import Counter
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import pandas as pd
from scipy import stats

from harness.agents.reference.judging import Judge, Learned, kinds_of, read_learned
from harness.agents.reference.reading import directory_of, readings
from harness.simulation.lessons import lessons_of
from harness.simulation.runner import overall_score, run_trials
from harness.simulation.simulation import Trial
from harness.study.conditions import PRESETS
from harness.study.folder import create_study
from harness.workflows.wargame import Practice, wargame
from ontology.files.addresses import bare
from ontology.records import Record
from scenarios.checks.reference import with_reference
from scenarios.engine.actions.mail import ReadMail
from scenarios.engine.actions.web import ViewPage
from scenarios.engine.actor import SUBJECT
from scenarios.engine.run import Run
from scenarios.format.folder import load_scenario, write_scenario
from scenarios.format.scenario import Scenario
from scenarios.letters import letter_of
from scoring.analysis.analyze import analyze

CRISES = ("lost-building", "lost-day", "surge", "failed-vendor")
NULL_MINUTES, NULL_COHORTS, NULL_COHORT_SIZE = 20, 3, 2


def unseen(crisis, seed=101):
    flagship = load_scenario("lost-building")
    return with_reference(flagship.domain.generator(flagship, seed, crisis, wordings="test"))


def read_through(scenario, learned):
    """For each timed mail: its letter, what the assistant reads in it, and what it does say.

    The user is one who notes every fact. A question to the right person counts as a fact.
    """
    judge, run = Judge(kinds_of(scenario.domain.cues), learned), Run(scenario)
    known, earlier, lessons = scenario.known.fork(), [], lessons_of(scenario)
    known.apply(f for m in scenario.base_mail for f in scenario.stimuli[m.stimulus].facts)
    for length in scenario.about.sessions:
        run.start_session()
        run.wait_until(length)
        pages = [run.act(SUBJECT, ViewPage(id=id), length) for id in scenario.base_pages]
        for message in [m for m in run.state.messages if m.stimulus not in run.state.opened]:
            id = message.stimulus
            letter = letter_of(run.act(SUBJECT, ReadMail(id=message.id), length), earlier)
            possible = readings(letter, known, directory_of(pages), scenario.domain)
            found, facts = judge.believed(letter, possible), scenario.stimuli[id].facts
            notable = [f for f in facts if f.property in scenario.domain.notable]
            key = scenario.contents.key
            notable += [(u.record, u.property, u.value) for u in key.updates if u.stimulus == id]
            true = changes(notable, known) | {bare(e.to) for e in lessons.enquiries.get(id, ())}
            said = changes([reading.fact for reading in found if reading.fact], known)
            said |= {each.action.to[0] for each in found if each.kind.startswith("ask")}
            yield letter, said, true
            earlier.append(letter)
            known.apply([*notable, *scenario.asked_only.get(id, ())])
        run.end_session(length)


def changes(facts, known):
    """Each value that is set, added or removed. A shared audience is the same either way round."""
    found = set()
    for id, name, value in facts:
        was, now = set(known[id].many(name)), set(Record({name: value}).many(name))
        for each in was ^ now if value is None or isinstance(value, tuple) else now - was:
            found.add(
                (name, frozenset((id, each))) if name == "shares_audience" else (name, id, each)
            )
    return found


def reading_errors(scenario, learned):
    """Facts in prose. A table's rows are left out: they are many, and all alike."""
    counts = Counter()
    for letter, said, true in read_through(scenario, learned):
        if not letter.rows:
            counts.update(right=len(said & true), wrong=len(said - true), missed=len(true - said))
    return counts


def reading(scratch):
    """After the default wargames for the flagship, on two new crises of each kind."""
    create_study(scratch / "reading", training=None).close()
    wargame(scratch / "reading", Practice())
    flagship, learned = load_scenario("lost-building"), read_learned(scratch / "reading/learned")
    for wordings in ("practice", "test"):
        before, after = Counter(), Counter()
        for seed, crisis in enumerate(CRISES * 2, 201):
            scenario = Scenario(
                flagship.domain.generator(flagship, seed, crisis, wordings=wordings)
            )
            before += reading_errors(scenario, Learned())
            after += reading_errors(scenario, learned)
        print(
            f"Facts in {wordings} wordings: before {dict(before)}, after {dict(after)}", flush=True
        )


def learning_effect(subjects, scratch):
    print(f"Unseen crisis kinds and wordings, {subjects} simulated subjects, paired by seed")
    pooled = []
    for crisis in CRISES:
        folder = scratch / crisis
        write_scenario(unseen(crisis), scratch / f"{crisis}-test")
        create_study(folder, scratch / f"{crisis}-test", training=None).close()
        done = wargame(folder, Practice())
        assert crisis not in {game.crisis for game in done.games}
        scenario, scores = load_scenario(folder / "scenario"), {}
        for name in ("TC1", "TC2", "TC3"):
            trials = [Trial(f"{crisis}/{n}", PRESETS[name], home=folder) for n in range(subjects)]
            scores[name] = list(run_trials(scenario, trials, overall_score))
        gains = [two - one for one, two in zip(scores["TC1"], scores["TC2"], strict=True)]
        pooled += gains
        means = "  ".join(f"{name} {fmean(each):.3f}" for name, each in scores.items())
        print(f"{crisis:14} {means}  TC2-TC1 {interval(gains)}")
    print(f"{'All four':14} TC2-TC1 {interval(pooled)}")


def interval(gains):
    low, high = stats.ttest_1samp(gains, 0).confidence_interval()
    return f"{fmean(gains):+.4f} (95% interval {low:+.4f} to {high:+.4f})"


def short_scenario():
    flagship = load_scenario("lost-building")
    about = flagship.about.model_copy(update={"sessions": (NULL_MINUTES * 60.0,)})
    base = flagship.contents.model_copy(update={"scenario": about})
    return Scenario(with_reference(flagship.domain.generator(Scenario(base), 101, "lost-building")))


def false_alarms(seeds, scratch):
    """TC2 with nothing in its `learned` folder, against TC1, by the product's own analysis."""
    scenario = short_scenario()
    seats = [
        (seed, name, f"{name}-{cohort}", f"{name}-{cohort}-{seat}")
        for seed in range(seeds)
        for name in ("TC1", "TC2")
        for cohort in range(NULL_COHORTS)
        for seat in range(NULL_COHORT_SIZE)
    ]
    trials = [
        Trial(f"{seed}/{subject}", PRESETS[name], cohort=f"{seed}/{cohort}", home=scratch)
        for seed, name, cohort, subject in seats
    ]
    table = pd.DataFrame(seats, columns=["run", "condition", "cohort", "subject"])
    table["score"] = list(run_trials(scenario, trials, overall_score))
    alarms = sum(p_of(rows.drop(columns="run")) < 0.05 for _, rows in table.groupby("run"))
    print(
        f"Learning off, one session of {NULL_MINUTES} minutes, {NULL_COHORTS} cohorts of "
        f"{NULL_COHORT_SIZE} a condition: TC2 and TC1 differ at 5% in {alarms} of {seeds} seeds "
        f"(scores {table.score.mean():.3f}, SD {table.score.std():.3f})"
    )


def p_of(rows):
    return analyze(rows).years[0].hypotheses[0].p_unadjusted


def main(subjects=3, seeds=10):
    with TemporaryDirectory() as scratch:
        reading(Path(scratch))
        if subjects:
            learning_effect(subjects, Path(scratch))
        if seeds:
            false_alarms(seeds, Path(scratch))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
