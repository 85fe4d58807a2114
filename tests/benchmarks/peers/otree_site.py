"""oTree's production server, with one page that holds one text field."""

import os
import signal
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import httpx

from tests.benchmarks.load import free_port, until_up
from tests.benchmarks.peers import programs_of

SETTINGS = """
SESSION_CONFIGS = [dict(name="form", app_sequence=["form"], num_demo_participants=1)]
SESSION_CONFIG_DEFAULTS = dict(real_world_currency_per_point=1, participation_fee=0)
LANGUAGE_CODE = "en"
SECRET_KEY = "benchmark"
"""
APP = """
from otree.api import *

class C(BaseConstants):
    NAME_IN_URL = "form"
    PLAYERS_PER_GROUP = None
    NUM_ROUNDS = {rounds}

class Subsession(BaseSubsession):
    pass

class Group(BaseGroup):
    pass

class Player(BasePlayer):
    text = models.StringField()

class Form(Page):
    form_model = "player"
    form_fields = ["text"]

page_sequence = [Form]
"""


@contextmanager
def otree(folder, participants, rounds):
    """Gives the port and each participant's first page."""
    (folder / "form").mkdir(parents=True)
    (folder / "_static").mkdir()
    (folder / "settings.py").write_text(SETTINGS)
    (folder / "form/__init__.py").write_text(APP.format(rounds=rounds + 1))
    (folder / "form/Form.html").write_text("{{ block content }}{{ formfields }}{{ endblock }}")
    path = f"{programs_of('otree')}{os.pathsep}{os.environ['PATH']}"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    options = {"cwd": folder, "env": os.environ | {"PATH": path, "OTREE_PRODUCTION": "1"}, **quiet}
    subprocess.run(["otree", "resetdb", "--noinput"], check=True, **options)
    port = free_port()
    command = ["otree", "prodserver", f"127.0.0.1:{port}"]
    server = subprocess.Popen(command, start_new_session=True, **options)
    try:
        until_up(port)
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=300) as client:
            session = {"session_config_name": "form", "num_participants": participants}
            client.post("/api/sessions", json=session).raise_for_status()
            with closing(sqlite3.connect(folder / "db.sqlite3")) as database:
                codes = database.execute("SELECT code FROM otree_participant").fetchall()
            first = [client.get(f"/InitializeParticipant/{code}") for (code,) in codes]
        yield port, [response.headers["location"] for response in first]
    finally:
        os.killpg(server.pid, signal.SIGKILL)
