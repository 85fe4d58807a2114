"""The small things that every tool shows, sent afresh whenever the log grows."""

from typing import Any

from msgspec.json import decode
from msgspec.structs import asdict

from harness.web.workstation.markup import from_markdown
from harness.web.workstation.proposals import card, described
from scenarios.domain import find_domain
from scenarios.engine.actions.assistant import OPEN, Said, conversation
from scenarios.engine.actions.desk import drafts, labels, notes
from scenarios.engine.actions.tables import UNDO, describe_table
from scenarios.engine.decide import CHANGE
from scenarios.engine.views import View
from scenarios.training import progress

# How many chat lines, and how many settled proposals, the pane goes back.
HISTORY = 200
# And how many of the assistant's own changes.
CHANGES = 50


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
    if "web" in tools and view.tables:
        shown["tables"] = [describe_table(view, table) for table in view.tables.values()]
        shown |= {"undoable": bool(known.of(UNDO)), "today": view.date[:10]}
        shown |= {"request": view.request, "only_tables": not view.has_pages}
    if view.lessons:
        shown["lessons"] = [lesson._asdict() for lesson in progress(view)]
    if "todo" in tools:
        shown["todos"] = [vars(todo) for todo in known.of("Todo")]
        shown["notes"] = notes(known, view.actor.role)
    if "assistant" in tools:
        shown |= _conversation(view)
    return shown


def _pages(view: View) -> list[dict[str, Any]]:
    return [
        {
            "id": id,
            "title": shown.page.title,
            "site": shown.page.site,
            "fresh": shown.position > 0 and not shown.opened,
            "version": f"{id}@{shown.position}",
        }
        for id, shown in view.pages.items()
    ]


def _conversation(view: View) -> dict[str, Any]:
    said = conversation(view.known)
    waiting = [proposal for proposal in said.proposals if proposal.status == OPEN]
    settled = [
        {"status": proposal.status, "reason": proposal.reason, "time": proposal.time}
        for proposal in said.proposals
        if proposal.status != OPEN
    ]
    arrived = {message.id for message in view.mailbox.arrived_since(view.elapsed)}
    made = list(enumerate(view.known.of(CHANGE), 1))[-CHANGES:]
    changes = [
        {
            "status": "done",
            "number": n,
            "time": each.time,
            "step": described(view, decode(each.step)),
        }
        for n, each in made
    ]
    return {
        "chat": [_line(line) for line in said.chat[-HISTORY:]],
        "said": len(said.chat),
        "assistant_out": view.assistant_out and view.actor.role == "subject",
        "proposals": [
            *settled[-HISTORY:],
            *changes,
            *(card(view, each, arrived) for each in waiting),
        ],
        "proposed_labels": {
            step["arguments"]["id"]: step["arguments"].get("label")
            for proposal in waiting
            for step in proposal.steps
            if step["action"] == "label_mail"
        },
    }


def _line(line: Said) -> dict[str, Any]:
    return asdict(line) | {"html": from_markdown(line.text) if line.author == "assistant" else None}
