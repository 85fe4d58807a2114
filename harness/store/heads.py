"""How far each log has come, kept outside the database so that a loss of its last part shows."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

HEADS = "heads.log"
_LINE = re.compile(rb"^([\w.]+) (\d+) [0-9a-f]{64}$", re.MULTILINE)


class HeadsFile:
    """A line is added after its commit, so the file may lag but never runs ahead."""

    def __init__(self, folder: Path):
        self.path = folder / HEADS

    def add(self, heads: Iterable[Mapping[str, Any]]) -> None:
        if lines := "".join("{log} {length} {head}\n".format_map(each) for each in heads):
            # The commit stands even if this cannot be written.
            with suppress(OSError), self.path.open("ab") as file:
                file.write(lines.encode())

    def lengths(self) -> dict[str, int]:
        found: dict[str, int] = {}
        for log, length in _LINE.findall(self.path.read_bytes() if self.path.exists() else b""):
            found[log.decode()] = max(int(length), found.get(log.decode(), 0))
        return found
