"""Setting a study up, and certifying it."""

import asyncio
import shutil
from collections import Counter
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct
from pydantic import Field, ValidationError

from harness.agents.model_settings import FILE_ONLY
from harness.runtime.instances import checked_version
from harness.study.access import Caller
from harness.study.certificate import differences, hash_of, terms
from harness.study.conditions import PRESETS, REFERENCE, Assistant
from harness.study.config import SCENARIO, Config
from harness.study.design import ICC, Detectable, cautions, detectable_effect
from harness.study.folder import Study, read_config, write_config
from harness.study.operation import Operation, operation
from ontology.files.errors import InputError
from scenarios.engine.refusals import Forbidden, NotFound, NotNow, Refused, invalid
from scenarios.format.folder import LIBRARY, load_scenario, shipped

if TYPE_CHECKING:
    from harness.runtime.live import Live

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


class Setup(Struct, frozen=True):
    settings: dict[str, Any]
    scenario: str
    # In seconds.
    sessions: list[float]
    shipped: list[str]
    # The first, then its amendments.
    certificates: list[Certificate]
    # What differs from the last of them.
    changed: list[str]
    detectable: Detectable | None
    warnings: list[str]


def certificates(study: Study) -> list[Certificate]:
    return [
        Certificate(
            e.data["hash"],
            e.wall_time,
            e.actor,
            e.data.get("note"),
            e.data["changed"],
            e.data["after_start"],
        )
        for e in study.roll.of_kind("certified")
    ]


class ShowsSetup(Operation):
    amends: ClassVar[bool] = True
    icc: float = Field(ICC, ge=0, le=1)
    """The share of the variance that is taken to lie between cohorts."""

    async def finish(self, live: "Live", result: Any) -> Setup:
        return await asyncio.to_thread(self._describe, live.study)

    def _describe(self, study: Study) -> Setup:
        config = read_config(study.folder)
        enrolled = Counter(
            s.condition
            for s in list(study.roll.subjects.values())
            if s.purpose == "study" and s.status == "active"
        )
        each = config.subjects_per_condition or min(enrolled[name] for name in config.conditions)
        detectable = detectable_effect(config, each, self.icc)
        return Setup(
            settings=config.model_dump(mode="json", exclude=LOCAL),
            scenario=study.scenario.about.name,
            sessions=list(study.scenario.about.sessions),
            shipped=[name for name in shipped() if name != "training"],
            certificates=certificates(study),
            changed=study.changes(config),
            detectable=detectable,
            warnings=list(cautions(study.folder, config, detectable)),
        )


@operation("experimenter", "evaluator", writes=False)
class GetSetup(ShowsSetup):
    """The settings and certificates, the smallest effect that can be detected, and warnings."""

    async def run(self, live: "Live", caller: Caller) -> None:
        """Nothing changes."""


@operation("experimenter")
class Certify(ShowsSetup):
    """Freeze the scenario, tree, training, conditions, sample size and contrasts under a hash."""

    amend: str | None = Field(None, min_length=1, max_length=10_000)
    """Why the study has changed since it was certified."""

    async def run(self, live: "Live", caller: Caller) -> None:
        study, written = live.study, read_config(live.study.folder)
        config = await asyncio.to_thread(_with_versions, study.folder, written)
        # Filling in a version is no reason to amend a certificate.
        if study.roll.certificate and not study.changes(written):
            config = written
        await _certify(live, caller, config, self.amend)
        if config != written:
            write_config(study.folder, config)


def _with_versions(folder: Path, config: Config, before: Config | None = None) -> Config:
    """Load each hosted assistant that is not as `before`, and fill in the version it declares."""
    conditions = dict(config.conditions)
    for name, condition in config.conditions.items():
        given, old = condition.assistant, before.conditions.get(name) if before else None
        if given and given.hosted and not (old and old.assistant == given):
            try:
                version = checked_version(given, folder.resolve())
            except InputError as error:
                raise Refused(f"conditions.{name}.assistant: {error.cause}") from error
            pinned = given.model_copy(update={"version": version})
            conditions[name] = condition.model_copy(update={"assistant": pinned})
    return config.model_copy(update={"conditions": conditions})


async def _certify(live: "Live", caller: Caller, config: Config, reason: str | None) -> None:
    study = live.study
    earlier, frozen = study.roll.certificate, terms(study.folder, config)
    changed = differences(earlier.data["terms"], frozen) if earlier else []
    if changed and not reason:
        raise Refused(f"changed since certified: {', '.join(changed)}; give a reason to amend")
    if reason and not changed:
        raise Refused("nothing differs from a certificate, so there is nothing to amend")
    for name, hash in study.roll.scenarios.items():
        if frozen.get(f"{name}/", hash) != hash:
            raise NotNow(f"subjects have worked in {name}/, so it cannot change; put it back")
    # A folder that does not load is never certified.
    for name in config.scenarios:
        await asyncio.to_thread(load_scenario, (study.folder / name).resolve())
    study.check(config, amending=True)
    if changed or not earlier:
        begun = any(s.sessions and s.purpose == "study" for s in study.roll.subjects.values())
        data = {"hash": hash_of(frozen), "terms": frozen, "changed": changed}
        entry = ("certified", data | {"after_start": begun, "note": reason})
        await live.record(caller, "certify", [entry])
    live.adopt(config)


@operation("experimenter")
class Configure(ShowsSetup):
    """Change settings in study.yaml, or the scenario. A certified study needs a reason."""

    settings: dict[str, Any] = Field(default_factory=dict)
    """Each replaces the setting of that name."""
    scenario: str | None = None
    """The name of a shipped scenario."""
    amend: str | None = Field(None, min_length=1, max_length=10_000)

    async def run(self, live: "Live", caller: Caller) -> None:
        study = live.study
        for name in sorted(LOCAL & self.settings.keys()):
            raise Forbidden(f"{name} can be set only in study.yaml")
        before = read_config(study.folder)
        try:
            config = Config.model_validate(before.model_dump() | self.settings)
        except ValidationError as error:
            raise invalid(error) from error
        _refuse_new_programs(before, config)
        config = await asyncio.to_thread(_with_versions, study.folder, config, before)
        for name in config.scenarios:
            if not (study.folder / name / "scenario.yaml").is_file():
                raise NotFound(f"the study has no scenario folder {name!r}")
        study.check(config, amending=True)
        source = self._other_scenario(study)
        changed = study.changes(config) + ["scenario/"] * bool(source and study.roll.certificate)
        if changed and not self.amend:
            raise Refused(f"the certificate froze {', '.join(changed)}; give a reason to amend")
        if source:
            _set_aside(study.folder / SCENARIO)
            shutil.copytree(source, study.folder / SCENARIO, copy_function=shutil.copyfile)
        write_config(study.folder, config)
        await live.record(caller, self.spec.name, [("configured", {"set": [*self.settings]})])
        if changed:
            await _certify(live, caller, config, self.amend)
        live.adopt(config)

    def _other_scenario(self, study: Study) -> Path | None:
        if self.scenario in (None, study.scenario.about.name):
            return None
        if self.scenario not in shipped():
            raise NotFound(f"the shipped scenarios are {', '.join(shipped())}")
        if SCENARIO in study.roll.scenarios:
            raise NotNow("subjects have worked in this scenario; make a new study for another")
        source = LIBRARY / str(self.scenario)
        if not load_scenario(source).actions.keys() <= study.actions.keys():
            raise NotNow("this scenario has actions that the service lacks; use `radar init`")
        return source


def _refuse_new_programs(before: Config, after: Config) -> None:
    """Over the API, nobody makes the service run or call anything new, or show it a folder."""
    known = [c.assistant for c in (*before.conditions.values(), *PRESETS.values()) if c.assistant]

    def program(given: Assistant) -> tuple[object, ...]:
        return given.function, given.command, given.url, given.options, given.reads, given.trusted

    def server(given: Assistant) -> list[str | None]:
        return [getattr(given, name) for name in FILE_ONLY]

    for new in (c.assistant for c in after.conditions.values() if c.assistant):
        if any(server(new)) and server(new) not in map(server, known):
            raise Forbidden(f"a model's {' and '.join(FILE_ONLY)} are set only in study.yaml")
        harmless = not new.hosted or new.function == REFERENCE or new.model
        if not harmless and program(new) not in map(program, known):
            raise Forbidden("an assistant's program and its options are set only in study.yaml")
        if new.learned and new.learned not in (each.learned for each in known):
            raise Forbidden("a new `learned` folder is set only in study.yaml")


def _set_aside(folder: Path) -> None:
    """It may be the only copy of a scenario that someone wrote."""
    names = (folder.with_name(f"{folder.name}-replaced-{number}") for number in count(1))
    folder.rename(next(name for name in names if not name.exists()))
