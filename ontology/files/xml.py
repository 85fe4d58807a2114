"""XML from outside, parsed with nothing fetched and with a limit on what entities add."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ontology.files.errors import InputError

MAX_DEPTH = 200
MAX_ENTITY_LENGTH = 1000
# Entities and default attributes may make a file this many times longer, beyond the first MB.
MAX_GROWTH = 10


def parse_xml(data: bytes, path: Path) -> Element:
    """Parse as ElementTree does. Entities are allowed, since ontologies shorten IRIs with them."""
    parser = expat.ParserCreate(namespace_separator="}")
    parser.buffer_text = True
    builder = TreeBuilder()
    entities: dict[str, int] = {}
    depth, allowance = 0, 1_000_000 + MAX_GROWTH * len(data)

    def refuse(cause: str) -> InputError:
        return InputError(cause, path, f"line {parser.CurrentLineNumber}")

    def spend(characters: int) -> None:
        nonlocal allowance
        allowance -= characters
        if allowance < 0:
            raise refuse(f"entities make the file over {MAX_GROWTH} times longer")

    def declare(name: str, _parameter: bool, value: str | None, *_source: str | None) -> None:
        if value is None:
            raise refuse(f"the entity {name!r} names another file, and those are never opened")
        used = re.findall(r"&([^#;&]+);", value)
        if set(used) - {*entities, "amp", "lt", "gt", "quot", "apos"}:
            raise refuse(f"the entity {name!r} uses one that is not declared above it")
        entities.setdefault(name, len(value) + sum(entities.get(other, 0) for other in used))
        if entities[name] > MAX_ENTITY_LENGTH:
            raise refuse(f"the entity {name!r} expands to over {MAX_ENTITY_LENGTH} characters")

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > MAX_DEPTH:
            raise refuse(f"elements are nested more than {MAX_DEPTH} deep")
        spend(4 + sum(map(len, attributes.values())))
        builder.start(_name(tag), {_name(key): value for key, value in attributes.items()})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(_name(tag))

    def text(characters: str) -> None:
        spend(len(characters))
        builder.data(characters)

    parser.EntityDeclHandler = declare
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = text
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        cause = f"this is not well-formed XML: {expat.ErrorString(error.code)}"
        raise InputError(cause, path, f"line {error.lineno}, column {error.offset + 1}") from None
    except (LookupError, ValueError):
        raise refuse("this encoding cannot be read; save the file as UTF-8") from None
    return builder.close()


def _name(name: str) -> str:
    return "{" + name if "}" in name else name
