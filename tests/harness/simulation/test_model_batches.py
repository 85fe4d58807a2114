"""Batches of a language model, through the command."""

import csv
import json

from harness.study.folder import create_study
from tests import tiny
from tests.providers import Failure, Reply, calling

ORDER = calling("submit_form", form="order", values={"text": "lamp"})


def rows(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_a_batch_is_counted_reported_and_replayed_with_no_provider(provider, radar, tmp_path):
    def script(request):
        if "Welcome" not in request.last:
            return Reply("Done.")
        return ORDER if request.body["model"] == "able" else calling("no_such_tool")

    provider.script = script
    scenario, out = tiny.written(tmp_path / "tiny"), tmp_path / "out"
    models = "--model", "able", "--model", "lost", "--base-url", provider.url
    price = "--option", 'price={"input": 2, "output": 10}'
    said = radar("simulate", scenario, *models, *price, "--seeds", 2, "--out", out).stdout
    assert "malformed tool calls: 2" in said
    runs, scores = rows(out / "runs.csv"), rows(out / "scores.csv")
    assert [float(row["score"]) for row in scores] == [0.6, 0.6, 0, 0]
    assert [row["malformed"] for row in runs] == ["0", "0", "1", "1"]
    total = sum(float(row["model_cost"]) for row in scores)
    assert round(total / 0.003, 6) == len(provider.requests)
    radar("report", out / "scores.csv", "--out", tmp_path / "report")
    report = (tmp_path / "report" / "report.html").read_text()
    assert "Mean score against mean cost" in report
    assert "pass^2" in report

    provider.requests.clear()
    log = out / runs[0]["log"]
    assert "calls submit_form" in radar("transcript", log).stdout
    assert "4 score as they did" in radar("replay", out, scenario).stdout
    assert "give the folder of the scenario tiny" in radar("replay", out, code=2).stderr
    log.write_text(log.read_text().replace("lamp", "sofa"))
    replayed = json.loads(radar("replay", out, scenario, "--json", code=1).stdout)["runs"]
    assert [run["same"] for run in replayed] == [False, True, True, True]
    assert not provider.requests


def test_a_wrong_key_stops_a_batch_a_trial_and_a_certification(provider, radar, tmp_path):
    provider.script = lambda request: Failure("key")
    given = tiny.written(tmp_path / "tiny"), "--model", "m", "--base-url", provider.url
    done = radar("simulate", *given, "--seeds", 500, "--out", tmp_path / "out", code=2)
    assert done.stderr.splitlines()[-1] == "radar: m: the provider refused the key (status 401)"
    assert len(provider.requests) < 250
    assert not (tmp_path / "out" / "scores.csv").exists()
    assert "refused the key" in radar("try", *given, "--no-browser", code=2).stderr
    conditions = {"A": {"assistant": provider.options()}}
    create_study(tmp_path / "study", given[0], conditions=conditions).close()
    refusal = radar("certify", tmp_path / "study", code=2).stderr
    assert "conditions.A.assistant: scripted: the provider refused the key" in refusal


def test_a_batch_with_no_scored_run_says_so_and_fails(provider, radar, tmp_path):
    provider.script = lambda request: ORDER
    given = tiny.written(tmp_path / "tiny"), "--model", "m", "--base-url", provider.url
    given += "--option", 'price={"input": 2, "output": 10}', "--budget", 0.001
    done = radar("simulate", *given, "--out", tmp_path / "out", code=1)
    assert "no run was scored" in done.stderr
    assert "radar analyze" not in done.stdout
    done = radar("simulate", *given, "--out", tmp_path / "out", "--json", code=1)
    assert json.loads(done.stdout)["conditions"][0]["scored"] == 0
