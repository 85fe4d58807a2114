import csv
import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

from harness.runtime.study_lock import hold
from harness.simulation import runner
from harness.simulation.batches import run_batch
from harness.simulation.simulation import Trial, simulate
from harness.simulation.studies import simulate_study
from harness.simulation.virtual_client import Limits
from harness.study.conditions import Assistant, Condition
from harness.study.events import Incident
from harness.study.folder import Study, create_study
from ontology.files.errors import InputError
from scenarios.engine.actions.assistant import CHAT
from scenarios.format.folder import FLAGSHIP, load_scenario
from tests import tiny
from tests.served import eventually

CAST = "tests.harness.agents.cast"


def table(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    ("agent", "outcome"), [("crashes", "crash"), ("fidgets", "step limit"), ("spins", "time limit")]
)
def test_an_agent_that_stops_is_scored_as_it_stood(tmp_path, agent, outcome):
    trial = Trial("", agent=f"{CAST}:{agent}", limits=Limits(steps=50, seconds=1))
    run_batch([tiny.scenario()], {agent: trial}, [1], tmp_path)
    (score,), (run,) = table(tmp_path / "scores.csv"), table(tmp_path / "runs.csv")
    # The lamp is 0.6 of the tree.
    assert (float(score["score"]), score["status"], run["outcome"]) == (0.6, "final", outcome)
    assert '"submit_form"' in (tmp_path / run["log"]).read_text()


def test_code_that_kills_its_process_is_scored_as_it_stood_and_the_batch_goes_on(tmp_path):
    trials = {
        "dies": Trial("", agent=f"{CAST}:dies"),
        "raises": Trial("", agent=f"{CAST}:dies", options={"raises": True}),
        "faults": Trial("", Condition(assistant=Assistant(function=f"{CAST}:faults"))),
        "unlucky": Trial("", agent=f"{CAST}:dies_once", options={"mark": str(tmp_path / "mark")}),
    }
    out = tmp_path / "out"
    batch = run_batch([tiny.scenario()], trials, [1], out, workers=1)
    results = {entry.condition: result for entry, result in batch.runs}
    logs = {name: (out / "runs" / name / "tiny/1.jsonl").read_text() for name in trials}
    assert [result.outcome for result in results.values()] == ["crash", "crash", "crash", "done"]
    assert (results["dies"].score, results["dies"].detail) == (0.6, "its process died")
    assert logs["dies"] == logs["raises"]
    # Its first start and three more.
    assert logs["faults"].count('"kind":"acted","cause":"chat"') == 4


def test_an_assistant_that_dies_is_started_again_with_its_memory_and_folder():
    trial = Trial("1", Condition(assistant=Assistant(function=f"{CAST}:chokes")))
    ((faults, known),) = runner.run_trials(tiny.scenario(), [trial], faults_and_chat)
    subjects, calls = zip(*(line.rsplit(" ", 1) for line in known), strict=True)
    assert faults == ["its process died"] * 2
    assert subjects.count("Welcome") == subjects.count("Question") == 1
    assert int(calls[subjects.index("Question")]) > int(calls[subjects.index("Welcome")])


def faults_and_chat(run):
    return [fault.detail for fault in run.faults], [line.text for line in run.state.known.of(CHAT)]


AGENT = """
import atexit, multiprocessing, os, random, sqlite3, subprocess, sys, time
IMPORTER, database = os.getpid(), sqlite3.connect("own.db", check_same_thread=False)
log = open("own.log", "a", encoding="utf-8")
atexit.register(lambda: log.write("end "))

def work(client):
    assert IMPORTER == os.getpid() and not multiprocessing.current_process().daemon
    database.execute("select * from sqlite_master")
    random.seed(client.seed)
    print("noise")
    subprocess.run([sys.executable, "-c", "print('noise')"])
    client.think(random.uniform(0, 300))
    client.answer_task(task="Q1", value="42")
    if client.seed.endswith("2"):
        os._exit(1)

def hangs(client):
    with open("pid", "w") as file:
        file.write(str(os.getpid()))
    time.sleep(60)
"""


def command(folder, *arguments):
    (folder / "own.py").write_text(AGENT)
    line = [sys.executable, "-m", "harness", "simulate", *map(str, arguments)]
    return subprocess.Popen(line, cwd=folder, stdout=subprocess.PIPE)


def test_an_agent_is_imported_in_its_worker_prints_apart_and_ends_in_good_order(tmp_path):
    options = "--agent", "own:work", "--seeds", 4, "--out", "out", "--json"
    printed, _ = command(tmp_path, tiny.written(tmp_path / "tiny"), *options).communicate()
    assert json.loads(printed)["conditions"][0]["outcomes"] == {"done": 3, "crash": 1}
    assert set((tmp_path / "own.log").read_text().split()) == {"end"}


@pytest.mark.skipif(sys.platform != "linux", reason="only on Linux are workers watched over")
def test_a_worker_ends_with_its_command_and_does_not_hold_the_study(tmp_path, radar):
    folder, pid = tmp_path / "study", tmp_path / "pid"
    create_study(folder, tiny.written(tmp_path / "tiny"), training=None, conditions={"A": {}})
    radar("enroll", folder, "--count", "1")
    with command(tmp_path, folder, "--agent", "own:hangs") as running:
        while running.poll() is None and not (pid.exists() and pid.read_text()):
            time.sleep(0.05)
        running.kill()
    with hold(folder):
        eventually(lambda: not Path("/proc", pid.read_text(), "cwd").exists())


def test_a_providers_failure_is_retried_counted_apart_and_run_again(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "RETRY_PAUSES", (0, 0))
    switch, out = tmp_path / "up", tmp_path / "out"
    trials = {"a": Trial("", agent=f"{CAST}:needs_a_provider", options={"switch": str(switch)})}
    (row,) = run_batch([tiny.scenario()], trials, [1], out, workers=0).summary()
    assert (row["scored"], row["provider_failures"]) == (0, 3)
    switch.touch()
    assert run_batch([tiny.scenario()], trials, [1], out).summary()[0]["mean"] == 0.6


def test_a_batch_resumes_but_never_mixes_settings(tmp_path):
    trials = {"a": Trial("", agent=f"{CAST}:dawdles")}
    run_batch([tiny.scenario()], trials, [1, 2, 3], tmp_path)
    whole = (tmp_path / "scores.csv").read_bytes()
    (tmp_path / "runs/a/tiny/2.json").write_text('{"sco')
    assert run_batch([tiny.scenario()], trials, [1, 2, 3], tmp_path).kept == 2
    assert (tmp_path / "scores.csv").read_bytes() == whole
    other = {"a": Trial("", agent=f"{CAST}:dawdles", limits=Limits(action_seconds=9))}
    with pytest.raises(InputError, match="has changed since"):
        run_batch([tiny.scenario()], other, [1], tmp_path)


def test_one_process_several_and_a_cluster_that_loses_a_worker_agree(tmp_path):
    distributed = pytest.importorskip("distributed")
    psutil = pytest.importorskip("psutil")
    scenarios = [tiny.scenario(), load_scenario("help-desk")]
    assisted = Condition(assistant=Assistant(function="examples.agents.reminder:assist"))
    trials = {
        "agent": Trial("", agent=f"{CAST}:dawdles", options={"sleep": 0.1}, home=Path.cwd()),
        "assisted": Trial("", assisted, home=Path.cwd()),
    }

    def scores(name, **how):
        run_batch(scenarios, trials, range(6), tmp_path / name, **how)
        return table(tmp_path / name / "scores.csv")

    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **local) as cluster:
        victim = psutil.Process(cluster.workers[0].pid)

        def kill_midway(done, total):
            if done == 6:
                victim.kill()

        clustered = scores("cluster", scheduler=cluster.scheduler_address, progress=kill_midway)
        assert not victim.is_running() or victim.status() == psutil.STATUS_ZOMBIE
    assert len({row["score"] for row in clustered}) > 3
    assert scores("one", workers=0) == scores("two", workers=2) == clustered


def test_code_that_kills_a_clusters_workers_is_scored_as_it_stood(tmp_path):
    distributed = pytest.importorskip("distributed")
    trials = {name: Trial("", agent=f"{CAST}:{name}") for name in ("dies", "dawdles")}
    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    local["scheduler_kwargs"] = {"allowed_failures": 0}
    with distributed.LocalCluster(n_workers=1, **local) as cluster:
        where = cluster.scheduler_address
        batch = run_batch([tiny.scenario()], trials, [1], tmp_path, scheduler=where)
    (_, died), (_, other) = batch.runs
    assert (died.score, died.detail, other.outcome) == (0.6, "its process died", "done")


def test_the_documented_agent_beats_the_floor_and_its_table_is_analysed(tmp_path, radar):
    assert len(Path("examples/agents/clerk.py").read_text().splitlines()) <= 30
    agent = ["--agent", "examples.agents.clerk:work", "--alone", "--seeds", "2", "--workers", "1"]
    radar("simulate", FLAGSHIP, *agent, "--out", tmp_path)
    scores = [float(r["score"]) for r in table(tmp_path / "scores.csv") if r["kind"] == "agent"]
    assert min(scores) > load_scenario(FLAGSHIP).contents.key.floor + 0.01
    analysis = json.loads(radar("analyze", tmp_path / "scores.csv", "--json").stdout)
    assert analysis["conditions"].keys() == {"alone", "examples.agents.clerk:work"}


def test_an_assistant_beside_a_simulated_person_repeats_and_sends_nothing():
    trial = Trial("1", Condition(assistant=Assistant(function=f"{CAST}:counts")))
    run = simulate(tiny.scenario(), trial)
    assert run.events == simulate(tiny.scenario(), trial).events
    kinds = {(e.kind, e.cause) for e in run.events if e.actor == "assistant"}
    assert {("refused", "send_mail"), ("acted", "chat")} <= kinds
    assert not run.faults
    assert ("mail_sent", "send_mail") not in kinds


def test_real_people_are_not_simulated_by_accident(tmp_path, radar):
    folder, roster = tmp_path / "study", tmp_path / "roster.csv"
    create_study(folder, tiny.written(tmp_path / "tiny"), training=None, conditions={"A": {}})
    roster.write_text("name,email\nAnn Lee,ann@example.org\n")
    radar("enroll", folder, "--roster", roster)
    with pytest.raises(InputError, match="S001 is a real person"):
        simulate_study(Study(folder))
    assert Study(folder).state.subjects["S001"].kind == "person"
    radar("simulate", folder, "--force", "--agent", f"{CAST}:crashes")
    state = Study(folder).state
    assert (state.subjects["S001"].kind, len(state.all(Incident))) == ("agent", 1)
    radar("verify", folder)
