"""The folder that a connection has open, as far as the client has been told of it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import Any, NamedTuple

from harness.mail.folders import Folders
from harness.mail.wire import Bad, string

_RANGE = re.compile(rb"(\*|[1-9]\d{0,9})(?::(\*|[1-9]\d{0,9}))?")


class FolderEntry(NamedTuple):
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
        self.numbers = folders.contents[folder].copy()
        self.uids = list(self.numbers)
        # The flags that the client is known to have, by UID.
        self._told: dict[int, frozenset[str]] = {}
        self._gone: set[int] = set()
        self._cursor = len(folders.changes)

    def flags(self, number: int) -> frozenset[str]:
        return self.folders.flags_for(self.role, number)

    def tell_flags(self, entry: FolderEntry) -> bytes:
        flags = self._told[entry.uid] = self.flags(entry.number)
        return b"FLAGS " + flag_list(flags)

    def untold(self, entry: FolderEntry) -> bool:
        return self._told.get(entry.uid) != self.flags(entry.number)

    def present(self, entry: FolderEntry) -> bool:
        return entry.uid in self.folders.contents[self.folder]

    def entries(self, argument: Any = b"1:*", by_uid: bool = True) -> list[FolderEntry]:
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
        found: list[FolderEntry] = []
        done = 0
        for start, end in sorted(spans):
            start = max(start, done)
            uids = self.uids[start:end]
            found += map(FolderEntry, count(start + 1), uids, map(self.numbers.__getitem__, uids))
            done = max(done, end)
        return found

    def news(self, expunges: bool) -> Iterator[bytes]:
        """Responses for what has changed. Expunges renumber, so some commands must go without."""
        changes, contents = self.folders.changes, self.folders.contents[self.folder]
        changed = {uid for folder, uid in changes[self._cursor :] if folder == self.folder}
        self._cursor = len(changes)
        arrivals = []
        for uid in sorted(changed):
            if uid not in self.numbers:
                arrivals += [uid] if uid in contents else []
            elif uid not in contents:
                self._gone.add(uid)
            elif self.untold(
                entry := FolderEntry(bisect_left(self.uids, uid) + 1, uid, contents[uid])
            ):
                yield b"* %d FETCH (UID %d %s)" % (entry.sequence, uid, self.tell_flags(entry))
        if expunges:
            for uid in sorted(self._gone, reverse=True):
                index = bisect_left(self.uids, uid)
                del self.uids[index], self.numbers[uid]
                yield b"* %d EXPUNGE" % (index + 1)
            self._gone.clear()
        if arrivals:
            self.uids += arrivals
            self.numbers |= {uid: contents[uid] for uid in arrivals}
            yield b"* %d EXISTS" % len(self.uids)
