"""Unlucky orders of events, each staged in one process."""

import asyncio
import threading
import time
from contextlib import closing

import pytest

from harness.data.verify import faults_in
from harness.runtime import run_log, timekeeper
from harness.store.logs import Unavailable, Write
from harness.study.access import OWNER
from harness.study.events import SessionChanged
from harness.study.folder import Study, write_config
from harness.study.operation import StudyTurn
from harness.study.operations.sessions import EndSession, PauseSession, StartSession
from scenarios.engine.actions.todos import AddTodo
from scenarios.engine.events import Event
from scenarios.engine.refusals import Refused
from tests.harness.study.running import Running


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "study"


def seat(lab):
    (card,) = lab.do("enroll", count=1)
    lab.do("start_session")
    return card["token"]


def kinds(lab, kind):
    return [event for event in lab.study.logs.events("S001") if event.kind == kind]


def idle(lab, seconds):
    lab.run(asyncio.sleep(seconds))


def cancel_during_its_commit(lab, monkeypatch, work, meanwhile):
    commit, reached, free = lab.study.logs.commit, threading.Event(), threading.Event()

    def slow(writes):
        reached.set()
        free.wait(10)
        commit(writes)

    async def stage():
        task = asyncio.create_task(work)
        await asyncio.to_thread(reached.wait, 10)
        task.cancel()
        other = asyncio.create_task(meanwhile)
        await asyncio.sleep(0.05)
        free.set()
        await asyncio.wait([task, other])
        await asyncio.sleep(0.1)

    monkeypatch.setattr(lab.study.logs, "commit", slow)
    lab.run(stage())


def test_an_action_whose_request_is_cancelled_is_seen_once_it_is_on_disk(folder, monkeypatch):
    with Running(folder) as lab:
        token = seat(lab)
        caller = lab.service.tokens.caller(token)
        adding = lab.service.act(caller, AddTodo(text="Ring Ann"))
        cancel_during_its_commit(lab, monkeypatch, adding, lab.service.status(caller))
        assert lab.status(token).position == len(list(lab.study.logs.events("S001")))


def test_a_pause_whose_request_is_cancelled_holds_once_it_is_on_disk(folder, monkeypatch):
    with Running(folder) as lab:
        token = seat(lab)
        pausing = lab.service.operate(OWNER, PauseSession())
        cancel_during_its_commit(lab, monkeypatch, pausing, asyncio.sleep(0))
        assert lab.status(token).phase == "paused"


def test_a_retry_from_the_training_does_not_act_in_the_first_session(folder):
    with Running(folder, training="training") as lab:
        token = seat(lab)
        first = lab.act(token, "add_todo", key="k", text="Practise")
        lab.do("end_session")
        lab.do("start_session")
        assert lab.act(token, "add_todo", key="k", text="Practise") == first
        assert lab.act(token, "list_todos")["items"] == []


def test_a_retried_draft_is_answered_and_does_not_undo_a_later_one(folder):
    with Running(folder) as lab:
        token = seat(lab)
        lab.act(token, "save_draft", key="1", id="d", body="Dear")
        lab.act(token, "save_draft", key="2", id="d", body="Dear Ann")
    with Running(folder) as lab:
        assert lab.act(token, "save_draft", key="1", id="d", body="Dear") == {"id": "d"}
        assert lab.act(token, "list_drafts")["items"][0]["body"] == "Dear Ann"
        with pytest.raises(Refused, match="different request"):
            lab.act(token, "save_draft", key="1", id="d", body="Other")
    assert faults_in(folder) == []


def test_an_extension_does_not_start_a_clock_that_waits_for_its_subjects(folder):
    with Running(folder) as lab:
        cards = lab.do("enroll", count=2, condition="A")
        lab.do("start_session")
    with Running(folder) as lab:
        lab.do("extend_session", minutes=5)
        lab.do("extend_session", minutes=5, subject="S002")
        assert [s["phase"] for s in lab.do("monitor")["subjects"]] == ["paused", "paused"]
        assert [lab.status(card["token"]).phase for card in cards] == ["running", "running"]


def test_a_start_that_is_on_disk_is_acknowledged_though_the_store_then_fails(folder, monkeypatch):
    with Running(folder) as lab:
        (card,) = lab.do("enroll", count=1)
        commit, written = lab.study.logs.commit, []

        def only_once(writes):
            if written:
                raise Unavailable("the disk is full")
            written.append(commit(writes))

        with monkeypatch.context() as patch:
            patch.setattr(lab.study.logs, "commit", only_once)
            assert lab.do("start_session")[0]["status"] == "running"
            assert lab.status(card["token"]).phase == "paused"
        idle(lab, 1.3)
        assert lab.status(card["token"]).phase == "running"
        assert len(kinds(lab, "session_started")) == 1


def test_the_clock_stops_while_another_program_locks_the_database(folder, monkeypatch):
    monkeypatch.setattr(timekeeper, "HUNG_SECONDS", 0.1)
    with Running(folder) as lab, lab.study.logs.engine.connect() as other:
        token = seat(lab)
        other.exec_driver_sql("BEGIN IMMEDIATE")
        idle(lab, 1.5)
        phase = lab.do("monitor")["subjects"][0]["phase"]
        other.rollback()
        idle(lab, 1.5)
        assert (phase, lab.status(token).phase) == ("paused", "running")


def test_a_write_that_the_database_cannot_take_fails_alone(folder):
    with Running(folder) as lab:
        cards = lab.do("enroll", count=2)
        lab.do("start_session")
        callers = [lab.service.tokens.caller(card["token"]) for card in cards]

        async def both():
            keys = zip(callers, ("odd", "fine"), strict=True)
            acts = [lab.service.act(caller, AddTodo(text="x"), key) for caller, key in keys]
            return await asyncio.gather(*acts, return_exceptions=True)

        commit = lab.study.logs.commit

        def choosy(writes):
            if any((row.key or "").endswith("odd") for write in writes for row in write.rows):
                raise ValueError("the driver refuses this text")
            commit(writes)

        lab.study.logs.commit = choosy
        assert [type(result) for result in lab.run(both())] == [ValueError, bytes]


def test_a_scenario_that_is_edited_during_the_training_is_the_one_that_runs(folder):
    with Running(folder, training="training") as lab:
        link = lab.do("open_link")["token"]
        token = lab.do("join", by=link, outside_id="ann")["token"]
        lab.status(token)
        lab.do("begin_session", by=token)
        with (folder / "scenario" / "stimuli.yaml").open("a", encoding="utf-8") as file:
            file.write("- {id: added, mail: {from: ann@x.example, subject: Edited}}\n")
        lab.do("open_link")
        lab.do("finish_session", by=token)
        lab.do("begin_session", by=token)
        assert lab.act(token, "search_mail", query="Edited")["items"]


def test_an_outage_of_the_store_costs_no_remote_subject_their_place(folder, monkeypatch):
    with Running(folder, remote={"abandon_after": 0.8}) as lab:
        token = lab.do("join", by=lab.do("open_link")["token"], outside_id="ann")["token"]
        lab.do("begin_session", by=token)

        def out(writes):
            raise Unavailable("the disk is full")

        with monkeypatch.context() as patch:
            patch.setattr(lab.study.logs, "commit", out)
            idle(lab, 1.1)
        lab.chores()
        assert lab.study.state.subjects["S001"].status == "active"


def test_one_subject_cannot_fill_the_servers_memory(folder, monkeypatch):
    monkeypatch.setattr(run_log, "MAX_KEPT", 2**20)
    mail = {"to": "ann@x.example", "body": "x" * 600_000}
    with Running(folder) as lab:
        token = seat(lab)
        lab.act(token, "log_model_call", prompt="x" * 10**6, reply="x" * 10**6)
        lab.act(token, "send_mail", **mail)
    with Running(folder) as lab:
        lab.act(token, "send_mail", **mail)
        with pytest.raises(Refused, match="1 MB"):
            lab.act(token, "send_mail", **mail)
        assert len(lab.act(token, "list_mail", folder="sent")["items"]) == 2


def test_a_crash_as_a_session_ends_verifies_and_is_finished_by_the_next_start(folder):
    with Running(folder) as lab:
        seat(lab)
        write = lab.study.write(None, "clock", [SessionChanged(2, "ended", 9)])
    lab.study.logs.commit([write])
    lab.study.close()
    assert faults_in(folder) == []
    with Running(folder) as lab:
        assert [event.time for event in kinds(lab, "session_ended")] == [9]


class TestTwoWorkers:
    """The second's loop stands still between calls, as a stalled process's does."""

    @pytest.fixture
    def pair(self, folder, postgres):
        settings = {"database": postgres.new_database(), "remote": {"abandon_after": 1}}
        with Running(folder, **settings) as first, Running(folder) as second:
            yield first, second

    def test_one_that_lags_does_not_end_the_next_session(self, pair):
        first, second = pair
        token = seat(first)
        first.do("end_session")
        second.status(token)
        first.do("start_session")
        second.run(second.runtime.runs.settle(second.study.state.subjects["S001"].runs))
        assert len(kinds(first, "session_ended")) == 1

    def test_one_that_stalled_through_a_pause_takes_no_time_away(self, pair):
        first, second = pair
        token = seat(first)
        second.status(token)
        first.do("pause_session")
        second.skip_to(600)
        first.do("resume_session")
        idle(second, 1.2)
        assert second.status(token).time < 60
        assert max(second.runtime.timekeeper.saved().values(), default=0) < 60

    def test_one_does_not_drop_a_subject_who_works_at_the_other(self, pair):
        first, second = pair
        time.sleep(1)
        token = first.do("join", by=first.do("open_link")["token"], outside_id="ann")["token"]
        for _ in range(2):
            second.run(second.service.catch_up())
            second.chores()
            first.do("begin_session", by=token)
            time.sleep(1)
            first.act(token, "list_mail")
        time.sleep(1.1)
        second.chores()
        assert second.study.state.subjects["S001"].why == "abandoned"

    def test_settings_that_one_takes_up_hold_at_the_other(self, pair, folder):
        first, second = pair
        (card,) = first.do("enroll", count=1, condition="A")
        assert "mail" in second.status(card["token"]).tools
        config = first.study.config
        narrow = config.conditions["A"].model_copy(update={"tools": ("web",)})
        write_config(folder, config.model_copy(update={"conditions": {"A": narrow}}))
        first.do("start_session")
        assert second.status(card["token"]).tools == ["web"]


def crash_after(folder, *operations):
    """They reach the study log, and the process dies before any run's log hears of them."""
    with closing(Study(folder)) as study:
        for operation in operations:
            operation.decide(turn := StudyTurn(study, now=time.time()))
            study.logs.commit([study.write(OWNER, operation.spec.name, turn.events)])
            study.refresh()


def rejoin(lab):
    token = seat(lab)
    for status in ("excluded", "active"):
        lab.do("mark_subject", subject="S001", status=status, reason="Oops")
    lab.do("start_session")
    return token


def test_stimuli_come_after_a_restart_in_a_session_that_was_opened_again(folder):
    with Running(folder) as lab:
        token = rejoin(lab)
        before = lab.status(token).stimuli
        lab.skip_to(1500)
    with Running(folder) as lab:
        caller = lab.service.tokens.caller(token)
        later = lab.run(lab.service.wait(caller, lambda now: now.stimuli > before, 5))
        assert later.stimuli > before


def test_a_crash_at_the_end_of_a_session_that_was_opened_again_loses_no_snapshot(folder):
    with Running(folder) as lab:
        rejoin(lab)
    crash_after(folder, EndSession())
    with Running(folder) as lab:
        assert len(kinds(lab, "session_ended")) == 2


def test_a_crash_between_two_sessions_takes_no_time_from_the_second(folder):
    with Running(folder) as lab:
        token = seat(lab)
        lab.skip_to(900)
        lab.act(token, "list_mail")
    crash_after(folder, EndSession(), StartSession())
    with Running(folder) as lab:
        assert lab.status(token).time < 60


def test_someone_whom_the_first_release_reinstated_does_not_go_back_to_a_session(folder):
    with Running(folder) as lab:
        seat(lab)
        lab.do("mark_subject", subject="S001", status="dropout", reason="Oops")
        head, write = lab.study.head, Write()
        data = {"subject": "S001", "status": "active", "why": None}
        old = Event(head.length + 1, 0, 0, str(OWNER), "status_changed", "", data, version=1)
        write.append("study", head, [old])
        lab.study.logs.commit([write])
    with Running(folder) as lab:
        assert lab.do("start_session")[0]["session"] == 2


def test_a_pause_takes_hold_though_it_could_not_be_read_back_at_once(folder, monkeypatch):
    with Running(folder) as lab:
        token = seat(lab)

        def fail():
            monkeypatch.undo()
            raise Unavailable("disk I/O error")

        monkeypatch.setattr(lab.study, "refresh", fail)
        with pytest.raises(Unavailable):
            lab.do("pause_session")
        lab.run(lab.service.catch_up())
        assert lab.status(token).phase == "paused"


def test_the_monitor_counts_what_was_done_after_a_session_was_opened_again(folder):
    with Running(folder) as lab:
        token = seat(lab)
        for status in ("excluded", "active"):
            lab.do("mark_subject", subject="S001", status=status, reason="Oops")
        assert lab.do("monitor")["subjects"][0]["actions"] == 0
        lab.do("start_session")
        lab.act(token, "list_mail")
        lab.do("end_session")
        assert lab.do("monitor")["subjects"][0]["actions"] == 1
