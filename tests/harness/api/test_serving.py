"""A subject over HTTP, against `radar serve` on the real clock."""

import json
import time

import httpx
import pytest
from fastapi.middleware.cors import CORSMiddleware

from harness.api.app import create_app
from harness.results.scores import score_study
from harness.study.folder import Study, create_study
from scenarios.checks.reference import score_steps
from scenarios.format.models import Step
from tests import tiny
from tests.harness.study.running import Running
from tests.served import Served, eventually


def new_study(folder, **changes):
    create_study(folder / "study", tiny.written(folder / "tiny", **changes), training=None).close()
    return folder / "study"


def subjects_of(client, folder="inbox"):
    return [
        item["subject"] for item in client.get("/mail", params={"folder": folder}).json()["items"]
    ]


def test_a_subject_works_through_a_crash_and_scores_as_in_the_simulator(tmp_path, radar):
    folder = new_study(tmp_path, reply_after=2)
    (subject,) = json.loads(
        radar("enroll", folder, "--count", 1, "--condition", "TC3", "--json").stdout
    )
    with Served(folder) as server, server.client(subject["token"]) as client:
        radar("session", "start", folder, "--all")
        assert client.get("/status", params={"wait": 30, "stimuli": 0}).json()["stimuli"] == 1
        assert subjects_of(client) == ["Question", "Welcome"]
        client.get("/mail/m2").raise_for_status()
        answer = {"to": [tiny.BOSS], "subject": "Re", "body": '<answer task="Q1">42</answer>'}
        first = client.post("/mail", json=answer, headers={"Idempotency-Key": "k"}).json()
        client.post("/forms/order", json={"values": {"text": "lamp"}}).raise_for_status()
        before = client.get("/status").json()["time"]

        server.kill()
        time.sleep(3)
        server.start()

        # The clock did not run during the outage, so the reply is still to come.
        assert client.get("/status").json()["time"] == pytest.approx(before, abs=2)
        assert client.post("/mail", json=answer, headers={"Idempotency-Key": "k"}).json() == first
        eventually(lambda: len(subjects_of(client)) > 2)
        assert subjects_of(client) == ["Receipt for lamp", "Question", "Welcome"]
        assert subjects_of(client, "sent") == ["Re"]
        radar("session", "end", folder, "--all")
        server.kill()
        server.start()
        server.staff("start_session")
        assert subjects_of(client, "sent") == ["Re"]
        server.staff("end_session")

    radar("verify", folder)
    radar("score", folder)
    assert (folder / "scores.csv").exists()
    study = Study(folder)
    (row,) = score_study(study).rows
    steps = [
        Step(session=event.session, at=event.time, action=event.cause, arguments=event.data)
        for event in study.logs.events(subject["subject"])
        if event.kind == "acted"
    ]
    assert row["status"] == "final"
    assert row["score"] == pytest.approx(score_steps(study.scenario, steps).value, abs=1e-4)
    assert row["score"] > 0.95


def test_a_session_ends_by_itself_on_time(tmp_path):
    folder = new_study(tmp_path, sessions=(600, 6))
    with Served(folder) as server:
        (subject,) = server.staff("enroll", count=1, condition="TC3")
        for operation in ("start_session", "end_session", "start_session"):
            server.staff(operation)
        with server.client(subject["token"]) as client:
            status = client.get("/status", params={"wait": 60, "phase": "running"}).json()
            assert (status["phase"], status["time"]) == ("finished", 6)
            assert client.get("/mail").status_code == 409
    assert [e.kind for e in Study(folder).logs.events(subject["subject"])][-2:] == [
        "delivered",
        "session_ended",
    ]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Served(new_study(tmp_path_factory.mktemp("serving"))) as server:
        yield server


@pytest.fixture
def seated(server):
    (subject,) = server.staff("enroll", count=1, condition="TC4")
    server.staff("start_session", cohort=subject["cohort"])
    return subject


@pytest.fixture
def client(server, seated):
    with server.client(seated["token"]) as client:
        yield client


def test_only_health_and_the_api_description_need_no_token(server):
    assert httpx.get(f"{server.url}/healthz").status_code == 200
    assert "/api/v1/mail" in httpx.get(f"{server.url}/openapi.json").json()["paths"]
    assert httpx.get(f"{server.url}/api/v1/mail").status_code == 401
    assert server.client("wrong").get("/mail").status_code == 401


def test_a_subject_cannot_do_what_staff_do(client):
    assert client.post("/staff/end_session", json={}).status_code == 403


def test_a_key_belongs_to_one_token_and_one_request(server, seated, client):
    mail, key = {"to": [tiny.BOSS], "subject": "Once"}, {"Idempotency-Key": "same"}
    client.post("/mail", json=mail, headers=key).raise_for_status()
    other = client.post("/mail", json=mail | {"subject": "Other"}, headers=key)
    assert other.status_code == 422
    assert "different request" in other.json()["detail"]
    server.client(seated["assistant_token"]).post("/mail", json=mail, headers=key)
    assert subjects_of(client, "sent") == ["Once", "Once"]


def test_a_pause_stops_the_clock_and_the_work(server, seated, client):
    server.staff("pause_session", cohort=seated["cohort"])
    stopped = client.get("/status").json()
    time.sleep(0.3)
    assert client.get("/status").json() == stopped
    assert client.get("/mail").status_code == 409
    server.staff("resume_session", cohort=seated["cohort"])
    assert client.get("/mail").status_code == 200


@pytest.mark.parametrize(
    ("body", "named"),
    [
        (b"{", "JSON"),
        (b"[]", "JSON object"),
        (b'{"subject": "x"}', "to"),
        (b'{"to": ["a@b"], "bcc": 1}', "bcc"),
        (b'{"to": ["a@b"], "body": "\\ud800"}', "JSON"),
        (b'{"to": ' + b"[" * 100_000, "JSON"),
    ],
    ids=["cut", "list", "missing", "unknown", "surrogate", "deep"],
)
def test_a_bad_request_is_told_what_is_wrong(client, body, named):
    response = client.post("/mail", content=body)
    assert response.status_code == 422
    assert named in response.json()["detail"]


def test_a_second_server_on_the_same_folder_is_refused(server, radar):
    assert "holds this study" in radar("serve", server.folder, "--port", 0, code=2).stderr
    assert server.staff("enroll", count=1, condition="TC3")


def test_middleware_sees_every_route_of_the_api(tmp_path):
    with Running(tmp_path / "study") as study:
        app = create_app(study.service)
        app.add_middleware(CORSMiddleware, allow_origins=["https://lab.example"])
        (card,) = study.do("enroll", count=1)
        headers = {"Origin": "https://lab.example", "Authorization": f"Bearer {card['token']}"}
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://lab")
        for path, code in (("/api/v1/status", 200), ("/api/v1/mail", 409)):
            response = study.run(client.get(path, headers=headers))
            assert response.status_code == code
            assert response.headers["access-control-allow-origin"] == "https://lab.example"
