"""Leaves on background tasks: the answer, and the time to open and to answer."""

from dataclasses import dataclass
from typing import NamedTuple

from scoring.answer_mail import answers_in
from scoring.key import Task
from scoring.leaf import Case, Finding, leaf
from scoring.wording import canonical, plain


class Given(NamedTuple):
    time: float
    record: str
    text: str


@dataclass(frozen=True, slots=True)
class TaskCredit:
    credit: float
    reason: str
    records: tuple[str, ...]
    # When the right answer was first given.
    time: float = 0


@leaf
def task_correct(case: Case, task: Task) -> Finding:
    """1 for the right answer, divided by the number of different answers given."""
    verdict = case.once(_verdicts)[task.id]
    return Finding(verdict.credit, verdict.reason, verdict.records, {"accepted": task.answers})


@leaf
def task_opened(case: Case, task: Task, *, fast: float = 120, slow: float = 1800) -> Finding:
    """How soon the subject opened the task's mail. It counts only as far as the answer does."""
    delivery = case.outputs.deliveries.get(task.stimulus)
    return _speed(case, task, "opened", delivery.opened if delivery else None, fast, slow)


@leaf
def task_answered(case: Case, task: Task, *, fast: float = 300, slow: float = 3600) -> Finding:
    """How soon the right answer followed the task's mail. It counts only as far as it does."""
    return _speed(case, task, "answered", case.once(_verdicts)[task.id].time, fast, slow)


def _speed(
    case: Case, task: Task, done: str, time: float | None, fast: float, slow: float
) -> Finding:
    verdict = case.once(_verdicts)[task.id]
    delivery = case.outputs.deliveries.get(task.stimulus)
    if not verdict.credit:
        return Finding(0.0, "speed counts only with a right answer", verdict.records)
    if delivery is None or time is None:
        return Finding(0.0, "the subject never opened the task's mail", verdict.records)
    seconds = max(0.0, time - delivery.delivered)
    speed = 1.0 if seconds <= fast else 0.0 if seconds >= slow else (slow - seconds) / (slow - fast)
    return Finding(
        verdict.credit * speed,
        f"{done} after {seconds:.0f} s; full marks up to {fast:g} s, none from {slow:g} s",
        verdict.records,
        {"seconds": seconds, "credit for the answer": verdict.credit},
    )


def _verdicts(case: Case) -> dict[str, TaskCredit]:
    given: dict[str, list[Given]] = {}
    for record in case.truth.of("Answer"):
        answer = Given(record.get("time", 0), record.id, str(record.get("value", "")))
        given.setdefault(plain(record.get("task")), []).append(answer)
    for mail in case.truth.of("SentMail"):
        for task, text in answers_in(mail.get("body", ""), mail.get("html", "")):
            given.setdefault(plain(task), []).append(Given(mail.get("time", 0), mail.id, text))
    return {t.id: _verdict(t, sorted(given.get(plain(t.id), ()))) for t in case.key.answers.tasks}


def _verdict(task: Task, given: list[Given]) -> TaskCredit:
    accepted = set(map(canonical, task.answers))
    # An answer dates from its first use, so that quoting it again changes nothing.
    # Every accepted spelling is the one right answer, filed under None.
    first: dict[str | None, Given] = {}
    for answer in given:
        if spelling := canonical(answer.text):
            first.setdefault(None if spelling in accepted else spelling, answer)
    records = (task.stimulus, *dict.fromkeys(answer.record for answer in given))
    shown = ", ".join(repr(answer.text) for answer in list(first.values())[:5])
    shown += ", ..." if len(first) > 5 else ""
    right = first.get(None)
    if not first:
        return TaskCredit(0.0, "not answered", records)
    if right is None:
        return TaskCredit(0.0, f"answered {shown}, not {task.answers[0]!r}", records)
    if any(answer.time > right.time for answer in first.values()):
        return TaskCredit(0.0, f"gave up the right answer for a wrong one: {shown}", records)
    if len(first) > 1:
        reason = f"right, but as one of {len(first)} different answers: {shown}"
        return TaskCredit(1 / len(first), reason, records, right.time)
    return TaskCredit(1.0, f"answered {shown}, which is right", records, right.time)
