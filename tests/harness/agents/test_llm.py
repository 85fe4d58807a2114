"""The LLM agent and the model rater, against a scripted OpenAI-compatible server."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from harness.results.scores import score_study
from harness.runtime.study_lock import perform
from harness.simulation.runner import overall_score
from harness.simulation.simulation import Trial, simulate
from harness.simulation.studies import simulate_study
from harness.study.folder import Study, create_study
from harness.study.operations.enrolment import Enroll
from harness.study.operations.rating import Rate
from tests import tiny

pytest.importorskip("pydantic_ai")
AGENT = "harness.agents.llm:work"


@pytest.fixture
def provider():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.asked.append(request["messages"][-1]["content"])
            message = server.reply(server.asked[-1])
            choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant"}}
            choice["message"] |= message or {}
            body = {"id": "1", "object": "chat.completion", "created": 1, "model": "scripted"}
            self.send_response(200 if message else 401)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body | {"choices": [choice]}).encode())

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.asked = []
    server.options = {"model": "scripted", "base_url": f"http://127.0.0.1:{server.server_port}"}
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.shutdown()


def calling(**arguments):
    function = {"name": "submit_form", "arguments": json.dumps(arguments)}
    return {"tool_calls": [{"id": "c", "type": "function", "function": function}]}


def test_the_model_corrects_a_refused_call_and_every_request_is_logged(provider):
    def reply(last):
        if "Welcome" in last:
            return calling(name="order")
        if "Usage: submit_form(form: string" in last:
            return calling(form="order", values={"text": "lamp"})
        return {"content": "Done."}

    provider.reply = reply
    run = simulate(tiny.scenario(), Trial("1", agent=AGENT, options=provider.options))
    assert (run.faults, overall_score(run)) == ([], pytest.approx(0.6))
    logged = [e for e in run.events if (e.kind, e.cause) == ("acted", "log_model_call")]
    assert len(logged) == len(provider.asked)


def test_a_providers_failure_is_not_the_agents(provider):
    provider.reply = lambda last: None
    assert simulate(tiny.scenario(), Trial("1", agent=AGENT, options=provider.options)).void


def test_the_model_rater_is_cached_and_compared_with_people(provider, tmp_path, radar):
    def marks(count):
        return [number % 2 for number in range(count)]

    def reply(last):
        points = marks(len(re.findall(r"^\d+\. ", last, re.M)))
        given = json.dumps({f"point_{n}": mark for n, mark in enumerate(points, 1)})
        call = {"name": "final_result", "arguments": given}
        return {
            "content": f"Full marks would be {[1] * len(points)}, but these are mine.",
            "tool_calls": [{"id": "c", "type": "function", "function": call}],
        }

    provider.reply = reply
    folder = tmp_path / "study"
    create_study(folder, "help-desk", seed=1, training=None, rater="model", conditions={"A": {}})
    perform(folder, Enroll(count=2))
    simulate_study(Study(folder))
    before = score_study(Study(folder))
    texts = list(before.texts().values())
    assert "provisional" in {row["status"] for row in before.rows()}
    same = enumerate(marks(len(texts[0].criteria)), 1)
    given = [{"text": texts[0].id, "criterion": n, "rater": "Ann", "value": v} for n, v in same]
    perform(folder, Rate.model_validate({"marks": given}))
    command = "rate", "model", folder, "--model", "scripted"
    command += "--base-url", provider.options["base_url"]
    found = json.loads(radar(*command, "--json").stdout)
    assert (found["cached"], found["pending"], found["alpha"]) == (0, 0, 1)
    assert f"{len(texts)} of {len(texts)}, {len(texts)} earlier" in radar(*command).stdout
    assert len(provider.asked) == len(texts)
    rows = score_study(Study(folder)).rows()
    assert {(row["status"], row["rater"]) for row in rows} == {("final", "automatic")}
    provider.reply = lambda last: None
    assert "other failed" in radar(*command, "--model", "other", code=2).stderr
    assert score_study(Study(folder)).rows() == rows
