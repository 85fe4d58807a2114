"""Each fault under load. `working` audits the logs afterwards; `make bench` runs a long form."""

import resource
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.faults import kill_at_random, new_study, outage, working
from tests.served import Served, Worker, eventually


def assert_time_is_right(work):
    assert max(map(abs, work.errors)) <= 2


def test_kills_at_random_moments(tmp_path):
    with Served(new_study(tmp_path)) as server, working([server], 12) as work:
        kill_at_random(server, work, 3)
    assert_time_is_right(work)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux to refuse writes")
def test_a_disk_that_takes_no_more(tmp_path):
    with Served(new_study(tmp_path)) as server, working([server], 6) as work, outage(work):
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, before[1]))
        time.sleep(1)
        answered = len(work.answers)
        time.sleep(4)
        assert len(work.answers) == answered
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
    assert_time_is_right(work)


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", disk]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("a disk of its own needs the right to mount one")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def fill(path):
    with path.open("ab", buffering=0) as file, suppress(OSError):
        while True:
            file.write(bytes(4096))


def test_a_disk_that_fills_up(small_disk):
    ballast = small_disk / "ballast"
    with Served(new_study(small_disk)) as server, working([server], 6) as work:
        for killed in (False, True):
            with outage(work):
                fill(ballast)
                # The database first uses up the space that it has.
                eventually(lambda: time.monotonic() - work.answers[-1] > 3, seconds=120)
                if killed:
                    server.kill()
                ballast.unlink()
                if killed:
                    server.start()
    assert_time_is_right(work)


def test_a_server_that_freezes(tmp_path):
    with Served(new_study(tmp_path)) as server, working([server], 6) as work, outage(work):
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(7)
        server.process.send_signal(signal.SIGCONT)
    assert_time_is_right(work)


def test_a_wall_clock_that_jumps(tmp_path, monkeypatch):
    library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
    if library is None:
        pytest.skip("libfaketime is not installed")
    folder, offset = new_study(tmp_path), tmp_path / "offset"
    offset.write_text("+0")
    monkeypatch.setenv("LD_PRELOAD", str(library))
    monkeypatch.setenv("FAKETIME_TIMESTAMP_FILE", str(offset))
    monkeypatch.setenv("FAKETIME_CACHE_DURATION", "1")
    monkeypatch.setenv("FAKETIME_DONT_FAKE_MONOTONIC", "1")
    with Served(folder) as server, working([server], 4) as work:
        for jump in ("+2h", "-3h"):
            offset.write_text(jump)
            time.sleep(2.5)
    assert_time_is_right(work)
    walls = [event.wall_time for event in work.events]
    assert max(walls) - min(walls) > 4 * 3600


def test_clients_that_never_read(tmp_path):
    with Served(new_study(tmp_path)) as server, working([server], 4) as work:
        deaf = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(10)]
        for connection in deaf:
            connection.sendall(b"GET /openapi.json HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n" * 100)
        work.progress(100)
    assert_time_is_right(work)


def test_postgresql_restarts(tmp_path, postgres):
    folder = new_study(tmp_path, database=postgres.new_database())
    with Served(folder) as server, working([server], 6) as work, outage(work):
        postgres.stop()
        time.sleep(4)
        postgres.start()
    assert_time_is_right(work)


def test_postgresql_freezes(tmp_path, postgres):
    folder = new_study(tmp_path, database=postgres.new_database())
    with Served(folder) as server, working([server], 6) as work, outage(work), postgres.frozen():
        time.sleep(8)
    assert_time_is_right(work)


def test_any_worker_takes_any_request_and_any_may_die(tmp_path, postgres):
    folder = new_study(tmp_path, database=postgres.new_database())
    with Served(folder) as first, Worker(folder) as second:
        with working([first, second], 6) as work:
            for worker in (first, second):
                work.progress(50)
                worker.kill()
                work.progress(50)
                worker.start()
        assert_time_is_right(work)
