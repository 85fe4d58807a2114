"""Durable form submissions a second over HTTP: ours, oTree's and a bare route's."""

import asyncio
import sys
import tempfile
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from tests import tiny
from tests.benchmarks.load import closed_loop, verdict
from tests.benchmarks.peers.bare import bare
from tests.benchmarks.peers.otree_site import otree
from tests.benchmarks.studies import served

BODY = '{"values": {"text": "a desk lamp"}}'
FORM = "Content-Type: application/x-www-form-urlencoded\r\n"
REQUESTS, OTREE_REQUESTS, REPEATS = 12_000, 600, 3


def middle(results):
    return tuple(map(median, zip(*results, strict=True)))


def ours(folder, clients, **settings):
    def send(connection, index, round):
        key = f"Idempotency-Key: {repeat}-{round}\r\n"
        return connection.request("POST", "/api/v1/forms/order", BODY, key)

    # As in oTree's page, the form stores its one field and brings no reply.
    contents = tiny.contents().model_copy(update={"rules": ()})
    results = []
    with served(folder, contents, clients, **settings) as (server, tokens):
        server.staff("start_session")
        for repeat in range(REPEATS):  # noqa: B007
            load = closed_loop(server.ports, tokens, REQUESTS // clients, send)
            results.append(asyncio.run(load))
    return middle(results)


def theirs(folder, clients):
    async def send(connection, index, round):
        status = await connection.request("POST", urlsplit(pages[index]).path, "text=lamp", FORM)
        assert status == 302, status
        pages[index] = connection.location
        return status

    rounds = OTREE_REQUESTS // clients
    with otree(folder / "otree", clients, rounds * REPEATS) as (port, pages):
        runs = [closed_loop([port], [""] * clients, rounds, send) for _ in range(REPEATS)]
        return middle(map(asyncio.run, runs))


def ceiling(folder, clients):
    def send(connection, index, round):
        return connection.request("POST", "/post", BODY)

    with bare(folder) as port:
        runs = [
            closed_loop([port], [""] * clients, REQUESTS // clients, send) for _ in range(REPEATS)
        ]
        return middle(map(asyncio.run, runs))


def main():
    for clients in (30, 300):
        found = {}
        for contestant in (ours, ceiling) if "alone" in sys.argv else (ours, ceiling, theirs):
            with tempfile.TemporaryDirectory() as folder:
                found[contestant] = rate, p99 = contestant(Path(folder), clients)
            name = {ours: "radar-harness", ceiling: "bare route", theirs: "oTree"}[contestant]
            print(f"{clients} subjects, {name}: {rate:,.0f} a second, p99 {p99 * 1000:,.0f} ms")
        print(f"  {found[ours][0] / found[ceiling][0]:.0%} of the ceiling")
        if theirs in found:
            faster, sooner = found[ours][0] / found[theirs][0], found[theirs][1] / found[ours][1]
            print(f"  {faster:.1f}x oTree's rate (20x: {verdict(faster >= 20)})")
            print(f"  p99 is 1/{sooner:.0f} of oTree's (1/10: {verdict(sooner >= 10)})")


if __name__ == "__main__":
    main()
