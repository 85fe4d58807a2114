"""1,000 connected subjects, each acting every 2 s, all due the same stimulus."""

import asyncio
import gc
import json
import resource
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from tests import tiny
from tests.benchmarks.load import Connection, percentile, verdict
from tests.benchmarks.peers.bare import bare
from tests.benchmarks.studies import served

SUBJECTS, EVERY = 1000, 2
DUE = (10, 14, 18, 22, 26)
BODY = '{"values": {"text": "a desk lamp"}}'


async def crowd(ports, tokens, act_path, wait_path, begin):
    """The p99 lag of each broadcast. `begin` starts the clock and gives its zero."""
    # With two workers, a subject acts at one and listens at the other.
    pairs = [
        [await Connection.open(ports[(index + n) % len(ports)], token) for n in range(2)]
        for index, token in enumerate(tokens)
    ]
    # The clients' own collections would be counted as the server's lag.
    gc.collect()
    gc.disable()
    zero = await begin(pairs[0][0])

    async def act(index, connection):
        await asyncio.sleep(Random(index).uniform(0, EVERY))
        while time.time() < zero + DUE[-1] + 1:
            assert await connection.request("POST", act_path, BODY) == 200, connection.body
            await asyncio.sleep(EVERY)

    async def listen(index, connection):
        lags = []
        for number, due in enumerate(DUE):
            # Spread out, so that asking again does not disturb the broadcast still under way.
            await asyncio.sleep(zero + due - 2.5 + index / SUBJECTS - time.time())
            assert await connection.request("GET", wait_path.format(number)) == 200
            lags.append(connection.arrived - zero - due)
        return lags

    acting = asyncio.gather(*(act(index, pair[0]) for index, pair in enumerate(pairs)))
    lags = await asyncio.gather(*(listen(index, pair[1]) for index, pair in enumerate(pairs)))
    await acting
    gc.enable()
    assert min(map(min, lags)) > -0.01
    return [percentile(broadcast, 0.99) for broadcast in zip(*lags, strict=True)]


def ours(folder, **settings):
    async def begin(connection):
        server.staff("start_session")
        zeros = []
        for _ in range(20):
            await connection.request("GET", "/api/v1/status")
            zeros.append(connection.arrived - json.loads(connection.body)["time"])
        return min(zeros)

    mails = [{"id": f"n{at}", "at": at, "mail": tiny.mail("News")} for at in DUE]
    contents = tiny.contents(timed_at=500, stimuli=mails).model_copy(update={"rules": ()})
    with served(folder, contents, SUBJECTS, **settings) as (server, tokens):
        paths = "/api/v1/forms/order", "/api/v1/status?wait=30&stimuli={}"
        lags = asyncio.run(crowd(server.ports, tokens, *paths, begin))
    return lags, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def ceiling(folder):
    armers = []

    async def arm(zero):
        connection = await Connection.open(port)
        for due in DUE:
            await asyncio.sleep(zero + due - 3 - time.time())
            await connection.request("POST", f"/arm?at={zero + due}")

    async def begin(connection):
        zero = time.time()
        armers.append(asyncio.create_task(arm(zero)))
        return zero

    with bare(folder) as port:
        return asyncio.run(crowd([port], [""] * SUBJECTS, "/post", "/wait", begin))


def main():
    with tempfile.TemporaryDirectory() as folder:
        lags, megabytes = ours(Path(folder))
        found = {"radar-harness": lags, "bare broadcast": ceiling(Path(folder))}
    for name, lags in found.items():
        each = ", ".join(f"{lag * 1000:.0f}" for lag in lags)
        print(f"{name}: p99 lag {median(lags) * 1000:.0f} ms (the median of {each})")
    ratio = median(found["radar-harness"]) / median(found["bare broadcast"])
    print(f"  {ratio:.1f}x the bare broadcast's lag (3x: {verdict(ratio <= 3)})")
    print(f"  {megabytes:.0f} MB at most (1 GB: {verdict(megabytes < 1024)})")


if __name__ == "__main__":
    main()
