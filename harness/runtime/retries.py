"""Doing a thing once, though its caller tries again or another worker gets to the log first."""

from collections.abc import Callable, Coroutine
from functools import wraps
from hashlib import sha256
from typing import Any, ParamSpec, TypeVar

from pydantic import BaseModel

from harness.store.logs import Conflict, Unavailable
from scenarios.engine.refusals import Refused

P = ParamSpec("P")
T = TypeVar("T")
Later = Coroutine[Any, Any, T]
RACES = 20
MAX_KEY = 200
KEY_REUSED = "this Idempotency-Key was already used for a different request"


def again_on_conflict(step: Callable[P, Later[T]]) -> Callable[P, Later[T]]:
    """If another worker writes first, nothing of the step is stored, and it starts over."""

    @wraps(step)
    async def attempts(*given: P.args, **named: P.kwargs) -> T:
        for _ in range(RACES):
            try:
                return await step(*given, **named)
            except Conflict:
                continue
        raise Unavailable("other workers kept writing to this log first")

    return attempts


def checked_key(token_id: str, key: str) -> str:
    if len(key) > MAX_KEY:
        raise Refused(f"an Idempotency-Key is {MAX_KEY} characters at most")
    return f"{token_id}:{key if key.isprintable() else ascii(key)}"


def with_hash(key: str, request: BaseModel) -> str:
    """Where a log does not hold the arguments, the key carries their hash."""
    return f"{key}\t{sha256(request.model_dump_json().encode()).hexdigest()[:16]}"


def without_hash(key: str) -> str:
    return key.partition("\t")[0]
