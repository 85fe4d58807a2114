"""What a client has done, kept on disk so that a run can go on after its process dies."""

import pickle
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any


class Journal:
    def __init__(self, folder: Path):
        self.folder = folder
        path = folder / "journal"
        # It is removed unless its process dies.
        self.died = path.exists()
        folder.mkdir(exist_ok=True)
        self._file = path.open("a+b")

    def earlier(self) -> Iterator[tuple[str, tuple[Any, ...]]]:
        self._file.seek(0)
        whole = 0
        # The last note may be cut short.
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                yield pickle.load(self._file)
                whole = self._file.tell()
        self._file.truncate(whole)

    def note(self, kind: str, *arguments: Any) -> None:
        self._file.write(pickle.dumps((kind, arguments)))
        self._file.flush()

    def close(self) -> None:
        self._file.close()
