"""A study folder: its settings, scenario and logs. Reading is safe while a server runs."""

import secrets
import shutil
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from harness.store.archive import DATABASE, is_archive
from harness.store.database import open_database, open_read_only, sqlite_url
from harness.store.logs import Head, Logs, Write, empty_head, to_event
from harness.store.notes import NOTE, NOTE_HASH, read_notes, set_aside
from harness.study.certificate import differences, terms
from harness.study.conditions import PRESETS
from harness.study.config import FORMAT, SCENARIO, Config
from harness.study.state import STUDY_LOG, TRAINING, Roll, Subject
from ontology.files.errors import InputError
from ontology.files.yaml import read_yaml, write_yaml
from scenarios.engine.action import Action
from scenarios.engine.events import Event
from scenarios.engine.run import Run
from scenarios.engine.state import from_snapshot
from scenarios.format.folder import FLAGSHIP, find_scenario, folder_hash, load_scenario
from scenarios.format.scenario import Scenario
from scoring.outputs import Outputs

Entry = tuple[str, dict[str, Any]]


def log_name(subject: str, session: int = 1) -> str:
    """Training has a log of its own, since it is another scenario."""
    return f"{subject}.training" if session == TRAINING else subject


def create_study(folder: Path, scenario: str | Path = FLAGSHIP, **settings: Any) -> "Study":
    """Make the folder, with its own copy of the scenario so that it stays as it was run."""
    if folder.exists() and any(folder.iterdir()):
        raise InputError("this folder is not empty; choose a new one", folder)
    source = find_scenario(scenario)
    load_scenario(source)
    defaults = {"name": folder.resolve().name, "year": str(date.today().year), "raters": 2}
    config = Config(
        **defaults | {"seed": secrets.randbelow(10**9), "conditions": PRESETS} | settings
    )
    if config.database and Logs(open_database(config.database)).names():
        raise InputError("this database already holds a study; each needs one of its own")
    try:
        shutil.copytree(source, folder / SCENARIO, copy_function=shutil.copyfile)
        if config.training:
            shutil.copytree(
                find_scenario("training"), folder / config.training, copy_function=shutil.copyfile
            )
        write_config(folder, config)
        return Study(folder)
    except BaseException:
        # It was empty, and a second try needs it so.
        for made in folder.glob("*"):
            shutil.rmtree(made) if made.is_dir() else made.unlink()
        raise


def write_config(folder: Path, config: Config) -> None:
    data = config.model_dump(mode="json", exclude_none=True) | {"training": config.training}
    write_yaml(folder / "study.yaml", data)


def settings_file(folder: Path) -> Path:
    if (path := folder / "study.yaml").is_file():
        return path
    advice = "`radar init` makes a study"
    # As in the folder of a batch, a demo or an export.
    if (table := folder / "scores.csv").is_file():
        advice = f"`radar analyze` and `radar report` take its table, {table}"
    raise InputError(f"no study.yaml here; {advice}", folder)


def read_config(folder: Path) -> Config:
    path = settings_file(folder)
    stated = read_yaml(path, dict[str, Any]).get("format")
    if isinstance(stated, int) and stated > FORMAT:
        raise InputError("this study is in a newer format; upgrade radar-harness", path)
    config: Config = read_yaml(path, Config)
    return config


class Study:
    def __init__(self, folder: Path, amending: bool = False, config: Config | None = None):
        """With `amending`, it opens even if it differs from its certificate."""
        self.folder = folder
        self.config = config or read_config(folder)
        if is_archive(folder):
            self.logs = Logs(open_read_only(folder / DATABASE))
        else:
            self.logs = Logs(open_database(self.config.database or sqlite_url(folder / DATABASE)))
        self.roll = Roll()
        self.head = empty_head(STUDY_LOG)
        self._scenarios: dict[str, Scenario] = {}
        self.refresh()
        self.check(self.config, amending)

    def check(self, config: Config, amending: bool = False) -> None:
        """Refuse settings that do not fit what has happened, or what was certified."""
        missing = {s.condition for s in self.roll.subjects.values()} - config.conditions.keys()
        if missing:
            cause = f"subjects are enrolled in {min(missing)!r}"
            raise InputError(cause, self.folder / "study.yaml", "conditions")
        if not amending and (changed := self.changes(config)):
            raise InputError(
                f"changed since the study was certified: {', '.join(changed)}; put it back, "
                "or record why with `radar certify --amend REASON`",
                self.folder,
            )

    def changes(self, config: Config) -> list[str]:
        """The settings and folders that differ from the certificate."""
        certificate = self.roll.certificate
        if certificate is None:
            return []
        return differences(certificate.data["terms"], terms(self.folder, config))

    def adopt(self, config: Config, amending: bool = False) -> list[Scenario]:
        """Take up settings and scenario files that were edited since the study was opened.
        Gives the scenarios that are thereby out of date."""
        self.check(config, amending)
        self.config, edited = config, []
        for name, scenario in list(self._scenarios.items()):
            if (self.roll.scenarios.get(name) or folder_hash(self.folder / name)) != scenario.hash:
                edited.append(self._scenarios.pop(name))
        return edited

    def close(self) -> None:
        self.logs.engine.dispose()

    def refresh(self) -> None:
        """Take in what the study log has gained."""
        rows = self.logs.rows(STUDY_LOG, self.head.length)
        events = [to_event(row) for row in rows]
        notes = read_notes(self.logs, [e.data[NOTE_HASH] for e in events if NOTE_HASH in e.data])
        for row, event in zip(rows, events, strict=True):
            if NOTE_HASH in event.data:
                event.data[NOTE] = notes.get(event.data[NOTE_HASH])
            self.roll.apply(event)
            self.head = Head(row.position, row.hash)

    def write(self, actor: str, cause: str, entries: Sequence[Entry]) -> Write:
        """The write that adds (kind, data) entries to the study log. Refresh once it commits.
        Whatever is under the key `note` is stored apart, where it can be erased."""
        write = Write()
        events = [
            Event(position, 0, 0, actor, kind, cause, set_aside(write, data))
            for position, (kind, data) in enumerate(entries, self.head.length + 1)
        ]
        if events:
            write.record_head(STUDY_LOG, write.append(STUDY_LOG, self.head, events))
        return write

    @property
    def scenario(self) -> Scenario:
        return self.scenario_in(SCENARIO)

    @cached_property
    def actions(self) -> dict[str, type[Action]]:
        """Those of the scenario and of every training."""
        scenarios = map(self.scenario_in, self.config.scenarios)
        return {name: action for s in scenarios for name, action in s.actions.items()}

    def scenario_in(self, name: str) -> Scenario:
        if name not in self._scenarios:
            scenario = load_scenario((self.folder / name).resolve())
            if self.roll.scenarios.get(name, scenario.hash) != scenario.hash:
                raise InputError(
                    "the scenario has changed since subjects worked in it; put the files back "
                    "(to score under another tree, use `radar score --tree`)",
                    self.folder / name,
                )
            self._scenarios[name] = scenario
        return self._scenarios[name]

    def training_of(self, subject: Subject) -> str | None:
        return self.config.conditions[subject.condition].training or self.config.training

    def scenario_folder(self, subject: Subject, session: int) -> str:
        return (session == TRAINING and self.training_of(subject)) or SCENARIO

    def scenario_of(self, subject: Subject, session: int) -> Scenario:
        return self.scenario_in(self.scenario_folder(subject, session))

    def next_session(self, subject: Subject) -> int | None:
        """The number of the session that the subject sits next, or None after the last."""
        if subject.session is None:
            return TRAINING if self.training_of(subject) else 1
        if subject.purpose == "assistant":
            return None
        number = subject.session.number + 1
        return number if number <= len(self.scenario.about.sessions) else None

    def finished(self, subject: Subject) -> bool:
        ended = subject.session is not None and subject.session.status == "ended"
        return ended and self.next_session(subject) is None

    def events(self, subject: str, session: int = 1) -> Iterator[Event]:
        """A subject's log: the whole scenario's, or with TRAINING the training's."""
        return self.logs.events(log_name(subject, session))

    def run(self, subject: str, session: int = 1) -> Run:
        """The subject's state now: the last snapshot, and the events after it."""
        return self._restored(subject, session, whole=True)

    def outputs(self, subject: str, session: int = 1) -> Outputs:
        run = self._restored(subject, session, whole=False)
        return run.outputs(self.roll.subject(subject).withheld)

    def _restored(self, subject: str, session: int, whole: bool) -> Run:
        log = log_name(subject, session)
        scenario = self.scenario_of(self.roll.subject(subject), session)
        last = self.logs.snapshots(log, limit=1)
        position, state = last[0] if last else (0, None)
        later = list(self.logs.events(log, after=position))
        if state and not later and not whole:
            state = _for_outputs(state)
        run = Run(scenario, from_snapshot(scenario, state) if state else None)
        run.replay(later)
        return run


def _for_outputs(snapshot: bytes) -> bytes:
    """Without the two views, which are over half the work of reading it. Once a session has
    ended, outputs come from the copy of the truth that was then kept."""
    parts = msgspec.json.decode(snapshot, type=dict[str, msgspec.Raw])
    if bytes(parts["running"]) != b"false":
        return snapshot
    return msgspec.json.encode(parts | {"truth": {}, "known": {}})
