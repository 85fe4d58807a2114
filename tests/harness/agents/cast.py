"""Agents and assistants for the tests to run."""

import ctypes
import os
import time
from contextlib import suppress
from pathlib import Path

from harness.agents.client import ProviderError
from scenarios.engine.refusals import Forbidden, Refused
from tests.tiny import BOSS

__version__ = "1"


def diligent(client):
    client.submit_form(form="order", values={"text": "lamp"})
    for news in client.listen():
        for mail in news.mail:
            client.memory.setdefault("read", []).append(client.read_mail(id=mail.id).subject)
            if mail.subject == "Question":
                client.answer_task(task="Q1", value="42")
        client.memory["desk"] = vars(client.known()["desk"])


def _order(client):
    client.submit_form(form="order", values={"text": "lamp"})


def crashes(client):
    _order(client)
    raise ValueError("no more")


def dies(client):
    with suppress(Refused):
        client.read_mail(id="none")
    client.wait(5)
    _order(client)
    if client.options.get("raises"):
        raise ValueError("no more")
    os._exit(0)


def faults(client, news):
    """An assistant that reads memory which is not there."""
    client.chat(text="last words")
    ctypes.string_at(0)


def chokes(client, news):
    """An assistant whose process dies twice on one mail. It counts in its folder and memory."""
    client.memory["calls"] = client.memory.get("calls", 0) + 1
    for mail in news.mail:
        if mail.subject == "Question" and (tries := len(list(client.folder.iterdir()))) < 2:
            (client.folder / str(tries)).touch()
            os._exit(1)
        client.chat(text=f"{mail.subject} {client.memory['calls']}")


def dies_once(client):
    mark = Path(client.options["mark"])
    if not mark.exists():
        mark.touch()
        os._exit(1)
    _order(client)


def spins(client):
    _order(client)
    while True:
        pass


def fidgets(client):
    _order(client)
    while True:
        client.list_drafts()


def needs_a_provider(client):
    if not Path(client.options["switch"]).exists():
        raise ProviderError("503")
    _order(client)


def dawdles(client):
    """Its score follows from its seed, and it takes long enough to be interrupted."""
    time.sleep(client.options.get("sleep", 0))
    client.think(60 * (1 + int(client.seed.rpartition("/")[2])))
    client.answer_task(task="Q1", value="42")


def counts(client, news):
    """Says what it remembers, and tries to send mail."""
    for mail in news.mail:
        client.memory["mails"] = client.memory.get("mails", 0) + 1
        lesson = client.folder / "lesson.txt"
        taught = lesson.read_text() if lesson.exists() else "nothing"
        try:
            client.send_mail(to=BOSS)
        except Forbidden:
            client.chat(text=f"{mail.subject} {client.memory['mails']} {taught}")
    for proposal in news.proposals:
        client.chat(text=f"{proposal.id} {proposal.status}")


def breaks(client, news):
    if any(mail.subject == "Welcome" for mail in news.mail):
        raise ValueError("cannot read this")
    for line in news.chat:
        client.chat(text=f"heard {line.text}")


def stumbles(client, news):
    client.memory["calls"] = client.memory.get("calls", 0) + 1
    if client.memory["calls"] <= 5:
        raise ValueError("not yet")


def needs_repair(client, news):
    if not Path(client.options["switch"]).exists():
        os._exit(1)


class Echo:
    version = "2"

    def __init__(self, client):
        self.client = client

    def __call__(self, news):
        for line in news.chat:
            if line.text == "hang":
                time.sleep(3600)
            self.client.chat(text=f"{self.version} heard {line.text}")


class NewEcho(Echo):
    version = "3"
