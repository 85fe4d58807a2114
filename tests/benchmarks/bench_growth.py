"""Ten times the subjects, the log or the mailbox should cost at most twelve times as much."""

import asyncio
import tempfile
import time
import tracemalloc
from pathlib import Path

from harness.data.verify import faults
from harness.results.scores import score_study
from harness.runtime.runtime import Runtime
from harness.study.access import OWNER, Caller
from harness.study.folder import create_study
from harness.study.operations.enrolment import Enroll
from harness.study.operations.sessions import EndSession, StartSession
from scenarios.engine.actions.mail import ListMail, ReadMail, SendMail
from scenarios.engine.actions.web import SubmitForm
from tests import tiny
from tests.benchmarks.load import verdict

ROUND = (
    SendMail(to=[tiny.BOSS], subject="Hello", body="x" * 400),
    ListMail(limit=10),
    ReadMail(id="m1"),
    SubmitForm(form="order", values={"text": "lamp"}),
)
SMALL = {"subjects": 20, "rounds": 20, "mailbox": 500}


async def sit(study, subjects, rounds):
    """One session. Gives the processor seconds that each round took."""
    async with Runtime(study).running() as service:
        enrolled = await service.operate(OWNER, Enroll(count=subjects, condition="TC3"))
        await service.operate(OWNER, StartSession())
        callers, taken = [Caller("subject", each.subject) for each in enrolled], []
        for _ in range(rounds):
            started = time.process_time()
            for action in ROUND:
                await asyncio.gather(*(service.act(caller, action) for caller in callers))
            taken.append(time.process_time() - started)
        await service.operate(OWNER, EndSession())
    return taken


def whole_study(subjects, rounds, mailbox):
    """Load, sit, verify and score. Gives the processor seconds, and those of each round."""
    mails = [{"id": f"n{n}", "mail": tiny.mail("Old", "x" * 400)} for n in range(mailbox)]
    with tempfile.TemporaryDirectory() as name:
        scenario = tiny.written(Path(name) / "tiny", stimuli=mails, reply_after=0)
        started = time.process_time()
        study = create_study(Path(name) / "study", scenario, training=None)
        taken = asyncio.run(sit(study, subjects, rounds))
        assert not list(faults(study))
        score_study(study)
        return time.process_time() - started, taken


def peak(size):
    tracemalloc.start()
    whole_study(**size)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most


def main():
    whole_study(**SMALL)
    seconds, memory = min(whole_study(**SMALL)[0] for _ in range(3)), peak(SMALL)
    for name, count in SMALL.items():
        size = SMALL | {name: count * 10}
        slower, larger = whole_study(**size)[0] / seconds, peak(size) / memory
        met = verdict(max(slower, larger) <= 12)
        print(f"10x the {name}: {slower:.1f}x the time, {larger:.1f}x the memory (12x: {met})")
    _, taken = whole_study(subjects=5, rounds=2500, mailbox=10)
    ratio = sum(taken[-250:]) / sum(taken[:250])
    print(f"the last 1,000 of a subject's 10,000 actions cost {ratio:.2f}x the first 1,000")


if __name__ == "__main__":
    main()
