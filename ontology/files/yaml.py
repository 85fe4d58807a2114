"""The one YAML reader and writer.

Values are built straight from the events of libyaml, which is many times quicker than a loader
and leaves the rules to us: YAML 1.2, keys as text, no tags, and limits.
"""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, overload

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails, to_jsonable_python
from yaml import MarkedYAMLError, events
from yaml.cyaml import CEmitter, CParser  # type: ignore[attr-defined]
from yaml.reader import ReaderError

from ontology.files.errors import InputError
from ontology.files.text import read_bytes
from ontology.vocabulary import did_you_mean

MAX_BYTES = 50_000_000
MAX_DEPTH = 64
MAX_ALIASED_VALUES = 1_000_000
WIDTH = 100

T = TypeVar("T")
KeyPath = tuple[str | int, ...]

_WORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
# 007 and +4412345 stay text: as numbers they would lose characters. A number field takes them.
_NUMBER = re.compile(r"-?(?:(?:0|[1-9][0-9]{0,99})(\.[0-9]*)?|(\.[0-9]+))([eE][-+]?[0-9]+)?")
_NO_BREAK = re.compile(rb"[ -]*(\w+:)?\xc2\xa0")
_TEXT_TAG = "tag:yaml.org,2002:str"


class _Source(NamedTuple):
    line: int
    text: str | None


@overload
def read_yaml(path: Path, shape: type[T]) -> T: ...
@overload
def read_yaml(path: Path, shape: Any = ...) -> Any: ...
def read_yaml(path: Path, shape: Any = Any) -> Any:
    """Read a file as `shape`, which is any type that pydantic can check."""
    data = _Reader(path).read()
    if data is None:
        return _read_empty(path, shape)
    try:
        return _adapter(shape).validate_python(data)
    except ValidationError as error:
        errors = error.errors()
    sources = _sources(path)
    # Room 101 and version 1.10 look like numbers. Where text is wanted, they are text as typed.
    for found in errors:
        keys = _key_path(found, sources)
        if found["type"] == "string_type" and keys and isinstance(found["input"], int | float):
            holder = data
            for key in keys[:-1]:
                holder = holder[key]
            holder[keys[-1]] = sources[keys].text or holder[keys[-1]]
    try:
        return _adapter(shape).validate_python(data)
    except ValidationError as error:
        raise _explain(path, shape, error.errors(), sources) from None


def error_at(path: Path, key_path: Sequence[str | int], cause: str) -> InputError:
    """An error found after reading, placed like the reader's own: at the line of the value, or of
    the nearest thing around it that the file has."""
    sources = _sources(path)
    return InputError(cause, path, _place(sources[_within(key_path, sources)].line, key_path))


def write_yaml(path: Path, data: Any, comments: Mapping[str, str] | None = None) -> None:
    """Write plain data, dataclasses or pydantic models for people to read and edit.
    Each of `comments` goes above the top-level key of its name."""
    text = io.StringIO()
    emitter = CEmitter(text, allow_unicode=True, width=WIDTH)
    for event in (
        events.StreamStartEvent(),
        events.DocumentStartEvent(explicit=False),
        *_events(to_jsonable_python(data)),
        events.DocumentEndEvent(explicit=False),
        events.StreamEndEvent(),
    ):
        emitter.emit(event)
    written = text.getvalue()
    for key, comment in (comments or {}).items():
        # Values' lines are indented. No blank line is added, as a text above might take it in.
        above = "".join(f"# {line}\n" for line in comment.splitlines())
        written = f"\n{written}".replace(f"\n{key}:", f"\n{above}{key}:", 1)[1:]
    Path(path).write_text(written, encoding="utf-8", newline="\n")


def _events(value: Any) -> Iterator[events.Event]:
    if isinstance(value, dict):
        yield events.MappingStartEvent(None, None, True, flow_style=False)
        for key, item in value.items():
            yield from _events(key)
            yield from _events(item)
        yield events.MappingEndEvent()
    elif isinstance(value, list):
        flat = not any(isinstance(item, dict | list) or "\n" in str(item) for item in value)
        short = flat and len(str(value)) <= WIDTH * 0.75
        yield events.SequenceStartEvent(None, None, True, flow_style=short)
        for item in value:
            yield from _events(item)
        yield events.SequenceEndEvent()
    elif isinstance(value, str):
        plain = isinstance(_plain(value), str) and value != "<<"
        style = "|" if "\n" in value else None
        yield events.ScalarEvent(None, None, (plain, True), value, style=style)
    else:
        word = "null" if value is None else str(value).lower()
        yield events.ScalarEvent(None, None, (True, False), word)


def _plain(text: str) -> Any:
    """The value of a scalar that has no quotes."""
    if text in _WORDS:
        return _WORDS[text]
    if text[0] in "-.0123456789" and (number := _NUMBER.fullmatch(text)):
        return float(text) if number.lastindex else int(text)
    return text


class _Reader:
    """One pass over a file. Given `sources`, it also notes where each value stands."""

    def __init__(self, path: Path, sources: dict[KeyPath, _Source] | None = None):
        self.path = Path(path)
        self.sources = sources
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0
        self.aliased = 0

    def read(self) -> Any:
        data = read_bytes(self.path, MAX_BYTES, "a YAML file")
        self.next = CParser(data).get_event
        try:
            return self.document()
        except MarkedYAMLError as error:
            raise self.syntax_error(error, data) from None
        except ReaderError as error:
            line = data.count(b"\n", 0, error.position) + 1
            cause = f"{error.reason}; save the file as UTF-8 text"
            raise InputError(cause, self.path, f"line {line}") from None

    def document(self) -> Any:
        self.next()
        content = None
        while type(start := self.next()) is events.DocumentStartEvent:
            value = self.value(self.next(), ())
            if content is not None and value is not None:
                raise self.error(start, (), "a second document starts here; remove the ---")
            content = content if value is None else value
            self.next()
        return content

    def value(self, event: Any, keys: KeyPath, key_event: Any = None) -> Any:
        kind = type(event)
        if self.sources is not None:
            line = (key_event or event).start_mark.line + 1
            self.sources.setdefault(keys, _Source(line, getattr(event, "value", None)))
        if kind is events.AliasEvent:
            return self.alias(event, keys)
        if event.tag not in (None, _TEXT_TAG):
            raise self.error(
                event, keys, "tags are not read; put text that starts with ! in quotes"
            )
        before = self.values
        self.values += 1
        value: Any
        if kind is events.ScalarEvent:
            value = event.value if event.style or event.tag else _plain(event.value)
        elif len(keys) >= MAX_DEPTH:
            raise self.error(event, (), f"values are nested more than {MAX_DEPTH} deep")
        elif kind is events.MappingStartEvent:
            value = self.mapping(keys)
        else:
            value = []
            while type(item := self.next()) is not events.SequenceEndEvent:
                value.append(self.value(item, (*keys, len(value))))
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def mapping(self, keys: KeyPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while type(event := self.next()) is not events.MappingEndEvent:
            if type(event) is not events.ScalarEvent:
                cause = "a key must be plain text; put text that starts with { or [ in quotes"
                raise self.error(event, keys, cause)
            key = event.value
            if key in own:
                raise self.error(event, (*keys, key), "this key is given twice")
            value = self.value(self.next(), (*keys, key), event)
            if key != "<<" or event.style:
                own[key] = value
                continue
            for other in value if isinstance(value, list) else [value]:
                if not isinstance(other, dict):
                    raise self.error(event, keys, "<< takes keys and values, or a list of such")
                merged = other | merged
        return merged | own if merged else own

    def alias(self, event: Any, keys: KeyPath) -> Any:
        if event.anchor not in self.anchors:
            cause = f"no &{event.anchor} is complete above; put text that starts with * in quotes"
            raise self.error(event, keys, cause)
        value, size = self.anchors[event.anchor]
        self.values += size
        self.aliased += size
        if self.aliased > MAX_ALIASED_VALUES:
            raise self.error(event, keys, f"aliases expand to over {MAX_ALIASED_VALUES:,} values")
        return value

    def error(self, event: Any, keys: KeyPath, cause: str) -> InputError:
        return InputError(cause, self.path, _place(event.start_mark.line + 1, keys))

    def syntax_error(self, error: MarkedYAMLError, data: bytes) -> InputError:
        mark: Any = error.problem_mark
        cause = f"this is not YAML: {error.problem}"
        lines = data.splitlines()[: mark.line + 1]
        if any(line.lstrip(b" ")[:1] == b"\t" for line in lines[mark.line :]):
            cause = "indent with spaces, not tabs"
        elif any(line.startswith(b"```") for line in lines[mark.line :]):
            cause = "remove the ``` lines around the text"
        elif pasted := [n for n, line in enumerate(lines, 1) if _NO_BREAK.match(line)]:
            cause = "this holds a no-break space, as pasted text may; type an ordinary one"
            return InputError(cause, self.path, f"line {pasted[-1]}")
        elif "mapping values" in cause:
            cause += "; check the indentation, and put text that holds ': ' in quotes"
        elif error.context_mark and error.context_mark.line != mark.line:
            cause += f" {error.context} that starts on line {error.context_mark.line + 1}"
        return InputError(cause, self.path, f"line {mark.line + 1}")


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _read_empty(path: Path, shape: Any) -> Any:
    empty: Any
    for empty in (None, {}, []):
        try:
            return _adapter(shape).validate_python(empty)
        except ValidationError:
            continue
    raise InputError("the file is empty", path)


def _sources(path: Path) -> dict[KeyPath, _Source]:
    sources: dict[KeyPath, _Source] = {}
    _Reader(path, sources).read()
    return sources or {(): _Source(1, None)}


def _within(keys: Sequence[str | int], sources: Mapping[KeyPath, _Source]) -> KeyPath:
    """Keep the steps that the file has: pydantic adds its own for the members of a union."""
    found: KeyPath = ()
    for key in keys:
        found = next((p for p in ((*found, key), (*found, str(key))) if p in sources), found)
    return found


def _key_path(error: ErrorDetails, sources: Mapping[KeyPath, _Source]) -> KeyPath:
    return _within(error["loc"][:-1] if error["type"] == "missing" else error["loc"], sources)


def _place(line: int, keys: Sequence[str | int]) -> str:
    steps = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in keys)
    return f"line {line}, {steps.removeprefix('.')}" if keys else f"line {line}"


def _explain(
    path: Path, shape: Any, errors: list[ErrorDetails], sources: Mapping[KeyPath, _Source]
) -> InputError:
    """Tell of the first mistake. A misspelt key also leaves one missing, so it goes first."""
    paths = [_key_path(error, sources) for error in errors]
    near = [(k, e) for k, e in zip(paths, errors, strict=True) if k[: len(paths[0])] == paths[0]]
    unknown = ("extra_forbidden", "unexpected_keyword_argument")
    keys, error = max(near, key=lambda pair: (pair[1]["type"] in unknown, len(pair[0])))
    kind, given = error["type"], error["input"]
    if kind in unknown:
        name = str(error["loc"][-1])
        known = _keys_at(_adapter(shape).core_schema, error["loc"][:-1])
        hint = did_you_mean(name, known) or f"; the keys here are {', '.join(known)}"
        cause = f"unknown key {name!r}{hint}"
    elif kind == "missing":
        cause = f"{error['loc'][-1]!r} is missing"
    elif kind in ("value_error", "assertion_error"):
        cause = str(error["ctx"]["error"])
    else:
        cause = _EXPECTED.get(kind) or re.sub(r"^Input should be", "expected", error["msg"])
        if cause.startswith("expected"):
            cause += f", found {_describe(given)}"
    return InputError(cause, path, _place(sources[keys].line, keys))


_EXPECTED = {
    "string_type": "expected text",
    "datetime_from_date_parsing": "expected a date and time like 2027-06-14T09:00",
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "expected a whole number"),
    **dict.fromkeys(("float_type", "float_parsing"), "expected a number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "expected true or false"),
    **dict.fromkeys(("list_type", "tuple_type", "set_type", "frozen_set_type"), "expected a list"),
    **dict.fromkeys(("dict_type", "model_type", "dataclass_type"), "expected keys and values"),
}


def _describe(value: Any) -> str:
    names = {dict: "keys and values", list: "a list", type(None): "nothing"}
    return names.get(type(value)) or repr(value)[:80]


def _keys_at(schema: Any, steps: Sequence[str | int]) -> list[str]:
    """The keys that may be written where pydantic's steps lead."""
    shared = {each["ref"]: each for each in schema.get("definitions", ())}
    fields = list(_fields(schema, shared))
    for step in steps:
        # A step that names no field is an index, or a member of a union.
        fields = list(_fields([field for key, field in fields if key == step], shared)) or fields
    return list(dict.fromkeys(key for key, _ in fields))


def _fields(schema: Any, shared: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """The key and the schema of each field of the outermost models in a schema."""
    if isinstance(schema, list | tuple):
        for part in schema:
            yield from _fields(part, shared)
    elif isinstance(schema, dict):
        if ref := schema.get("schema_ref"):
            rest = {other: each for other, each in shared.items() if other != ref}
            yield from _fields(shared.get(ref), rest)
        elif fields := schema.get("fields"):
            named = fields if isinstance(fields, dict) else {f["name"]: f for f in fields}
            for name, field in named.items():
                alias = field.get("validation_alias")
                yield alias if isinstance(alias, str) else name, field
        else:
            yield from _fields([v for k, v in schema.items() if k != "definitions"], shared)
