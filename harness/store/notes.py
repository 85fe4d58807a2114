"""Notes: names and free text, kept outside the study log's chain so that they can be erased."""

import secrets
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import msgspec
from sqlalchemy import select

from harness.store import tables
from harness.store.logs import Logs, Write

NOTE = "note"
NOTE_HASH = "note_hash"
# Past this many, reading the whole table is quicker than naming them.
FEW = 500


def set_aside(write: Write, data: dict[str, Any]) -> dict[str, Any]:
    """An entry's data, with the hash of its note in place of the note."""
    if NOTE not in data:
        return data
    logged = {name: value for name, value in data.items() if name != NOTE}
    if data[NOTE]:
        # Salted, so that the hash left after erasure cannot confirm a guess at a name.
        body = msgspec.json.encode([secrets.token_hex(16), data[NOTE]]).decode()
        logged[NOTE_HASH] = _hash(body)
        write.insert(tables.notes, hash=logged[NOTE_HASH], body=body)
    return logged


def read_notes(logs: Logs, hashes: Sequence[str]) -> dict[str, Any]:
    """By hash. One that was erased or changed is left out."""
    if not hashes:
        return {}
    wanted = select(tables.notes)
    rows = logs.query(
        wanted.where(tables.notes.c.hash.in_(hashes)) if len(hashes) < FEW else wanted
    )
    return {hash: msgspec.json.decode(body)[1] for hash, body in rows if _hash(body) == hash}


def _hash(body: str) -> str:
    return sha256(body.encode()).hexdigest()
