"""What FETCH can ask of a message."""

import re
from collections.abc import Callable
from email.utils import format_datetime
from typing import Any

from harness.mail import limits
from harness.mail.mime import MimeMessage, MimePart, header_of
from harness.mail.selection import FolderEntry, Selection
from harness.mail.wire import Bad, word, written

# Its answer comes in pieces, so that a large body is never copied.
Item = Callable[[MimeMessage], list[bytes | memoryview]]
_FAST = ["FLAGS", "INTERNALDATE", "RFC822.SIZE"]
_MACROS = {"FAST": _FAST, "ALL": [*_FAST, "ENVELOPE"], "FULL": [*_FAST, "ENVELOPE", "BODY"]}
_OLD_NAMES = {"RFC822": "", "RFC822.HEADER": "HEADER", "RFC822.TEXT": "TEXT"}
_SECTION = re.compile(r"((?:[1-9]\d{0,3}\.){0,20})(|(?:HEADER(?:\.FIELDS(?:\.NOT)?)?|TEXT|MIME)\.)")
_PARTIAL = re.compile(rb"<(\d{1,10})\.(\d{1,10})>")
_FIELD_NAME = re.compile(r"[\w.-]+", re.ASCII)


def _internal_date(letter: MimeMessage) -> bytes:
    _, day, month, year, time, zone = format_datetime(letter.date).split()
    return f'"{day}-{month}-{year} {time} {zone}"'.encode()


def _envelope(letter: MimeMessage) -> bytes:
    # Addresses follow each other with no space between.
    def one(value: Any) -> bytes:
        if isinstance(value, list):
            return b"(%s)" % b"".join(written([address]) for address in value)
        return written([value])

    return b"(%s)" % b" ".join(map(one, letter.envelope))


def _structure(part: MimePart, extended: bool) -> bytes:
    inside = b"".join(_structure(child, extended) for child in part.parts)
    own = written(part.outline + part.extension if extended else part.outline)
    return b"(%s %s)" % (inside, own) if inside else b"(%s)" % own


_FACTS: dict[str, Callable[[MimeMessage], bytes]] = {
    "INTERNALDATE": _internal_date,
    "RFC822.SIZE": lambda letter: b"%d" % len(letter.whole),
    "ENVELOPE": _envelope,
    "BODY": lambda letter: _structure(letter.root, extended=False),
    "BODYSTRUCTURE": lambda letter: _structure(letter.root, extended=True),
}


class Fetch:
    def __init__(self, selection: Selection, arguments: list[Any], by_uid: bool):
        self._selection = selection
        # Those that need the message itself.
        self.items: list[Item] = []
        self._uid, self._flags = by_uid, False
        # Whether it sets \Seen, as BODY[] does and BODY.PEEK[] does not.
        self.opens = False
        rest = list(arguments[0] if len(arguments) == 1 and _is_list(arguments) else arguments)
        if len(rest) == 1:
            rest = [name.encode() for name in _MACROS.get(word(rest[0]), ())] or rest
        if not 0 < len(rest) <= limits.FETCH_ITEMS:
            raise Bad(f"FETCH takes 1 to {limits.FETCH_ITEMS} items")
        while rest:
            self._read_item(word(rest.pop(0)), rest)

    def answer(self, entry: FolderEntry) -> list[bytes | memoryview]:
        selection = self._selection
        changed = self.opens and selection.untold(entry)
        items = [b"UID %d" % entry.uid] if self._uid else []
        if self._flags or changed:
            items.append(selection.tell_flags(entry))
        # Whole before any is sent, so that a failure leaves no half answer.
        pieces: list[bytes | memoryview] = [b"* %d FETCH (%s" % (entry.sequence, b" ".join(items))]
        for index, item in enumerate(self.items, len(items)):
            pieces += (b" " if index else b"", *item(selection.folders.letter(entry.number)))
        return [*pieces, b")\r\n"]

    def _read_item(self, name: str, rest: list[Any]) -> None:
        if name in ("BODY", "BODY.PEEK") and _is_list(rest):
            self.opens |= name == "BODY"
            section = rest.pop(0)
            partial = _PARTIAL.fullmatch(rest[0]) if rest and isinstance(rest[0], bytes) else None
            if partial:
                rest.pop(0)
            self.items.append(_section(section, partial))
        elif name in _OLD_NAMES:
            self.opens |= name != "RFC822.HEADER"
            self.items.append(_section([_OLD_NAMES[name].encode()], None, name))
        elif name in _FACTS:
            self.items.append(lambda letter: [_fact(letter, name)])
        elif name == "UID":
            self._uid = True
        elif name == "FLAGS":
            self._flags = True
        else:
            raise Bad(f"FETCH has no item {name}")


def _is_list(arguments: list[Any]) -> bool:
    return bool(arguments) and isinstance(arguments[0], list)


def _fact(letter: MimeMessage, name: str) -> bytes:
    if name not in letter.answers:
        letter.answers[name] = b"%s %s" % (name.encode(), _FACTS[name](letter))
    return letter.answers[name]


def _section(section: list[Any], partial: re.Match[bytes] | None, label: str = "") -> Item:
    asked = word(section[0]) if section else ""
    match = _SECTION.fullmatch(asked and f"{asked}.")
    names = [word(name) for name in section[1]] if _is_list(section[1:]) else []
    if not match or ("FIELDS" in asked) != bool(names) or not all(map(_FIELD_NAME.match, names)):
        raise Bad(f"there is no section {asked}")
    path, what = [int(step) for step in match[1].split(".")[:-1]], match[2][:-1]
    listed = f" ({' '.join(filter(_FIELD_NAME.fullmatch, names))})" if names else ""
    start = int(partial[1]) if partial else 0
    end = start + int(partial[2]) if partial else None
    shown = (label or f"BODY[{asked}{listed}]" + (f"<{start}>" if partial else "")).encode()
    wanted, unless = set(names), what.endswith("NOT")

    def content(letter: MimeMessage) -> bytes | memoryview:
        part = letter.root
        for depth, step in enumerate(path):
            # A message without parts is its own part 1.
            choices = part.parts or ([] if depth else [part])
            if step > len(choices):
                return b""
            part = choices[step - 1]
        if names:
            return header_of(f for f in part.fields if (f[0].upper() in wanted) != unless)
        if what in ("HEADER", "MIME"):
            return header_of(part.fields)
        return part.body if path or what else letter.whole

    def item(letter: MimeMessage) -> list[bytes | memoryview]:
        data = memoryview(content(letter))[start:end]
        return [b"%s {%d}\r\n" % (shown, len(data)), data]

    return item
