"""Tokens: who is calling, and in what role. Only their hashes are stored."""

import secrets
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal

from sqlalchemy import select

from harness.store import tables
from harness.store.logs import Logs, Write
from scenarios.engine.action import Refused

Role = Literal["experimenter", "evaluator", "rater", "subject", "assistant"]


class Unauthorised(Refused):
    pass


@dataclass(frozen=True, slots=True)
class Caller:
    role: Role
    # A subject's pseudonym (for their assistant too), or a staff member's name.
    holder: str
    # Tells one token's idempotency keys from another's.
    token_id: str = ""


# Whoever can open the study's folder.
OWNER = Caller("experimenter", "command line")


def digest(token: str) -> str:
    # Tokens are long and random, so a fast hash is enough.
    return sha256(token.encode(errors="replace")).hexdigest()


def new_token() -> str:
    # Hex, so that it survives a command line, a spreadsheet and a mail program's login.
    return "r" + secrets.token_hex(20)


def issue_token(write: Write, role: Role, holder: str) -> str:
    token = new_token()
    insert = tables.tokens.insert()
    write.statements.append(insert.values(hash=digest(token), role=role, holder=holder))
    return token


class Tokens:
    def __init__(self, logs: Logs):
        self._logs = logs
        self._callers: dict[str, Caller] = {}
        # These last only as long as the process.
        self._lent: dict[str, Caller] = {}

    def lend(self, caller: Caller) -> str:
        token = new_token()
        self._lent[digest(token)] = caller
        return token

    def forget(self) -> None:
        """Look every token up afresh, as one may have been revoked."""
        self._callers.clear()

    def caller(self, token: str) -> Caller:
        hashed = digest(token)
        found = self._callers.get(hashed) or self._lent.get(hashed)
        if found is None:
            c = tables.tokens.c
            rows = self._logs.query(select(c.role, c.holder).where(c.hash == hashed, ~c.revoked))
            if not rows:
                raise Unauthorised("the token is missing, wrong or revoked")
            found = self._callers[hashed] = Caller(rows[0].role, rows[0].holder, hashed[:12])
        return found
