"""What a client did to the virtual clock, kept on disk in case its code kills the process."""

import pickle
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from harness.agents.virtual import VirtualClock


def note(journal: BinaryIO, method: str, arguments: tuple[Any, ...]) -> None:
    journal.write(pickle.dumps((method, arguments)))
    journal.flush()


def repeat(journal: Path, clock: VirtualClock) -> None:
    """A run follows from its seed and these calls, so this brings it to where it stood."""
    # The last call may be cut short.
    with journal.open("rb") as file, suppress(EOFError, pickle.UnpicklingError):
        while True:
            method, arguments = pickle.load(file)
            # The client was given the same error, such as a refusal, and went on.
            with suppress(Exception):
                getattr(clock, method)(*arguments)
