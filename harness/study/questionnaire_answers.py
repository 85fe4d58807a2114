"""Which questionnaires a subject still owes, and their answers as columns of a table."""

from collections.abc import Iterator
from statistics import fmean
from typing import Any, NamedTuple

from harness.study.questionnaires import Questionnaire
from harness.study.rules import StudyRules
from harness.study.state import TRAINING, StudyRun, StudyState, Subject
from ontology.records import Scalar


class Owed(NamedTuple):
    questionnaire: Questionnaire
    # The session that it follows, if any.
    session: int | None


def owed(study: StudyRules, subject: Subject) -> list[Owed]:
    """What is due and unanswered, in order."""
    return [
        Owed(each, session)
        for when, session, runs in _occasions(study, subject)
        for each in study.config.questionnaires
        if each.when == when and (each.id, session) not in subject.answers
        if not each.conditions or any(run.condition in each.conditions for run in runs)
        if not each.assisted or any(study.condition_of(run).assistant for run in runs)
    ]


def awaited(study: StudyRules, subject: Subject) -> list[Owed]:
    """What a person's clock waits for: the questions that the pages ask after the consent form,
    and those on sessions that they came to, which other work would blur."""
    return [
        each
        for each in (owed(study, subject) if subject.kind == "person" else ())
        if (subject.shown_consent if each.session is None else each.session in subject.came)
    ]


def _occasions(
    study: StudyRules, subject: Subject
) -> Iterator[tuple[str, int | None, list[StudyRun]]]:
    """Each that has come, with the session that it follows and the runs that it is about."""
    every = study.scored_runs(subject) or study.runs(subject)
    unfinished = subject.session if subject.rejoins else None
    yield "start", None, every
    for run in subject.runs:
        when = "after_training" if run.period == TRAINING else "after_each_session"
        over = (each for each in run.sessions if each.status == "ended" and each is not unfinished)
        yield from ((when, each.number, [run]) for each in over)
        if run.period != TRAINING and study.is_over(run):
            yield "after_each_period", run.sessions[-1].number, [run]
    if study.finished(subject):
        yield "end", None, every


def answers(state: StudyState) -> list[dict[str, Scalar | None]]:
    """A row for each subject who has answered anything, with columns such as `workload.effort`.

    A questionnaire that follows each session has the session's number too: `workload.effort.2`.
    """
    return [
        {"subject": subject.id}
        | {
            f"{id}.{question}{f'.{session}' if session else ''}": answer
            for (id, session), event in subject.answers.items()
            # The answers of one who has withdrawn are erased.
            for question, answer in (event.note or {}).items()
        }
        for subject in state.subjects.values()
        if subject.answers
    ]


def run_answers(study: StudyRules, subject: Subject, run: StudyRun) -> dict[str, Any]:
    """For a run's row of the score table: what was said of it, or of the whole study.
    Free text stays out, since it may hold names."""
    places = {session.number: place for place, session in enumerate(run.sessions, 1)}
    found: dict[str, Any] = {}
    for asked in study.config.questionnaires:
        # What is said of the assistant at the end is not about the runs that had none.
        if asked.assisted and not study.condition_of(run).assistant:
            continue
        for session in (None, TRAINING, *places):
            if not (event := subject.answers.get((asked.id, session))) or not event.note:
                continue
            ending = f".{places[session]}" if asked.when == "after_each_session" and session else ""
            said = {q.id: event.note.get(q.id) for q in asked.questions if q.type != "text"}
            if asked.mean and None not in said.values():
                found[asked.id + ending] = fmean(said.values())
            if len(said) > 1 or not asked.mean:
                found |= {f"{asked.id}.{id}{ending}": answer for id, answer in said.items()}
    return found
