"""A lean HTTP client for loopback, so that the client is not what a benchmark measures."""

import asyncio
import socket
import time
from contextlib import suppress
from itertools import cycle

import httptools

from tests.served import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def until_up(port):
    def up():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    eventually(up, seconds=120)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def verdict(met):
    return "met" if met else "MISSED"


class Connection(asyncio.Protocol):
    @classmethod
    async def open(cls, port, token=""):
        loop = asyncio.get_running_loop()
        _, self = await loop.create_connection(cls, "127.0.0.1", port)
        self.headers = f"Host: 127.0.0.1:{port}\r\nAuthorization: Bearer {token}\r\n"
        return self

    def connection_made(self, transport):
        self.transport, self.parser = transport, httptools.HttpResponseParser(self)
        self.done = None

    def connection_lost(self, error):
        if self.done and not self.done.done():
            self.done.set_exception(ConnectionError())

    def data_received(self, data):
        self.parser.feed_data(data)

    def on_header(self, name, value):
        if name.lower() == b"location":
            self.location = value.decode()

    def on_body(self, body):
        self.body += body

    def on_message_complete(self):
        self.arrived = time.time()
        if not self.done.done():
            self.done.set_result(self.parser.get_status_code())

    def request(self, method, path, body="", headers=""):
        """A future of the status. The reply is then in `body`."""
        if self.transport.is_closing():
            raise ConnectionError
        self.body, self.done = b"", asyncio.get_running_loop().create_future()
        head = f"{method} {path} HTTP/1.1\r\n{self.headers}{headers}Content-Length: {len(body)}"
        self.transport.write(f"{head}\r\n\r\n{body}".encode())
        return self.done


async def closed_loop(ports, tokens, rounds, send):
    """Each client sends `rounds` requests, one after another. Gives the rate and the p99."""
    connections = [await Connection.open(*pair) for pair in zip(cycle(ports), tokens)]
    waits = []

    async def client(index, connection):
        for round in range(rounds):
            started = time.perf_counter()
            status = await send(connection, index, round)
            waits.append(time.perf_counter() - started)
            assert status < 400, (status, connection.body)
        connection.transport.close()

    started = time.perf_counter()
    await asyncio.gather(*(client(*pair) for pair in enumerate(connections)))
    return len(waits) / (time.perf_counter() - started), percentile(waits, 0.99)
