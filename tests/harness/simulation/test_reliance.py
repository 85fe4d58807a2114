"""Reliance from the virtual clock to the report, on the invoices scenario."""

import re
import shutil
from random import Random

import numpy as np
import pandas as pd
import pytest

from harness.data.export import export
from harness.reports.evaluation import Evaluation
from harness.reports.findings import findings_of
from harness.reports.reliance import RelianceReport
from harness.reports.studies import evaluation_of
from harness.results.scores import score_study
from harness.simulation import simulation
from harness.simulation.assistant_alone import run_alone
from harness.simulation.batches import result_of
from harness.simulation.simulation import Trial, simulate
from harness.simulation.studies import simulate_study
from harness.study.conditions import Assistant, Condition
from harness.study.folder import Study
from harness.study.operations.enrolment import Enroll
from harness.workflows.new_study import new_study
from harness.workflows.operations.custody import Withdraw
from harness.workflows.staff import perform
from scenarios.engine.actions.assistant import AcceptProposal, RejectProposal, conversation
from scenarios.format.folder import load_scenario
from scoring.analysis.analyze import analyze
from scoring.analysis.plan import Contrast, Plan
from scoring.analysis.scores import scores_of
from scoring.analysis.synergy import against_alone, share_of
from scoring.behaviour.reliance import reliance
from tests import manual


def scripted(**options):
    return Condition(assistant=Assistant(function="scripted", options=options))


def with_set_rates(monkeypatch, condition, over, under, count=40):
    """Subjects who know the key, and go against it at these rates."""
    scenario, random = load_scenario("invoices"), Random(condition)
    key = {update.record: update.value for update in scenario.key.answers.updates}

    def subject(clock, actor):
        while True:
            for each in conversation(clock.run.state.known, open_only=True).proposals:
                said = each.steps[0]["arguments"]["values"]
                right = key[said["invoice"]] == said["decision"]
                takes = random.random() < (1 - under if right else over)
                clock.act(actor, (AcceptProposal if takes else RejectProposal)(id=each.id))
            yield 60

    monkeypatch.setattr(simulation, "accept_all", subject)
    trials = (Trial(str(n), scripted(errors=0.25), place=n, accept_all=True) for n in range(count))
    results = [result_of(simulate(scenario, trial)) for trial in trials]
    return pd.DataFrame(
        {"subject": f"{condition}{n}", "condition": condition, "score": each.score}
        | reliance(each.proposals)
        | {"assistant_uptime": 1}
        for n, each in enumerate(results)
    )


def test_set_rates_come_back_and_identical_conditions_do_not_differ(monkeypatch):
    rates = {"A": (0.6, 0.1), "B": (0.6, 0.1), "C": (0.2, 0.4)}
    table = pd.concat([with_set_rates(monkeypatch, n, *r) for n, r in rates.items()])
    report = RelianceReport(findings_of([Evaluation(table.reset_index(drop=True))]))
    rows = {(row["Condition"], row["Measure"]): row for row in report.parts()[1].rows}
    for name, pair in rates.items():
        for measure, rate in zip(("Over-reliance", "Under-reliance"), pair, strict=True):
            low, high = (rows[name, measure][end].values[0] for end in ("95% low", "95% high"))
            assert low < rate < high < low + 0.25
    contrasts = [Contrast("same", "A", "B"), Contrast("other", "A", "C")]
    found = analyze(scores_of(table), Plan(contrasts, measure="over_reliance")).hypotheses
    assert [each.verdict for each in found] == ["undecided", "supported"]


@pytest.mark.parametrize(("mean", "spread"), [(0.5, 2), (0.1, 2), (0.9, 50)])
def test_the_interval_of_a_share_covers_it_though_people_differ(mean, spread):
    random = np.random.default_rng(1)
    shares = random.binomial(3, random.beta(mean * spread, (1 - mean) * spread, (2000, 20))) / 3
    covered = [(found := share_of(each, 60)).ci_low <= mean <= found.ci_high for each in shares]
    assert np.mean(covered) >= 0.94


def test_a_pair_no_better_than_a_noisy_assistant_is_seldom_said_to_differ():
    random, wrong = np.random.default_rng(2), 0

    def runs(count, spread):
        scenario = np.arange(count) % 2
        score = random.normal(0.4 + 0.2 * scenario, spread)
        numbers = {"subject": np.arange(count), "seed": np.arange(count) // 2}
        return pd.DataFrame({"scenario": scenario, "score": score} | numbers)

    for _ in range(300):
        found, _ = against_alone(runs(30, 0.03), runs(16, 0.1), "subject")
        wrong += not found.ci_low <= 0 <= found.ci_high
    # 15 are expected, and taking the assistant's mean as exact would fail most studies.
    assert wrong <= 25


def simulated(folder, **options):
    conditions = {"alone": Condition(), "assisted": scripted(**options)}
    settings = {"training": None, "rater": "automatic", "seed": 3, "conditions": conditions}
    new_study(folder, "invoices", "crossover", **settings)
    perform(folder, Enroll(count=8, kind="simulated"))
    study = Study(folder)
    simulate_study(study, workers=0)
    return study


def answers(study):
    found = RelianceReport(findings_of([evaluation_of(study.folder, full=False)])).answers
    return [answer.lines[0] for answer in found]


def test_with_a_perfect_assistant_no_synergy_is_claimed(tmp_path):
    study = simulated(tmp_path / "study", errors=0)
    assert answers(study)[1].startswith("Not measured")
    run_alone(study, Trial(""), 2, workers=0)
    _, against, wrong = answers(study)
    assert "which scored 0.850" in against
    assert "there is synergy" not in against
    assert wrong.startswith("Not measured")
    assert set(score_study(study).frame()["kind"]) == {"simulated"}


def test_a_study_that_asks_for_the_own_answer_first_has_the_relative_measures(tmp_path):
    study = simulated(tmp_path / "study", errors=0.25, own_answer_first=True)
    table = score_study(study).frame()
    assert table["relative_self_reliance"].count() >= 4
    assert table.loc[table["condition"] == "alone", "over_reliance"].isna().all()
    shutil.rmtree(study.folder / ".proposals")
    pd.testing.assert_frame_equal(score_study(study).frame(), table)
    export(study, tmp_path / "out")
    assert pd.read_csv(tmp_path / "out/proposals.csv")["own_answer"].notna().all()
    batch = run_alone(study, Trial(""), 1, workers=0)
    assert [result.score for _, result in batch.runs] == pytest.approx([0.85 * 0.75] * 2)


def test_accept_all_takes_every_planted_error_and_each_item_is_wrong_once_in_four(tmp_path):
    options = "--assistant scripted --option errors=0.25 --accept-all --seeds 4 --workers 0"
    manual.run(f"radar simulate invoices {options} --out out", tmp_path)
    scores, rows = (pd.read_csv(tmp_path / "out" / f"{n}.csv") for n in ("scores", "proposals"))
    alone = scores[scores["condition"].str.contains("accept-all")]
    measures = alone[["kind", "over_reliance", "under_reliance"]].to_numpy().tolist()
    assert measures == [["agent", 1, 0]] * 4
    wrong = rows[(rows["condition"] == "scripted") & (rows["advice"] == "wrong")]
    assert sorted(wrong["stimulus"]) == [f"mail-{letter}" for letter in "abcdefghijkl"]
    manual.run("radar report out/scores.csv --out report", tmp_path)
    page = (tmp_path / "report/quicklook.html").read_text(encoding="utf-8")
    assert re.search(r"than the assistant alone \(95% interval.*which scored 0\.63[78]", page)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("invoices --assistant scripted --option errors=25", "less than or equal to 1"),
        ("help-desk --assistant scripted", "needs a scenario with advice.yaml"),
        ("invoices --accept-all", "needs an --assistant"),
    ],
)
def test_a_batch_that_cannot_run_says_why_and_leaves_no_folder(radar, tmp_path, words, cause):
    done = radar("simulate", *words.split(), "--out", tmp_path / "out", code=2)
    assert cause in done.stderr
    assert not (tmp_path / "out").exists()


def test_a_withdrawal_erases_their_judged_proposals_and_spares_the_assistants_own_runs(tmp_path):
    study = simulated(tmp_path / "study", errors=0.25)
    run_alone(study, Trial(""), 1, workers=0)

    def files(name):
        return {p.name: p.read_bytes() for p in (study.folder / name).rglob("*") if p.is_file()}

    alone, judged = files("accept-all"), files(".proposals")
    perform(study.folder, Withdraw(subject="S001"))
    assert files("accept-all") == alone
    assert [name[:4] for name in judged.keys() - files(".proposals").keys()] == ["S001"]


@pytest.mark.parametrize(("rater", "waits"), [("human", True), ("automatic", False)])
def test_simulating_says_when_a_rubric_waits_for_raters(tmp_path, rater, waits):
    manual.run(f"radar init study --scenario invoices --no-training --rater {rater}", tmp_path)
    manual.run("radar enroll study --count 1", tmp_path)
    printed = manual.run("radar simulate study --workers 0", tmp_path)
    assert ("`rater: automatic`" in printed) == waits
