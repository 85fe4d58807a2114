"""The IMAP and SMTP door."""

import asyncio
import importlib
import logging
import socket
import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import msgspec
from fastapi import Depends, FastAPI
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from harness.mail import limits
from harness.mail.accounts import Accounts
from harness.mail.certificate import fingerprint, own_certificate, tls_context
from harness.mail.smtp import Submission
from harness.study.access import Caller
from harness.study.live import Live
from harness.study.serving import Serving
from ontology.errors import InputError

USUAL_PORTS = {"imap": 1143, "smtp": 1587}


@dataclass(frozen=True)
class MailSettings:
    host: str
    imap_port: int
    smtp_port: int
    security: str
    username: str
    address: str
    fingerprint: str


@asynccontextmanager
async def opened(app: FastAPI, live: Live, serving: Serving) -> AsyncIterator[None]:
    if not serving.mail:
        yield
        return
    folder = live.study.folder / "mail"
    folder.mkdir(exist_ok=True)
    host = urlsplit(live.url).hostname or serving.host
    certificate, key = serving.mail_certificate, serving.mail_key
    if certificate is None:
        if key:
            raise InputError("--mail-key needs --mail-certificate")
        certificate, key = own_certificate(folder, host)
    tls, digest = tls_context(certificate, key), fingerprint(certificate)
    accounts = Accounts(live)

    with ExitStack() as stack:
        imap, smtp = _listen(stack, serving, folder / "ports.json")
        address, imap_port, smtp_port = *imap.getsockname()[:2], smtp.getsockname()[1]
        needs_tls = not ip_address(address).is_loopback

        def settings(caller: Caller) -> MailSettings:
            accounts.permit(caller)
            own = live.study.scenario.about.address
            return MailSettings(host, imap_port, smtp_port, "STARTTLS", caller.holder, own, digest)

        _offer(app, live, settings)
        serving.notes.append(f"Mail programs: IMAP port {imap_port}, SMTP port {smtp_port}")
        async with _serving(accounts, imap, smtp, tls, needs_tls):
            yield


def _offer(app: FastAPI, live: Live, settings: Callable[[Caller], MailSettings]) -> None:
    app.state.mail_settings = settings
    bearer = Depends(HTTPBearer(auto_error=False))

    @app.get("/api/v1/mail-settings", operation_id="get_mail_settings")
    async def get_mail_settings(
        given: Annotated[HTTPAuthorizationCredentials | None, bearer],
    ) -> MailSettings:
        """What to enter in a mail program. The password is your token."""
        return settings(live.tokens.caller(given.credentials if given else ""))


def _listen(stack: ExitStack, serving: Serving, memory: Path) -> list[socket.socket]:
    """Subjects' programs are set to the ports, so a study keeps its own where it can."""
    ports = dict(USUAL_PORTS)
    with suppress(OSError, msgspec.DecodeError):
        ports |= msgspec.json.decode(memory.read_bytes(), type=dict[str, int])
    listeners = []
    for name, asked in (("imap", serving.imap_port), ("smtp", serving.smtp_port)):
        for port in (ports[name], 0) if asked is None else (asked,):
            try:
                listener = socket.create_server((serving.host, port), backlog=1024)
                break
            except OSError as error:
                cause = f"cannot listen on {serving.host}:{port}: {error.strerror}"
        else:
            raise InputError(f"{cause}; choose another with --{name}-port, or use --no-mail")
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        listeners.append(stack.enter_context(listener))
        ports[name] = listener.getsockname()[1]
    memory.write_bytes(msgspec.json.encode(ports))
    return listeners


@asynccontextmanager
async def _serving(
    accounts: Accounts, imap: socket.socket, smtp: socket.socket, tls: ssl.SSLContext, strict: bool
) -> AsyncIterator[None]:
    # aiosmtpd warns of its own deprecations at every login.
    logging.getLogger("mail.log").setLevel(logging.ERROR)
    readers: set[asyncio.Task[None]] = set()
    senders: set[Submission] = set()

    async def converse(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        # Most studies never see a mail program, so Twisted loads with the first.
        module = await asyncio.to_thread(importlib.import_module, "harness.mail.imap")
        await module.Imap(accounts, module.Wire(reader, writer), tls, strict).converse()

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(readers) >= limits.CONNECTIONS:
            writer.write(b"* BYE [LIMIT] too many connections\r\n")
            writer.close()
            return
        task = asyncio.create_task(converse(reader, writer))
        readers.add(task)
        task.add_done_callback(readers.discard)
        task.add_done_callback(lambda _: writer.close())

    servers = [
        await asyncio.start_server(accept, sock=imap, limit=limits.LINE_BYTES, backlog=1024),
        await asyncio.get_running_loop().create_server(
            lambda: Submission(accounts, tls, strict, senders), sock=smtp, backlog=1024
        ),
    ]
    try:
        yield
    finally:
        for server in servers:
            server.close()
        for sender in list(senders):
            sender.hang_up()
        for task in readers:
            task.cancel()
        await asyncio.gather(*readers, return_exceptions=True)
