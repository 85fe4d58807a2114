"""Setting a study up, and certifying it."""

import re
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from msgspec import Struct
from pydantic import Field

from harness.agents.model_settings import FILE_ONLY, ModelSettings
from harness.runtime.instances import checked_version
from harness.study.access import Caller
from harness.study.certificate import differences, hash_of, terms
from harness.study.conditions import PRESETS, REFERENCE, SCRIPTED, Assistant
from harness.study.config import Config
from harness.study.design import ICC, Detectable, cautions, detectable_effect
from harness.study.events import Certified, Configured
from harness.study.folder import Study, read_config
from harness.study.operation import NewSettings, Operation, StudyTurn, operation
from harness.study.sequences import sequences
from ontology.files.errors import InputError
from scenarios.engine.refusals import Forbidden, NotFound, NotNow, Refused, checked
from scenarios.format.folder import LIBRARY, folder_hash, load_scenario, shipped
from scenarios.format.scenario import Scenario

# These name places on the server, so only someone who can edit study.yaml sees or sets them.
LOCAL = {"database", "archives", "format"}


class Certificate(Struct, frozen=True):
    hash: str
    wall_time: float
    by: str
    # For an amendment: why, what changed, and whether real subjects had begun.
    reason: str | None
    changed: list[str]
    after_start: bool


class StudySetup(Struct, frozen=True):
    settings: dict[str, Any]
    # Changes whenever they do.
    version: str
    scenario: str
    # In seconds.
    sessions: list[float]
    shipped: list[str]
    # The study's own scenario folders, and what subjects are assigned to.
    folders: list[str]
    sequences: list[str]
    # The conditions that anyone has been enrolled in.
    in_use: list[str]
    # The first, then its amendments.
    certificates: list[Certificate]
    # What differs from the last of them.
    changed: list[str]
    detectable: Detectable | None
    warnings: list[str]


def _version(config: Config) -> str:
    return hash_of(config.model_dump(mode="json", exclude=LOCAL))[:16]


def describe(study: Study, icc: float) -> StudySetup:
    config, subjects = read_config(study.folder), list(study.state.subjects.values())
    enrolled = Counter(
        condition
        for subject in subjects
        if subject.purpose == "study" and study.holds_place(subject)
        for condition in sequences(study.config)[subject.sequence]
    )
    each = config.subjects_per_condition or min(enrolled[name] for name in config.conditions)
    detectable = detectable_effect(config, each, icc)
    return StudySetup(
        settings=config.model_dump(mode="json", exclude=LOCAL),
        version=_version(config),
        scenario=study.scenario.about.name,
        sessions=list(study.scenario.about.sessions),
        shipped=[name for name in shipped() if name != "training"],
        folders=sorted(path.parent.name for path in study.folder.glob("*/scenario.yaml")),
        sequences=list(sequences(config)),
        in_use=sorted({name for s in subjects for name in sequences(study.config)[s.sequence]}),
        certificates=[
            Certificate(e.hash, e.wall_time, e.actor, e.note, e.changed, e.after_start)
            for e in study.state.all(Certified)
        ],
        changed=study.changes(config),
        detectable=detectable,
        warnings=list(cautions(study.folder, config, study.scenario.domain, detectable)),
    )


class OnSetup(Operation):
    amends: ClassVar[bool] = True
    quick: ClassVar[tuple[str, ...]] = ("read", "finish")
    icc: float = Field(ICC, ge=0, le=1)
    """The share of the variance that is taken to lie between cohorts."""


@operation("experimenter", "evaluator")
class GetSetup(OnSetup):
    """The settings and certificates, the smallest effect that can be detected, and warnings."""

    def read(self, study: Study, caller: Caller) -> StudySetup:
        return describe(study, self.icc)


@operation("experimenter")
class Certify(OnSetup):
    """Freeze the scenario, tree, training, conditions, sample size and contrasts under a hash."""

    amend: str | None = Field(None, min_length=1, max_length=10_000)
    """Why the study has changed since it was certified."""

    def read(self, study: Study, caller: Caller) -> tuple[NewSettings, dict[str, Any]]:
        written = read_config(study.folder)
        config = _with_versions(study.folder, written)
        # Filling in a version is no reason to amend a certificate.
        if study.state.last(Certified) and not study.changes(written):
            config = written
        return _checked(study, NewSettings(written, config))

    def decide(self, turn: StudyTurn) -> None:
        turn.settings, frozen = turn.found
        earlier = turn.state.last(Certified)
        changed = differences(earlier.terms, frozen) if earlier else []
        if changed and not self.amend:
            raise Refused(f"the certificate froze {', '.join(changed)}; give a reason to amend")
        for name, hash in turn.state.scenarios.items():
            if frozen.get(f"{name}/", hash) != hash:
                raise NotNow(f"subjects have worked in {name}/, so it cannot change; put it back")
        if self.certifies(turn, bool(earlier), bool(changed)):
            begun = any(s.runs and s.purpose == "study" for s in turn.state.subjects.values())
            turn.emit(Certified(hash_of(frozen), frozen, changed, begun, note=self.amend))

    def certifies(self, turn: StudyTurn, certified: bool, changed: bool) -> bool:
        if self.amend and not changed:
            raise Refused("nothing differs from a certificate, so there is nothing to amend")
        return changed or not certified

    def finish(self, study: Study, reply: Any) -> StudySetup:
        return describe(study, self.icc)


def _checked(study: Study, settings: NewSettings) -> tuple[NewSettings, dict[str, Any]]:
    """With the terms that they would freeze."""
    config = settings.config
    for name in config.folders:
        if not (study.folder / name / "scenario.yaml").is_file():
            raise NotFound(f"the study has no scenario folder {name!r}")
        # A folder that does not load is never certified.
        new = name == config.scenarios[0] and settings.scenario
        scenario = load_scenario(new or (study.folder / name).resolve())
        if name in config.scenarios:
            _check_assistants(config, scenario)
    study.check(config, amending=True)
    frozen = terms(study.folder, config)
    if settings.scenario:
        frozen[f"{config.scenarios[0]}/"] = folder_hash(settings.scenario)
    return settings, frozen


def _check_assistants(config: Config, scenario: Scenario) -> None:
    """The service would not start with one that has nothing to offer in this scenario."""
    for name, condition in config.conditions.items():
        try:
            if condition.assistant:
                condition.assistant.options_in(scenario, 0)
        except InputError as error:
            raise Refused(f"conditions.{name}.assistant: {error.cause}") from error


def _with_versions(folder: Path, config: Config, before: Config | None = None) -> Config:
    """Load each hosted assistant that is not as `before`, and fill in the version it declares."""
    conditions = dict(config.conditions)
    for name, condition in config.conditions.items():
        given, old = condition.assistant, before.conditions.get(name) if before else None
        if given and given.hosted and not (old and old.assistant == given):
            try:
                version = checked_version(given, folder.resolve())
                # A model may be saved where there is no key, but not certified.
                if given.model and before is None:
                    _check_model(given, streamed=True)
            except InputError as error:
                raise Refused(f"conditions.{name}.assistant: {error.cause}") from error
            pinned = given.model_copy(update={"version": version})
            conditions[name] = condition.model_copy(update={"assistant": pinned})
    if config.correspondents and not (before and before.correspondents == config.correspondents):
        # A wrong key would otherwise show only as scripted replies, all through the study.
        _check_model(config.correspondents, streamed=False)
    return config.model_copy(update={"conditions": conditions})


def _check_model(settings: ModelSettings, *, streamed: bool) -> None:
    # It needs the extra `llm`.
    from harness.agents.llm.provider import check

    check(settings, streamed=streamed)


@operation("experimenter")
class Configure(Certify):
    """Change settings in study.yaml, or the scenario. A certified study needs a reason."""

    settings: dict[str, Any] = Field(default_factory=dict)
    """Each replaces the setting of that name."""
    scenario: str | None = None
    """The name of a shipped scenario."""
    version: str | None = None
    """Of the settings that you saw. If they have changed since, nothing is set."""
    renamed: dict[str, str] = Field({}, max_length=100)
    """Conditions' new names by their old ones, for the contrasts and questionnaires too."""

    def read(self, study: Study, caller: Caller) -> tuple[NewSettings, dict[str, Any]]:
        for name in sorted(LOCAL & self.settings.keys()):
            raise Forbidden(f"{name} can be set only in study.yaml")
        before = read_config(study.folder)
        if self.version not in (None, _version(before)):
            raise NotNow("someone has changed the settings since you saw them; reload, and repeat")
        config = checked(Config.model_validate, _renamed(before, self.renamed) | self.settings)
        _refuse_new_programs(before, config)
        config = _with_versions(study.folder, config, before)
        return _checked(study, NewSettings(before, config, self._other_scenario(study)))

    def certifies(self, turn: StudyTurn, certified: bool, changed: bool) -> bool:
        turn.emit(Configured([*self.settings]))
        return changed

    def _other_scenario(self, study: Study) -> Path | None:
        if self.scenario in (None, study.scenario.about.name):
            return None
        if self.scenario not in shipped():
            raise NotFound(f"the shipped scenarios are {', '.join(shipped())}")
        if len(study.config.scored_folders) > 1 or study.config.draws_from_one:
            raise NotNow("this study has several scenarios; `radar init` makes one on another")
        if study.config.scenarios[0] in study.state.scenarios:
            raise NotNow("subjects have worked in this scenario; make a new study for another")
        source = LIBRARY / str(self.scenario)
        if not load_scenario(source).actions.keys() <= study.actions.keys():
            raise NotNow("this scenario has actions that the service lacks; use `radar init`")
        return source


def _renamed(config: Config, names: dict[str, str]) -> dict[str, Any]:
    settings = config.model_dump()
    if names:
        # The longest first, since one name may hold another.
        known = "|".join(map(re.escape, sorted(config.conditions, key=len, reverse=True)))
        rename = partial(re.sub, rf"(?<!\w)(?:{known})(?![\w=])", lambda m: names.get(m[0], m[0]))
        usual = (f"{h.name}={h.condition}-{h.against}" for h in config.planned_contrasts())
        settings["contrasts"] = [rename(text) for text in config.contrasts or usual]
        for asked in settings["questionnaires"]:
            asked["conditions"] = [names.get(name, name) for name in asked["conditions"]]
    return settings


def _refuse_new_programs(before: Config, after: Config) -> None:
    """Over the API, nobody makes the service run or call anything new, or show it a folder."""
    known = [c.assistant for c in (*before.conditions.values(), *PRESETS.values()) if c.assistant]

    def program(given: Assistant) -> tuple[object, ...]:
        return given.function, given.command, given.url, given.options, given.reads, given.trusted

    def server(given: ModelSettings) -> list[str | None]:
        return [getattr(given, name) for name in FILE_ONLY]

    assistants = [c.assistant for c in after.conditions.values() if c.assistant]
    servers = [server(each) for each in (*known, before.correspondents) if each]
    for model in filter(None, (*assistants, after.correspondents)):
        if any(server(model)) and server(model) not in servers:
            raise Forbidden(f"a model's {' and '.join(FILE_ONLY)} are set only in study.yaml")
    for new in assistants:
        harmless = not new.hosted or new.function in (REFERENCE, SCRIPTED) or new.model
        if not harmless and program(new) not in map(program, known):
            raise Forbidden("an assistant's program and its options are set only in study.yaml")
        if new.learned and new.learned not in (each.learned for each in known):
            raise Forbidden("a new `learned` folder is set only in study.yaml")
