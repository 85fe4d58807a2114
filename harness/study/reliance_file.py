"""Each run's reliance measures, kept in the study's folder, since judging replays a whole log."""

from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version

import msgspec

from harness.store.archive import is_archive
from harness.study.folder import Study
from harness.study.state import StudyRun
from scenarios.advice.proposals import judged_proposals
from scoring.behaviour.reliance import reliance

FILE = ".reliance.json"
Measures = dict[str, float]


class RelianceFile:
    """An entry goes by the hash of a log's last event and the release. The file may be deleted."""

    def __init__(self, study: Study):
        self._study, self._release = study, version("radar-harness")
        self._kept: dict[str, Measures] = {}
        self._new: dict[str, Measures] = {}
        with suppress(OSError, msgspec.DecodeError):
            text = (study.folder / FILE).read_bytes()
            self._kept = msgspec.json.decode(text, type=dict[str, Measures])

    def of(self, run: StudyRun) -> Measures:
        study = self._study
        if not study.condition_of(run).assistant:
            return {}
        key = self._key(run)
        if key not in self._kept:
            events = list(study.events(run))
            found = reliance(judged_proposals(study.scenario_of(run), events, withdrawn=False))
            # A log that is still growing would add an entry each time.
            return self.put(run, found) if study.is_over(run) and key == self._key(run) else found
        return self._kept[key]

    def put(self, run: StudyRun, measures: Measures) -> Measures:
        self._new[self._key(run)] = measures
        return measures

    def save(self) -> None:
        if self._new and not is_archive(self._study.folder):
            # One that is left half written does not decode, and is made again.
            with suppress(OSError):
                (self._study.folder / FILE).write_bytes(msgspec.json.encode(self._kept | self._new))

    def _key(self, run: StudyRun) -> str:
        head = self._study.logs.head(run.log)
        return sha256(f"{self._release}/{head.hash}".encode()).hexdigest()[:32]
