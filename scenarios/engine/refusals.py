"""Why an action or an operation cannot be done."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from pydantic import ValidationError

from ontology.files.errors import InputError

T = TypeVar("T")


class Refused(InputError):
    """An action cannot be done. The message says how to correct it."""


class NotFound(Refused):
    pass


class Forbidden(Refused):
    pass


class NotNow(Refused):
    """Right in itself, but not in this state: no session is running, for instance."""


def checked(validate: Callable[..., T], /, *given: Any, **named: Any) -> T:
    """What a model or its validator makes of the arguments, or else a refusal."""
    try:
        return validate(*given, **named)
    except ValidationError as error:
        raise invalid(error) from error


def invalid(error: ValidationError) -> Refused:
    """Each wrong argument by name, in one line."""
    # `errors()` would build all of them, ten times as slowly, and there may be 200,000.
    every = error.json(include_url=False, include_context=False, include_input=False)
    first = map(msgspec.json.decode, msgspec.json.decode(every, type=list[msgspec.Raw])[:10])
    problems = [
        (".".join(map(str, e["loc"])), e["msg"].removeprefix("Value error, ")) for e in first
    ]
    return Refused("; ".join(f"{place}: {why}" if place else why for place, why in problems))
