"""From a state to the outputs that are scored."""

from ontology.records import Record
from scenarios.engine.message import Message
from scenarios.engine.state import State
from scenarios.engine.views import Mailbox
from scenarios.format.data import ScenarioData
from scoring.outputs import Delivery, Outputs


def outputs_of(
    scenario: ScenarioData, state: State, withheld: frozenset[str] = frozenset()
) -> Outputs:
    """A session that is still running counts as it stands."""
    mailbox = Mailbox(scenario, state)
    sent = [
        _sent_record(m, _answered(scenario, m, mailbox))
        for m in state.messages
        if m.stimulus is None
    ]
    ends = [*state.ended, state.truth.changes] if state.running else state.ended
    sessions = tuple(
        changes | {mail.id: mail for mail in sent if mail.session <= session}
        for session, changes in enumerate(ends, 1)
    )
    deliveries = {}
    for id in state.delivered | state.opened:
        arrived, opened = state.delivered.get(id), state.opened.get(id)
        deliveries[id] = Delivery(
            arrived.working_time if arrived else 0.0,
            opened.working_time if opened else None,
            tuple(mark.position for mark in (arrived, opened) if mark),
            state.carried.get(id),
        )
    positions = {id: tuple(found) for id, found in state.positions.items()}
    time_out = state.time_out + (state.time - state.outage.since if state.outage else 0)
    worked = state.elapsed + state.time
    return Outputs(scenario.hash, sessions, deliveries, positions, withheld, worked, time_out)


def _answered(scenario: ScenarioData, message: Message, mailbox: Mailbox) -> str | None:
    """The stimulus that a mail follows in its thread, past own mail and scripted replies."""
    while message.in_reply_to:
        message = mailbox[message.in_reply_to]
        if message.stimulus in scenario.stimuli:
            break
    return message.stimulus


def _sent_record(message: Message, in_reply_to: str | None) -> Record:
    return Record(
        {
            "id": f"sent-{message.number}",
            "type": "SentMail",
            "to": message.to,
            "cc": message.cc,
            "subject": message.subject,
            "body": message.body,
            "html": message.html,
            "in_reply_to": in_reply_to,
            "session": message.session,
            "time": message.working_time,
        }
    )
