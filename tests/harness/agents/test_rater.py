"""The model rater, against a scripted provider."""

import json
import re

from harness.results.scores import score_study
from harness.simulation.studies import simulate_study
from harness.study.folder import Study, create_study
from harness.study.operations.enrolment import Enroll
from harness.workflows.operations.rating import Rate
from harness.workflows.staff import perform
from tests.providers import Failure, Reply


def test_the_model_rater_is_cached_and_compared_with_people(provider, tmp_path, radar):
    def marks(count):
        return [number % 2 for number in range(count)]

    def reply(request):
        points = marks(len(re.findall(r"^\d+\. ", request.last, re.M)))
        given = {f"point_{n}": mark for n, mark in enumerate(points, 1)}
        text = f"Full marks would be {[1] * len(points)}, but these are mine."
        return Reply(text, [("final_result", given)])

    provider.script = reply
    folder = tmp_path / "study"
    create_study(folder, "help-desk", seed=1, training=None, rater="model", conditions={"A": {}})
    perform(folder, Enroll(count=2))
    simulate_study(Study(folder))
    before = score_study(Study(folder))
    texts = list(before.texts().values())
    assert "provisional" in {row["status"] for row in before.rows}
    same = enumerate(marks(len(texts[0].criteria)), 1)
    given = [{"text": texts[0].id, "criterion": n, "rater": "Ann", "value": v} for n, v in same]
    perform(folder, Rate.model_validate({"marks": given}))
    command = "rate", "model", folder, "--model", "scripted"
    command += "--base-url", provider.url
    found = json.loads(radar(*command, "--json").stdout)
    assert (found["cached"], found["pending"], found["alpha"]) == (0, 0, 1)
    assert f"{len(texts)} of {len(texts)}, {len(texts)} earlier" in radar(*command).stdout
    assert len(provider.requests) == len(texts)
    rows = score_study(Study(folder)).rows
    assert {(row["status"], row["rater"]) for row in rows} == {("final", "automatic")}
    provider.script = lambda request: Failure("key")
    assert "other failed" in radar(*command, "--model", "other", code=2).stderr
    assert score_study(Study(folder)).rows == rows
