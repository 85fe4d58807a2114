"""SEARCH's keys, as a test of one message."""

import operator
from collections.abc import Callable
from datetime import date
from email.utils import parsedate
from functools import lru_cache
from typing import Any

from harness.mail import limits
from harness.mail.selection import FolderEntry, Selection
from harness.mail.wire import Bad, string, word
from scenarios.engine.actions.mail import searched
from scenarios.engine.message import Message
from scenarios.engine.refusals import Refused

Test = Callable[[FolderEntry], bool]
_FLAGS = ("SEEN", "FLAGGED", "ANSWERED", "DELETED", "DRAFT")
# No message is ever \Recent.
_CONSTANT = {"ALL": True, "OLD": True, "NEW": False, "RECENT": False}
_DATES = {"BEFORE": operator.lt, "ON": operator.eq, "SINCE": operator.ge}
_SIZES = {"LARGER": operator.gt, "SMALLER": operator.lt}
_TEXTS: dict[str, Callable[[Message], str]] = {
    "FROM": lambda message: message.sender,
    "TO": lambda message: ", ".join(message.to),
    "CC": lambda message: ", ".join(message.cc),
    "BCC": lambda message: "",
    "SUBJECT": lambda message: message.subject,
    "BODY": lambda message: message.body,
}


class Search:
    def __init__(self, selection: Selection, keys: list[Any]):
        self._selection = selection
        self._count = 0
        # What the person looked for, for the log.
        self.words: list[str] = []
        # Whether the test looks inside messages.
        self.reads = False
        # Once for a message, however many keys ask.
        self._text_of = lru_cache(1)(lambda number: searched(selection.folders.messages[number]))
        if len(keys) > 1 and isinstance(keys[0], bytes) and word(keys[0]) == "CHARSET":
            if word(keys[1]) not in ("UTF-8", "US-ASCII"):
                raise Refused("[BADCHARSET (UTF-8 US-ASCII)] search in UTF-8")
            keys = keys[2:]
        try:
            self.test = self._all(keys)
        except IndexError:
            raise Bad("a search key lacks its value") from None

    def _all(self, keys: list[Any]) -> Test:
        rest = keys[::-1]
        tests = [self._key(rest)]
        while rest:
            tests.append(self._key(rest))
        return tests[0] if len(tests) == 1 else lambda entry: all(test(entry) for test in tests)

    def _key(self, rest: list[Any]) -> Test:
        self._count += 1
        if self._count > limits.SEARCH_KEYS:
            raise Bad(f"a search may have {limits.SEARCH_KEYS} keys at most")
        given = rest.pop()
        if isinstance(given, list):
            return self._all(given)
        selection, folders, key = self._selection, self._selection.folders, word(given)
        if key in _CONSTANT:
            return lambda entry: _CONSTANT[key]
        if key.removeprefix("UN") in _FLAGS:
            flag, wanted = key.removeprefix("UN").lower(), key in _FLAGS
            return lambda entry: (flag in selection.flags(entry.number)) == wanted
        if key in ("KEYWORD", "UNKEYWORD"):
            rest.pop()
            return lambda entry: key == "UNKEYWORD"
        if key == "NOT":
            test = self._key(rest)
            return lambda entry: not test(entry)
        if key == "OR":
            first, second = self._key(rest), self._key(rest)
            return lambda entry: first(entry) or second(entry)
        if key.removeprefix("SENT") in _DATES:
            compare, day = _DATES[key.removeprefix("SENT")], _day(word(rest.pop()))
            return lambda entry: compare(folders.messages[entry.number].date[:10], day)
        self.reads |= key in (*_SIZES, "HEADER", "TEXT", "BODY")
        if key in _SIZES:
            size = string(rest.pop())
            if not size.isdigit() or len(size) > 12:
                raise Bad(f"{key} takes a number of bytes")
            return lambda entry: _SIZES[key](len(folders.letter(entry.number).whole), int(size))
        if key in ("HEADER", "TEXT", *_TEXTS):
            return self._text(word(rest.pop()) if key == "HEADER" else key, rest.pop())
        if key == "UID" or key[:1] in "*0123456789":
            entries = selection.entries(rest.pop() if key == "UID" else given, key == "UID")
            return set(entries).__contains__
        raise Bad(f"there is no search key {key}")

    def _text(self, name: str, given: Any) -> Test:
        folders, text = self._selection.folders, string(given).decode(errors="replace").casefold()
        if name != "TEXT" and name not in _TEXTS:
            return lambda entry: any(
                field.upper() == name and text in value.casefold()
                for field, value in folders.letter(entry.number).root.fields
            )
        self.words.append(text)
        if name == "TEXT":
            return lambda entry: text in self._text_of(entry.number)
        return lambda entry: text in _TEXTS[name](folders.messages[entry.number]).casefold()


def _day(text: str) -> str:
    try:
        return date(*(parsedate(text.replace("-", " ") + " 00:00") or ())[:3]).isoformat()
    except (TypeError, ValueError, OverflowError):
        raise Bad(f"{text} is not a date like 7-Jun-2027") from None
