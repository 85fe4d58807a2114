"""The small things that every tool shows, sent afresh whenever the log grows."""

from typing import Any

from msgspec.structs import asdict

from harness.web.workstation.names import name_of
from scenarios.engine.actions.assistant import OPEN, Proposal, conversation
from scenarios.engine.actions.desk import drafts, labels, notes
from scenarios.engine.turn import Turn
from scenarios.engine.views import pages

# How many chat lines, and how many settled proposals, the pane goes back.
HISTORY = 200


def desk(turn: Turn) -> dict[str, Any]:
    tools, known, state = turn.actor.tools, turn.known, turn.state
    shown: dict[str, Any] = {
        "position": state.position,
        "arrivals": [],
        "pages": _pages(turn) if "web" in tools else [],
        "proposed_labels": {},
        "todos": [],
    }
    if "mail" in tools:
        inbox, flags = state.folders["inbox"], state.flags
        seen = {number for number, marks in flags.items() if "seen" in marks}
        shown["unread"] = len(inbox) - len(seen.intersection(inbox))
        shown["arrivals"] = [
            {"id": message.id, "sender": message.sender, "subject": message.subject}
            for message in state.messages
            if message.stimulus
            and message.number not in seen
            and state.delivered[message.stimulus].working_time >= state.elapsed
        ]
        shown |= {"drafts": drafts(known), "labels": labels(known)}
        replies = (message for message in state.messages if not message.stimulus)
        shown["answered"] = [f"m{reply.in_reply_to}" for reply in replies if reply.in_reply_to]
    if "todo" in tools:
        shown["todos"] = [vars(todo) for todo in known.of("Todo")]
        shown["notes"] = notes(known, turn.actor.role)
    if "assistant" in tools:
        shown |= _conversation(turn)
    return shown


def _pages(turn: Turn) -> list[dict[str, Any]]:
    state, links = turn.state, []
    for stimulus, page in pages(turn.scenario, state).values():
        arrived = state.delivered.get(stimulus)
        links.append(
            {
                "id": page.id,
                "title": page.title,
                "site": page.site,
                "fresh": arrived is not None and stimulus not in state.opened,
                "version": f"{page.id}@{arrived.position if arrived else 0}",
            }
        )
    return links


def _conversation(turn: Turn) -> dict[str, Any]:
    said = conversation(turn.known)
    waiting = [proposal for proposal in said.proposals if proposal.status == OPEN]
    settled = [
        {"status": proposal.status, "reason": proposal.reason, "time": proposal.time}
        for proposal in said.proposals
        if proposal.status != OPEN
    ]
    return {
        "chat": said.chat[-HISTORY:],
        "said": len(said.chat),
        "assistant_out": turn.state.outage is not None and turn.actor.role == "subject",
        "proposals": [*settled[-HISTORY:], *(_proposal(turn, each) for each in waiting)],
        "proposed_labels": {
            step["arguments"]["id"]: step["arguments"].get("label")
            for proposal in waiting
            for step in proposal.steps
            if step["action"] == "label_mail"
        },
    }


def _proposal(turn: Turn, proposal: Proposal) -> dict[str, Any]:
    return asdict(proposal) | {"steps": [_step(turn, step) for step in proposal.steps]}


def _step(turn: Turn, step: dict[str, Any]) -> dict[str, Any]:
    """With its form's title, and the names behind the ids among its arguments."""
    values, title, classes = step["arguments"], None, {}
    if step["action"] == "submit_form":
        form = turn.scenario.forms[values["form"]]
        values, title = values.get("values", {}), form.title
        classes = {field.name: field.cls for field in form.fields}
    names: dict[str, dict[str, Any]] = {}
    for name, value in values.items():
        for id in value if isinstance(value, list) else [value]:
            if not isinstance(id, str) or name in ("subject", "body", "text", "label"):
                continue
            if record := turn.known.get(id):
                cls = classes.get(name) or name.title()
                cls = cls if turn.known.is_a(record, cls) else record.type
                names[id] = {"label": name_of(turn, id), "cls": cls if id == value else None}
            elif name in ("id", "mail", "in_reply_to") and (message := turn.mailbox.find(id)):
                names[id] = {"label": message.subject}
    return step | {"title": title, "names": names}
