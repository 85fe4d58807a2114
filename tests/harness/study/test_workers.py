"""One of two workers freezes, as when its machine loses its network."""

import asyncio
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from threading import Event

import pytest
from sqlalchemy import event

from harness.runtime.clock import HUNG_SECONDS
from harness.store.database import open_database
from harness.store.leader_lock import LeaderLock
from harness.store.logs import Logs, Unavailable
from harness.study.access import Unauthorised
from tests.faults import new_study
from tests.harness.study.running import Running, save_clock
from tests.served import Served, Worker, eventually


@pytest.fixture
def engines(postgres):
    database = postgres.new_database()
    both = open_database(database), open_database(database)
    yield both
    for engine in both:
        engine.dispose()


def test_a_worker_that_freezes_in_a_commit_does_not_hold_up_the_others(engines):
    frozen, thawed = Event(), Event()

    @event.listens_for(engines[0], "commit")
    def freeze(_):
        frozen.set()
        thawed.wait(20)

    def save(engine, time):
        return asyncio.run(save_clock(Logs(engine), time))

    with ThreadPoolExecutor(1) as thread:
        first = thread.submit(save, engines[0], 20)
        assert frozen.wait(20)
        saved = save(engines[1], 10)
        thawed.set()
    assert saved == {1: 10}
    assert isinstance(first.exception(), Unavailable)


def test_a_worker_that_freezes_loses_the_lock(engines):
    first, second = map(LeaderLock, engines)
    assert (first.take(), second.take()) == (True, False)
    eventually(second.take, seconds=10)
    assert not first.take()
    second.drop()


def test_a_pause_that_waited_at_a_frozen_worker_does_not_turn_the_clock_back(tmp_path, postgres):
    folder = new_study(tmp_path, database=postgres.new_database())
    with Served(folder) as first, Worker(folder) as second, ThreadPoolExecutor(1) as thread:
        (subject,) = first.staff("enroll", count=1, condition="TC3")
        with first.client(first.token) as staff, second.client(subject["token"]) as client:
            staff.post("/staff/start_session")
            first.process.send_signal(signal.SIGSTOP)
            try:
                pausing = thread.submit(staff.post, "/staff/pause_session")
                eventually(lambda: client.get("/status").json()["time"] > HUNG_SECONDS + 2)
            finally:
                first.process.send_signal(signal.SIGCONT)
            (session,) = pausing.result().json()
    assert session["time"] > HUNG_SECONDS


def test_a_further_worker_carries_out_a_plan_when_the_first_has_died(tmp_path, postgres):
    folder = new_study(tmp_path, database=postgres.new_database())
    with Running(folder) as first:
        (subject,) = first.do("enroll", count=1, condition="TC3")
        first.do("start_session", at=datetime.now(UTC) + timedelta(seconds=2))
    with Worker(folder) as second, second.client(subject["token"]) as client:
        eventually(lambda: client.get("/status").json()["phase"] == "running")


@pytest.mark.parametrize("erased", [True, False])
def test_an_action_under_way_does_not_outlast_an_erasure(tmp_path, postgres, monkeypatch, erased):
    with Running(tmp_path / "study", database=postgres.new_database()) as first:
        (subject,) = first.do("enroll", count=1)
        first.do("start_session")
        logs, commit = first.study.logs, Logs.commit
        if not erased:
            monkeypatch.setattr(
                "harness.workflows.operations.custody.erase_everywhere", lambda *_: 0
            )

        def late(self, writes):
            if any(row.log == "S001" for write in writes for row in write.rows):
                monkeypatch.setattr(Logs, "commit", commit)
                first.do("withdraw", subject="S001")
            commit(self, writes)

        with Running(first.folder) as second:
            monkeypatch.setattr(Logs, "commit", late)
            second.act(subject["token"], "list_mail")
            second.run(second.service.catch_up())
        # Until the erasure, the log is what says how to find them in the files.
        assert ("S001" in logs.names()) is not erased


def test_an_action_that_lost_a_race_does_not_begin_an_erased_log_again(
    tmp_path, postgres, monkeypatch
):
    with Running(tmp_path / "study", database=postgres.new_database()) as first:
        subject, _ = first.do("enroll", count=2, condition="A")
        first.do("start_session")
        commit = Logs.commit

        def losing(self, writes):
            if not any(row.log == "S001" for write in writes for row in write.rows):
                return commit(self, writes)
            monkeypatch.setattr(Logs, "commit", commit)
            first.act(subject["token"], "list_mail")
            try:
                commit(self, writes)
            finally:
                first.do("withdraw", subject="S001")
                asyncio.run_coroutine_threadsafe(second.service.catch_up(), loop).result()

        async def its_loop():
            return asyncio.get_running_loop()

        with Running(first.folder) as second, suppress(Unauthorised):
            loop = second.run(its_loop())
            monkeypatch.setattr(Logs, "commit", losing)
            second.act(subject["token"], "list_mail")
        assert first.study.state.subjects["S001"].status == "withdrawn"
        assert "S001" not in first.study.logs.names()
