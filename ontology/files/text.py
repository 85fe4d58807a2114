"""A file's bytes, within a limit, and the text that they hold."""

from pathlib import Path

from ontology.files.errors import InputError

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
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


def decode(content: bytes, path: Path) -> tuple[str, str]:
    """The text and its encoding: one of the three in which Excel and Notepad save."""
    from charset_normalizer import from_bytes

    # The library's own ranking takes the UTF-8 of "€ 5" for Windows-1252, so it is not used.
    found = from_bytes(content, cp_isolation=ENCODINGS, threshold=100, preemptive_behaviour=False)
    if not found:
        raise InputError("this is not text in UTF-8, UTF-16 or Windows-1252", path)
    match = max(found, key=lambda each: each.encoding == "utf_8")
    return str(match), "utf_8_sig" if match.bom and match.encoding == "utf_8" else match.encoding
