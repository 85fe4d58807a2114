"""A file's bytes, within a limit, and the text that they hold."""

from pathlib import Path

from ontology.files.errors import InputError

MAX_TABLE_BYTES = 10**9
# What a spreadsheet would run. Leading quotes count, so that guarding can be undone exactly.
FORMULA = r"'*[=+\-@\t\r]"


def read_bytes(path: Path, limit: int, what: str) -> bytes:
    try:
        if path.stat().st_size > limit:
            size = f"{limit // 10**9} GB" if limit >= 10**9 else f"{limit // 10**6} MB"
            raise InputError(f"{what} may hold at most {size}", path)
        return path.read_bytes()
    except OSError as error:
        raise InputError(error.strerror or str(error), path) from None
