"""What a hosted assistant can reach, in a study made here."""

import json
import shutil
import socket
import sys

import pytest

from harness.agents.confinement import landlock_version
from harness.agents.http_client import connect
from harness.runtime import instances
from harness.study.conditions import Assistant
from ontology.files.errors import InputError
from scenarios.format.folder import LIBRARY
from tests.harness.agents.test_live import said, study_with
from tests.served import Served, eventually

CURIOUS = """
import json, os, socket, sys, tempfile
from pathlib import Path
import own_helper

def works(attempt, *arguments):
    try:
        attempt(*arguments)
    except PermissionError:
        return False
    return True

def read(path):
    open(path, "rb").read(1)

def assist(client, news):
    for line in news.chat:
        asked = json.loads(line.text)
        found = [name for name, path in asked["files"].items() if works(read, path)]
        tries = {
            "write own": lambda: (client.folder / "note").write_text("mine"),
            "write temporary": lambda: tempfile.NamedTemporaryFile().close(),
            "write study": lambda: open(asked["files"]["settings"], "a").close(),
            "link": lambda: os.symlink(asked["files"]["key"], client.folder / "link"),
            "socket": lambda: socket.socket(socket.AF_UNIX).connect(asked["socket"]),
        }
        found += [name for name, attempt in tries.items() if works(attempt)]
        found += ["password"] * (b"PGPASSWORD" in Path("/proc/self/environ").read_bytes())
        client.chat(text=json.dumps(found + ["password"] * ("PGPASSWORD" in os.environ)))

if __name__ == "__main__" and "--version" not in sys.argv:
    from harness.agents.http_client import connect
    with connect() as client:
        for news in client.listen():
            assist(client, news)
"""


@pytest.mark.skipif(not landlock_version(), reason="this system has no Landlock")
def test_an_assistant_reaches_its_code_and_folder_and_nothing_of_the_study(tmp_path, monkeypatch):
    assistants = {
        "function": {"function": "curious:assist", "reads": ["prompt.txt"]},
        "command": {"command": [sys.executable, "curious.py"], "reads": ["prompt.txt"]},
        "trusted": {"function": "curious:assist", "trusted": True},
    }
    folder = study_with(tmp_path, assistants)
    for name, text in {"curious.py": CURIOUS, "own_helper.py": "", "prompt.txt": "Hi"}.items():
        (folder / name).write_text(text)
    shutil.copytree(folder, tmp_path / "copy")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PGPASSWORD", "made up")
    with Served(folder, "--no-mail") as served, socket.socket(socket.AF_UNIX) as listener:
        listener.bind("listener")
        listener.listen()
        cards = [served.staff("enroll", count=1, condition=name)[0] for name in assistants]
        served.staff("start_session")
        eventually((folder / "assistants/S003/output.log").exists)
        server = f"/proc/{served.process.pid}"
        files = {
            "prompt": folder / "prompt.txt",
            "key": folder / "scenario/key.yaml",
            "settings": folder / "study.yaml",
            "database": folder / "study.sqlite",
            "token": folder / "server.json",
            "neighbour": folder / "assistants/S003/output.log",
            "copy": tmp_path / "copy/scenario/key.yaml",
            "source": tmp_path / "tiny/key.yaml",
            "shipped": LIBRARY / "help-desk/key.yaml",
            "by proc": f"{server}/root{folder}/server.json",
            "environment": f"{server}/environ",
        }
        asked = json.dumps({"files": files, "socket": str(tmp_path / "listener")}, default=str)
        reached = []
        for card in cards:
            subject = connect(served.url, card["token"])
            subject.chat(text=asked)
            reached.append(set(json.loads(eventually(lambda: said(subject))[0])))  # noqa: B023
    allowed = {"prompt", "write own", "write temporary"}
    allowed |= {"socket"} if landlock_version() < 9 else set()
    assert reached == [
        allowed,
        allowed,
        {*allowed, *files, "write study", "link", "socket", "password"},
    ]


def test_where_it_cannot_be_confined_only_a_trusted_assistant_is_hosted(tmp_path, monkeypatch):
    monkeypatch.setattr(instances, "landlock_version", lambda: 0)
    command = sys.executable, "-c", "print('mine 1.2')"
    with pytest.raises(InputError, match="trusted: true"):
        instances.checked_version(Assistant(command=command), tmp_path)
    assert instances.checked_version(Assistant(command=command, trusted=True), tmp_path) == "1.2"


@pytest.mark.skipif(not (landlock_version() and shutil.which("node")), reason="no Landlock or node")
def test_a_program_in_a_folder_of_its_own_loads_once_its_data_is_listed(tmp_path):
    (tmp_path / "bot").mkdir()
    (tmp_path / "release.txt").write_text("bot 4.1")
    (tmp_path / "bot/name.json").write_text('"release.txt"')
    script = 'console.log(require("fs").readFileSync(require("./name.json"), "utf8"))'
    (tmp_path / "bot/index.js").write_text(script)
    command = "node", "bot/index.js"
    with pytest.raises(InputError, match=r"release\.txt.*under `reads`"):
        instances.checked_version(Assistant(command=command), tmp_path)
    listed = Assistant(command=command, reads=["release.txt"])
    assert instances.checked_version(listed, tmp_path) == "4.1"
