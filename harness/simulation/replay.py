"""Scoring a finished batch again from its logs alone: no agent runs, and no provider is asked."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from harness.simulation.batches import SETTINGS, Result, file_name, read_log, result_of
from harness.simulation.simulation import Simulated
from ontology.files.errors import InputError
from scenarios.format.folder import load_scenario, shipped
from scenarios.format.scenario import Scenario


class Replayed(NamedTuple):
    log: str
    stored: float
    score: float | None
    # Whether every node of the tree is as it was, too.
    same: bool


def replay_batch(folder: Path, given: Sequence[Scenario] = ()) -> Iterator[Replayed]:
    """Each scored run. A scenario that is not shipped must be `given`."""
    if not (folder / SETTINGS).is_file():
        raise InputError(f"no {SETTINGS} here; `radar simulate --out` makes a batch", folder)
    for name, hash in msgspec.json.decode((folder / SETTINGS).read_bytes())["scenario"].items():
        case = name.partition("#")[2] or None
        known = [*given, *([load_scenario(name)] if name in shipped() else [])]
        if not (scenario := next((each for each in known if each.hash == hash), None)):
            raise InputError(f"give the folder of the scenario {name}, as the batch ran it", folder)
        scenario = scenario.whole.case(case)
        for path in sorted(folder.glob(f"runs/*/{file_name(name)}/*.json")):
            stored = msgspec.json.decode(path.read_bytes(), type=Result)
            if stored.score is None:
                continue
            run, log = Simulated(scenario), path.with_suffix(".jsonl")
            run.events = read_log(log)
            run.replay(run.events)
            again = result_of(run)
            same = (again.score, again.nodes) == (stored.score, stored.nodes)
            yield Replayed(log.relative_to(folder).as_posix(), stored.score, again.score, same)
