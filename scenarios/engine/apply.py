"""The second pure step: from an event to the next state. Replay is this alone."""

from bisect import insort
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any

from scenarios.engine.events import Event
from scenarios.engine.message import Message, received
from scenarios.engine.state import REOPENED, LogPoint, Outage, Pending, State
from scenarios.engine.views import Mailbox
from scenarios.format.data import ScenarioData
from scenarios.format.models import Content


def apply(scenario: ScenarioData, state: State, event: Event) -> None:
    """Change `state` in place."""
    state.position = event.position
    state.time = event.time
    step = _STEPS.get(event.kind)
    if step:
        step(scenario, state, event)
    if not state.running:
        state.time = 0.0


def _mark(state: State, event: Event) -> LogPoint:
    return LogPoint(round(state.elapsed + event.time, 4), event.position)


def _count(state: State, id: str) -> None:
    prefix, _, number = id.rpartition("-")
    if number.isdecimal() and len(number) < 10 and int(number) > state.counts.get(prefix, 0):
        state.counts[prefix] = int(number)


def _know(state: State, facts: Iterable[Any]) -> None:
    state.known.apply(facts)
    for id, name, _ in facts:
        if name == "type":
            _count(state, id)


def _make_true(state: State, facts: Iterable[Any], position: int) -> None:
    state.truth.apply(facts)
    for id in dict.fromkeys(fact[0] for fact in facts):
        # A new list, since forks of the state share the old one.
        state.positions[id] = [*state.positions.get(id, ()), position]


def _file(state: State, message: Message) -> None:
    state.messages.append(message)
    state.folders[message.folder].append(message.number)


def _session_started(scenario: ScenarioData, state: State, event: Event) -> None:
    state.session = event.session
    state.seed = event.data["seed"]
    state.running = True
    if event.data.get("again"):
        state.elapsed = round(state.elapsed - event.time, 4)
        state.ended.pop()
        state.counts[REOPENED] = state.counts.get(REOPENED, 0) + 1


def _session_ended(scenario: ScenarioData, state: State, event: Event) -> None:
    _end_outage(state, event.time)
    state.assistant_back = 0.0
    state.running = False
    state.elapsed = round(state.elapsed + event.time, 4)
    state.ended.append(dict(state.truth.changes))
    if event.data.get("drops"):
        state.cursor = sum(moment.session <= event.session for moment in scenario.timeline)


def _outage(scenario: ScenarioData, state: State, event: Event) -> None:
    if reason := event.data["reason"]:
        since = max(event.data.get("since", event.time), state.assistant_back)
        state.outage = Outage(reason, state.outage.since if state.outage else since, event.actor)
    else:
        _end_outage(state, event.time)


def _end_outage(state: State, time: float) -> None:
    if state.outage:
        state.time_out = round(state.time_out + time - state.outage.since, 4)
    state.outage, state.assistant_back = None, time


def _delivered(scenario: ScenarioData, state: State, event: Event) -> None:
    id = event.data["stimulus"]
    scripted = None
    content: Content
    if event.cause == "timed":
        state.cursor += 1
        content = scenario.stimuli[id]
        if event.data.get("carried"):
            state.carried[id] = event.session
    else:
        scripted = state.pending.pop(0).content
        content = Content.model_validate(scripted)
    state.delivered[id] = _mark(state, event)
    if content.mail:
        mailbox, reply_to = Mailbox(scenario, state), content.mail.in_reply_to
        parent = mailbox.brought_by(reply_to) or mailbox.find(reply_to) if reply_to else None
        number = state.numbers[id] = len(mailbox) + 1
        date = scenario.date(event.session, event.time)
        _file(state, received(content.mail, number, id, date, scenario.about.address, parent))
    elif content.page:
        state.pages[content.page.id] = (id, scripted and scripted["page"])
    elif content.assistant is not None:
        state.notices.append(content.assistant)
    if facts := content.shows + content.facts + scenario.asked_only.get(id, ()):
        _make_true(state, facts, event.position)
        _know(state, content.shows)


def _deadline(scenario: ScenarioData, state: State, event: Event) -> None:
    state.cursor += 1


def _scheduled(scenario: ScenarioData, state: State, event: Event) -> None:
    pending = Pending(event.data["due"], event.data["stimulus"], event.data["content"])
    insort(state.pending, pending, key=attrgetter("due"))
    _count(state, pending.stimulus)
    # A record that the reply will make has its id already.
    for id, name, _ in (*pending.content.get("shows", ()), *pending.content.get("facts", ())):
        if name == "type":
            _count(state, id)


def _worded(scenario: ScenarioData, state: State, event: Event) -> None:
    if content := event.data.get("content"):
        id = event.data["stimulus"]
        state.pending = [
            Pending(p.due, id, content) if p.stimulus == id else p for p in state.pending
        ]


def _changed(scenario: ScenarioData, state: State, event: Event) -> None:
    _make_true(state, event.data["facts"], event.position)
    _know(state, event.data["facts"])


def _entered(scenario: ScenarioData, state: State, event: Event) -> None:
    _know(state, event.data["facts"])


def _mail_sent(scenario: ScenarioData, state: State, event: Event) -> None:
    data, mailbox = event.data, Mailbox(scenario, state)
    number = len(mailbox) + 1
    parent = mailbox[data["in_reply_to"]] if data.get("in_reply_to") else None
    message = Message(
        number=number,
        thread=parent.thread if parent else number,
        sender=scenario.about.address,
        to=tuple(data["to"]),
        subject=data["subject"],
        body=data["body"],
        date=scenario.date(event.session, event.time),
        cc=tuple(data.get("cc", ())),
        html=data.get("html"),
        attachments=tuple(data.get("attachments", ())),
        in_reply_to=parent.number if parent else None,
        folder="sent",
        session=event.session,
        working_time=round(state.elapsed + event.time, 4),
    )
    _file(state, message)
    state.positions[f"sent-{number}"] = [event.position]


def _opened(scenario: ScenarioData, state: State, event: Event) -> None:
    state.opened[event.data["stimulus"]] = _mark(state, event)


def _marked(scenario: ScenarioData, state: State, event: Event) -> None:
    number, mailbox = event.data["message"], Mailbox(scenario, state)
    if "flags" in event.data:
        state.flags[number] = event.data["flags"]
    if "folder" in event.data:
        state.folders[mailbox.folder(mailbox[number])].remove(number)
        insort(state.folders[event.data["folder"]], number)
        state.moved[number] = event.data["folder"]


_STEPS: dict[str, Callable[[ScenarioData, State, Event], None]] = {
    "session_started": _session_started,
    "session_ended": _session_ended,
    "delivered": _delivered,
    "deadline": _deadline,
    "scheduled": _scheduled,
    "worded": _worded,
    "changed": _changed,
    "entered": _entered,
    "mail_sent": _mail_sent,
    "opened": _opened,
    "marked": _marked,
    "outage": _outage,
}
