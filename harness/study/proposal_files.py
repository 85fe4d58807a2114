"""Finished runs' judged proposals, kept in the study's folder, since judging is slow."""

from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import msgspec

from harness.store.archive import is_archive
from harness.study.folder import Study
from harness.study.state import StudyRun
from scenarios.advice.proposals import judged_proposals
from scoring.behaviour.reliance import JudgedProposal

JUDGED = ".proposals"


class ProposalFiles:
    """A run's file holds for one release and one state of its log. Any may be deleted."""

    def __init__(self, study: Study):
        self._study, self._release = study, version("radar-harness")

    def of(self, run: StudyRun) -> list[JudgedProposal]:
        study, key = self._study, self._key(run)
        if not study.condition_of(run).assistant:
            return []
        # One that was left half written does not decode, and is made again.
        with suppress(OSError, msgspec.DecodeError):
            text = self._path(run).read_bytes()
            made_for, kept = msgspec.json.decode(text, type=tuple[str, list[JudgedProposal]])
            if made_for == key:
                return kept
        found = judged_proposals(study.scenario_of(run), list(study.events(run)))
        if study.is_over(run):
            self.keep(run, found, key)
        return found

    def keep(self, run: StudyRun, proposals: list[JudgedProposal], key: str = "") -> None:
        """`key` is from before the log was read, if another process may have changed it since."""
        path, key = self._path(run), key or self._key(run)
        if self._study.condition_of(run).assistant and not is_archive(self._study.folder):
            with suppress(OSError):
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(msgspec.json.encode((key, proposals)))
                # Perhaps the subject has been erased meanwhile.
                if key != self._key(run):
                    path.unlink()

    def forget(self, subject: str) -> None:
        for run in self._study.state.subjects[subject].runs:
            self._path(run).unlink(missing_ok=True)

    def _path(self, run: StudyRun) -> Path:
        return self._study.folder / JUDGED / f"{run.log}.json"

    def _key(self, run: StudyRun) -> str:
        return f"{self._release}/{self._study.logs.head(run.log).hash}"
