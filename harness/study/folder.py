"""A study folder: its settings, scenario and logs. Reading is safe while a server runs."""

import secrets
import shutil
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from harness.store.archive import DATABASE, is_archive
from harness.store.database import open_database, open_read_only, sqlite_url
from harness.store.heads import HeadsFile
from harness.store.logs import Head, Logs, Write, empty_head, to_event
from harness.store.notes import NOTE_HASH, read_notes, set_aside
from harness.study.access import Caller
from harness.study.certificate import differences, terms
from harness.study.comments import with_comments
from harness.study.conditions import PRESETS
from harness.study.config import FORMAT, Config
from harness.study.events import Certified, SessionChanged, StudyEvent, from_stored
from harness.study.progress import ProgressReader
from harness.study.questionnaires import SHIPPED
from harness.study.rules import StudyRules
from harness.study.sequences import planned_runs, sequences
from harness.study.state import STUDY_LOG, TRAINING, Session, StudyRun, Subject
from ontology.files.errors import InputError
from ontology.files.text import decode
from ontology.files.yaml import read_yaml, write_yaml
from scenarios.engine.action import Action
from scenarios.engine.events import HARNESS, Event
from scenarios.engine.refusals import NotNow
from scenarios.engine.run import Run
from scenarios.engine.state import from_snapshot
from scenarios.format.folder import FLAGSHIP, find_scenario, folder_hash, load_scenario
from scenarios.format.scenario import Scenario
from scenarios.training import write_training
from scoring.outputs import Outputs

# What a first study often changes, so study.yaml shows them even at their defaults.
USUAL_SETTINGS = {"design", "assignment", "cohort_size", "measure", "training", "rater", "raters"}
SETTINGS_HEADING = "A setting that is left out has its default: see docs/reference/settings.md."


def create_study(
    folder: Path,
    scenario: str | Path = FLAGSHIP,
    write_variant: Callable[[int, int, Path], None] | None = None,
    /,
    **settings: Any,
) -> "Study":
    """Make the folder, with its own copy of the scenario so that it stays as it was run.
    `write_variant` fills each scenario folder from a seed and its number, in place of that copy."""
    if folder.exists() and any(folder.iterdir()):
        raise InputError("this folder is not empty; choose a new one", folder)
    loaded = load_scenario(scenario)
    source = find_scenario(loaded.folder or scenario)
    defaults = {"name": folder.resolve().name, "year": str(date.today().year), "raters": 2}
    config = Config(
        **defaults | {"seed": secrets.randbelow(10**9), "conditions": PRESETS} | settings
    )
    if loaded.cases and not config.draws_from_one:
        cause = "this scenario holds cases: name one as FOLDER#ID, or use the design `cases`"
        raise InputError(f"{cause}, such as {source}#{next(iter(loaded.cases))}", source)
    if config.database and Logs(open_database(config.database)).names():
        raise InputError("this database already holds a study; each needs one of its own")
    try:
        for number, name in enumerate(config.scored_folders):
            if write_variant:
                write_variant(config.seed + number, number, folder / name)
            else:
                shutil.copytree(source, folder / name, copy_function=shutil.copyfile)
            if loaded.request:
                case = loaded.request.model_dump(mode="json", by_alias=True, exclude_defaults=True)
                write_yaml(folder / name / "cases.yaml", [case])
        if config.training:
            write_training(loaded, folder / config.training)
        write_config(folder, config)
        return Study(folder)
    except BaseException:
        # It was empty, and a second try needs it so.
        for made in folder.glob("*"):
            shutil.rmtree(made) if made.is_dir() else made.unlink()
        raise


def write_config(folder: Path, config: Config) -> None:
    """The usual settings, those that the file states and those that differ from their defaults,
    each under its description. People's own comments are kept."""
    path = folder / "study.yaml"
    old = decode(path.read_bytes(), path)[0] if path.exists() else ""
    stated = read_yaml(path, dict[str, Any]) if old else {}
    data = config.model_dump(mode="json", include=USUAL_SETTINGS | stated.keys())
    data |= config.model_dump(mode="json", exclude_defaults=True) | {"format": FORMAT}
    if "questionnaires" in data:
        asked = zip(config.questionnaires, data["questionnaires"], strict=True)
        data["questionnaires"] = [q.id if q == SHIPPED.get(q.id) else full for q, full in asked]
    comments = {name: field.description or "" for name, field in Config.model_fields.items()}
    comments["format"] = f"{SETTINGS_HEADING}\n{comments['format']}"
    stock = {f"# {line}" for comment in comments.values() for line in comment.splitlines()}
    # Swapped in whole, so that no reader sees half of it.
    draft = path.with_suffix(".yaml.new")
    write_yaml(draft, {name: data[name] for name in Config.model_fields if name in data}, comments)
    if old:
        text = with_comments(old, draft.read_text(encoding="utf-8"), stock)
        draft.write_text(text, encoding="utf-8", newline="\n")
        shutil.copymode(path, draft)
    draft.replace(path)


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


class Study(StudyRules):
    def __init__(self, folder: Path, amending: bool = False, config: Config | None = None):
        """With `amending`, it opens even if it differs from its certificate."""
        super().__init__(config or read_config(folder), self._load_scenario)
        self.folder, self.heads = folder, HeadsFile(folder)
        self.head = empty_head(STUDY_LOG)
        # Of the texts to rate, as last worked out, so that a mark needs no scoring.
        self.criteria_counts: dict[str, int] = {}
        self._scenarios: dict[str, Scenario] = {}
        reached = self.heads.lengths().get(STUDY_LOG, 0)
        if is_archive(folder):
            self.logs = Logs(open_read_only(folder / DATABASE))
        else:
            url = self.config.database or sqlite_url(folder / DATABASE)
            self.logs = Logs(open_database(url), self.heads)
        self.progress = ProgressReader(self.logs)
        self.refresh()
        if self.head.length < reached:
            self.close()
            raise InputError(
                f"the study log ends at position {self.head.length}, but had reached {reached}; "
                f"put back the whole database (with {DATABASE}-wal, if there was one) or restore "
                f"an archive; to go on with what is left, delete {self.heads.path.name}",
                folder,
            )
        self.check(self.config, amending)

    def close(self) -> None:
        self.logs.engine.dispose()

    # Settings

    def check(self, config: Config, amending: bool = False) -> None:
        """Refuse settings that do not fit what has happened, or what was certified."""
        subjects, file = list(self.state.subjects.values()), self.folder / "study.yaml"
        if (
            config.draws_from_one
            and len(cases := self.scenario_in(config.scenarios[0]).cases) < config.periods
        ):
            raise InputError(f"the scenario has {len(cases)} cases to draw from", file, "cases")
        if missing := {s.sequence for s in subjects} - sequences(config).keys():
            raise InputError(f"subjects are enrolled in {min(missing)!r}", file, "conditions")
        for subject in (subject for subject in subjects if subject.runs):
            planned = {run.period: run for run in planned_runs(config, subject, self.scenario_in)}
            for run in subject.runs:
                if run.period != TRAINING and planned.get(run.period) != replace(run, sessions=[]):
                    cause = f"{subject.id} has worked {run.scenario}/ in {run.condition}"
                    raise InputError(f"{cause}, so the design cannot change; put it back", file)
        if not amending and (changed := self.changes(config)):
            raise InputError(
                f"changed since the study was certified: {', '.join(changed)}; put it back, "
                "or record why with `radar certify --amend REASON`",
                self.folder,
            )

    def changes(self, config: Config) -> list[str]:
        """The settings and folders that differ from the certificate."""
        certificate = self.state.last(Certified)
        return differences(certificate.terms, terms(self.folder, config)) if certificate else []

    @cached_property
    def terms(self) -> dict[str, Any]:
        return terms(self.folder, self.config)

    def adopt(self, config: Config) -> None:
        """Take up settings and scenario files that were edited since the study was opened."""
        self.check(config)
        self.use(config)
        vars(self).pop("terms", None)
        for name, scenario in list(self._scenarios.items()):
            if (self.state.scenarios.get(name) or folder_hash(self.folder / name)) != scenario.hash:
                del self._scenarios[name]

    def write_settings(self, before: Config, config: Config, scenario: Path | None) -> None:
        if read_config(self.folder) not in (before, config):
            raise NotNow("someone else has just changed the settings; look again, and repeat")
        if scenario:
            # It may be the only copy of a scenario that someone wrote.
            folder = self.folder / config.scenarios[0]
            names = (folder.with_name(f"{folder.name}-replaced-{number}") for number in count(1))
            folder.rename(next(name for name in names if not name.exists()))
            shutil.copytree(scenario, folder, copy_function=shutil.copyfile)
        if config != before:
            write_config(self.folder, config)

    # The study log

    def refresh(self) -> None:
        """Take in what the study log has gained."""
        rows = self.logs.rows(STUDY_LOG, self.head.length)
        stored = [to_event(row) for row in rows]
        notes = read_notes(self.logs, [e.data[NOTE_HASH] for e in stored if NOTE_HASH in e.data])
        events = [from_stored(event, notes) for event in stored]
        for row, event in zip(rows, events, strict=True):
            self.state.apply(event)
            self.head = Head(row.position, row.hash)
        for event in events:
            if isinstance(event, SessionChanged) and event.status == "ended":
                self._find_who_came(self.state.sessions[event.session])

    def _find_who_came(self, session: Session) -> None:
        """Whoever acted came, even if that was not recorded. Where no attendance was taken,
        someone who sat still looks like someone who stayed away, so any session's action counts."""
        unknown: dict[int | None, dict[str, Subject]] = defaultdict(dict)
        for subject in map(self.state.subjects.__getitem__, session.subjects):
            for run in subject.runs if session.number not in subject.came else ():
                if session in run.sessions:
                    place = run.sessions.index(session) + 1 if session.takes_attendance else None
                    unknown[place][run.log] = subject
        for number, subjects in unknown.items():
            for log in self.logs.acted_in(subjects, number):
                subjects[log].came.add(session.number)

    def write(self, caller: Caller | None, cause: str, events: Sequence[StudyEvent]) -> Write:
        """The write that adds events to the study log. Refresh once it commits."""
        write, actor, stored = Write(), str(caller or HARNESS), []
        for position, event in enumerate(events, self.head.length + 1):
            data = event.data() | set_aside(write, event.note)
            stored.append(
                Event(position, 0, 0, actor, event.event_kind, cause, data, key=event.key)
            )
        write.record_head(STUDY_LOG, write.append(STUDY_LOG, self.head, stored))
        return write

    # Scenarios and runs

    @property
    def scenario(self) -> Scenario:
        """The only one, or the first of several."""
        return self.scenario_in(self.config.scenarios[0])

    @cached_property
    def actions(self) -> dict[str, type[Action]]:
        """Those of every scenario and training."""
        scenarios = map(self.scenario_in, self.config.folders)
        return {name: action for s in scenarios for name, action in s.actions.items()}

    def _load_scenario(self, name: str) -> Scenario:
        """Once, for all of the runs on it or on its cases."""
        name, _, case = name.partition("#")
        if name not in self._scenarios:
            scenario = load_scenario((self.folder / name).resolve())
            if self.state.scenarios.get(name, scenario.hash) != scenario.hash:
                raise InputError(
                    "the scenario has changed since subjects worked in it; put the files back "
                    "(to score under another tree, use `radar score --tree`)",
                    self.folder / name,
                )
            self._scenarios[name] = scenario
        return self._scenarios[name].case(case or None)

    def events(self, run: StudyRun) -> Iterator[Event]:
        return self.logs.events(run.log)

    def restore(self, run: StudyRun, whole: bool = True) -> Run:
        """The run as it stands: its last snapshot, and the events after it."""
        scenario, last = self.scenario_of(run), self.logs.snapshots(run.log, limit=1)
        position, state = last[0] if last else (0, None)
        later = list(self.logs.events(run.log, after=position))
        if state and not later and not whole:
            state = _for_outputs(state)
        restored = Run(scenario, from_snapshot(scenario, state) if state else None)
        restored.replay(later)
        return restored

    def outputs(self, run: StudyRun) -> Outputs:
        withheld = self.state.subjects[run.subject].withheld(run.period)
        return self.restore(run, whole=False).outputs(withheld)


def _for_outputs(snapshot: bytes) -> bytes:
    """Without the two views, which are over half the work of reading it. Once a session has
    ended, outputs come from the copy of the truth that was then kept."""
    parts = msgspec.json.decode(snapshot, type=dict[str, msgspec.Raw])
    if bytes(parts["running"]) != b"false":
        return snapshot
    return msgspec.json.encode(parts | {"truth": {}, "known": {}})
