"""WorkBench's calls as our actions. They are written as Python, which is parsed and never run."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping

from scenarios.format.models import RecordTable, TableField
from scenarios.format.recordings import RecordedStep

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
# Its tools store any text at all, and its check tells these apart from all other spellings.
SPELLINGS = {
    "date": r"\d{4}-\d\d-\d\d",
    "datetime": r"\d{4}-\d\d-\d\d \d\d:\d\d:00",
    "integer": r"[1-9]\d*|0",
}
Arguments = dict[str, str]


def record_id(cls: str, given: str) -> str:
    """As the records tool numbers them, so that a new record gets the same number in both."""
    return f"{cls.lower()}-{int(given)}" if re.fullmatch(r"[0-9]{8}", given) else f"no {given}"


def failure(reason: str) -> RecordedStep:
    record = {"type": "Failure", "values": {"text": reason[:500]}}
    return RecordedStep("add_record", record, advised=False)


def steps_of(
    calls: Iterable[str], tables: Mapping[str, RecordTable]
) -> Iterator[tuple[RecordedStep, str | None]]:
    """Each call that could change something, with any value that WorkBench stores and we cannot.

    A call that fails there is left out, or makes a step that fails here.
    """
    for name, given in filter(None, map(_parsed, calls)):
        verb, target = TOOLS.get(name, ("read", ""))
        if verb == "submit":
            values = {"to" if k == "recipient" else k: v for k, v in given.items()}
            if "email_id" in values:
                values["email"] = record_id("Email", values.pop("email_id"))
            yield RecordedStep("submit_form", {"form": target, "values": values}), None
        elif verb == "add":
            fields = {field.name: field for field in tables[target].fields}
            needed = (name for name, field in fields.items() if field.required)
            if given.keys() <= fields.keys() and all(map(given.get, needed)):
                step = RecordedStep("add_record", {"type": target, "values": given})
                yield step, _unstorable(given, fields, verb, target)
        elif verb == "delete" and given.keys() == {IDS[target]}:
            yield RecordedStep("delete_record", {"id": record_id(target, given[IDS[target]])}), None
        elif verb == "change" and given.keys() == {IDS[target], "field", "new_value"}:
            fields = {field.name: field for field in tables[target].fields}
            if all(given.values()):
                values = {given["field"]: given["new_value"]}
                arguments = {"id": record_id(target, given[IDS[target]]), "values": values}
                odd = _unstorable(values, fields, verb, target)
                yield RecordedStep("change_record", arguments), odd


def _unstorable(
    values: Arguments, fields: Mapping[str, TableField], verb: str, cls: str
) -> str | None:
    odd = None
    for name, value in values.items():
        if (field := fields.get(name)) is None:
            # An id can be overwritten, and the calendar makes a column for any name.
            odd = f"{name} {value!r}" if cls == "Event" or name == IDS.get(cls) else odd
        elif not value and name != "notes":
            # Its check tells an empty text from none at all.
            odd = f"an empty {name}"
        elif value and field.choices and value not in field.choices:
            # Only a new customer's are left unchecked. Any other such call fails.
            if (verb, cls) != ("add", "Customer"):
                return None
            odd = f"{name} {value!r}"
        elif value and not re.fullmatch(SPELLINGS.get(field.type, r"(?s).*"), value):
            odd = f"{name} {value!r}"
    return odd


def _parsed(call: str) -> tuple[str, Arguments] | None:
    try:
        node = ast.parse(call.replace("\n", "\\n"), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    if not isinstance(node, ast.Call) or node.args:
        return None
    given = {
        each.arg: str(each.value.value)
        for each in node.keywords
        if each.arg and isinstance(each.value, ast.Constant)
    }
    if "assigned_to_email" in (*given, given.get("field")):
        # Its tools take a team member's address in any case.
        which = "new_value" if "new_value" in given else "assigned_to_email"
        given |= {key: text.lower() for key, text in given.items() if key == which}
    name = call.partition("(")[0].strip().removesuffix(".func")
    return (name, given) if len(given) == len(node.keywords) else None
