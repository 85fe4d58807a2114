"""What is acknowledged is where people will look for it, and a loss shows."""

import asyncio
import shutil
import signal

import pytest
from sqlalchemy import event, text

from harness.data.verify import faults_in
from harness.study.folder import Study, create_study
from tests import tiny
from tests.harness.study.running import Running
from tests.served import Served, eventually


@pytest.fixture
def folder(tmp_path):
    create_study(tmp_path / "study", tiny.written(tmp_path / "tiny"), training=None).close()
    return tmp_path / "study"


def begin(served):
    (card,) = served.staff("enroll", count=1, condition="TC3")
    served.staff("start_session")
    client = served.client(card["token"])
    assert client.post("/todos", json={"text": "Ring Ann"}).is_success
    return client


def test_an_ended_session_is_in_the_databases_own_file(folder, tmp_path):
    with Served(folder, "--no-mail") as served:
        begin(served)
        served.staff("end_session")
        served.kill()
    copy = shutil.copytree(
        folder, tmp_path / "copy", ignore=shutil.ignore_patterns("*-wal", "*-shm")
    )
    assert faults_in(copy) == []
    assert "Ring Ann" in str(list(Study(copy).logs.events("S001")))


def test_a_database_that_has_lost_its_last_part_does_not_pass_for_whole(folder, radar):
    early = (folder / "study.sqlite").read_bytes()
    with Running(folder) as lab:
        lab.do("enroll", count=1)
        lab.sit()
    (folder / "study.sqlite").write_bytes(early)
    assert "ends at position 0, but had reached" in radar("verify", folder, code=1).stdout
    assert "had reached" in radar("score", folder, code=2).stderr


def test_closing_the_terminal_stops_the_server_cleanly(folder):
    usual = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    try:
        with Served(folder, "--no-mail") as served:
            begin(served)
            served.process.send_signal(signal.SIGHUP)
            assert served.process.wait(30) == 0
    finally:
        signal.signal(signal.SIGHUP, usual)
    assert not list(folder.glob("*-wal")) + list(folder.glob("server.json"))


@pytest.mark.parametrize("comes_back", [True, False])
def test_a_server_whose_folder_is_gone_acknowledges_nothing(folder, comes_back):
    with Served(folder, "--no-mail") as served:
        client, away = begin(served), folder.with_name("away")
        folder.rename(away) if comes_back else shutil.rmtree(folder)
        assert client.post("/todos", json={"text": "Lost"}).status_code == 503
        assert client.get(f"{served.url}/healthz").status_code == 503
        if comes_back:
            away.rename(folder)
            eventually(lambda: client.get(f"{served.url}/healthz").is_success)
            assert [each["text"] for each in client.get("/todos").json()["items"]] == ["Ring Ann"]


def test_the_clocks_stop_while_the_folder_is_gone(folder):
    with Running(folder) as lab:
        lab.do("enroll", count=1)
        lab.do("start_session")
        folder.rename(folder.with_name("away"))
        session, keeper = lab.study.state.subjects["S001"].session, lab.runtime.timekeeper
        eventually(lambda: lab.run(asyncio.sleep(0.05)) or not keeper.ticking(session))
        assert keeper.outage


def test_postgresql_confirms_our_commits_from_its_disk_whatever_it_is_set_to(tmp_path, postgres):
    database = postgres.new_database()
    database += "&" if "?" in database else "?"
    with Running(
        tmp_path / "study", database=f"{database}options=-csynchronous_commit%3Doff"
    ) as lab:
        seen, shown = [], text("SHOW synchronous_commit")
        assert lab.study.logs.query(shown) == [("off",)]
        event.listen(lab.study.logs.engine, "commit", lambda c: seen.append(c.scalar(shown)))
        lab.do("enroll", count=1)
        assert set(seen) == {"on"}
