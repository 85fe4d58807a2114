"""Dividing a long result into pages, each of which is JSON in the shape of the whole."""

from typing import Any

import msgspec


def size_of(value: Any) -> int:
    return len(msgspec.json.encode(value))


def pages_of(value: Any, size: int) -> list[Any]:
    """A list or a text that does not fit goes on, in the same place, on the next page."""
    if not value or size_of(value) <= size:
        return [value]
    if isinstance(value, str):
        step = max(1, size * len(value) // size_of(value))
        return [value[first : first + step] for first in range(0, len(value), step)]
    if isinstance(value, list):
        entries: list[list[Any]] = [[[part] for part in pages_of(v, size)] for v in value]
    elif isinstance(value, dict):
        entries = [[{name: part} for part in pages_of(v, size)] for name, v in value.items()]
    else:
        return [value]
    pages: list[Any] = []
    room = 0
    for entry in entries:
        for number, part in enumerate(entry):
            if number or size_of(part) > room:
                pages.append(type(value)())
                room = size
            (pages[-1].extend if isinstance(value, list) else pages[-1].update)(part)
            room -= size_of(part)
    return pages
