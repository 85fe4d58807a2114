"""SMTP, for handing in mail. Each message becomes an action; nothing is ever relayed."""

import logging
import ssl
from hashlib import sha256
from typing import Any, cast

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, LoginPassword, Session, TLSSetupException

from harness.mail import limits
from harness.mail.accounts import Account, Accounts
from harness.mail.incoming import read_message, sending
from harness.store.logs import Unavailable
from ontology.errors import InputError
from scenarios.engine.action import NotNow


def _reply(code: str, error: Exception) -> str:
    return f"{code} {' '.join(str(error).split())[:400]}".encode("ascii", "replace").decode()


class Submission(SMTP):
    # The standard says 1,000, but scripts and some programs do not fold their lines.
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

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        # It is called again after STARTTLS.
        if self not in self._open and len(self._open) >= limits.CONNECTIONS:
            transport.write(b"421 4.3.2 too many connections\r\n")
            transport.close()
        self._open.add(self)

    def connection_lost(self, error: Exception | None) -> None:
        self._open.discard(self)
        super().connection_lost(error)

    async def handle_exception(self, error: Exception) -> str:
        # Every program breaks off the handshake once, before it is told to trust the certificate.
        if not isinstance(error, TLSSetupException):
            logging.getLogger("radar").error("an SMTP command failed", exc_info=error)
        return "451 4.3.0 the server failed; the experimenter has its report"

    def hang_up(self) -> None:
        if self.transport:
            self.transport.close()

    def _log_in(self, server: SMTP, _: Any, __: Any, how: str, login: LoginPassword) -> AuthResult:
        try:
            return AuthResult(success=True, auth_data=self._accounts.log_in(*login))
        except InputError as error:
            return AuthResult(success=False, handled=False, message=_reply("535 5.7.8", error))


class _Handler:
    async def handle_RCPT(
        self, server: SMTP, session: Session, envelope: Envelope, address: str, options: list[str]
    ) -> str:
        if not session.authenticated:
            return "530 5.7.0 log in first, with your id and your token"
        if len(envelope.rcpt_tos) >= limits.RECIPIENTS:
            return f"552 5.5.3 a message may have {limits.RECIPIENTS} recipients at most"
        # Any address is taken, and an unknown one bounces, as through every other door.
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:
        account = cast(Account, session.auth_data)
        try:
            mail = await read_message(envelope.original_content or b"")
            action = sending(await account.folders(), mail, envelope.rcpt_tos)
            # A program that missed our answer sends the same message again.
            same = action.model_dump_json() + ("" if mail.message_id else str(mail.date))
            await account.act(action, f"smtp-{sha256(same.encode()).hexdigest()}")
        except (NotNow, Unavailable) as error:
            return _reply("451 4.3.2", error)
        except InputError as error:
            return _reply("554 5.6.0", error)
        return "250 OK"
