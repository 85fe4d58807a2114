"""WorkBench's calls as our actions. They are written as Python, which is parsed and never run.

A call that fails there changes nothing and makes no step. Its tools store any text at all, and
our records do not: a run that leaves such a value standing ends by giving up.
"""

import ast
import re
from collections.abc import Iterable
from typing import Any

from scenarios.domain import parse_action
from scenarios.engine.actor import SUBJECT
from scenarios.engine.refusals import Refused
from scenarios.engine.run import Run
from scenarios.format.fields import field_value
from scenarios.format.models import FormField
from scenarios.format.recordings import RecordedStep
from scenarios.format.scenario import Scenario

# For each of its tools that changes something: what it does, and to which class or with which form.
TOOLS = {
    "calendar.create_event": ("add", "Event"),
    "calendar.update_event": ("change", "Event"),
    "calendar.delete_event": ("delete", "Event"),
    "customer_relationship_manager.add_customer": ("add", "Customer"),
    "customer_relationship_manager.update_customer": ("change", "Customer"),
    "customer_relationship_manager.delete_customer": ("delete", "Customer"),
    "project_management.create_task": ("add", "ProjectTask"),
    "project_management.update_task": ("change", "ProjectTask"),
    "project_management.delete_task": ("delete", "ProjectTask"),
    "analytics.create_plot": ("add", "Chart"),
    "email.delete_email": ("delete", "Email"),
    "email.send_email": ("submit", "send-email"),
    "email.reply_email": ("submit", "reply"),
    "email.forward_email": ("submit", "forward"),
}
IDS = {
    "Event": "event_id",
    "Customer": "customer_id",
    "ProjectTask": "task_id",
    "Email": "email_id",
}
# Its names for the fields of our forms.
FORM_FIELDS = {"to": "recipient", "email": "email_id"}
Arguments = dict[str, str]


def failure(reason: str) -> RecordedStep:
    record = {"type": "Failure", "values": {"text": reason[:500]}}
    return RecordedStep("add_record", record, advised=False)


class Replay:
    """One task's calls, taken on a fresh office. `steps` are those that changed something."""

    def __init__(self, office: Scenario, calls: Iterable[str]):
        self.office, self.run = office, Run(office)
        self.steps: list[RecordedStep] = []
        # By class, our id for each of its ids. None while the record could not be added.
        self._ids: dict[str, dict[str, str | None]] = {}
        # What it has stored and we have not, by class and id. A later call may put that right.
        self._unstored: dict[tuple[str, str], Arguments] = {}
        self.run.start_session()
        for name, given in filter(None, map(_parsed, calls)):
            if name in TOOLS:
                verb, target = TOOLS[name]
                getattr(self, f"_{verb}")(target, given)
        for values in filter(None, self._unstored.values()):
            step = failure(f"The records cannot hold {values}.")
            self._take(step.action, step.arguments, advised=False)

    def _add(self, cls: str, given: Arguments) -> None:
        fields = self._fields(cls)
        needed = (name for name, field in fields.items() if field.required)
        # Only a new customer's choices are left unchecked.
        if cls != "Customer" and not _chosen(given, fields):
            return
        if given.keys() <= fields.keys() and all(map(given.get, needed)):
            self._store(cls, self._new_id(cls), given)

    def _change(self, cls: str, given: Arguments) -> None:
        id, fields = given.get(IDS[cls], ""), self._fields(cls)
        if given.keys() != {IDS[cls], "field", "new_value"} or not all(given.values()):
            return
        name, value = given["field"], given["new_value"]
        if id not in self._ids_of(cls) or not _chosen({name: value}, fields):
            return
        if name in fields:
            self._store(cls, id, {name: value})
        elif (name, value) != (IDS[cls], id) and (cls == "Event" or name == IDS[cls]):
            # An id can be overwritten, and the calendar makes a column for any name.
            self._unstored[cls, "columns"] = {name: value}

    def _delete(self, cls: str, given: Arguments) -> None:
        if given.keys() == {IDS[cls]} and (id := given[IDS[cls]]) in self._ids_of(cls):
            self._unstored.pop((cls, id), None)
            if ours := self._ids[cls].pop(id):
                self._take("delete_record", {"id": ours})

    def _submit(self, form: str, given: Arguments) -> None:
        fields = {FORM_FIELDS.get(f.name, f.name): f for f in self.office.forms[form].fields}
        mails, to = self._ids_of("Email"), given.get("recipient", "@.")
        if given.keys() != fields.keys() or not all(given.values()) or not {"@", "."} <= set(to):
            return
        values: dict[str, Any] = {fields[name].name: text for name, text in given.items()}
        if "email" in values:
            if values["email"] not in mails:
                return
            values["email"] = mails[values["email"]]
        id = self._new_id("Email")
        if all(_holds(fields[name], text) for name, text in given.items()):
            mails[id] = self._take("submit_form", {"form": form, "values": values})
        if not mails[id]:
            self._unstored["Email", id] = given

    def _store(self, cls: str, id: str, given: Arguments) -> None:
        fields, values = self._fields(cls), self._unstored.get((cls, id), {}) | given
        odd = {name: text for name, text in values.items() if not _holds(fields[name], text)}
        if ours := self._ids[cls][id]:
            if not given.keys() & odd:
                self._take("change_record", {"id": ours, "values": given})
            self._unstored[cls, id] = odd
        elif odd:
            self._unstored[cls, id] = values
        else:
            self._ids[cls][id] = self._take("add_record", {"type": cls, "values": values})
            self._unstored.pop((cls, id), None)

    def _take(self, action: str, arguments: dict[str, Any], advised: bool = True) -> str | None:
        """The id of what the step made or changed, or None if it was refused."""
        try:
            done = self.run.act(SUBJECT, parse_action(self.office, action, arguments), 0)
        except Refused:
            return None
        self.steps.append(RecordedStep(action, arguments, advised))
        return str(done.id)

    def _fields(self, cls: str) -> dict[str, FormField]:
        return {field.name: field for field in self.office.tables[cls].fields}

    def _ids_of(self, cls: str) -> dict[str, str | None]:
        if cls not in self._ids:
            ids = (record.id for record in self.office.known.of(cls))
            self._ids[cls] = {id.rpartition("-")[2].zfill(8): id for id in ids}
        return self._ids[cls]

    def _new_id(self, cls: str) -> str:
        """One more than the highest that stands. It does not pad a new mail's with zeros."""
        ids = self._ids_of(cls)
        id = str(max(map(int, ids), default=0) + 1).zfill(0 if cls == "Email" else 8)
        ids[id] = None
        return id


def _chosen(values: Arguments, fields: dict[str, FormField]) -> bool:
    """Whether each value is one of its field's choices, if that has any."""
    choices = {name: field.choices for name, field in fields.items() if field.choices}
    return all(text in choices[name] for name, text in values.items() if name in choices)


def _holds(field: FormField, text: str) -> bool:
    """Whether the field holds this very text, in the spelling of WorkBench's own tables."""
    try:
        value = field_value(field, text)
    except ValueError:
        return False
    if value is None:
        # Its check tells an empty text from none at all, but notes start empty.
        return (field.name, text) == ("notes", "")
    return text == (
        re.sub("T(.*)", r" \1:00", str(value)) if field.type == "datetime" else str(value)
    )


def _parsed(call: str) -> tuple[str, Arguments] | None:
    try:
        node = ast.parse(call.replace("\n", "\\n").strip(), mode="eval").body
        if not isinstance(node, ast.Call) or node.args:
            return None
        given = {
            each.arg: str(each.value.value)
            for each in node.keywords
            if each.arg and isinstance(each.value, ast.Constant)
        }
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    # Its tools take a team member's address in any case.
    address = "new_value" if given.get("field") == "assigned_to_email" else "assigned_to_email"
    given |= {name: text.lower() for name, text in given.items() if name == address}
    name = "".join(call.partition("(")[0].split()).removesuffix(".func")
    return (name, given) if len(given) == len(node.keywords) else None
