"""One IMAP connection: logging in, choosing a folder and waiting for news.

Twisted's server class is not used: its commands cannot wait for the study, and it has no
MOVE, UIDPLUS or UIDNEXT.
"""

import asyncio
import base64
import logging
import re
import ssl
from collections.abc import Awaitable, Callable
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Any

from harness.mail import limits
from harness.mail.accounts import Account, Accounts
from harness.mail.filing import FLAGS, NAMES, Filing, flags_named, folder_named
from harness.mail.folders import Folders
from harness.mail.incoming import read_message, sent_copy
from harness.mail.selection import Selection, flag_list
from harness.mail.wire import Bad, Bye, Wire, string, word
from harness.store.logs import Unavailable
from harness.study.access import TooMany, Unauthorised
from ontology.files.errors import InputError
from scenarios.engine.refusals import Forbidden, NotFound, NotNow, Refused

ALWAYS = {"CAPABILITY", "NOOP", "LOGOUT", "ID"}
BEFORE_LOGIN = {"STARTTLS", "LOGIN", "AUTHENTICATE"}
AFTER_LOGIN = {"SELECT", "EXAMINE", "LIST", "LSUB", "STATUS", "APPEND", "IDLE", "NAMESPACE"}
AFTER_LOGIN |= {"CREATE", "DELETE", "RENAME", "SUBSCRIBE", "UNSUBSCRIBE"}
IN_FOLDER = {"CHECK", "CLOSE", "UNSELECT"}
ON_MESSAGES = {"FETCH", "SEARCH", "STORE", "COPY", "MOVE", "EXPUNGE"}
CODES = {NotNow: "UNAVAILABLE", Unavailable: "UNAVAILABLE", Forbidden: "NOPERM"}
CODES |= {Unauthorised: "AUTHENTICATIONFAILED", NotFound: "NONEXISTENT", TooMany: "LIMIT"}
DELETED = flags_named([b"\\Deleted"])
logger = logging.getLogger("radar")


class Imap:
    def __init__(self, accounts: Accounts, wire: Wire, tls: ssl.SSLContext, needs_tls: bool):
        self._accounts, self._wire, self._tls, self._needs_tls = accounts, wire, tls, needs_tls
        self._account: Account
        self._selection: Selection | None = None
        self._failures = 0
        self._ended = False

    async def converse(self) -> None:
        wire = self._wire
        try:
            with suppress(OSError, EOFError):
                wire.say(b"*", f"OK [CAPABILITY {self._capabilities()}] ready")
                await wire.flush()
                while not self._ended:
                    await self._take_command()
                    await wire.flush()
        finally:
            if wire.logged_in:
                self._account.log_out()

    async def _take_command(self) -> None:
        wire = self._wire
        try:
            name, by_uid, arguments = await wire.command()
            code = await self._run(name, by_uid, arguments)
            if name != "STARTTLS":
                wire.say(wire.tag, f"OK [{code}] done" if code else "OK done")
        except Bad as error:
            wire.say(wire.tag, f"BAD {error}"[:500])
        except (InputError, Unavailable) as error:
            code = CODES.get(type(error))
            wire.say(wire.tag, f"NO [{code}] {error}" if code else f"NO {error}")
            if isinstance(error, Unauthorised):
                self._failures += 1
                if wire.logged_in or self._failures >= limits.FAILED_LOGINS:
                    self._end("the login is not valid")
        except Bye as error:
            self._end(str(error))
        except TimeoutError:
            self._end("quiet for too long")
        except (OSError, EOFError):
            raise
        except Exception:
            logger.exception("an IMAP command failed")
            wire.say(wire.tag, "NO [SERVERBUG] the server failed; the experimenter has its report")

    def _end(self, why: str) -> None:
        self._wire.say(b"*", f"BYE {why}")
        self._ended = True

    async def _run(self, name: str, by_uid: bool, arguments: list[Any]) -> str | None:
        allowed = AFTER_LOGIN if self._wire.logged_in else BEFORE_LOGIN
        if self._selection:
            allowed = allowed | IN_FOLDER | ON_MESSAGES
        if (name not in ALWAYS and name not in allowed) or (by_uid and name not in ON_MESSAGES):
            raise Bad(f"{name} is unknown, or needs a login or an open folder, or comes too late")
        if not (self._selection and name in ON_MESSAGES):
            return await _call(getattr(self, f"do_{name.lower()}"), arguments)
        await self._folders()
        filing = Filing(self._account, self._selection, self._wire, by_uid)
        code = await _call(getattr(filing, name.lower()), arguments)
        # After COPY, a program that cannot MOVE goes on to delete by the numbers it had.
        self._tell(expunges=name in ("MOVE", "EXPUNGE") or (by_uid and name != "COPY"))
        return code

    async def _folders(self) -> Folders:
        folders = await self._account.folders()
        if self._selection and self._selection.folders is not folders:
            raise Bye("the training is over and the mailbox is a new one; connect again")
        return folders

    def _tell(self, expunges: bool = True) -> None:
        for line in self._selection.news(expunges) if self._selection else ():
            self._wire.send(line)

    def _capabilities(self) -> str:
        always = "IMAP4rev1 ID IDLE LITERAL+ MOVE NAMESPACE SPECIAL-USE UIDPLUS UNSELECT"
        if self._wire.logged_in:
            return f"{always} APPENDLIMIT={limits.MESSAGE_BYTES}"
        if self._wire.encrypted:
            return f"{always} AUTH=PLAIN SASL-IR"
        return f"{always} STARTTLS {'LOGINDISABLED' if self._needs_tls else 'AUTH=PLAIN SASL-IR'}"

    async def do_capability(self) -> None:
        self._wire.say(b"*", f"CAPABILITY {self._capabilities()}")

    async def do_id(self, client: Any) -> None:
        self._wire.send(b"* ID NIL")

    async def do_logout(self) -> None:
        self._end("logged out")

    async def do_starttls(self) -> None:
        if self._wire.encrypted:
            raise Bad("TLS is on already")
        await self._wire.start_tls(self._tls)

    def _require_privacy(self) -> None:
        if self._needs_tls and not self._wire.encrypted:
            raise Refused("[PRIVACYREQUIRED] set the connection's security to STARTTLS")

    async def do_login(self, username: Any, password: Any) -> str:
        self._require_privacy()
        self._account = self._accounts.log_in(string(username), string(password))
        self._wire.logged_in = True
        return f"CAPABILITY {self._capabilities()}"

    async def do_authenticate(self, mechanism: Any, response: Any = None) -> str:
        self._require_privacy()
        if word(mechanism) != "PLAIN":
            raise Refused("set the authentication to a normal password (PLAIN)")
        if response is None:
            self._wire.send(b"+ ")
            await self._wire.flush()
            response = await self._wire.line()
        try:
            _, username, password = base64.b64decode(string(response)).split(b"\0")
        except ValueError:
            raise Bad("the login was cancelled or malformed") from None
        return await self.do_login(username, password)

    async def do_namespace(self) -> None:
        self._wire.send(b'* NAMESPACE (("" "/")) NIL NIL')

    async def do_list(self, *arguments: Any, response: str = "LIST") -> None:
        # Options in brackets, before or after, would change nothing here.
        strings = [word(one) for one in arguments if not isinstance(one, list)]
        if len(strings) < 2:
            raise Bad(f"{response} takes a reference and a pattern")
        if not strings[1]:
            self._wire.say(b"*", f'{response} (\\Noselect) "/" ""')
        pattern = re.sub(r"[*%]+", "*", strings[0] + strings[1]).replace("[", "[[]")
        for name in NAMES.values():
            if fnmatchcase(name.upper(), pattern.replace("?", "[?]")):
                use = "" if name == "INBOX" else f" \\{name}"
                self._wire.say(b"*", f'{response} (\\Noinferiors{use}) "/" {name}')

    async def do_lsub(self, reference: Any, pattern: Any) -> None:
        await self.do_list(reference, pattern, response="LSUB")

    async def do_subscribe(self, name: Any) -> None:
        folder_named(name)

    async def do_create(self, name: Any, *more: Any) -> None:
        exists = word(name).lower() in NAMES
        raise Refused(
            f"[{'ALREADYEXISTS' if exists else 'CANNOT'}] the folders are always "
            f"{', '.join(NAMES.values())}; keep drafts in your mail program"
        )

    async def do_delete(self, *names: Any) -> None:
        raise Refused(f"[CANNOT] the folders are always {', '.join(NAMES.values())}")

    do_rename = do_unsubscribe = do_delete

    async def do_status(self, name: Any, items: Any) -> None:
        folder, folders = folder_named(name), await self._folders()
        numbers, role = folders.contents[folder].values(), self._account.caller.role
        counts = {
            "MESSAGES": len(numbers),
            "RECENT": 0,
            "UIDNEXT": folders.next_uid[folder],
            "UIDVALIDITY": folders.validity,
            "UNSEEN": sum("seen" not in folders.flags_for(role, number) for number in numbers),
            "APPENDLIMIT": limits.MESSAGE_BYTES,
        }
        asked = list(map(word, items)) if isinstance(items, list) else []
        if not asked or not counts.keys() >= set(asked):
            raise Bad(f"STATUS takes a list of {', '.join(counts)}")
        answer = " ".join(f"{item} {counts[item]}" for item in dict.fromkeys(asked))
        self._wire.say(b"*", f"STATUS {NAMES[folder]} ({answer})")

    async def do_select(self, name: Any, *, read_only: bool = False) -> str:
        self._selection = None
        folder, folders = folder_named(name), await self._folders()
        self._selection = Selection(folders, folder, self._account.caller.role, read_only)
        flags = flag_list(frozenset(FLAGS)).decode()
        for line in (
            f"FLAGS {flags}",
            f"OK [PERMANENTFLAGS {'()' if read_only else flags}] kept",
            f"{len(self._selection.uids)} EXISTS",
            "0 RECENT",
            f"OK [UIDVALIDITY {folders.validity}] valid",
            f"OK [UIDNEXT {folders.next_uid[folder]}] next",
        ):
            self._wire.say(b"*", line)
        return "READ-ONLY" if read_only else "READ-WRITE"

    async def do_examine(self, name: Any) -> str:
        return await self.do_select(name, read_only=True)

    async def do_unselect(self) -> None:
        self._selection = None

    async def do_close(self) -> None:
        if self._selection and not self._selection.read_only:
            # Programs close as they quit, often after the session; the flags stay for later.
            with suppress(NotNow, Forbidden):
                await self._folders()
                await Filing(self._account, self._selection, self._wire, by_uid=False).expunge()
        self._selection = None

    async def do_append(self, name: Any, flags_or_message: Any, *more: Any) -> str:
        """Some programs, such as mbsync, move a message by adding a copy and expunging it."""
        folder, data = folder_named(name), string((flags_or_message, *more)[-1])
        mail, folders = await self._account.in_thread(read_message, data), await self._folders()
        number = folders.number_of(mail.message_id)
        if number is None and folder == "sent":
            number = sent_copy(folders, mail)
        if number is None:
            raise Refused("[CANNOT] only a message of this mailbox can be added to a folder")
        if not folders.places[number][0] == folder == "sent":
            if folders.places[number][0] == folder:
                # It needs a new UID, since the program will go on to expunge the old one.
                await self._account.mark(folders, [number], folder="hidden")
            flags = flags_named(flags_or_message if isinstance(flags_or_message, list) else [])
            await self._account.mark(folders, [number], flags, DELETED - flags, folder)
        self._tell()
        return f"APPENDUID {folders.validity} {folders.places[number][1]}"

    async def do_noop(self) -> None:
        if self._selection:
            with suppress(NotNow):
                await self._folders()
                self._tell()

    do_check = do_noop

    async def do_idle(self) -> None:
        wire = self._wire
        wire.send(b"+ waiting")
        done = asyncio.create_task(wire.line())
        change: asyncio.Task[Any] = done
        try:
            while not done.done():
                before = await self._account.service.status(self._account.caller)
                await self.do_noop()
                await wire.flush()
                change = asyncio.create_task(self._account.change_from(before))
                await asyncio.wait((done, change), return_when=asyncio.FIRST_COMPLETED)
                if change.done():
                    change.result()
            if done.result().strip().upper() != b"DONE":
                raise Bad("IDLE ends with DONE")
        except Unavailable as error:
            raise Bye(f"[UNAVAILABLE] {error}") from error
        finally:
            done.cancel()
            change.cancel()


async def _call(command: Callable[..., Awaitable[str | None]], arguments: list[Any]) -> str | None:
    # Calling a coroutine function only binds its arguments.
    try:
        running = command(*arguments)
    except TypeError:
        raise Bad("too many or too few arguments") from None
    return await running
