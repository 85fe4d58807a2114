"""The folder that a connection has open, as far as the client has been told of it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from harness.mail.folders import Folders
from harness.mail.wire import Bad, string

_RANGE = re.compile(rb"(\*|[1-9]\d{0,9})(?::(\*|[1-9]\d{0,9}))?")


class Entry(NamedTuple):
    # Its place in the folder, from 1.
    sequence: int
    uid: int
    number: int


@cache
def flag_list(flags: frozenset[str]) -> bytes:
    return b"(%s)" % " ".join(f"\\{flag.title()}" for flag in sorted(flags)).encode()


class Selection:
    def __init__(self, folders: Folders, folder: str, role: str, read_only: bool):
        self.folders, self.folder, self.role, self.read_only = folders, folder, role, read_only
        self.numbers = dict(folders.contents[folder])
        self.uids = list(self.numbers)
        self._uid_of = {number: uid for uid, number in self.numbers.items()}
        self._told = {uid: self.flags(number) for uid, number in self.numbers.items()}
        self._gone: set[int] = set()
        self._cursor = len(folders.changes)

    def flags(self, number: int) -> frozenset[str]:
        return self.folders.flags_for(self.role, number)

    def tell_flags(self, entry: Entry) -> bytes:
        flags = self._told[entry.uid] = self.flags(entry.number)
        return b"FLAGS " + flag_list(flags)

    def untold(self, entry: Entry) -> bool:
        return self._told[entry.uid] != self.flags(entry.number)

    def assume(self, entry: Entry, add: set[Any], remove: set[Any]) -> None:
        """The client has changed flags and needs telling only if they turn out otherwise."""
        self._told[entry.uid] = (self._told[entry.uid] | add) - remove

    def present(self, entry: Entry) -> bool:
        return entry.uid in self.folders.contents[self.folder]

    def entries(self, argument: Any = b"1:*", by_uid: bool = True) -> list[Entry]:
        """Those in a set such as `1:4,9:*`."""
        spans = []
        last = (self.uids[-1] if self.uids else 0) if by_uid else len(self.uids)
        for text in string(argument).split(b","):
            match = _RANGE.fullmatch(text)
            if not match:
                raise Bad("a set of messages is written like 1:4,7,9:*")
            low, high = sorted(last if n == b"*" else int(n) for n in match.groups(match[1]))
            if by_uid:
                spans.append((bisect_left(self.uids, low), bisect_right(self.uids, high)))
            else:
                spans.append((max(low - 1, 0), min(high, last)))
        found, done = [], 0
        for start, end in sorted(spans):
            for index in range(max(start, done), end):
                uid = self.uids[index]
                found.append(Entry(index + 1, uid, self.numbers[uid]))
            done = max(done, end)
        return found

    def news(self, expunges: bool) -> Iterator[bytes]:
        """Responses for what has changed. Expunges renumber, so some commands must go without."""
        folders, arrivals = self.folders, []
        changed = dict.fromkeys(folders.changes[self._cursor :])
        self._cursor = len(folders.changes)
        for number in changed:
            known, (folder, uid) = self._uid_of.get(number), folders.places[number]
            if known and (folder, uid) == (self.folder, known):
                entry = Entry(bisect_left(self.uids, uid) + 1, uid, number)
                if self.untold(entry):
                    yield b"* %d FETCH (UID %d %s)" % (entry.sequence, uid, self.tell_flags(entry))
                continue
            if known:
                self._gone.add(self._uid_of.pop(number))
            if folder == self.folder:
                arrivals.append((uid, number))
        if expunges:
            for uid in sorted(self._gone, reverse=True):
                index = bisect_left(self.uids, uid)
                del self.uids[index], self.numbers[uid], self._told[uid]
                yield b"* %d EXPUNGE" % (index + 1)
            self._gone.clear()
        for uid, number in sorted(arrivals):
            self.uids.append(uid)
            self.numbers[uid], self._uid_of[number] = number, uid
            self._told[uid] = self.flags(number)
        if arrivals:
            yield b"* %d EXISTS" % len(self.uids)
