"""Each stated limit, tried just past its real size under a cap on memory and processor time.
Those of IMAP and SMTP are in tests/harness/mail."""

import io
import json
import os
import re
import signal
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from harness.study.folder import create_study
from harness.study.roster import read_roster
from ontology.errors import InputError
from ontology.graphs import records_graph
from ontology.rdf_files import read_graph
from ontology.records import Record
from ontology.sparql import Query
from ontology.vocabulary import load_vocabulary
from ontology.yaml_files import read_yaml
from scenarios import sealing
from scenarios.conference.programmes import read_programme
from scenarios.folder import load_scenario
from scenarios.mail_files import read_mail_file
from tests import tiny
from tests.served import Served

if sys.platform != "linux":
    pytest.skip("the caps need Linux", allow_module_level=True)

import resource

MORE_MEMORY, SECONDS = 2**30, 30


def cap_memory(pid):
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    used = int(re.search(r"VmData:\s*(\d+)", status)[1]) * 1024
    hard = resource.prlimit(pid, resource.RLIMIT_DATA)[1]
    return resource.prlimit(pid, resource.RLIMIT_DATA, (used + MORE_MEMORY, hard))


@contextmanager
def refused(naming):
    before = cap_memory(os.getpid())
    signal.signal(signal.SIGPROF, lambda *_: pytest.fail("it took too long"))
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    try:
        with pytest.raises(InputError, match=naming):
            yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        resource.setrlimit(resource.RLIMIT_DATA, before)


def aliases():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 10)}]" for n in range(1, 12)]
    return "\n".join(["l0: &l0 x", *levels])


def entities():
    levels = [f'<!ENTITY l{n} "{f"&l{n - 1};" * 10}">' for n in range(1, 12)]
    return f'<!DOCTYPE a [<!ENTITY l0 "x">{"".join(levels)}]><a>&l11;</a>'


def talks(count, room):
    rows = (f"T{n},{room(n)},2027-06-14 09:00,30\n" for n in range(count))
    return "title,room,start,minutes\n" + "".join(rows)


def parts(depth):
    return "".join(
        f"Content-Type: multipart/mixed; boundary={n}x\n\n--{n}x\n" for n in range(depth)
    )


FILES = {
    "programme.csv": (read_programme, 100_000_001, "100 MB"),
    "entries.csv": (read_programme, lambda: talks(50_001, str), "50,000"),
    "clashes.csv": (lambda p: read_programme(p).room_clashes, lambda: talks(9000, bool), "1,000,"),
    "large.mbox": (read_mail_file, 500_000_001, "500 MB"),
    "deep.eml": (read_mail_file, lambda: "From: a@x.example\n" + parts(5000), "50 deep"),
    "header.eml": (read_mail_file, lambda: f"From: a@x.example\nTo: {'a' * 64_001}\n\n", "64,000"),
    "large.yaml": (read_yaml, 50_000_001, "50 MB"),
    "deep.yaml": (read_yaml, lambda: "[" * 10**6, "nesting"),
    "levels.yaml": (read_yaml, lambda: "[" * 65 + "]" * 65, "64"),
    "aliases.yaml": (read_yaml, aliases, "1,000,000"),
    "large.owl": (read_graph, 100_000_001, "100 MB"),
    "deep.owl": (read_graph, lambda: '<?xml version="1.0"?>' + "<a>" * 10**6, "200 deep"),
    "entities.owl": (read_graph, entities, "1000 characters"),
    "growth.owl": (
        read_graph,
        lambda: f'<!DOCTYPE a [<!ENTITY e "{"x" * 999}">]><a>{"&e;" * 10**6}</a>',
        "10 times|amplification",
    ),
    "roster.csv": (read_roster, lambda: "name\n" + "Ann\n" * 100_001, "100,000"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file(tmp_path, name):
    (read, content, naming), path = FILES[name], tmp_path / name
    with path.open("wb") as file:
        file.truncate(content) if isinstance(content, int) else file.write(content().encode())
    with refused(naming):
        read(path)


def test_an_attachment(tmp_path):
    attaching = {"id": "big", "mail": tiny.mail("Big") | {"attach": ["big.bin"]}}
    folder = tiny.written(tmp_path / "s", stimuli=[attaching])
    with (folder / "big.bin").open("wb") as file:
        file.truncate(25_000_001)
    with refused("25 MB"):
        load_scenario(folder)


@pytest.mark.parametrize(("files", "megabytes"), [(20_001, 0), (1, 1001)])
def test_a_sealed_scenario(tmp_path, files, megabytes):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for number in range(files):
            zipped.writestr(str(number), "")
        zipped.infolist()[0].file_size = megabytes * 10**6
    (tmp_path / "x").write_bytes(sealing.seal(archive.getvalue(), "secret"))
    with refused("20,000 files and 1,000 MB"):
        sealing.unpack(tmp_path / "x", tmp_path / "out", "secret")


@pytest.mark.parametrize(
    ("query", "naming"),
    [
        (f"ASK {{}} #{'x' * 20_000}", "20,000"),
        ("SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }", "500,000"),
    ],
    ids=["length", "work"],
)
def test_a_query(query, naming):
    records = [Record({"id": f"r{n}", "type": "Entry", "name": "x"}) for n in range(300)]
    graph = records_graph(records, load_vocabulary())
    with refused(naming):
        Query(query).run(graph)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    settings = {"training": None, "conditions": {"A": {}}}
    create_study(folder / "study", tiny.written(folder / "tiny"), **settings).close()
    with Served(folder / "study") as server:
        (card,) = server.staff("enroll", count=1)
        server.staff("start_session")
        cap_memory(server.process.pid)
        resource.prlimit(server.process.pid, resource.RLIMIT_CPU, (2 * SECONDS, 2 * SECONDS))
        with server.client(card["token"]) as client:
            yield client


def mail(**fields):
    return json.dumps({"to": tiny.BOSS} | fields)


def many_fields():
    return "{" + ",".join(f'"{n}":0' for n in range(2_500_000)) + "}"


REQUESTS = {
    "size": ("/mail", lambda: mail(body="x" * 32 * 2**20), "32 MB"),
    "body": ("/mail", lambda: mail(body="x" * 1_000_001), "1000000"),
    "recipients": ("/mail", lambda: mail(to=["a"] * 501), "500"),
    "attachments": ("/mail", lambda: mail(attachments=[{"name": "a"}] * 51), "50"),
    "field": ("/forms/order", lambda: json.dumps({"values": {"text": "x" * 100_001}}), "100,000"),
    "nesting": ("/mail", lambda: '{"to":' + "[" * 10**5, "JSON"),
    "unknown fields": ("/mail", many_fields, "values"),
    "unknown inner fields": ("/mail", lambda: f'{{"attachments":[{many_fields()}]}}', "values"),
}


@pytest.mark.parametrize("name", REQUESTS)
def test_a_request(client, name):
    path, body, naming = REQUESTS[name]
    response = client.post(path, content=body())
    assert (response.status_code in (413, 422), naming in response.text) == (True, True)


def test_mcp_has_the_same_limit_on_values(client):
    call = f'{{"name":"list_mail","arguments":{many_fields()}}}'
    body = f'{{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{call}}}'
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    response = client.post(client.base_url.join("/mcp"), content=body, headers=headers)
    assert response.status_code == 413


def test_commas_and_quotes_in_text_are_not_values(client):
    assert client.post("/mail", content=mail(body='\\",[' * 250_000)).status_code == 200


def test_a_key_and_a_wait(client):
    assert (
        "200" in client.post("/mail", content=mail(), headers={"Idempotency-Key": "k" * 201}).text
    )
    assert "300" in client.get("/status", params={"wait": 301}).text
