"""Notes: names and free text, kept outside the study log's chain so that they can be erased."""

import secrets
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import msgspec
from sqlalchemy import select

from harness.store import tables
from harness.store.logs import Logs, Write

NOTE_HASH = "note_hash"
# Past this many, reading the whole table is quicker than naming them.
FEW = 500


def set_aside(write: Write, note: Any) -> dict[str, str]:
    """What stands in an event's data in place of its note."""
    if not note:
        return {}
    # Salted, so that the hash left after erasure cannot confirm a guess at a name.
    body = msgspec.json.encode([secrets.token_hex(16), note]).decode()
    write.insert(tables.notes, hash=_hash(body), body=body)
    return {NOTE_HASH: _hash(body)}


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
