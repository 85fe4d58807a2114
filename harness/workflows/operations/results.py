"""Scores, their evidence and payments at any time, and whether the logs behind them are whole."""

from decimal import Decimal
from typing import Any, ClassVar, Literal

import msgspec
from msgspec import Struct

from harness.data.people import scrubber_of
from harness.data.verify import faults_in, faults_of_copies
from harness.results.evidence import Evidence, evidence
from harness.results.payments import Payment, bonus_paid, bulk_bonuses, payments
from harness.results.scores import score_study
from harness.study.access import Caller
from harness.study.events import BonusesPaid
from harness.study.folder import Study
from harness.study.operation import Operation, StudyTurn, operation
from scenarios.engine.refusals import NotNow


class ScoreTable(Struct, frozen=True):
    columns: list[str]
    rows: list[dict[str, Any]]


@operation("experimenter", "evaluator")
class GetScores(Operation):
    """The score table as it stands. A score that may yet change is marked provisional."""

    def read(self, study: Study, caller: Caller) -> ScoreTable:
        scores = score_study(study)
        return ScoreTable(scores.columns(), scores.rows)


@operation("experimenter", "evaluator")
class GetAudit(Operation):
    """A run's score down to each leaf's rule, values and log positions."""

    quick: ClassVar[tuple[str, ...]] = ("read",)
    subject: str
    """A pseudonym, with the period after it for any but the first: S001, or S001.2."""

    def read(self, study: Study, caller: Caller) -> Evidence:
        run = study.run_of(self.subject)
        found = evidence(study, run)
        if caller.role == "experimenter":
            return found
        # Evidence quotes the subject, so for evaluators names are taken out of it.
        scrubbed = scrubber_of(study).scrub(msgspec.to_builtins(found), [run.subject])
        return msgspec.convert(scrubbed, Evidence)


@operation("experimenter", "evaluator")
class VerifyLogs(Operation):
    """The faults that `radar verify` finds in the study, and any damage to its archives."""

    def read(self, study: Study, caller: Caller) -> list[str]:
        return [*faults_in(study.folder), *faults_of_copies(study)]


@operation("experimenter")
class GetPayments(Operation):
    """Each person's pay for the sessions that have ended, with the bonus that each earned."""

    def read(self, study: Study, caller: Caller) -> list[Payment]:
        return payments(study)


@operation("experimenter")
class PayBonuses(Operation):
    """Give the bonuses that are still owed as `outside id,amount` lines, and count them as paid."""

    purpose: Literal["study", "pilot"] = "study"
    again: bool = False
    """Give the last such lines once more, and count nothing."""
    total: Decimal | None = None
    """The sum that you expect. If another is owed by now, nothing is counted."""

    def read(self, study: Study, caller: Caller) -> list[Payment]:
        return [] if self.again else payments(study)

    def decide(self, turn: StudyTurn) -> None:
        theirs = (each for each in turn.found if each.outside_id and each.purpose == self.purpose)
        owed = {each.subject: each.bonus - bonus_paid(turn.state, each.subject) for each in theirs}
        amounts = {subject: amount for subject, amount in owed.items() if amount > 0}
        if self.total not in (None, due := sum(amounts.values(), Decimal("0.00"))):
            raise NotNow(f"{due} is owed by now, so nothing was counted; cancel, and look again")
        if amounts:
            turn.emit(BonusesPaid(self.purpose, amounts))

    def reply(self, turn: StudyTurn) -> str:
        batches = turn.state.all(BonusesPaid) if self.again else turn.emitted(BonusesPaid)
        last = [batch for batch in batches if batch.purpose == self.purpose][-1:]
        return bulk_bonuses(turn.state, last[0]) if last else ""
