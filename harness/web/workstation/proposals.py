"""What an assistant proposes or has done, in words for the subject."""

from typing import Any

from msgspec.structs import asdict

from ontology.records import Record
from scenarios.domain import find_domain
from scenarios.engine.actions.assistant import Proposal
from scenarios.engine.actions.desk import FILING
from scenarios.engine.names import name_of
from scenarios.engine.views import View
from scenarios.format.models import FormField

TITLES = {
    "add_todo": "Add a to-do",
    "confirm_done": "Nothing else is needed",
    "label_mail": "Label a mail",
    "note_fact": "Tell the planner of a change",
}
# Arguments that hold a person's words, which may happen to be some record's id.
WORDS = ("subject", "body", "text", "label", "property")
MAIL = ("id", "mail", "in_reply_to")
MODES = {"add": " (also)", "remove": " (no longer)"}


def card(view: View, proposal: Proposal, arrived: set[str]) -> dict[str, Any]:
    steps = [described(view, step) for step in proposal.steps]
    return asdict(proposal) | {"steps": steps, "rank": _rank(proposal, arrived)}


def _rank(proposal: Proposal, arrived: set[str]) -> int:
    """From 0: news of this session, other work, what older mail calls for, mere filing."""
    actions = {step["action"] for step in proposal.steps}
    if actions <= FILING:
        return 3
    if proposal.mail and proposal.mail not in arrived:
        return 2
    return 0 if "note_fact" in actions else 1


def _label(view: View, record: Record) -> str:
    """Its name, and its id where the subject's tables show that or another has the same name."""
    name = name_of(view, record.id)
    alike = (each for each in view.known.of(record.type) if each.id != record.id)
    twin = any(name in (each.get("title"), each.get("name")) for each in alike)
    with_id = name != record.id and (twin or record.type in view.tables)
    return f"{name} ({record.id})" if with_id else name


def described(view: View, step: dict[str, Any]) -> dict[str, Any]:
    """With a title, its arguments' labels, the names behind its ids, and what it would replace."""
    values, form = step["arguments"], None
    if step["action"] == "submit_form":
        values, form = values.get("values", {}), view.forms.get(values.get("form"))
    title, listed = form.title if form else TITLES.get(step["action"]), None
    fields: dict[str, FormField] = {field.name: field for field in form.fields} if form else {}
    if step["action"] in ("add_record", "change_record"):
        listed = view.known.get(values.get("id", ""))
        if table := view.tables.get(listed.type if listed else values.get("type", "")):
            fields, title = {f.name: f for f in table.fields}, f"Add to {table.title or table.cls}"
        title = f"Change {_label(view, listed)}" if listed else title
        values = values.get("values", {})
    labels = {name: field.label for name, field in fields.items() if field.label}
    names: dict[str, dict[str, Any]] = {}
    target: Record | None = listed
    for name, value in values.items():
        for id in value if isinstance(value, list) else [value]:
            if not isinstance(id, str) or name in WORDS:
                continue
            if record := view.known.get(id):
                target = target or record
                cls = (name in fields and fields[name].cls) or name.title()
                cls = cls if view.known.is_a(record, cls) else record.type
                names[id] = {"label": _label(view, record), "cls": cls if id == value else None}
                if name in ("id", "record", "entry"):
                    labels.setdefault(name, cls)
            elif name in MAIL and (message := view.mailbox.find(id)):
                names[id] = {"label": message.subject}
                labels[name] = "In reply to" if name == "in_reply_to" else "Mail"
    properties, partly = {name: name for name in values}, ""
    if isinstance(changed := values.get("property"), str) and "value" in values:
        properties["value"] = changed
        labels["value"] = find_domain(view.domain).notable.get(changed, changed)
        labels["value"] += (partly := MODES.get(values.get("mode"), ""))
    # What a form's own effects do to its record cannot be told from its fields.
    before = {}
    if target and (form is None or form.action) and step["action"] != "add_record" and not partly:
        before = {name: target.many(properties[name]) for name in values if name != "id"}
    for id in (id for held in before.values() for id in held if id in view.known):
        names.setdefault(id, {"label": name_of(view, id)})
    kinds = {name: {"type": f.type, "choices": f.choices} for name, f in fields.items()}
    shown = {"title": title, "labels": labels, "names": names, "before": before, "fields": kinds}
    return step | shown | ({"record": target.id} if target and target.type in view.tables else {})
