"""Wargaming: practice that is never the test, and what it taught, frozen under a hash."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from harness.agents.assistant import load
from harness.agents.games import Game, game_of
from harness.runtime.study_lock import hold
from harness.simulation.runner import Job, in_order, run_jobs
from harness.simulation.simulation import Fault, Simulated, Trial
from harness.study.conditions import Condition
from harness.study.events import Certified, GamePlayed, Kind, Wargamed
from harness.study.folder import Study, create_study
from harness.study.wargames import last_wargame
from ontology.files.errors import InputError
from ontology.vocabulary import did_you_mean
from scenarios.checks.reference import with_reference
from scenarios.format.folder import folder_hash, load_scenario, require_empty, write_scenario
from scenarios.format.scenario import Scenario

GAMES = 12
# Draws of a practice crisis, before concluding that the backstory allows only the test's kind.
DRAWS = 40
# A scenario with more of the test's story than this is the test in other clothes.
MOST_SHARED = 0.5


class NoPractice(InputError):
    """No crisis can be drawn that is not the test's own."""


@dataclass(frozen=True)
class Practice:
    """What to learn from."""

    # Simulated games, in the `scenarios` by turns or else each in a newly drawn one.
    games: int = GAMES
    scenarios: Sequence[str] = ()
    # Studies in which people have wargamed at the workstation.
    studies: Sequence[Path] = ()
    seed: int = 1


def _source(scenario: Scenario, player: Kind, seconds: float) -> GamePlayed:
    crisis, wordings = (str(scenario.about.origin.get(name, "")) for name in ("crisis", "wordings"))
    return GamePlayed(scenario.about.name, crisis, wordings, player, seconds / 3600)


def wargame(
    folder: Path,
    practice: Practice,
    condition: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Wargamed:
    """Teach a condition's assistant, in place of whatever it had learned."""
    with hold(folder), closing(Study(folder)) as study:
        return _wargame(study, practice, _learner(study, condition), progress)


def _wargame(
    study: Study, practice: Practice, name: str, progress: Callable[[int, int], None]
) -> Wargamed:
    condition = study.config.conditions[name]
    assert condition.assistant
    function, learned = condition.assistant.function, condition.assistant.learned or ""
    _require_unfrozen(study, learned)
    learn = function and getattr(load(function, study.folder), "learn", None)
    if not learn:
        cause = (
            f"to wargame, the assistant of {name} must be a `function` with `learn(games, folder)`"
        )
        raise InputError(cause, study.folder / "study.yaml")
    given = [_checked(load_scenario(each), study.scenario) for each in practice.scenarios]
    played = [game for each in practice.studies for game in _played(each, study.scenario)]
    scenarios = cycle(given) if given else practice_scenarios(study.scenario, practice.seed)
    jobs = []
    for number, scenario in enumerate(islice(scenarios, practice.games)):
        # In every other game the user works unaided, and so shows how the work is done.
        seat = Condition(tools=condition.tools) if number % 2 else _unlearned(condition)
        trial = Trial(f"wargame {practice.seed}/{number}", seat, home=study.folder.resolve())
        jobs.append(Job(scenario, trial, _outcome))
    for number, (faults, seconds, game) in enumerate(in_order(run_jobs(jobs))):
        progress(number + 1, practice.games + 1)
        if faults:
            kind, detail = faults[0].kind, faults[0].detail
            raise InputError(f"the assistant failed in a wargame ({kind})\n{detail}")
        played.append((game, _source(jobs[number].scenario, "simulated", seconds)))
    if not played:
        raise InputError("there is nothing to learn from; give --games or --from")
    games, sources = zip(*played, strict=True)
    done = Wargamed(learned, _freeze(learn, list(games), study.folder / learned), sources)
    study.logs.commit([study.write(None, "wargame", [done])])
    progress(practice.games + 1, practice.games + 1)
    return done


def _outcome(run: Simulated) -> tuple[list[Fault], float, Game]:
    return run.faults, run.state.elapsed, game_of(run.scenario, run.events, run.memory)


def _learner(study: Study, name: str | None) -> str:
    conditions = study.config.conditions
    learners = [id for id, c in conditions.items() if c.assistant and c.assistant.learned]
    if name in learners or (name is None and len(learners) == 1):
        return name or learners[0]
    if not learners:
        cause = "no condition's assistant has a `learned` folder"
    else:
        hint = did_you_mean(name, learners) if name else ""
        cause = f"--condition is one of those that learn: {', '.join(learners)}{hint}"
    raise InputError(cause, study.folder / "study.yaml")


def _require_unfrozen(study: Study, learned: str) -> None:
    if study.state.last(Certified):
        raise InputError("the study is certified, so what was learned is frozen", study.folder)
    for subject in study.state.subjects.values():
        assistants = (study.condition_of(run).assistant for run in subject.runs)
        if subject.purpose == "study" and any(a and a.learned == learned for a in assistants):
            raise InputError(f"{subject.id} has worked with what was learned before", study.folder)
    if last_wargame(study.state, learned) is None:
        # Only an earlier wargame's files are ever replaced.
        require_empty(study.folder / learned)


def _unlearned(condition: Condition) -> Condition:
    assistant = condition.assistant and condition.assistant.model_copy(update={"learned": None})
    return condition.model_copy(update={"assistant": assistant, "training": None})


def _freeze(learn: Callable[..., Any], games: list[Game], target: Path) -> str:
    """What was learned before stays until the new is complete."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, prefix=".wargame-") as scratch:
        draft = Path(scratch) / "new"
        draft.mkdir()
        learn(games, draft)
        if target.exists():
            target.rename(Path(scratch) / "old")
        draft.rename(target)
    return folder_hash(target)


def practice_scenarios(test: Scenario, seed: int) -> Iterator[Scenario]:
    """New crises on the test's backstory, of other kinds than its own, in the practice wordings."""
    if test.domain.generator is None:
        cause = "this scenario has no generator of practice crises; name some with --practice"
        raise NoPractice(cause, test.folder)
    random = Random(f"practice {seed}")
    while True:
        drawn = (random.randrange(10**9) for _ in range(DRAWS))
        made = (test.domain.generator(test, each, wordings="practice") for each in drawn)
        own = test.about.origin.get("crisis")
        try:
            contents = next((c for c in made if c.scenario.origin.get("crisis") != own), None)
        except InputError as error:
            raise NoPractice(f"{error.cause}; use --practice", test.folder) from error
        if contents is None:
            cause = f"this backstory allows no crisis but the test's own, {own}; use --practice"
            raise NoPractice(cause, test.folder)
        yield _checked(Scenario(contents, folder=test.folder), test)


def _checked(practice: Scenario, test: Scenario) -> Scenario:
    wordings = practice.about.origin.get("wordings", "practice")
    if practice.hash == test.hash != "" or _shared(practice, test) > MOST_SHARED:
        raise InputError("this is the test's own scenario, or tells its story", practice.folder)
    if wordings != "practice":
        cause = f"its wordings are `{wordings}`, which the test's may be among; generate it with"
        raise InputError(f"{cause} --wordings practice", practice.folder)
    if practice.about.domain != test.about.domain:
        raise InputError("this is not in the test's domain", practice.folder)
    return practice


def _shared(practice: Scenario, test: Scenario) -> float:
    """The share of the test's moments, or of its changes to the backstory, that recur."""

    def story(scenario: Scenario) -> list[set[Any]]:
        timed = [each for each in scenario.stimuli.values() if each.at is not None]
        changes = {fact for each in timed for fact in each.facts if fact.record in test.truth}
        return [{(each.session, each.at, each.role) for each in timed}, changes]

    pairs = zip(story(test), story(practice), strict=True)
    return max((len(own & other) / len(own) for own, other in pairs if own), default=0.0)


def _played(folder: Path, test: Scenario) -> list[tuple[Game, GamePlayed]]:
    with closing(Study(folder)) as study:
        scenario, games = _checked(study.scenario, test), []
        for subject in study.state.subjects.values():
            for run in subject.runs if subject.status in ("active", "dropout") else ():
                if run.scenario != study.config.scenarios[0]:
                    continue
                state, events = study.restore(run).state, list(study.events(run))
                source = _source(scenario, subject.kind, state.elapsed + state.time)
                games.append((game_of(scenario, events), source))
    if not games:
        raise InputError("nobody has worked in this study yet", folder)
    return games


def prepare_practice(folder: Path, out: Path, seed: int, condition: str | None = None) -> None:
    """A study in which people wargame at the workstation, with the assistant as yet untaught."""
    require_empty(out)
    with closing(Study(folder)) as study:
        seat = _unlearned(study.config.conditions[_learner(study, condition)])
        drawn = next(practice_scenarios(study.scenario, seed))
        with TemporaryDirectory() as scratch:
            source = Path(scratch) / "scenario"
            write_scenario(with_reference(drawn.contents, drawn.folder), source)
            settings = {"conditions": {"wargame": seat}, "assignment": "individual"}
            create_study(out, source, rater="automatic", questionnaires=(), **settings).close()
        # An assistant that lives in the study's folder has to come along.
        for module in folder.glob("*.py"):
            shutil.copyfile(module, out / module.name)
