"""The IMAP and SMTP adapter."""

import asyncio
import importlib
import logging
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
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
from harness.runtime.background import stop
from harness.runtime.service import Service
from harness.runtime.serving import Serving, address, listen
from ontology.files.errors import InputError
from scenarios.engine.refusals import NotFound


class MailPorts(msgspec.Struct, frozen=True):
    """Where mail is served. Kept in the study, since subjects' programs are set to it."""

    host: str = ""
    imap_port: int = 1143
    smtp_port: int = 1587
    fingerprint: str = ""


@dataclass(frozen=True)
class MailSettings:
    host: str
    imap_port: int
    smtp_port: int
    fingerprint: str
    username: str
    address: str
    security: str = "STARTTLS"


@asynccontextmanager
async def opened(app: FastAPI, service: Service, serving: Serving) -> AsyncIterator[None]:
    accounts, memory = Accounts(service), service.folder / "mail" / "place.json"
    if serving.mail:
        _offer_settings(app, accounts, memory)
    # Further workers point to the first server's ports.
    if serving.worker or not serving.mail:
        yield
        return
    memory.parent.mkdir(exist_ok=True)
    host = urlsplit(service.url).hostname or serving.host
    certificate, key = serving.mail_certificate, serving.mail_key
    if certificate is None:
        if key:
            raise InputError("--mail-key needs --mail-certificate")
        certificate, key = own_certificate(memory.parent, host)
    tls, last = tls_context(certificate, key), _recall(memory)
    with (
        _listen("imap", serving.host, serving.imap_port, last.imap_port) as imap,
        _listen("smtp", serving.host, serving.smtp_port, last.smtp_port) as smtp,
    ):
        place = MailPorts(
            host, imap.getsockname()[1], smtp.getsockname()[1], fingerprint(certificate)
        )
        memory.write_bytes(msgspec.json.encode(place))
        note = f"Mail programs: IMAP port {place.imap_port}, SMTP port {place.smtp_port}"
        serving.notes.append(note)
        needs_tls = not ip_address(imap.getsockname()[0]).is_loopback
        async with _serving(accounts, imap, smtp, tls, needs_tls):
            yield


def _recall(memory: Path) -> MailPorts:
    try:
        return msgspec.json.decode(memory.read_bytes(), type=MailPorts)
    except (OSError, msgspec.DecodeError):
        return MailPorts()


def _offer_settings(app: FastAPI, accounts: Accounts, memory: Path) -> None:
    service, bearer = accounts.service, Depends(HTTPBearer(auto_error=False))

    @app.get("/api/v1/mail-settings", operation_id="get_mail_settings")
    async def get_mail_settings(
        given: Annotated[HTTPAuthorizationCredentials | None, bearer],
    ) -> MailSettings:
        """What to enter in a mail program. The password is your token."""
        caller = service.tokens.caller(given.credentials if given else "")
        accounts.permit(caller)
        place = msgspec.structs.asdict(_recall(memory))
        if not place["host"]:
            raise NotFound("this study is not served to mail programs")
        own = service.identity(caller).address
        return MailSettings(**place, username=caller.holder, address=own)


def _listen(name: str, host: str, asked: int | None, last: int) -> socket.socket:
    for port in (last, 0) if asked is None else (asked,):
        try:
            return listen(host, port, backlog=1024)
        except OSError as error:
            cause = f"cannot listen on {address(host, port)}: {error.strerror}"
    raise InputError(f"{cause}; choose another with --{name}-port, or use --no-mail")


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
        await stop(*readers)
