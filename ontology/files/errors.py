"""The one error for a user's mistake."""

from pathlib import Path


class InputError(Exception):
    """Something a user gave us is wrong. It is shown as one message, with no traceback."""

    def __init__(self, cause: str, file: str | Path | None = None, place: str | None = None):
        super().__init__(cause, file, place)
        self.cause = cause
        self.file = file
        self.place = place

    def __str__(self) -> str:
        return ": ".join(str(part) for part in (self.file, self.place, self.cause) if part)


def from_system(error: OSError) -> InputError:
    """Such as a full disk. Copying a folder goes on after a failure, and then lists them all."""
    if error.args and isinstance(error.args[0], list):
        return InputError(error.args[0][0][2])
    return InputError(error.strerror or str(error), error.filename)


def missing_extra(what: str, extra: str) -> InputError:
    command = f'pip install ".[{extra}]"'
    return InputError(f"{what} needs the extra `{extra}`; in radar-harness's folder, run {command}")
