"""Making a recording of a batch's runs, so that they can be played again or given as advice."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.agents.transcript import model_calls
from harness.simulation.batches import read_log
from ontology.files.errors import InputError
from ontology.files.tables import read_table
from scenarios.authoring import own_folder
from scenarios.engine.events import Event
from scenarios.format.recordings import RecordedStep, RecordedWork, recordings_of, write_recording
from scenarios.format.scenario import Scenario


def record_batch(
    batch: Path, scenario: Scenario, name: str, condition: str | None, seed: int
) -> Path:
    """Write the work of one condition and seed, on the scenario or on each of its cases."""
    folder = own_folder(scenario)
    if name in recordings_of(scenario) or not re.fullmatch(r"\w[\w.-]{0,99}", name):
        raise InputError("--name takes a new name, of letters, digits, dots and dashes", folder)
    logs = {row["subject"]: row["log"] for row in read_table(batch / "runs.csv", ("log",))}
    rows = list(read_table(batch / "scores.csv", ("subject", "condition", "scenario", "seed")))
    names = sorted({row["condition"] for row in rows})
    if condition not in names and (condition or len(names) > 1):
        raise InputError(f"choose a --condition from {', '.join(names)}", batch)
    wanted = scenario.about.name, condition or names[0], str(seed)
    rows = [
        r for r in rows if (r["scenario"].partition("#")[0], r["condition"], r["seed"]) == wanted
    ]
    if not (rows := [row for row in rows if row["score"]]):
        raise InputError(f"this batch has no scored run of {wanted[0]} with seed {seed}", batch)
    lines = []
    for row in rows:
        events = read_log(batch / logs[row["subject"]])
        parts = list(_parts(scenario, events))
        if case := row["case"]:
            steps = tuple(step for part in parts for step in part.steps)
            lines.append(RecordedWork(case, says=_last_words(events), steps=steps))
        else:
            lines += parts
    return write_recording(folder, name, lines)


def _parts(scenario: Scenario, events: Sequence[Event]) -> Iterator[RecordedWork]:
    """Each action that changed something, with what the model had last said."""
    words = ""
    for event in (event for event in events if event.kind == "acted"):
        words, action = _last_words([event]) or words, scenario.actions.get(event.cause)
        spec = action.spec if action else None
        if spec and spec.writes and spec.tool != "assistant" and spec.name != "confirm_done":
            step = RecordedStep(event.cause, event.data)
            yield RecordedWork(session=event.session, at=event.time, says=words, steps=(step,))


def _last_words(events: Sequence[Event]) -> str:
    replies = ((data.get("exchange") or {}).get("response", {}) for *_, data in model_calls(events))
    parts = (part for reply in replies for part in reply.get("parts", ()))
    texts = [str(part.get("content", "")) for part in parts if part.get("part_kind") == "text"]
    return texts[-1] if texts else ""
