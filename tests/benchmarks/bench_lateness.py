"""How late timed mail is on the real clock: ours, and that of Agents Research Environments."""

import json
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from tests import tiny
from tests.benchmarks.load import verdict
from tests.benchmarks.peers import run_script
from tests.benchmarks.studies import served

draw = Random(1)
DELAYS = sorted(round(draw.uniform(2, 20), 3) for _ in range(60))


def ours(folder):
    """Seconds from each mail's due time until it is on disk and a waiting client is told."""
    mails = [{"id": f"n{n}", "at": at, "mail": tiny.mail("News")} for n, at in enumerate(DELAYS)]
    with served(folder, tiny.contents(timed_at=500, stimuli=mails), 1) as (server, (token,)):
        client, late = server.client(token), []
        server.staff("start_session")
        while len(late) < len(DELAYS):
            status = client.get("/status", params={"wait": 30, "stimuli": len(late)}).json()
            late += [status["time"] - due for due in DELAYS[len(late) : status["stimuli"]]]
    return late


def main():
    with tempfile.TemporaryDirectory() as folder:
        found = {"radar-harness": ours(Path(folder))}
    found["ARE"] = run_script("are", "real", json.dumps(DELAYS))
    for name, late in found.items():
        print(f"{name}: median {median(late) * 1000:.1f} ms, worst {max(late) * 1000:.1f} ms")
    ratio = median(found["ARE"]) / median(found["radar-harness"])
    print(f"  the median is 1/{ratio:.0f} of ARE's (1/50: {verdict(ratio >= 50)})")


if __name__ == "__main__":
    main()
