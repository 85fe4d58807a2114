"""Limits on a request's body, applied as it arrives."""

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_REQUEST_BYTES = 32 * 2**20
# Each wrong value makes an error of its own, some hundred times its size. Staff send rosters.
MAX_VALUES = 200_000
COUNTED_ROLES = ("subject", "assistant", "visitor")


class Values:
    """Roughly how many values a JSON text has: its commas and openings outside strings."""

    def __init__(self) -> None:
        self.count = 0
        self._in_string = False
        self._backslash = b""

    def add(self, chunk: bytes) -> None:
        text = (self._backslash + chunk).replace(b"\\\\", b"").replace(b'\\"', b"")
        self._backslash = b"\\" if text.endswith(b"\\") else b""
        parts = text.split(b'"')
        outside = b"".join(parts[self._in_string :: 2])
        self.count += sum(map(outside.count, b",[{"))
        self._in_string ^= len(parts) % 2 == 0


class BodyLimits:
    def __init__(self, app: ASGIApp):
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.app(scope, _limited(scope, receive), send)


def _limited(scope: Scope, receive: Receive) -> Receive:
    """Who calls is known from `Tokens.caller_of`, which is asked before the body is read."""
    size, values = 0, Values()

    async def counted() -> Message:
        nonlocal size
        message = await receive()
        size += len(chunk := message.get("body", b""))
        if size > MAX_REQUEST_BYTES:
            raise HTTPException(413, f"a request may be {MAX_REQUEST_BYTES >> 20} MB at most")
        if size > MAX_VALUES or message.get("more_body"):
            caller = scope.get("caller")
            values.add(chunk)
            if values.count > MAX_VALUES and caller and caller.role in COUNTED_ROLES:
                raise HTTPException(413, f"a request may hold {MAX_VALUES:,} values at most")
        return message

    return counted
