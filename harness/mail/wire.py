"""IMAP's bytes: whole commands in, responses out. Twisted parses and writes the lists."""

import asyncio
import re
import ssl
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any, cast

from twisted.mail import imap4

from harness.mail import limits

_LITERAL = re.compile(rb"\{(\d{1,12})(\+?)\}\Z")
# It also takes a string that never closes, or each quote inside one would start a new scan.
_QUOTED = re.compile(rb'"((?:[^"\\]|\\.)*+)("?)')
_START = re.compile(rb"([!#$&',-\[\]-z|}~]{1,64}) +(?:(UID) +)?([A-Z]+)(?: +|\Z)", re.IGNORECASE)
# How long one connection may keep the others waiting, and how much it writes in one go.
SLICE_SECONDS = 0.002
SLICE_BYTES = 2**18
# Twisted parses by the character, so a longer command goes to a thread.
SHORT_COMMAND = 2000


class Bad(Exception):
    """The command is malformed."""


class Bye(Exception):
    """The connection cannot go on."""


class Wire:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter):
        self.tag = b"*"
        self.encrypted = False
        self.logged_in = False
        self._reader, self._writer = reader, writer
        self._out = bytearray()
        self._until = 0.0

    async def line(self) -> bytes:
        try:
            async with self._patience():
                return (await self._reader.readuntil(b"\n")).rstrip(b"\r\n")
        except asyncio.LimitOverrunError:
            raise Bye(f"[TOOBIG] a line may have {limits.LINE_BYTES:,} bytes at most") from None

    async def command(self) -> tuple[str, bool, list[Any]]:
        """The next command's name, whether UID came before it, and its arguments."""
        self.tag, line = b"*", await self.line()
        start = _START.match(line)
        if not start:
            raise Bad("a command is a tag, a name and its arguments")
        self.tag, name = start[1], start[3].decode().upper()
        pieces = [_as_literals(line[start.end() :])]
        message = limits.MESSAGE_BYTES if name == "APPEND" and self.logged_in else 0
        most = room = message or limits.LITERAL_BYTES
        text = len(line)
        while literal := _LITERAL.search(line[-16:]):
            size = int(literal[1])
            room -= size
            if room < 0 or text > limits.LINE_BYTES:
                # After "{n+}" the client does not wait, so there is no finding the next command.
                raise (Bye if literal[2] else Bad)(f"[TOOBIG] {name} takes {most:,} bytes at most")
            if literal[2]:
                pieces[-1] = pieces[-1][:-2] + b"}"
            else:
                self.send(b"+ go on")
                await self.flush()
            async with self._patience():
                pieces += [b"\r\n", await self._reader.readexactly(size)]
            line = await self.line()
            text += len(line)
            pieces.append(_as_literals(line))
        try:
            # In brackets, as the parser would strip the white space that ends a last literal.
            parse = partial(imap4.parseNestedParens, b"".join([b"(", *pieces, b")"]))
            (arguments,) = await asyncio.to_thread(parse) if text > SHORT_COMMAND else parse()
        except (imap4.IMAP4Exception, ValueError, RecursionError):
            raise Bad("the quotes or brackets do not match") from None
        return name, bool(start[2]), arguments

    def send(self, line: bytes) -> None:
        self._out += line + b"\r\n"

    async def stream(self, pieces: Iterable[bytes | memoryview] = ()) -> None:
        """Part of a long answer: others get their turn, and little is held back."""
        for piece in pieces:
            while len(self._out) + len(piece) > SLICE_BYTES:
                self._out += piece[:SLICE_BYTES]
                piece = memoryview(piece)[SLICE_BYTES:]
                await self.flush()
            self._out += piece
        if time.monotonic() > self._until:
            await self.flush()

    def say(self, tag: bytes, text: str) -> None:
        """A response in words, which may quote the client but never takes a second line."""
        self.send(b"%s %s" % (tag, re.sub(r"[^ -~]", "?", text).encode()))

    async def flush(self) -> None:
        self._writer.write(bytes(self._out))
        self._out.clear()
        async with self._patience():
            await self._writer.drain()
        await asyncio.sleep(0)
        self._until = time.monotonic() + SLICE_SECONDS

    async def start_tls(self, context: ssl.SSLContext) -> None:
        # Whatever arrives from here on is for TLS to read.
        cast(asyncio.Transport, self._writer.transport).pause_reading()
        # What came in the clear must not pass for encrypted (RFC 3501, 6.2.1).
        with suppress(TimeoutError):
            async with asyncio.timeout(0):
                await self._reader.read(1)
            raise Bye("nothing may follow STARTTLS until it is answered")
        self.say(self.tag, "OK begin")
        await self.flush()
        await self._writer.start_tls(context)
        self.encrypted = True

    def _patience(self) -> asyncio.Timeout:
        return asyncio.timeout(limits.QUIET_SECONDS if self.logged_in else limits.LOGIN_SECONDS)


def _as_literals(line: bytes) -> bytes:
    """Twisted misreads an escaped backslash, so quoted strings reach it as literals."""

    def literal(quoted: re.Match[bytes]) -> bytes:
        if not quoted[2]:
            return quoted[0]
        text = re.sub(rb'\\(["\\])', rb"\1", quoted[1])
        return b"{%d}\r\n%s" % (len(text), text)

    return _QUOTED.sub(literal, line)


def string(argument: Any) -> bytes:
    if isinstance(argument, list):
        raise Bad("a list stands where a word or string should")
    return b"NIL" if argument is None else argument


def word(argument: Any) -> str:
    return string(argument).decode(errors="replace").upper()


def written(values: list[Any]) -> bytes:
    """Lists, strings, numbers and None, with spaces between."""
    return imap4.collapseNestedLists(values)
