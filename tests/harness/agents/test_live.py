"""The HTTP client and hosted assistants, against a real server."""

import json
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from harness.agents.http_client import Unreachable, connect
from harness.agents.reference import ReferenceAssistant
from harness.results.scores import score_study
from harness.simulation.simulation import Trial, simulate
from harness.study.conditions import REFERENCE
from harness.study.events import Incident
from harness.study.folder import Study, create_study
from scenarios.engine.refusals import NotFound
from tests import tiny
from tests.harness.agents import cast
from tests.served import Served, eventually

CAST = cast.__name__
COMMAND = """
import sys
if "--version" in sys.argv:
    sys.exit(print("greeter 7"))
from harness.agents.http_client import connect
with connect() as client:
    client.chat(text=client.options["greeting"])
    list(client.listen())
"""


def study_with(tmp_path, assistants, sessions=(600, 600), **settings):
    conditions = {name: {"assistant": given} for name, given in assistants.items()}
    scenario = tiny.written(tmp_path / "tiny", sessions=sessions)
    settings = {"training": None, "consent": None, "rater": "automatic"} | settings
    create_study(tmp_path / "study", scenario, conditions=conditions, **settings).close()
    return tmp_path / "study"


def said(client):
    return [line.text for line in client.view_conversation().chat if line.author == "assistant"]


def incidents(folder):
    found = Study(folder).state.all(Incident)
    return [(e.subjects, e.fault) for e in found if e.cause != "restart"]


def test_the_same_agent_works_live_through_a_restart_and_on_the_virtual_clock(tmp_path):
    folder = study_with(tmp_path, {"A": None})
    with Served(folder, "--no-mail") as served, ThreadPoolExecutor() as pool:
        (card,) = served.staff("enroll", count=1)
        with pytest.raises(Unreachable, match="token"):
            connect(served.url, "wrong")
        client = connect(served.url, card["token"])
        working = pool.submit(cast.diligent, client)
        served.staff("start_session")
        eventually(lambda: len(client.memory.get("read", ())) == 3)
        served.kill()
        served.start()
        with pytest.raises(NotFound, match="list_mail gives the ids"):
            client.read_mail(id="..")
        served.staff("end_session")
        served.staff("start_session")
        eventually(lambda: "Later" in client.memory["read"])
        served.staff("end_session")
        working.result(30)
    virtual = simulate(tiny.scenario(), Trial("1", agent=f"{CAST}:diligent"))
    assert sorted(client.memory["read"]) == sorted(virtual.memory["read"])
    # The fact behind the welcome mail is not handed over.
    desk = {"id": "desk", "type": "Entry", "name": "Desk", "text": "lamp"}
    assert client.memory["desk"] == virtual.memory["desk"] == desk
    assert score_study(Study(folder)).rows[0]["score"] > 0.9


def test_each_instance_has_its_own_memory_between_sessions_and_only_proposes(tmp_path):
    folder = study_with(tmp_path, {"A": {"function": f"{CAST}:counts", "learned": "learned"}})
    (folder / "learned").mkdir()
    (folder / "learned" / "lesson.txt").write_text("taught")
    with Served(folder, "--no-mail") as served:
        clients = [connect(served.url, card["token"]) for card in served.staff("enroll", count=2)]
        served.staff("start_session")
        eventually(lambda: all(len(said(client)) == 2 for client in clients))
        served.staff("end_session")
        (folder / "assistants" / "S002" / "lesson.txt").write_text("changed")
        served.staff("start_session")
        eventually(lambda: all(len(said(client)) == 3 for client in clients))
        assert said(clients[0]) == ["Welcome 1 taught", "Question 2 taught", "Later 3 taught"]
        assert said(clients[1])[-1] == "Later 3 changed"
        assert clients[0].list_mail(folder="sent").items == []
    assert served.process.returncode == 0
    assert incidents(folder) == []


def test_a_crash_or_a_hang_is_an_incident_and_the_subject_works_on(tmp_path):
    assistants = {"A": {"function": f"{CAST}:breaks"}, "B": {"function": f"{CAST}:Echo"}}
    assistants["B"]["patience"] = 4
    folder = study_with(tmp_path, assistants)
    with Served(folder, "--no-mail") as served:
        cards = [served.staff("enroll", count=1, condition=name)[0] for name in assistants]
        one, other = (connect(served.url, card["token"]) for card in cards)
        served.staff("start_session")
        other.chat(text="hang")
        eventually(lambda: (["S001"], "crash") in incidents(folder))
        one.chat(text="hello")
        eventually(lambda: said(one) == ["heard hello"])
        eventually(lambda: (["S002"], "hang") in incidents(folder))
        assert other.read_mail(id="m1").subject == "Welcome"
    assert "cannot read this" in Study(folder).state.all(Incident)[0].note


def test_a_command_and_a_url_are_started_with_a_token_that_ends_with_the_session(tmp_path):
    told = []

    class Service(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b'{"version": "8"}')

        def do_POST(self):
            told.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.do_GET()

    service = HTTPServer(("127.0.0.1", 0), Service)
    threading.Thread(target=service.serve_forever, daemon=True).start()
    command = {"command": [sys.executable, "-c", COMMAND], "options": {"greeting": "hi"}}
    url = {"url": f"http://127.0.0.1:{service.server_port}", "version": "8"}
    folder = study_with(tmp_path, {"A": command | {"version": "7"}, "B": url})
    with Served(folder, "--no-mail") as served:
        cards = [served.staff("enroll", count=1, condition=name)[0] for name in "AB"]
        served.staff("start_session")
        subject = connect(served.url, cards[0]["token"])
        eventually(lambda: told and said(subject) == ["hi"])
        assert told[0]["subject"] == "S002"
        assert connect(told[0]["url"], told[0]["token"]).me.role == "assistant"
        served.staff("end_session")
        eventually(lambda: served.client(told[0]["token"]).get("/status").status_code == 401)
    service.shutdown()


def out(served):
    return {row["subject"]: row["outage"] for row in served.staff("monitor")["subjects"]}


def test_outages_show_at_once_and_are_taken_off_the_assistants_uptime(tmp_path):
    switch = tmp_path / "repaired"
    assistants = {
        "works": {"function": f"{CAST}:Echo"},
        "fails": {"function": f"{CAST}:needs_repair", "options": {"switch": str(switch)}},
        "absent": {"kind": "person"},
        "outside": {},
        "alone": None,
    }
    folder = study_with(tmp_path, assistants)
    with Served(folder, "--no-mail") as served:
        cards = [served.staff("enroll", count=1, condition=name)[0] for name in assistants]
        served.staff("start_session")
        for card in cards:
            served.client(card["token"]).get("/status")
        pane = served.client(cards[1]["token"])
        eventually(lambda: len(incidents(folder)) > 4, 60)
        assert out(served)["S003"] == out(served)["S004"] == "it has not connected"
        assert "in absent is out for S003" in " ".join(served.staff("monitor")["warnings"])
        assert pane.get(f"{served.url}/workstation/views/desk").json()["assistant_out"]
        switch.touch()
        outside = connect(served.url, cards[3]["assistant_token"])
        eventually(lambda: [id for id, why in out(served).items() if why] == ["S003"])
        outside.report_outage(reason="the provider is down")
        assert out(served)["S004"] == "the provider is down"
        served.staff("end_session")
    works, fails, absent, outside, alone = (
        row["assistant_uptime"] for row in score_study(Study(folder)).rows
    )
    assert 0 < fails < works
    assert 0 < outside < works
    assert (absent, alone) == (0, None)


def test_saving_and_certifying_load_the_assistant_and_fill_in_its_version(tmp_path, radar):
    folder = study_with(tmp_path, {"A": {"function": REFERENCE}})
    wrong = {"conditions": {"A": {"assistant": {"function": REFERENCE, "version": "1.0.7"}}}}
    with Served(folder, "--no-mail") as served:
        refused = served.client(served.token).post("/staff/configure", json={"settings": wrong})
        assert "conditions.A.assistant: the study tests version 1.0.7" in refused.text
    radar("certify", folder)
    assert Study(folder).config.conditions["A"].assistant.version == ReferenceAssistant.version
    broken = study_with(tmp_path / "other", {"A": {"function": "nowhere:assist"}})
    assert "cannot load nowhere:assist" in radar("certify", broken, code=2).stderr


def test_the_wrong_version_is_refused_before_anyone_begins(tmp_path, radar):
    folder = study_with(tmp_path, {"A": {"function": f"{CAST}:Echo", "version": "3"}})
    done = radar("serve", folder, "--port", "0", "--no-mail", code=2)
    assert "tests version 3, but the assistant declares version 2" in done.stderr
