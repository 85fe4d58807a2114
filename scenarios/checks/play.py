"""Carrying out a script of actions on the virtual clock, and scoring the result."""

from collections.abc import Iterable
from typing import Any

from ontology.files.errors import InputError
from ontology.files.yaml import error_at
from scenarios.domain import parse_action
from scenarios.engine.actor import SUBJECT
from scenarios.engine.run import Run
from scenarios.format.models import Step
from scenarios.format.scenario import Scenario


def play(scenario: Scenario, steps: Iterable[Step] = (), strict: bool = True) -> Run:
    """Sit through every session, taking each step at its time.

    A step that is refused is a mistake if `strict`, and is otherwise passed over.
    """
    run = Run(scenario)
    ordered = sorted(enumerate(steps, 1), key=lambda pair: (pair[1].session, pair[1].at))
    for session, length in enumerate(scenario.about.sessions, 1):
        run.start_session()
        for number, step in (pair for pair in ordered if pair[1].session == session):
            run.wait_until(step.at)
            try:
                arguments = {name: _resolve(run, value) for name, value in step.arguments.items()}
                run.act(SUBJECT, parse_action(scenario, step.action, arguments), step.at)
            except InputError as error:
                if strict:
                    raise _failed(scenario, number, step, error) from error
        run.wait_until(length)
        run.end_session(length)
    return run


def _failed(scenario: Scenario, number: int, step: Step, error: InputError) -> InputError:
    file = scenario.folder and scenario.folder / "reference.yaml"
    if file and file.exists() and scenario.contents.reference[number - 1 : number] == (step,):
        return error_at(file, [number - 1], f"{step.action} is refused: {error}")
    return InputError(str(error), file, f"step {number} ({step.action})")


def _resolve(run: Run, value: Any) -> Any:
    if not (isinstance(value, str) and value.startswith("stimulus:")):
        return value
    message = run.mailbox.brought_by(value.removeprefix("stimulus:"))
    if message is None:
        raise InputError(f"{value} has not brought a mail by then")
    return message.id
