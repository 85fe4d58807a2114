"""Subjects and assistants at work while things go wrong, and the audit that follows."""

import asyncio
import json
import threading
import time
from bisect import bisect
from collections import Counter
from contextlib import contextmanager, suppress
from functools import partial
from itertools import accumulate, pairwise, starmap
from random import Random

import httpx

from harness.data.verify import faults_in
from harness.study.folder import Study, create_study
from scenarios.format.folder import write_scenario
from tests import tiny
from tests.benchmarks.load import Connection
from tests.served import eventually

EVERY, LENGTH = 0.5, 1800


def new_study(folder, **settings):
    """A mail is due every half second, and each form brings a reply."""
    times = [EVERY * n for n in range(1, int(LENGTH / EVERY / 4))]
    mails = [{"id": f"n{at}", "at": at, "mail": tiny.mail("News")} for at in times]
    contents = tiny.contents(sessions=(LENGTH, LENGTH), reply_after=0.7, stimuli=mails)
    write_scenario(contents, folder / "tiny")
    create_study(folder / "study", folder / "tiny", training=None, **settings).close()
    return folder / "study"


class Work:
    """Every token sends mail and forms to any of the ports, and retries until acknowledged."""

    def __init__(self, ports, enrolled, pause, forms):
        self.ports, self.enrolled, self.pause, self.forms = ports, enrolled, pause, forms
        self.acknowledged = {subject["subject"]: [] for subject in enrolled}
        self.answers = []
        self.by_cohort = {subject["cohort"]: [] for subject in enrolled}
        self.surprises = []
        self.lateness = []
        self.stopping = False

    def progress(self, count=1):
        """Wait until so many more actions are acknowledged."""
        target = len(self.answers) + count
        eventually(lambda: len(self.answers) >= target, seconds=120)

    async def run(self):
        # Other conditions' assistants are hosted, and work by themselves.
        people = [(s, "assistant_token") for s in self.enrolled if s["condition"] == "TC4"]
        await asyncio.gather(*starmap(self.act, people + [(s, "token") for s in self.enrolled]))

    async def act(self, subject, role):
        draw, connections, number = Random(subject[role]), {}, 0
        while not self.stopping:
            number += 1
            text = f"{role}-{number}"
            path, body = "/api/v1/mail", {"to": [tiny.BOSS], "subject": text}
            if self.forms and draw.random() < 0.5:
                path, body = "/api/v1/forms/order", {"values": {"text": text}}
            request = ("POST", path, json.dumps(body), f"Idempotency-Key: {text}\r\n")
            while not await self.send(connections, draw.choice(self.ports), subject[role], request):
                await asyncio.sleep(0.05)
            self.acknowledged[subject["subject"]].append(text)
            self.answers.append(time.monotonic())
            self.by_cohort[subject["cohort"]].append(self.answers[-1])
            await asyncio.sleep(draw.uniform(0, 2 * self.pause))

    async def send(self, connections, port, token, request):
        if self.stopping and time.monotonic() > self.stopping + 60:
            raise TimeoutError("the service never came back")
        try:
            if port not in connections:
                connections[port] = await Connection.open(port, token)
            status = await connections[port].request(*request)
        except OSError:
            connections.pop(port, None)
            return False
        # 409: an assistant came back before its subject. 503: the store is out.
        if status not in (200, 409, 503):
            self.surprises.append((status, connections[port].body))
        return status == 200


@contextmanager
def working(servers, subjects, pause=0.05, conditions=("TC4",), forms=True):
    """Start a session with subjects and assistants at work. On leaving, end it and audit."""
    enrol = partial(servers[0].staff, "enroll", count=subjects // len(conditions))
    enrolled = [subject for condition in conditions for subject in enrol(condition=condition)]
    servers[0].staff("start_session")
    work = Work([server.port for server in servers], enrolled, pause, forms)
    work.outages, work.readings, began = [], [], time.monotonic()
    work.watcher = servers[-1].client(enrolled[0]["token"])
    thread = threading.Thread(target=asyncio.run, args=[work.run()], daemon=True)
    thread.start()
    try:
        eventually(lambda: all(work.by_cohort.values()))
        work.progress(subjects)
        yield work
        work.progress(4 * subjects)
    finally:
        work.stopping = time.monotonic()
        thread.join()
    sessions = servers[0].staff("end_session")
    ended = time.monotonic()
    work.watcher.close()
    lost = {name: silences(answers, work.outages) for name, answers in work.by_cohort.items()}
    work.length = ended - began - sum(lost[enrolled[0]["cohort"]])
    work.errors = [s["time"] - (ended - began - sum(lost[s["cohort"]])) for s in sessions]
    # The first cohort's error so far, after each outage.
    so_far = accumulate(lost[enrolled[0]["cohort"]])
    readings = zip(work.readings, so_far, strict=True)
    work.drift = [0, *(clock - (read - began - out) for (read, clock), out in readings)]
    audit(servers[0].folder, work)


def silences(answers, outages):
    """An outage lasts for the longest silence that a clock's clients met around its fault."""
    spans = (answers[bisect(answers, at) - 1 : bisect(answers, over) + 1] for at, over in outages)
    return [max(later - earlier for earlier, later in pairwise(span)) for span in spans]


@contextmanager
def outage(work):
    """While this lasts, nobody can work, so the clock should stand still."""
    began = time.monotonic()
    yield
    work.outages.append((began, over := time.monotonic()))
    eventually(lambda: all(each[-1] > over for each in work.by_cohort.values()), seconds=120)
    status = eventually(partial(read_clock, work))
    work.readings.append((time.monotonic(), status["time"]))


def kill_at_random(server, work, kills):
    """After one kill in five, the next server is killed too, at some point of its start."""
    draw, start_takes = Random(kills), 0
    for number in range(kills):
        time.sleep(draw.uniform(0, 1))
        with outage(work):
            server.kill()
            if number % 5 == 1:
                server.launch()
                time.sleep(draw.uniform(0.5, 0.9) * start_takes)
                server.kill()
            launched = time.monotonic()
            server.start()
            took = time.monotonic() - launched
            start_takes = min(start_takes or took, took)


def read_clock(work):
    # The connection may be to a server that has been killed since.
    with suppress(httpx.TransportError):
        return (response := work.watcher.get("/status")).is_success and response.json()


def audit(folder, work):
    assert work.surprises == []
    assert faults_in(folder) == []
    study = Study(folder)
    for subject, acknowledged in work.acknowledged.items():
        events = list(study.logs.events(subject))
        sent = [e.data for e in of(events, "acted") if e.cause in ("send_mail", "submit_form")]
        acted = [data.get("subject") or data["values"]["text"] for data in sent]
        assert Counter(acted) == Counter(acknowledged), subject
        work.events, end = events, events[-1].time
        timed = [
            what.id for session, at, what in study.scenario.timeline if (session, at) <= (1, end)
        ]
        scripted = [e.data["stimulus"] for e in of(events, "scheduled") if e.data["due"] <= end]
        delivered = of(events, "delivered")
        assert [e.data["stimulus"] for e in delivered if e.cause == "timed"] == timed
        assert [e.data["stimulus"] for e in delivered if e.cause == "scripted"] == scripted
        work.lateness += [e.time - e.data["due"] for e in delivered]
        assert [e.time for e in events] == sorted(e.time for e in events)
    study.close()


def of(events, kind):
    return [event for event in events if event.kind == kind]
