"""A subject's work step by step, and their workspace as it stood after any step."""

from collections.abc import Iterator
from itertools import islice
from math import inf
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from harness.study.chores import RESTART
from harness.study.events import (
    Announced,
    Incident,
    SessionChanged,
    SessionSplit,
    SessionStarted,
    StatusChanged,
)
from harness.study.folder import Study
from harness.study.state import StudyRun
from scenarios.domain import PageSummary, find_domain
from scenarios.engine.actions.assistant import Conversation, conversation
from scenarios.engine.actions.mail import ListMail, MailSummary, MailText, ReadMail
from scenarios.engine.actions.web import ListPages, PageLink, PageText, ViewPage
from scenarios.engine.actor import SUBJECT
from scenarios.engine.events import Event
from scenarios.engine.names import name_of
from scenarios.engine.refusals import NotFound
from scenarios.engine.run import Run
from scenarios.engine.views import View, pages

# The other kinds of event follow from one of these.
LEADING = ("session_started", "session_ended", "acted", "refused", "delivered", "deadline")
# What says what an action was about, if it names no id, form or record. The best comes first.
TELLING = ("task", "query", "subject", "text", "reason", "reply")
TYPED = ("value", "text", "query", "subject", "body", "reason", "comment", "looking_at")
CHANGES = {
    "extend_session": "The session was extended",
    "skip_ahead": "The clock skipped ahead",
    "paused": "The session was paused",
    "running": "The session went on",
}
STATUSES = {
    "active": "The subject was reinstated",
    "dropout": "The subject left",
    "excluded": "The subject was excluded",
}
ON_RECORDS = (
    *("search_records", "view_record", "add_record"),
    *("change_record", "delete_record", "undo_change"),
)
LISTED_MAIL = 200


class TimelineStep(Struct, frozen=True):
    # Of the last event that the step led to.
    position: int
    session: int
    time: float
    actor: str
    kind: str
    text: str
    details: dict[str, Any]
    # The tool that the subject had last used, and the message and page last before them.
    tool: str | None = None
    mail: str | None = None
    page: str | None = None
    # What people call the records that the details give by id.
    names: dict[str, str] = {}


class ChangedRecord(Struct, frozen=True):
    table: str
    id: str
    # Added, changed or deleted.
    change: str
    # The label, the first value and the present one of each field that differs.
    fields: list[tuple[str, Any, Any]]


class Moment(Struct, frozen=True):
    """A part is null if the subject lacks its tool."""

    date: str
    folders: dict[str, list[MailSummary]] | None
    message: MailText | None
    pages: list[PageLink] | None
    page: PageText | None
    records: list[ChangedRecord] | None
    planner: PageSummary | None
    todos: list[dict[str, Any]] | None
    conversation: Conversation | None


def steps(study: Study, of: StudyRun) -> list[TimelineStep]:
    run, found = Run(study.scenario_of(of)), list[TimelineStep]()
    told, assisted = _from_staff(study, of), study.condition_of(of).assistant is not None
    for event in study.events(of):
        while told and told[0][0] <= event.wall_time and found:
            _, words, time = told.pop(0)
            # An outage may have stopped the clock meanwhile.
            latest = event.time if event.session == found[-1].session else inf
            found.append(_staff_step(found[-1], words, min(time, latest)))
        run.replay([event])
        if event.kind in LEADING and (assisted or not _for_assistant(run, event)):
            found.append(_step(run, event, found[-1] if found else None))
        elif found:
            wrote = event.kind == "mail_sent" and event.actor == "subject"
            mail = run.state.messages[-1].id if wrote else found[-1].mail
            found[-1] = replace(found[-1], position=event.position, mail=mail)
    last = found[-1:] if of.sessions and of.sessions[-1].status != "ended" else []
    return found + [_staff_step(step, *each[1:]) for step in last for each in told]


def _from_staff(study: Study, run: StudyRun) -> list[tuple[float, str, float]]:
    """What staff did in its sessions: the wall time, the words and the clock's time."""
    found, id = list[tuple[float, str, float]](), None
    # The clock's last known reading and, if it has gone on since, the wall time of that.
    reading, since = 0.0, inf
    for event in list(study.state.events):
        theirs = run.subject in study.state.concerned(event)
        now = reading + max(0, event.wall_time - since)
        match event:
            case SessionStarted() if run.subject in event.subjects:
                id = event.position if event.period == run.period else None
                reading, since = 0, event.wall_time
            case SessionSplit() if theirs and id:
                id = event.position
            case Announced() if theirs and id and event.note:
                found.append((event.wall_time, f"Announcement: {event.note}", now))
            case Incident() if theirs and id and event.cause == RESTART:
                # The wall clock went on meanwhile, so it goes with the step before.
                found.append((event.wall_time, "The server was down, and the clock stood", 0))
            case StatusChanged() if theirs and id:
                found.append((event.wall_time, STATUSES[event.status], now))
            case SessionChanged() if event.session == id:
                reading, since = event.time, event.wall_time if event.status == "running" else inf
                words = CHANGES.get(event.cause) or CHANGES.get(event.status)
                # A clock that has yet to start, as for a questionnaire, has not been paused.
                if words and (event.time or event.cause in CHANGES):
                    found.append((event.wall_time, words, event.time))
    return found


def _staff_step(last: TimelineStep, words: str, time: float) -> TimelineStep:
    when = round(max(time, last.time), 4)
    return replace(last, time=when, actor="staff", kind="staff", text=words, details={}, names={})


def view_at(study: Study, of: StudyRun, position: int) -> View:
    run = Run(study.scenario_of(of))
    run.replay(islice(study.events(of), position))
    if run.state.position < position:
        raise NotFound(f"{of.log}'s log ends at position {run.state.position}")
    return run.view(study.actor(of, "subject"))


def moment(view: View, mail: str | None, page: str | None) -> Moment:
    """Drawn by the subject's own actions, so it holds what they could see and no more."""
    tools, planner = view.actor.tools, find_domain(view.domain).page
    lists = (
        ListMail(folder=name, limit=LISTED_MAIL) for name in ("inbox", "sent", "archive", "trash")
    )
    has_mail = "mail" in tools and mail and view.mailbox.find(mail)
    has_page = "web" in tools and page in view.pages
    return Moment(
        date=view.date,
        folders={e.folder: e.read(view).items for e in lists} if "mail" in tools else None,
        message=ReadMail(id=mail).read(view) if mail and has_mail else None,
        pages=ListPages().read(view).items if "web" in tools and view.has_pages else None,
        records=list(_changed(view)) if "web" in tools and view.tables else None,
        page=ViewPage(id=page).read(view) if page and has_page else None,
        planner=planner().summary(view) if planner and "planner" in tools else None,
        todos=[vars(todo) for todo in view.known.of("Todo")] if "todo" in tools else None,
        conversation=conversation(view.known) if "assistant" in tools else None,
    )


def _changed(view: View) -> Iterator[ChangedRecord]:
    first = {record.id: record for record in view.known.base()}
    for id, now in view.known.changes.items():
        was = first.get(id)
        if (record := now or was) and (table := view.tables.get(record.type)):
            values = (
                (f.label or f.name, was and was.get(f.name), now and now.get(f.name))
                for f in table.fields
            )
            if fields := [each for each in values if each[1] != each[2]]:
                change = "changed" if was and now else "added" if now else "deleted"
                yield ChangedRecord(table.title or table.cls, id, change, fields)


def _step(run: Run, event: Event, last: TimelineStep | None) -> TimelineStep:
    kind = "screen" if event.cause == "track" else event.kind
    tool, mail, page = (last.tool, last.mail, last.page) if last else (None, None, None)
    if kind == "acted" and event.actor == "subject":
        action = run.scenario.actions.get(event.cause)
        tool = "records" if event.cause in ON_RECORDS else (action and action.spec.tool) or tool
        mail = event.data["id"] if event.cause == "read_mail" else mail
        page = event.data["id"] if event.cause == "view_page" else page
    when = event.position, event.session, event.time
    records = _records(run, event.data)
    named = {id: name_of(run.view(SUBJECT), id) for id in records}
    told = kind, _words(run, event, records, named), event.data
    return TimelineStep(*when, event.actor, *told, tool, mail, page, named)


def _records(run: Run, data: dict[str, Any]) -> list[str]:
    """Those that it names. What was typed stays as it is, even if it spells an id."""
    given = [value for key, value in data.items() if key not in TYPED]
    if form := run.scenario.forms.get(data.get("form", "")):
        given = [data.get("values", {}).get(field.name) for field in form.fields if field.cls]
    return [value for value in given if isinstance(value, str) and value in run.state.known]


def _for_assistant(run: Run, event: Event) -> bool:
    found = run.scenario.stimuli.get(event.data["stimulus"]) if event.kind == "delivered" else None
    return found is not None and found.assistant is not None


def _arrival(run: Run, stimulus: str) -> str:
    if message := run.mailbox.brought_by(stimulus):
        return f"Mail arrived: {message.subject}"
    for shown in pages(run.scenario, run.state).values():
        if shown.stimulus == stimulus:
            return f"A page changed: {shown.page.title}"
    return "Something changed in the story, with no mail or page to say so"


def _words(run: Run, event: Event, records: list[str], named: dict[str, str]) -> str:
    known = run.state.known
    data, name = event.data, event.cause.replace("_", " ").capitalize()
    match event.kind:
        case "session_started" | "session_ended":
            return f"The session {event.kind.removeprefix('session_')}"
        case "deadline":
            return f"A deadline passed, set by the scenario's rule “{data['rule']}”"
        case "delivered" if _for_assistant(run, event):
            return "A message went to the assistant alone"
        case "delivered":
            return _arrival(run, data["stimulus"])
        case "refused":
            return f"{name} was refused: {data['reason']}"
    if event.cause == "track":
        seen = (f"{item['what']} {item.get('target', '')}".strip() for item in data["items"])
        return f"On screen: {', '.join(seen)}".replace("_", " ")
    telling = (data.get("id"), data.get("form"), *records, *map(data.get, TELLING))
    target = str(next(filter(None, telling), ""))
    if "mail" in event.cause and "id" in data and (message := run.mailbox.find(target)):
        target = message.subject
    elif event.cause == "view_page":
        target = pages(run.scenario, run.state)[target].page.title
    elif form := run.scenario.forms.get(data.get("form", "")):
        target = ", ".join([form.title, *(named[id] for id in records)])
    elif target in records:
        record = known[target]
        target = record.get("title") or record.get("name") or record.get("text") or target
    return f"{name}: {target[:200]}" if target else name
