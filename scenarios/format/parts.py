"""What the models of scenario files and of settings are made from."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

LONGEST = 366 * 86400
_UNITS = ("h|hrs?|hours?", "m|mins?|minutes?", "s|secs?|seconds?")
_DURATION = re.compile(r"\s*".join(rf"(?:(\d+(?:\.\d+)?)\s*(?:{unit}))?" for unit in _UNITS), re.I)


def to_seconds(value: Any) -> Any:
    if not isinstance(value, str) or re.fullmatch(r"[\d.]+", value):
        return value
    match = _DURATION.fullmatch(value.strip())
    if not match or not any(match.groups()):
        raise ValueError(f"{value!r} is not a length of time; write it like 45s, 20m or 1h30m")
    hours, minutes, seconds = (float(part or 0) for part in match.groups())
    return hours * 3600 + minutes * 60 + seconds


def to_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Duration = Annotated[
    float,
    Field(ge=0, le=LONGEST, allow_inf_nan=False),
    BeforeValidator(to_seconds, json_schema_input_type=float | str),
]
Texts = Annotated[tuple[str, ...], BeforeValidator(to_list, json_schema_input_type=str | list[str])]
Id = Annotated[str, Field(pattern=r"^\w[\w.-]*$", max_length=120)]


class Part(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, populate_by_name=True, use_attribute_docstrings=True
    )
