"""The IMAP commands that work on the messages of the open folder."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any, get_args

from harness.mail.accounts import Account
from harness.mail.fetch import Fetch
from harness.mail.search import Search
from harness.mail.selection import FolderEntry, Selection
from harness.mail.wire import Bad, Wire, word
from scenarios.engine.actions.mail import Flag, Folder, SearchMail
from scenarios.engine.refusals import NotFound, Refused

NAMES: dict[Folder, str] = {
    "inbox": "INBOX",
    "sent": "Sent",
    "archive": "Archive",
    "trash": "Trash",
}
FLAGS: tuple[Flag, ...] = get_args(Flag)


def folder_named(argument: Any) -> Folder:
    for folder, name in NAMES.items():
        if name.upper() == word(argument):
            return folder
    raise NotFound(f"the folders are {', '.join(NAMES.values())}")


def flags_named(arguments: list[Any]) -> set[Flag]:
    """Keywords are not kept, as PERMANENTFLAGS says."""
    named = set(map(word, arguments))
    return {flag for flag in FLAGS if f"\\{flag.upper()}" in named}


@dataclass
class Filing:
    account: Account
    selection: Selection
    wire: Wire
    by_uid: bool

    async def fetch(self, messages: Any, *items: Any) -> None:
        fetch = Fetch(self.selection, list(items), self.by_uid)
        entries = self.selection.entries(messages, self.by_uid)
        if fetch.opens and not self.selection.read_only:
            await self._mark(entries, add=["seen"])
        folders = self.selection.folders
        for entry in entries:
            if fetch.items and entry.number in folders.large:
                await self.account.in_thread(folders.letter, entry.number)
            await self.wire.stream(fetch.answer(entry))

    async def search(self, *keys: Any) -> None:
        search = Search(self.selection, list(keys))
        if query := " ".join(dict.fromkeys(search.words)).strip()[:500]:
            # The analyst sees it as any other search.
            await self.account.act(SearchMail(query=query, limit=1))
        found, large = [], self.selection.folders.large if search.reads else ()
        for entry in self.selection.entries():
            slow = entry.number in large
            passes = (
                await self.account.in_thread(search.test, entry) if slow else search.test(entry)
            )
            if passes and self.selection.present(entry):
                found.append(entry.uid if self.by_uid else entry.sequence)
            if search.reads or entry.sequence % 64 == 0:
                await self.wire.stream()
        self.wire.send(" ".join(["* SEARCH", *map(str, found)]).encode())

    async def store(self, messages: Any, how: Any, first: Any, *more: Any) -> None:
        self._require_writable()
        given = flags_named(first if isinstance(first, list) else [first, *more])
        ways: dict[str, tuple[set[Flag], set[Flag]]] = {
            "+FLAGS": (given, set()),
            "-FLAGS": (set(), given),
            "FLAGS": (given, set(FLAGS) - given),
        }
        way = word(how).removesuffix(".SILENT")
        if way not in ways:
            raise Bad("STORE takes FLAGS, +FLAGS or -FLAGS")
        add, remove = ways[way]
        entries = self.selection.entries(messages, self.by_uid)
        await self._mark(entries, add=add, remove=remove)
        # After .SILENT the new flags still come, as news, which RFC 3501 allows.
        if way != word(how):
            return
        flags = Fetch(self.selection, [b"FLAGS"], self.by_uid)
        for entry in filter(self.selection.present, entries):
            await self.wire.stream(flags.answer(entry))

    async def copy(self, messages: Any, name: Any) -> str | None:
        """A message is in one folder at a time, so this moves it too."""
        self._require_writable()
        folder, folders = folder_named(name), self.selection.folders
        if folder == self.selection.folder:
            raise Refused("[CANNOT] the messages are in that folder already")
        named = self.selection.entries(messages, self.by_uid)
        entries = list(filter(self.selection.present, named))
        await self._mark(entries, folder=folder)
        old = _ranges([entry.uid for entry in entries])
        new = _ranges([folders.places[entry.number][1] for entry in entries])
        return f"COPYUID {folders.validity} {old} {new}" if entries else None

    async def move(self, messages: Any, name: Any) -> None:
        if code := await self.copy(messages, name):
            self.wire.send(f"* OK [{code}] moved".encode())

    async def expunge(self, messages: Any = b"1:*") -> None:
        self._require_writable()
        entries = self.selection.entries(messages)
        deleted = [entry for entry in entries if "deleted" in self.selection.flags(entry.number)]
        await self._mark(deleted, folder="hidden")

    async def _mark(self, entries: list[FolderEntry], **change: Any) -> None:
        numbers = [entry.number for entry in entries if self.selection.present(entry)]
        await self.account.mark(self.selection.folders, numbers, **change)

    def _require_writable(self) -> None:
        if self.selection.read_only:
            raise Refused("[READ-ONLY] the folder was opened with EXAMINE")


def _ranges(uids: list[int]) -> str:
    """`1:3,7`, in the order given."""
    runs = [list(run) for _, run in groupby(enumerate(uids), lambda pair: pair[1] - pair[0])]
    return ",".join(f"{r[0][1]}:{r[-1][1]}" if len(r) > 1 else str(r[0][1]) for r in runs)
