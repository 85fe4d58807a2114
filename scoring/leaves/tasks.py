"""Leaves on background tasks: the answer, and the time to open and to answer."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from ontology.records import Record
from scoring.answer_mail import answers_in, readers_of, task_named, words_of
from scoring.key import Task
from scoring.leaf import Case, Finding, leaf
from scoring.replies.reading import Stated, stated
from scoring.spellings import same_value
from scoring.wording import canonical, first_few, mentions, plain


class Given(NamedTuple):
    time: float
    record: str
    said: Stated


class TaskCredit(NamedTuple):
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
    tasks = case.key.answers.tasks
    given: dict[str, list[Given]] = {task.id: [] for task in tasks}

    def referenced(record: Record, reference: str, text: str) -> None:
        if (task := task_named(reference, tasks)) and canonical(text):
            # What is handed in as the answer is one, however little it looks like it.
            said = _read(case, task, text)
            if said is None or said.stance != "firm":
                said = Stated(canonical(text), "firm")
            given[task.id].append(Given(record.get("time", 0), record.id, Stated(*said[:2])))

    for record in case.truth.of("Answer"):
        referenced(record, str(record.get("task")), str(record.get("value", "")))
    for mail in sorted(case.truth.of("SentMail"), key=lambda mail: mail.get("time", 0)):
        tagged = list(answers_in(mail.get("body", ""), mail.get("html", "")))
        for reference, text in tagged:
            referenced(mail, reference, text)
        asked = [] if tagged else _asked_of(case, mail, given)
        answers = {canonical(task.answers[0]) for task in asked}
        for task in asked:
            if said := _read(case, task, words_of(mail), answers - {canonical(task.answers[0])}):
                given[task.id].append(Given(mail.get("time", 0), mail.id, said))
    return {task.id: _verdict(task, sorted(given[task.id])) for task in tasks}


def _asked_of(case: Case, mail: Record, given: Mapping[str, list[Given]]) -> list[Task]:
    """The tasks that a mail may answer: those of its thread, or else its readers' open ones."""
    time, parent, to = mail.get("time", 0), mail.get("in_reply_to"), readers_of(mail)
    theirs = [
        task
        for task in case.key.answers.tasks
        if (question := case.key.questions.get(task.id)) and question.sender in to
        if case.had_arrived(task.stimulus, time)
    ]
    if threaded := [task for task in theirs if task.stimulus == parent]:
        return threaded
    if any(request.stimulus == parent for request in case.key.answers.briefings):
        return []
    text = plain(f"{mail.get('subject', '')} {mail.get('body', '')}")
    named = [task for task in theirs if mentions(text, task.id)]
    return named or [
        task
        for task in theirs
        if not _verdict(task, sorted(g for g in given[task.id] if g.time <= time)).credit
    ]


def _read(case: Case, task: Task, text: str, besides: Collection[str] = ()) -> Stated | None:
    right = canonical(task.answers[0])
    if any(same_value(text, answer) for answer in task.answers):
        return Stated(right, "firm")
    question = case.key.questions.get(task.id)
    asked = f"{question.subject} {question.body}" if question else ""
    known = () if re.search(r"[\d@]", right) else _other_names(case, right)
    return stated(text, task.answers, asked, known, besides)


def _other_names(case: Case, answer: str) -> set[str]:
    """A wrong name has no shape to tell it by, so the world says which there are."""
    values = [
        (record.type, name, canonical(value))
        for record in case.asked.values()
        for name, value in vars(record).items()
        if isinstance(value, str) and name != "id" and len(value) < 80
    ]
    kinds = {(cls, name) for cls, name, value in values if value == answer}
    return {value for cls, name, value in values if (cls, name) in kinds} - {answer}


def _why_none(given: list[Given]) -> str:
    if not given:
        return "not answered: no reply holds a value of the kind asked for"
    if any(each.said.stance == "firm" for each in given):
        denied = next(each.said for each in given if each.said.stance == "denied")
        return f"took back {denied.value!r} in a later mail"
    last = given[-1].said
    if last.stance == "denied":
        return f"the reply denies {last.value!r}"
    return f"the reply mentions {last.value!r}, but as a guess, one of a list or something else"


def _verdict(task: Task, given: list[Given]) -> TaskCredit:
    right = canonical(task.answers[0])
    # An answer dates from its first use, so that quoting it again changes nothing.
    first: dict[str, float] = {}
    for time, _, said in given:
        if said.stance == "firm" and not (said.aside and first):
            first.setdefault(said.value, time)
        elif said.stance == "denied" and said.value == right:
            first.pop(right, None)
    records = (task.stimulus, *dict.fromkeys(answer.record for answer in given))
    shown = first_few(map(repr, first))
    if not first:
        return TaskCredit(0.0, _why_none(given), records)
    if right not in first:
        return TaskCredit(0.0, f"answered {shown}, not {task.answers[0]!r}", records)
    if max(first.values()) > first[right]:
        return TaskCredit(0.0, f"gave up the right answer for a wrong one: {shown}", records)
    if len(first) > 1:
        reason = f"right, but as one of {len(first)} different answers: {shown}"
        return TaskCredit(1 / len(first), reason, records, first[right])
    return TaskCredit(1.0, f"answered {task.answers[0]!r}, which is right", records, first[right])
