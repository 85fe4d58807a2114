"""Tokens: who is calling, and in what role. Only their hashes are stored."""

import secrets
import time
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING, Literal

from sqlalchemy import select

from harness.store import tables
from harness.store.logs import Logs, Write
from scenarios.engine.refusals import Refused

if TYPE_CHECKING:
    from starlette.requests import Request

StaffRole = Literal["experimenter", "evaluator", "rater"]
# A visitor holds a remote study's open link, and can only join.
Role = Literal[StaffRole, "subject", "assistant", "visitor"]
WRONG_TOKENS_A_MINUTE = 600


class Unauthorised(Refused):
    pass


class TooMany(Refused):
    pass


class Window:
    """Counts by key, and starts afresh every so many seconds."""

    def __init__(self, seconds: float):
        self._seconds = seconds
        self._until = 0.0
        self._counts: Counter[str] = Counter()

    def count(self, key: str) -> int:
        if (now := time.monotonic()) >= self._until:
            self._until = now + self._seconds
            self._counts.clear()
        self._counts[key] += 1
        return self._counts[key]


@dataclass(frozen=True, slots=True)
class Caller:
    role: Role
    # A subject's pseudonym (for their assistant too), or a staff member's name.
    holder: str
    # Tells one token's idempotency keys from another's.
    token_id: str = ""
    # For a hosted assistant, the period of the run that it was started for.
    period: int | None = None

    def __str__(self) -> str:
        return f"{self.role}:{self.holder}"


# Whoever can open the study's folder.
OWNER = Caller("experimenter", "command line")


def digest(token: str) -> str:
    # Tokens are long and random, so a fast hash is enough.
    return sha256(token.encode(errors="replace")).hexdigest()


def new_token() -> str:
    # Hex, so that it survives a command line, a spreadsheet and a mail program's login.
    return "r" + secrets.token_hex(20)


def token_id(token: str) -> str:
    return digest(token)[:12]


def change_tokens(
    write: Write, revoked: Iterable[tuple[Role, str]], granted: Mapping[tuple[Role, str], str]
) -> None:
    c = tables.tokens.c
    for role, holder in revoked:
        write.statements.append(tables.tokens.delete().where(c.holder == holder, c.role == role))
    for (role, holder), token in granted.items():
        write.insert(tables.tokens, hash=digest(token), role=role, holder=holder, revoked=False)


def holder_of(logs: Logs, token: str) -> Caller | None:
    c = tables.tokens.c
    rows = logs.query(select(c.role, c.holder).where(c.hash == digest(token), ~c.revoked))
    return Caller(rows[0].role, rows[0].holder, token_id(token)) if rows else None


class Tokens:
    def __init__(self, logs: Logs, rate_limit: int):
        self.rate_limit = rate_limit
        self._requests, self._wrong = Window(1), Window(60)
        self._logs = logs
        self._callers: dict[str, Caller] = {}
        # These last only as long as the process.
        self._lent: dict[str, Caller] = {}

    def lend(self, caller: Caller) -> str:
        token = new_token()
        self._lent[digest(token)] = caller
        return token

    def recall(self, token: str) -> None:
        self._lent.pop(digest(token), None)

    def forget(self) -> None:
        """Look every token up afresh, as one may have been revoked."""
        self._callers.clear()

    def caller_of(self, request: "Request", token: str | None = None) -> Caller:
        """By default, from its bearer token. The request remembers, for the limits on its body."""
        if token is None:
            scheme, _, rest = request.headers.get("authorization", "").partition(" ")
            token = rest.strip() if scheme.lower() == "bearer" else ""
        client = request.client
        caller = request.scope["caller"] = self.caller(token, client.host if client else "")
        return caller

    def caller(self, token: str, address: str = "") -> Caller:
        """Only wrong tokens count against an address, so nobody can lock out a lab."""
        hashed = digest(token)
        found = self._callers.get(hashed) or self._lent.get(hashed)
        if found is None:
            if (found := holder_of(self._logs, token)) is None:
                if address and self._wrong.count(address) > WRONG_TOKENS_A_MINUTE:
                    raise TooMany("too many wrong tokens came from this address; wait a minute")
                raise Unauthorised("the token is missing, wrong or revoked")
            self._callers[hashed] = found
        if self._requests.count(hashed) > self.rate_limit:
            raise TooMany(f"a token may make {self.rate_limit:,} requests a second")
        return found
