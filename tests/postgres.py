"""A throwaway PostgreSQL cluster on loopback."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import psycopg

from tests.benchmarks.load import free_port


def find_programs():
    found = [shutil.which("pg_ctl"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))]
    return next((Path(path).resolve().parent for path in found if path), None)


class Cluster:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self.run("initdb", "--auth=trust", "--username=radar", "--encoding=UTF8", "--no-sync")

    def run(self, program, *arguments):
        command = [find_programs() / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, check=True, user=self.user, cwd=self.folder, capture_output=True)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        self.run("pg_ctl", "start", "--wait", "-l", self.folder / "log", "-o", options)

    def stop(self):
        self.run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def frozen(self):
        """It neither answers nor refuses, as when its network is cut."""
        first = (self.folder / "data" / "postmaster.pid").read_text().split()[0]
        os.kill(int(first), signal.SIGSTOP)
        children = subprocess.check_output(["pgrep", "-P", first]).split()
        try:
            for child in children:
                os.kill(int(child), signal.SIGSTOP)
            yield
        finally:
            for pid in (*children, first):
                os.kill(int(pid), signal.SIGCONT)

    def new_database(self):
        name, server = f"study_{uuid4().hex}", f"radar@127.0.0.1:{self.port}"
        with psycopg.connect(f"postgresql://{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"postgresql://{server}/{name}"


@contextmanager
def cluster():
    with tempfile.TemporaryDirectory() as folder:
        running = Cluster(Path(folder))
        running.start()
        try:
            yield running
        finally:
            running.stop()
