"""Batches whose runs wait on a provider: many at once, and within a budget."""

import random
import threading
import time
from collections import Counter

import pytest

from harness.agents.model_settings import MODEL_AGENT
from harness.simulation.batches import run_batch
from harness.simulation.simulation import Trial
from harness.study.conditions import Assistant, Condition
from ontology.files.errors import InputError
from tests import tiny
from tests.harness.simulation.test_batches import CAST, table
from tests.providers import READ, MockProvider, Reply, calling


def answering(request):
    if request.messages[-1]["role"] == "user" and "Question" in request.last:
        return calling("answer_task", task="Q1", value="42")
    return Reply("Done.")


def batch(provider, out, seeds, price=None, **how):
    options = provider.options() | ({"price": price} if price else {})
    trials = {"model": Trial("", agent=MODEL_AGENT, options=options)}
    return run_batch([tiny.scenario()], trials, range(seeds), out, **how)


def test_runs_share_a_process_and_their_scores_do_not_depend_on_it(tmp_path):
    together, chance = threading.Barrier(12, timeout=60), random.Random(1)

    def waiting_for_all(request):
        if len(request.messages) == 2:
            together.wait()
        time.sleep(chance.uniform(0, 0.02))
        return answering(request)

    with MockProvider(waiting_for_all) as provider:
        batch(provider, tmp_path / "together", 12, workers=1)
        provider.script = answering
        batch(provider, tmp_path / "singly", 12, concurrency=1)
    scores = table(tmp_path / "together/scores.csv")
    assert not together.broken
    assert scores == table(tmp_path / "singly/scores.csv")
    assert min(float(row["score"]) for row in scores) > 0


def test_a_budget_stops_the_batch_with_whole_runs_scored_and_a_higher_one_completes_it(tmp_path):
    # Each call costs 1.
    price = {"input": 10**6 / READ, "output": 0}
    with MockProvider(answering) as provider:
        batch(provider, tmp_path / "one", 1, price)
        each = len(provider.requests)
        provider.requests.clear()
        budget = 5 * each + 1
        runs = batch(provider, tmp_path / "out", 20, price, budget=budget, workers=2).runs
        assert len(provider.requests) == budget + 1
        assert Counter((r.outcome, r.score is None) for _, r in runs) == {
            ("done", False): 5,
            ("budget", True): 15,
        }
        batch(provider, tmp_path / "out", 20, price, budget=budget)
        assert len(provider.requests) == budget + 1
        whole = batch(provider, tmp_path / "out", 20, price, budget=30 * each)
        assert (whole.kept, whole.summary()[0]["scored"]) == (5, 20)
        with pytest.raises(InputError, match="needs the `price`"):
            batch(provider, tmp_path / "unpriced", 1, budget=1)


def test_one_run_that_kills_a_shared_worker_costs_the_others_nothing(tmp_path):
    trials = {
        "dawdles": Trial("", agent=f"{CAST}:dawdles", options={"sleep": 0.2}),
        "dies": Trial("", agent=f"{CAST}:dies"),
    }
    runs = run_batch([tiny.scenario()], trials, [1, 2], tmp_path, workers=1, concurrency=4).runs
    assert [result.outcome for _, result in runs] == ["done", "done", "crash", "crash"]


def test_an_assistant_that_keeps_raising_is_started_again_and_its_pauses_are_outages(tmp_path):
    assistants = {name: Assistant(function=f"{CAST}:{name}") for name in ("stumbles", "counts")}
    trials = {name: Trial("", Condition(assistant=given)) for name, given in assistants.items()}
    run_batch([tiny.scenario()], trials | {"alone": Trial("")}, [1], tmp_path, workers=0)
    length = sum(tiny.scenario().about.sessions)
    uptimes = [row["assistant_uptime"] for row in table(tmp_path / "scores.csv")]
    # Five crashes: 0.5, 1, 2, 4 and 8 seconds.
    assert [*map(float, uptimes[:2]), uptimes[2]] == [round(1 - 15.5 / length, 4), 1, ""]
