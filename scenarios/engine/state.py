"""A subject's state: only what differs from the shared backstory."""

from typing import Any

import msgspec
from msgspec import Struct

from ontology.records import Record, Records
from scenarios.engine.message import Message
from scenarios.format.data import ScenarioData

SNAPSHOT_VERSION = 1
# In `counts`: how often a session that had ended was opened again.
REOPENED = "reopened session"
FOLDERS = ("inbox", "sent", "archive", "trash", "hidden")


class Pending(Struct, frozen=True):
    """A scripted stimulus on its way, due at a working time so that it outlasts a session."""

    due: float
    stimulus: str
    content: dict[str, Any]


class LogPoint(Struct, frozen=True, array_like=True, gc=False):
    working_time: float
    position: int


class Outage(Struct, frozen=True):
    reason: str
    # Seconds into the session.
    since: float
    # Who said so: the harness, or the assistant itself.
    by: str


class State(Struct):
    truth: Records
    known: Records
    # Message numbers by folder, in order.
    folders: dict[str, list[int]]
    position: int = 0
    seed: str = ""
    session: int = 0
    running: bool = False
    time: float = 0.0
    # The working time of the sessions that have ended.
    elapsed: float = 0.0
    # How much of the scenario's timeline has passed.
    cursor: int = 0
    pending: list[Pending] = []
    # Mail since the start; its numbers go on from the base mail's.
    messages: list[Message] = []
    numbers: dict[str, int] = {}
    moved: dict[int, str] = {}
    flags: dict[int, list[str]] = {}
    # Pages since the start, by page id: the stimulus, and the page if a script made it.
    pages: dict[str, tuple[str, dict[str, Any] | None]] = {}
    notices: list[str] = []
    delivered: dict[str, LogPoint] = {}
    opened: dict[str, LogPoint] = {}
    # The highest number used so far after each id prefix, and each rule's firings.
    counts: dict[str, int] = {}
    positions: dict[str, list[int]] = {}
    # The truth's changes as each session ended.
    ended: list[dict[str, Record | None]] = []
    # Set while the assistant is out. It ends with the session at the latest.
    outage: Outage | None = None
    # When in this session it was last said to work, and the length of all outages that are over.
    assistant_back: float = 0.0
    time_out: float = 0.0
    # For each stimulus that an earlier session left over, the session in which it came.
    carried: dict[str, int] = {}


def first_state(scenario: ScenarioData) -> State:
    folders: dict[str, list[int]] = {name: [] for name in FOLDERS}
    for message in scenario.base_mail:
        folders[message.folder].append(message.number)
    return State(scenario.truth.fork(), scenario.known.fork(), folders)


def has_arrived(scenario: ScenarioData, state: State, stimulus: str) -> bool:
    return stimulus in state.delivered or scenario.stimuli[stimulus].at is None


def fork(state: State) -> State:
    """A copy that events can be applied to. What they never change in place is shared."""
    copy = msgspec.structs.replace(state, truth=state.truth.fork(), known=state.known.fork())
    for name in State.__struct_fields__:
        if isinstance(value := getattr(state, name), list | dict):
            setattr(copy, name, value.copy())
    copy.folders = {name: numbers.copy() for name, numbers in state.folders.items()}
    return copy


def to_snapshot(state: State) -> bytes:
    def plain(value: Record | Records) -> Any:
        return value.changes if isinstance(value, Records) else vars(value)

    parts = msgspec.structs.asdict(state)
    # Left out while unused, so that a log from before them replays to the snapshots it has.
    for name in ("outage", "assistant_back", "time_out", "carried"):
        if not parts[name]:
            del parts[name]
    return msgspec.json.encode(parts, enc_hook=plain)


def from_snapshot(scenario: ScenarioData, snapshot: bytes) -> State:
    def build(cls: type, value: Any) -> Any:
        if cls is Records:
            return Records((), {}).fork({id: v and Record(v) for id, v in value.items()})
        return value and Record(value)

    state = msgspec.json.decode(snapshot, type=State, dec_hook=build)
    state.truth = scenario.truth.fork(state.truth.changes)
    state.known = scenario.known.fork(state.known.changes)
    return state
