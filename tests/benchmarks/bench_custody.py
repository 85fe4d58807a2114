"""Export, archive and erasure of a simulated study, and what a working subject feels of them."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from harness.batch.studies import simulate_study
from harness.study.folder import Study, create_study
from harness.study.holding import perform
from harness.study.operations.enrolment import Enroll
from tests.served import Served

SUBJECTS = 12
MAIL = {"to": ["nobody@example.org"], "subject": "Hello", "body": "Hello"}


def main():
    with TemporaryDirectory() as scratch:
        folder = Path(scratch) / "study"
        create_study(folder, seed=1, training=None).close()
        perform(folder, Enroll(count=SUBJECTS))
        with closing(Study(folder)) as study:
            simulate_study(study)
        with Served(folder) as served, ThreadPoolExecutor() as aside:
            (card,) = served.staff("enroll", count=1, condition="TC3")
            served.staff("start_session")
            jobs = {
                "nothing": lambda: time.sleep(2),
                "get_payments": lambda: served.staff("get_payments"),
                "export": lambda: served.staff("export"),
                "archive": lambda: served.staff("archive"),
                "withdraw": lambda: served.staff("withdraw", subject="S001"),
            }
            print(f"{SUBJECTS} simulated subjects of the flagship, and one who is sending mail")
            with served.client(card["token"]) as client:
                for name, job in jobs.items():
                    began, running, waits = time.perf_counter(), aside.submit(job), []
                    while not waits or not running.done():
                        waits.append(client.post("/mail", json=MAIL).elapsed.total_seconds())
                        time.sleep(0.05)
                    running.result()
                    print(
                        f"{name}: {time.perf_counter() - began:.1f} s; an action meanwhile takes "
                        f"{median(waits) * 1000:.0f} ms, at worst {max(waits) * 1000:.0f} ms"
                    )


if __name__ == "__main__":
    main()
