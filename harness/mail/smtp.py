"""SMTP, for handing in mail. Each message becomes an action; nothing is ever relayed."""

import asyncio
import logging
import ssl
from hashlib import sha256
from typing import Any

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, LoginPassword, Session, TLSSetupException

from harness.mail import limits
from harness.mail.accounts import Account, Accounts
from harness.mail.folders import Folders
from harness.mail.incoming import read_message, sending
from harness.store.logs import Unavailable
from harness.study.access import TooMany
from ontology.files.errors import InputError
from scenarios.engine.actions.mail import SendMail
from scenarios.engine.refusals import NotNow

_END = b"\r\n.\r\n"


def _reply(code: str, error: Exception) -> str:
    return f"{code} {' '.join(str(error).split())[:400]}".encode("ascii", "replace").decode()


class Submission(SMTP):
    line_length_limit = limits.LINE_BYTES

    def __init__(
        self, accounts: Accounts, tls: ssl.SSLContext, needs_tls: bool, open: set["Submission"]
    ):
        super().__init__(
            _Handler(),
            hostname="mail.invalid",
            ident="ready",
            data_size_limit=limits.MESSAGE_BYTES,
            enable_SMTPUTF8=True,
            tls_context=tls,
            auth_require_tls=needs_tls,
            authenticator=self._log_in,
            command_call_limit={"AUTH": limits.FAILED_LOGINS, "*": 2**31},
        )
        self._accounts, self._open = accounts, open
        self._account: Account | None = None
        # Takes what arrives while a message does.
        self._message: asyncio.StreamReader | None = None

    def data_received(self, data: bytes) -> None:
        (self._message.feed_data if self._message else super().data_received)(data)

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        # It is called again after STARTTLS.
        if self not in self._open and len(self._open) >= limits.CONNECTIONS:
            transport.write(b"421 4.3.2 too many connections\r\n")
            transport.close()
        self._open.add(self)

    def connection_lost(self, error: Exception | None) -> None:
        self._open.discard(self)
        self._log_out()
        super().connection_lost(error)

    async def push(self, status: Any) -> None:
        # Commands that came in one piece would else all run before anyone else's.
        await asyncio.sleep(0)
        await super().push(status)

    async def smtp_DATA(self, arg: str) -> None:
        """aiosmtpd's own reads by the line, which holds everyone else up."""
        if arg or not (self.envelope and self.envelope.rcpt_tos and self._account):
            await super().smtp_DATA(arg)
            return
        message = self._message = asyncio.StreamReader()
        # The command's own line break is the start of an empty message's end.
        message.feed_data(b"\r\n")
        await self.push("354 end with a line that is a single dot")
        pieces, room, ended = [], limits.MESSAGE_BYTES + len(_END), False
        while not ended:
            try:
                piece, ended = await message.readuntil(_END), True
            except asyncio.LimitOverrunError as error:
                piece = await message.read(error.consumed)
            if (room := room - len(piece)) >= 0:
                pieces.append(piece)
        message.feed_eof()
        recipients, self.envelope, self._message = self.envelope.rcpt_tos, Envelope(), None
        self.data_received(await message.read())
        too_large = f"552 5.3.4 a message may be {limits.MESSAGE_BYTES >> 20} MiB at most"
        await self.push(too_large if room < 0 else await _send(self._account, pieces, recipients))

    async def handle_exception(self, error: Exception) -> str:
        # Every program breaks off the handshake once, before it is told to trust the certificate.
        if not isinstance(error, TLSSetupException):
            logging.getLogger("radar").error("an SMTP command failed", exc_info=error)
        return "451 4.3.0 the server failed; the experimenter has its report"

    def hang_up(self) -> None:
        if self.transport:
            self.transport.close()

    def _log_in(self, server: SMTP, _: Any, __: Any, how: str, login: LoginPassword) -> AuthResult:
        # STARTTLS undoes an earlier login.
        self._log_out()
        try:
            self._account = self._accounts.log_in(*login)
        except (InputError, Unavailable) as error:
            code = "454 4.7.0" if isinstance(error, TooMany | Unavailable) else "535 5.7.8"
            return AuthResult(success=False, handled=False, message=_reply(code, error))
        return AuthResult(success=True)

    def _log_out(self) -> None:
        if self._account:
            self._account.log_out()
        self._account = None


class _Handler:
    async def handle_RCPT(
        self, server: SMTP, session: Session, envelope: Envelope, address: str, options: list[str]
    ) -> str:
        if not session.authenticated:
            return "530 5.7.0 log in first, with your id and your token"
        if len(envelope.rcpt_tos) >= limits.RECIPIENTS:
            return f"552 5.5.3 a message may have {limits.RECIPIENTS} recipients at most"
        # Any address is taken, and an unknown one bounces, as in the browser.
        envelope.rcpt_tos.append(address)
        return "250 OK"


async def _send(account: Account, pieces: list[bytes], recipients: list[str]) -> str:
    try:
        await account.act(
            *await account.in_thread(_read, await account.folders(), pieces, recipients)
        )
    except (NotNow, TooMany, Unavailable) as error:
        return _reply("451 4.3.2", error)
    except InputError as error:
        return _reply("554 5.6.0", error)
    return "250 OK"


def _read(folders: Folders, pieces: list[bytes], recipients: list[str]) -> tuple[SendMail, str]:
    """The action and its idempotency key."""
    # A dot that starts a line came doubled (RFC 5321, 4.5.2).
    mail = read_message(b"".join(pieces).replace(b"\r\n.", b"\r\n")[2:-2])
    action = sending(folders, mail, recipients)
    # A program that missed our answer sends the same message again.
    same = action.model_dump_json() + ("" if mail.message_id else str(mail.date))
    return action, f"smtp-{sha256(same.encode()).hexdigest()}"
