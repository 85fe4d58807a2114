"""The store, on SQLite and on PostgreSQL."""

import asyncio

import pytest
from sqlalchemy import event as engine_events

from harness.runtime.clock import Uptime
from harness.store.database import open_database, sqlite_url
from harness.store.grouping import Tails, Writer
from harness.store.leader_lock import LeaderLock
from harness.store.logs import Conflict, Logs, Write, empty_head
from scenarios.engine.events import Event
from tests.harness.study.running import save_clock
from tests.served import eventually


@pytest.fixture(params=["sqlite", "postgresql"])
def logs(request, tmp_path):
    shared = request.param == "postgresql"
    url = (
        request.getfixturevalue("postgres").new_database() if shared else sqlite_url(tmp_path / "d")
    )
    logs = Logs(open_database(url))
    yield logs
    logs.engine.dispose()


@pytest.fixture
def shared_logs(postgres):
    logs = Logs(open_database(postgres.new_database()))
    yield logs
    logs.engine.dispose()


def appending(log, *texts, head=None, key=None):
    head = head or empty_head(log)
    events = [
        Event(position, 1, 0.0, "subject", "acted", "say", {"text": text}, key=key)
        for position, text in enumerate(texts, head.length + 1)
    ]
    write = Write()
    return write, write.append(log, head, events, b'{"id":"m1"}')


def texts(logs, log, **range):
    return [event.data["text"] for event in logs.events(log, **range)]


def test_any_text_comes_back_in_order(logs):
    said = ["plain", "nul \0 and 🎉", "'; DROP TABLE events; --", "%s ? :x"]
    logs.commit([appending("a", *said)[0]])
    assert texts(logs, "a") == said
    assert texts(logs, "a", after=1, until=2) == said[1:2]


def test_a_position_is_taken_once_and_the_loser_stores_nothing(logs):
    logs.commit([appending("a", "first")[0]])
    with pytest.raises(Conflict):
        logs.commit([appending("a", "second", "third")[0]])
    assert texts(logs, "a") == ["first"]


def test_a_key_and_its_reply_commit_with_the_event(logs):
    logs.commit([appending("a", "once", key="token:k")[0]])
    assert logs.keys("a") == {"token:k": 1}
    assert logs.rows("a")[0].reply == '{"id":"m1"}'


def test_a_snapshot_puts_the_head_in_the_manifest(logs):
    write, head = appending("a", "one", "two")
    write.snapshot("a", head, b"{}")
    logs.commit([write])
    assert (logs.snapshots("a"), logs.recorded_heads("a")) == ([(2, b"{}")], [head])


def test_writes_that_arrive_together_share_a_commit(logs):
    commits = []
    engine_events.listen(logs.engine, "commit", commits.append)

    async def write():
        writer = Writer(logs)
        await asyncio.gather(*(writer.commit(appending(f"s{n}", "x")[0]) for n in range(50)))
        await writer.close()

    asyncio.run(write())
    assert (len(commits), len(logs.names())) == (1, 50)


def test_one_lost_race_does_not_fail_its_group(logs):
    logs.commit([appending("a", "first")[0]])

    async def write():
        writer = Writer(logs)
        both = [writer.commit(appending(log, "second")[0]) for log in "ab"]
        return await asyncio.gather(*both, return_exceptions=True)

    lost, won = asyncio.run(write())
    assert (type(lost), won) == (Conflict, None)
    assert (texts(logs, "a"), texts(logs, "b")) == (["first"], ["second"])


def test_many_lost_races_cost_their_group_one_more_commit(shared_logs):
    shared_logs.commit([appending(f"s{n}", "first")[0] for n in range(0, 100, 2)])
    begun = []
    commit = shared_logs.commit
    shared_logs.commit = lambda writes: (begun.append(len(writes)), commit(writes))

    async def write():
        writer = Writer(shared_logs)
        every = [writer.commit(appending(f"s{n}", "second")[0]) for n in range(100)]
        return await asyncio.gather(*every, return_exceptions=True)

    assert [isinstance(each, Conflict) for each in asyncio.run(write())] == [True, False] * 50
    assert begun == [100, 50]
    assert [texts(shared_logs, log) for log in ("s0", "s1")] == [["first"], ["second"]]


def test_each_asker_gets_the_tail_that_it_lacks(shared_logs):
    shared_logs.commit([appending("a", "1", "2", "3")[0], appending('b"', "1")[0]])

    async def read():
        tails = Tails(shared_logs)
        asked = [("a", 2), ("a", 0), ("a", 3), ('b"', 0), ("none", 0)]
        return await asyncio.gather(*(tails.after(*each) for each in asked))

    found = [[row.position for row in rows] for rows in asyncio.run(read())]
    assert found == [[3], [1, 2, 3], [], [1], []]


def test_one_worker_holds_the_lock_until_it_lets_go(shared_logs):
    first, second = LeaderLock(shared_logs.engine), LeaderLock(shared_logs.engine)
    assert [first.take(), second.take(), first.take()] == [True, False, True]
    first.drop()
    eventually(second.take)
    assert not first.take()
    first.drop()
    second.drop()


def test_a_short_stall_is_working_time_and_a_long_one_is_not():
    readings = iter([100, 101, 103, 163, 164])
    uptime = Uptime(readings.__next__)
    assert [uptime() for _ in range(4)] == [101, 103, 103, 104]


def test_a_checkpoint_never_goes_back(logs):
    assert [asyncio.run(save_clock(logs, time)) for time in (7, 9, 8)] == [{1: 7}, {1: 9}, {1: 9}]
