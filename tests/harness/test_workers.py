"""Two workers on one PostgreSQL database."""

import httpx
import pytest

from harness.study.folder import create_study, read_config
from tests import tiny
from tests.served import Served, Worker


@pytest.fixture(scope="module")
def workers(tmp_path_factory, postgres):
    folder = tmp_path_factory.mktemp("workers")
    scenario, database = tiny.written(folder / "tiny", timed_at=2), postgres.new_database()
    create_study(folder / "study", scenario, training=None, database=database).close()
    with Served(folder / "study") as first, Worker(folder / "study") as second:
        yield first, second


def test_what_one_worker_is_told_holds_at_the_other(workers):
    first, second = workers
    (subject,) = first.staff("enroll", count=1, condition="TC3")
    here, there = first.client(subject["token"]), second.client(subject["token"])
    first.staff("start_session")
    mail, key = {"to": [tiny.BOSS], "subject": "Once"}, {"Idempotency-Key": "k"}
    sent = there.post("/mail", json=mail, headers=key).json()
    assert here.post("/mail", json=mail, headers=key).json() == sent
    assert len(here.get("/mail", params={"folder": "sent"}).json()["items"]) == 1
    assert there.get("/status", params={"wait": 30, "stimuli": 0}).json()["stimuli"] == 1
    first.staff("pause_session")
    assert there.get("/mail").status_code == 409


def test_metrics_count_events_and_need_a_staff_token(workers):
    first, _ = workers
    assert httpx.get(f"{first.url}/metrics").status_code == 401
    text = first.client(first.token).get(f"{first.url}/metrics").text
    assert "radar_events_total" in text
    assert "radar_stimulus_lateness_seconds_bucket" in text


def test_a_database_serves_one_study(workers, radar, tmp_path):
    taken = read_config(workers[0].folder).database
    done = radar("init", tmp_path / "other", "--database", taken, code=2)
    assert "already holds a study" in done.stderr


def test_a_further_worker_needs_postgresql(radar, tmp_path):
    create_study(tmp_path / "s", tiny.written(tmp_path / "tiny"), training=None).close()
    assert "PostgreSQL" in radar("serve", tmp_path / "s", "--worker", code=2).stderr
