"""Milestone payments, from the state in which each session ended."""

import io
from collections import Counter
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from math import inf

from msgspec import Struct

from harness.results.ratings import ratings_of
from harness.results.scores import score_outputs
from harness.study.config import Payments
from harness.study.events import BonusesPaid, Paired, SessionChanged, SettingsUsed
from harness.study.folder import Study
from harness.study.state import TRAINING, StudyRun, StudyState, Subject
from ontology.files.tables import write_rows
from scenarios.checks.reference import floor_shift
from scenarios.engine.events import Event
from scoring.ratings.raters import Ratings

CENT = Decimal("0.01")
# The settings that a session runs under are on record this soon after its start.
NOTED_SECONDS = 5


class Milestone(Struct, frozen=True):
    session: int
    score: float
    bonus: Decimal


class Payment(Struct, frozen=True):
    subject: str
    name: str
    email: str
    outside_id: str
    purpose: str
    status: str
    # Those that have ended, and in which they did something.
    sessions: int
    base: Decimal
    bonus: Decimal
    # How much of the bonus has gone out in bulk payments.
    bonus_paid: Decimal
    total: Decimal
    currency: str
    # Texts wait for a rater, so the bonus may rise.
    provisional: bool
    milestones: list[Milestone]


def payments(study: Study) -> list[Payment]:
    """For every person but those enrolled as a test, and those whose records are erased."""
    ratings = ratings_of(study)
    finished = {e.session for e in study.state.all(SessionChanged) if e.cause == "finish_session"}
    assisted = _sessions_assisted(study)
    return [
        _payment(study, subject, ratings, finished, assisted[subject.id])
        for subject in list(study.state.subjects.values())
        if subject.kind == "person" and subject.purpose != "test" and subject.status != "withdrawn"
    ]


def bonus_paid(state: StudyState, subject: str) -> Decimal:
    paid = (e.amounts[subject] for e in state.all(BonusesPaid) if subject in e.amounts)
    return _cents(sum(paid, Decimal(0)))


def bulk_bonuses(state: StudyState, batch: BonusesPaid) -> str:
    """`id,amount` lines with no header, as recruiting sites take them."""
    text = io.StringIO(newline=None)
    known = ((state.people.get(id, {}).get("outside_id"), due) for id, due in batch.amounts.items())
    write_rows(text, ("id", "amount"), [row for row in known if row[0]])
    return text.getvalue().partition("\n")[2]


def _sessions_assisted(study: Study) -> Counter[str | None]:
    """For each human assistant, the ended sessions of others in which they did something."""
    pairings, worked = study.state.all(Paired), set()
    for subject in list(study.state.subjects.values()):
        theirs = [pairing for pairing in pairings if pairing.subject == subject.id]
        for run in subject.runs if subject.assistant and subject.status != "withdrawn" else ():
            for event in _human_help(study, run):
                so_far = [pairing for pairing in theirs if pairing.wall_time <= event.wall_time]
                if so_far and run.sessions[event.session - 1].ended:
                    worked.add((so_far[-1].assistant, run.log, event.session))
    return Counter(assistant for assistant, _, _ in worked)


def _human_help(study: Study, run: StudyRun) -> list[Event]:
    assistant = study.condition_of(run).assistant
    events = list(study.events(run)) if assistant and assistant.kind == "person" else []
    # A proposal's steps are credited to the assistant, but it is the subject who takes them.
    accepted = {(e.session, e.time) for e in events if e.cause == "accept_proposal"}
    return [
        e
        for e in events
        if e.actor == "assistant" and e.kind != "outage" and e.cause != "track"
        if (e.session, e.time) not in accepted
    ]


def _rates(study: Study, subject: Subject) -> Payments:
    """A raise counts for everyone. After a cut, whoever had begun keeps what they were promised."""
    now, began = study.config.payments, subject.sessions[0].began if subject.runs else inf
    used = [e.terms for e in study.state.all(SettingsUsed) if e.wall_time <= began + NOTED_SECONDS]
    terms = used[-1] if used and subject.purpose == "study" else {}
    then = Payments(**{n: terms[key] for n in vars(now) if (key := f"payments.{n}") in terms})
    higher = {
        "per_session": max(now.per_session, then.per_session),
        "bonus": max(now.bonus, then.bonus),
    }
    return now.model_copy(update=higher) if then.currency == now.currency else now


def _payment(
    study: Study, subject: Subject, ratings: Ratings, finished: set[int], assisted: int
) -> Payment:
    rates, milestones, provisional = _rates(study, subject), list[Milestone](), False
    sat = assisted
    for run in subject.runs:
        # An open page reports on its screen by itself, which is no work.
        own = (e for e in study.events(run) if e.actor == "subject" and e.cause != "track")
        acted, scenario = {event.session for event in own}, study.scenario_of(run)
        if scenario.request:
            # "I am done" answers a case, since the right thing may be to change nothing.
            acted |= {n for n, each in enumerate(run.sessions, 1) if each.id in finished}
        places = [n for n, each in enumerate(run.sessions, 1) if each.ended and n in acted]
        sat += len(places)
        if run.period == TRAINING:
            continue
        outputs = study.outputs(run)
        floor = (scenario.contents.key.floor or 0) + floor_shift(scenario, outputs.withheld)
        reference = scenario.contents.key.reference or 1
        # Mail that was left out may have raised the floor past the reference.
        room = max((reference if reference > floor else 1) - floor, 1e-9)
        # Each run has an equal part of the bonus.
        whole, earned = rates.bonus / len(study.scored_runs(subject)), Decimal(0)
        for place in places:
            so_far = replace(outputs, sessions=outputs.sessions[:place])
            scored = score_outputs(scenario, so_far, ratings)
            share = min(1, max(0, scored.low - floor) / room)
            # What was earned is never taken back.
            due = max(earned, _cents(whole * Decimal(f"{share:.6f}")))
            number = run.sessions[place - 1].number
            milestones.append(Milestone(number, round(scored.low, 6), _cents(due - earned)))
            earned, provisional = due, provisional or scored.provisional
    paid = bonus_paid(study.state, subject.id)
    # A mark may have been lowered since.
    earned = max(paid, min(rates.bonus, sum((each.bonus for each in milestones), Decimal(0))))
    who, base = study.state.people.get(subject.id, {}), _cents(rates.per_session * sat)
    return Payment(
        subject=subject.id,
        name=who.get("name", ""),
        email=who.get("email", ""),
        outside_id=who.get("outside_id", ""),
        purpose=subject.purpose,
        status=study.status_word(subject),
        sessions=sat,
        base=base,
        bonus=_cents(earned),
        bonus_paid=paid,
        total=base + _cents(earned),
        currency=rates.currency,
        provisional=provisional,
        milestones=milestones,
    )


def _cents(amount: Decimal) -> Decimal:
    return amount.quantize(CENT, ROUND_HALF_UP)
