"""A real `radar serve` for tests and benchmarks."""

import json
import subprocess
import sys
import time

import httpx


class Served:
    """Use as a context manager. `options` go to `radar serve`."""

    def __init__(self, folder, *options, port=0):
        self.folder, self.options, self.port = folder, options, port

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.wait(30)

    def launch(self):
        (self.folder / "server.json").unlink(missing_ok=True)
        arguments = ["serve", self.folder, "--port", self.port, *self.options]
        with (self.folder.parent / f"{self.folder.name}.out").open("ab") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "harness", *map(str, arguments)], stdout=output
            )

    def start(self):
        self.launch()
        announcement = self.folder / "server.json"
        eventually(lambda: announcement.exists() or self.process.poll() is not None, seconds=120)
        assert self.process.poll() is None, "the server did not start"
        server = json.loads(announcement.read_text())
        self.url, self.token = server["url"], server["token"]
        # A restart keeps the port, so that clients and browsers find it again.
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.wait()

    def client(self, token):
        headers = {"Authorization": f"Bearer {token}"}
        # There is no TLS here, and loading the authorities' certificates takes longer than a call.
        url = f"{self.url}/api/v1"
        return httpx.Client(base_url=url, headers=headers, timeout=60, verify=False)

    def staff(self, operation, **arguments):
        with self.client(self.token) as client:
            response = client.post(f"/staff/{operation}", json=arguments)
        assert response.is_success, response.text
        return response.json()


class Worker(Served):
    """A further worker, which announces nothing in the folder."""

    def start(self):
        command = ["-m", "harness", "serve", self.folder, "--port", self.port, "--worker"]
        self.process = subprocess.Popen(
            [sys.executable, *map(str, command)], stdout=subprocess.PIPE, text=True
        )
        self.url = self.process.stdout.readline().split()[-1]
        self.port = int(self.url.rpartition(":")[2])


def eventually(check, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result
