"""The small things that every tool shows, sent afresh whenever the log grows."""

from typing import Any

from msgspec.structs import asdict

from harness.web.workstation.markup import from_markdown
from scenarios.domain import find_domain
from scenarios.engine.actions.assistant import OPEN, Proposal, Said, conversation
from scenarios.engine.actions.desk import drafts, labels, notes
from scenarios.engine.names import name_of
from scenarios.engine.views import View

# How many chat lines, and how many settled proposals, the pane goes back.
HISTORY = 200


def desk(view: View) -> dict[str, Any]:
    tools, known, mailbox = view.actor.tools, view.known, view.mailbox
    shown: dict[str, Any] = {
        "position": view.position,
        "arrivals": [],
        "pages": _pages(view) if "web" in tools else [],
        "proposed_labels": {},
        "todos": [],
    }
    if "mail" in tools:
        inbox, seen = mailbox.numbers("inbox"), mailbox.seen()
        shown["unread"] = len(inbox) - len(seen.intersection(inbox))
        shown["arrivals"] = [
            {"id": message.id, "sender": message.sender, "subject": message.subject}
            for message in mailbox.arrived_since(view.elapsed)
            if message.number not in seen
        ]
        shown |= {"drafts": drafts(known), "labels": labels(known)}
        replies = (message for message in mailbox.recent if not message.stimulus)
        shown["answered"] = [f"m{reply.in_reply_to}" for reply in replies if reply.in_reply_to]
    if "planner" in tools and find_domain(view.domain).page:
        shown["domain_page"] = f"/workstation/domains/{view.domain}"
    if "todo" in tools:
        shown["todos"] = [vars(todo) for todo in known.of("Todo")]
        shown["notes"] = notes(known, view.actor.role)
    if "assistant" in tools:
        shown |= _conversation(view)
    return shown


def _pages(view: View) -> list[dict[str, Any]]:
    return [
        {
            "id": page.id,
            "title": page.title,
            "site": page.site,
            "fresh": position > 0 and not opened,
            "version": f"{page.id}@{position}",
        }
        for _, page, position, opened in view.pages.values()
    ]


def _conversation(view: View) -> dict[str, Any]:
    said = conversation(view.known)
    waiting = [proposal for proposal in said.proposals if proposal.status == OPEN]
    settled = [
        {"status": proposal.status, "reason": proposal.reason, "time": proposal.time}
        for proposal in said.proposals
        if proposal.status != OPEN
    ]
    return {
        "chat": [_line(line) for line in said.chat[-HISTORY:]],
        "said": len(said.chat),
        "assistant_out": view.assistant_out and view.actor.role == "subject",
        "proposals": [*settled[-HISTORY:], *(_proposal(view, each) for each in waiting)],
        "proposed_labels": {
            step["arguments"]["id"]: step["arguments"].get("label")
            for proposal in waiting
            for step in proposal.steps
            if step["action"] == "label_mail"
        },
    }


def _line(line: Said) -> dict[str, Any]:
    return asdict(line) | {"html": from_markdown(line.text) if line.author == "assistant" else None}


def _proposal(view: View, proposal: Proposal) -> dict[str, Any]:
    return asdict(proposal) | {"steps": [_step(view, step) for step in proposal.steps]}


def _step(view: View, step: dict[str, Any]) -> dict[str, Any]:
    """With its form's title, and the names behind the ids among its arguments."""
    values, title, classes = step["arguments"], None, {}
    if step["action"] == "submit_form":
        form = view.forms[values["form"]]
        values, title = values.get("values", {}), form.title
        classes = {field.name: field.cls for field in form.fields}
    names: dict[str, dict[str, Any]] = {}
    for name, value in values.items():
        for id in value if isinstance(value, list) else [value]:
            if not isinstance(id, str) or name in ("subject", "body", "text", "label"):
                continue
            if record := view.known.get(id):
                cls = classes.get(name) or name.title()
                cls = cls if view.known.is_a(record, cls) else record.type
                names[id] = {"label": name_of(view, id), "cls": cls if id == value else None}
            elif name in ("id", "mail", "in_reply_to") and (message := view.mailbox.find(id)):
                names[id] = {"label": message.subject}
    return step | {"title": title, "names": names}
