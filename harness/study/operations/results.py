"""Scores and their evidence, at any time, and whether the logs behind them are whole."""

import asyncio
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from harness.data.people import scrubber_of
from harness.results.evidence import Evidence, evidence
from harness.results.scores import score_study
from harness.results.worker import aside
from harness.study.access import Caller
from harness.study.folder import Study
from harness.study.operation import Operation, operation

if TYPE_CHECKING:
    from harness.runtime.live import Live


class ScoreTable(Struct, frozen=True):
    columns: list[str]
    rows: list[dict[str, Any]]


def score_table(study: Study) -> ScoreTable:
    scores = score_study(study)
    return ScoreTable(scores.columns(), scores.rows())


def audit(study: Study, subject: str, caller: Caller) -> Evidence:
    """Evidence quotes the subject, so for evaluators names are taken out of it."""
    found = evidence(study, subject)
    if caller.role == "experimenter":
        return found
    scrubbed = scrubber_of(study).scrub(msgspec.to_builtins(found), [subject])
    return msgspec.convert(scrubbed, Evidence)


def _faults(study: Study) -> list[str]:
    from harness.data.verify import faults_in

    return faults_in(study.folder)


@operation("experimenter", "evaluator", writes=False)
class GetScores(Operation):
    """The score table as it stands. A score that may yet change is marked provisional."""

    async def run(self, live: "Live", caller: Caller) -> ScoreTable:
        return await aside(live, score_table)


@operation("experimenter", "evaluator", writes=False)
class GetAudit(Operation):
    """A subject's score down to each leaf's rule, values and log positions."""

    subject: str

    async def run(self, live: "Live", caller: Caller) -> Evidence:
        return await asyncio.to_thread(audit, live.study, self.subject, caller)


@operation("experimenter", "evaluator", writes=False)
class VerifyLogs(Operation):
    """The faults that `radar verify` finds: none if every log is whole and replays."""

    async def run(self, live: "Live", caller: Caller) -> list[str]:
        return await aside(live, _faults)
