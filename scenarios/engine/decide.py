"""The first pure step: from an action or the passing of time to events."""

from typing import Any, NamedTuple

import msgspec

from ontology.records import Records
from scenarios.engine.action import Action
from scenarios.engine.actor import Actor, Spec
from scenarios.engine.events import Event
from scenarios.engine.refusals import Forbidden, Refused
from scenarios.engine.rules import fire
from scenarios.engine.state import State
from scenarios.engine.turn import Turn
from scenarios.format.data import ScenarioData
from scenarios.format.models import Rule

NEVER = float("inf")
LATE = 1.0
SPENDING = "Spending"
# What an assistant did by itself. A longer argument, such as a mail's body, is left out of it.
CHANGE, LONGEST_TOLD = "AssistantChange", 300


class Decision(NamedTuple):
    events: list[Event]
    result: Any
    refusal: Refused | None = None


def permit(actor: Actor, spec: Spec) -> None:
    if actor.may(spec):
        return
    if spec.tool is not None and spec.tool not in actor.tools:
        raise Forbidden(f"{spec.name} needs the {spec.tool} tool, which your condition lacks")
    if spec.role not in (None, actor.role):
        raise Forbidden(f"{spec.name} is for the {spec.role} alone")
    raise Forbidden(f"in this condition the assistant may propose {spec.name} but not do it")


def spent(known: Records, actor: Actor) -> float:
    account = known.get(f"spending:{actor.role}")
    return account.cost if account else 0.0


def decide(
    scenario: ScenarioData,
    state: State,
    actor: Actor,
    action: Action,
    time: float,
    proposed: bool = False,
) -> Decision:
    """`proposed` is for a step of a proposal, which the subject knows of already."""
    spec = action.spec
    turn = Turn(scenario, state, actor, spec.name, time)
    arguments = action.__pydantic_serializer__.to_python(action, mode="json", exclude_defaults=True)
    try:
        permit(actor, spec)
        if actor.cap is not None and spec.tool and spent(state.known, actor) >= actor.cap:
            raise Forbidden(f"your model calls have reached the spending cap of {actor.cap:g}")
        if spec.logged:
            turn.emit("acted", arguments)
        result = action.handle(turn)
        if actor.role == "assistant" and spec.writes and spec.logged and not proposed:
            _tell_subject(turn, spec.name, arguments)
        return Decision(turn.events, result)
    except Refused as refusal:
        turn.events.clear()
        turn.emit("refused", {"arguments": arguments, "reason": str(refusal)})
        return Decision(turn.events, None, refusal)


def _tell_subject(turn: Turn, name: str, arguments: dict[str, Any]) -> None:
    brief = {key: value for key, value in arguments.items() if len(str(value)) <= LONGEST_TOLD}
    step = msgspec.json.encode({"action": name, "arguments": brief}).decode()
    turn.enter(turn.new_record(CHANGE, step=step, time=turn.working_time).facts())


def _timeline_due(scenario: ScenarioData, state: State) -> float:
    if state.cursor >= len(scenario.timeline):
        return NEVER
    session, at, _ = scenario.timeline[state.cursor]
    # What a session that ended early left over comes at the start of the next.
    return at if session == state.session else 0.0 if session < state.session else NEVER


def next_due(scenario: ScenarioData, state: State) -> float:
    """When in this session the next stimulus or deadline falls."""
    if not state.running:
        return NEVER
    timed = _timeline_due(scenario, state)
    return min(timed, round(state.pending[0].due - state.elapsed, 4)) if state.pending else timed


def decide_due(scenario: ScenarioData, state: State, due: float, time: float) -> list[Event]:
    """The events of the one thing that is next, which fell `due` at or before `time`."""
    timed = _timeline_due(scenario, state) == due
    turn = Turn(scenario, state, None, "timed" if timed else "scripted", time)
    what = scenario.timeline[state.cursor].what if timed else None
    if isinstance(what, Rule):
        turn.emit("deadline", {"rule": what.id})
        fire(turn, what)
    else:
        data = {"stimulus": what.id if what else state.pending[0].stimulus, "due": due}
        if time - due > LATE:
            data["late"] = True
        if timed and scenario.timeline[state.cursor].session < state.session:
            data["carried"] = True
        turn.emit("delivered", data)
    return turn.events
