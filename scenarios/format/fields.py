"""Reading a value into a field of a form or a table."""

import re
from datetime import date, datetime
from typing import Any

from pydantic import NaiveDatetime, TypeAdapter, ValidationError

from ontology.records import Scalar
from scenarios.format.models import FormField
from scenarios.format.sandbox import MAX_NUMBER

MAX_FIELD = 100_000
_READERS: dict[str, TypeAdapter[Any]] = {
    "integer": TypeAdapter(int),
    "number": TypeAdapter(float, config={"allow_inf_nan": False}),
    "boolean": TypeAdapter(bool),
    "date": TypeAdapter(date),
    "datetime": TypeAdapter(NaiveDatetime),
}
_LIKE = {"date": "a date like 2027-06-14", "datetime": "a date and time like 2027-06-14T09:00"}
# XML has no way to write these, so outputs that held them could not be exported.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def field_value(field: FormField, given: Scalar | None) -> Scalar | None:
    """The value as a record holds it, or a ValueError that says what is wrong."""
    label = field.label or field.name
    if isinstance(given, str):
        given = _UNWRITABLE.sub("", given).strip()
    if given is None or given == "":
        if field.required and field.type != "boolean":
            raise ValueError(f"{label} is required (the field {field.name!r})")
        return False if field.type == "boolean" else None
    if field.type not in _READERS:
        text = str(given)
        if len(text) > MAX_FIELD:
            raise ValueError(f"{label} is longer than {MAX_FIELD:,} characters")
        if field.choices and text not in field.choices:
            raise ValueError(f"{label} must be one of {', '.join(field.choices)}")
        return text
    # A bare number would be taken for seconds since 1970.
    if field.type in _LIKE and not re.match(r"\d{4}-\d\d-", str(given)):
        raise ValueError(f"{label} must be {_LIKE[field.type]}")
    try:
        value = _READERS[field.type].validate_python(given)
    except ValidationError as error:
        raise ValueError(f"{label}: {error.errors()[0]['msg']}") from error
    if isinstance(value, date):
        return value.isoformat(timespec="minutes") if type(value) is datetime else value.isoformat()
    if abs(value) > MAX_NUMBER:
        raise ValueError(f"{label} is too large")
    if field.minimum is not None and value < field.minimum:
        raise ValueError(f"{label} must be at least {field.minimum:g}")
    if field.maximum is not None and value > field.maximum:
        raise ValueError(f"{label} must be at most {field.maximum:g}")
    return value
