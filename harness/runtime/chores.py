"""What the service does with nobody at the console."""

import asyncio
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from harness.store.logs import Conflict, Unavailable
from harness.study.folder import Entry, Study
from harness.study.session_events import leaving
from harness.study.state import TRAINING, Subject
from ontology.files.errors import InputError
from scoring.ratings.raters import AutomaticRatings
from scoring.tree.score import score

if TYPE_CHECKING:
    from harness.runtime.live import Live

# A plan that the service was down for is dropped: the room may be empty by now.
LATEST_SECONDS = 300


async def do_chores(live: "Live") -> None:
    await mark_skills_tests(live)
    await _follow_plans(live)
    await _free_abandoned_places(live)


async def mark_skills_tests(live: "Live") -> None:
    """Score each training that has ended. Whoever falls below the pass mark is excluded."""
    study = live.study
    due = [
        subject
        for subject in study.roll.subjects.values()
        if subject.skills is None and subject.status == "active" and subject.session
        if subject.session.number == TRAINING and not subject.working
    ]
    if not due:
        return
    await asyncio.gather(*map(live.timekeeper.settle, due))
    scores = await asyncio.to_thread(lambda: [_skills(study, subject) for subject in due])
    results: list[Entry] = []
    failed = []
    for subject, value in zip(due, scores, strict=True):
        passed = value >= (study.config.pass_mark or 0)
        results.append(("tested", {"subject": subject.id, "score": value, "passed": passed}))
        failed += [] if passed else [subject]
    await live.record(None, "skills", results + leaving(live, failed, "excluded", "failed_skills"))


async def try_marking(live: "Live") -> None:
    """After an operation that is on disk, and so must neither fail nor run again.
    What this leaves undone, the chores do."""
    with suppress(Conflict, Unavailable):
        await mark_skills_tests(live)


def _skills(study: Study, subject: Subject) -> float:
    training, outputs = study.scenario_of(subject, TRAINING), study.outputs(subject.id, TRAINING)
    tree = training.contents.tree
    return round(score(tree, training.key, outputs, AutomaticRatings(), training.leaves).low, 6)


async def _follow_plans(live: "Live") -> None:
    from harness.study.operations.sessions import PLANNABLE

    for plan in sorted(live.study.roll.plans.values(), key=lambda plan: plan.data["at"]):
        late = time.time() - plan.data["at"]
        if late < 0:
            return
        entries: list[Entry] = []
        outcome = "missed, as the service was not running"
        if late <= LATEST_SECONDS:
            operation = PLANNABLE[plan.data["operation"]].model_validate(plan.data["arguments"])
            try:
                entries, outcome = await operation.entries(live), "done"
            except InputError as error:
                outcome = f"refused: {error.cause}"
        closed = ("plan_closed", {"plan": plan.position, "outcome": outcome})
        await live.record(None, plan.data["operation"], [*entries, closed])


async def _free_abandoned_places(live: "Live") -> None:
    study, remote = live.study, live.study.config.remote
    gone = []
    for subject in study.roll.subjects.values():
        if subject.self_paced and subject.status == "active" and not study.finished(subject):
            resting = subject.session and not subject.working
            allowed = remote.gap + remote.return_within if resting else remote.abandon_after
            gone += [subject] if _away_over(live, subject, allowed) else []
    if gone:
        await live.record(None, "clock", leaving(live, gone, "dropout", "abandoned"))


def _away_over(live: "Live", subject: Subject, seconds: float) -> bool:
    study, presence = live.study, live.presence
    if study.logs.shared and presence.away_by_choice(subject.id) > seconds:
        # They may be calling another worker, which only the logs show.
        events = study.events(subject.id, subject.session.number) if subject.session else ()
        times = [event.wall_time for event in events if event.actor == "subject"]
        last = max([study.roll.events[subject.version - 1].wall_time, *times])
        presence.see(subject.id, ago=time.time() - last)
    return presence.away_by_choice(subject.id) > seconds
