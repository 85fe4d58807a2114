"""Who has logged in, and their way to the live study."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar

from harness.mail import limits
from harness.mail.folders import Folders
from harness.mail.mime import MimeMessage
from harness.runtime.runs import Status
from harness.runtime.service import Service
from harness.study.access import Caller, TooMany, Unauthorised
from scenarios.engine.action import Action
from scenarios.engine.actions.mail import Flag, Folder, ListMail, MarkManyMail, ReadMail
from scenarios.engine.decide import permit
from scenarios.engine.refusals import Forbidden
from scenarios.engine.views import View

T = TypeVar("T")


class Accounts:
    def __init__(self, service: Service):
        self.service = service
        self.connections: Counter[Caller] = Counter()
        self.turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.folders: dict[str, Folders] = {}
        # Base mail is written out once for each scenario, not for each subject.
        self.base_letters: dict[str, dict[int, MimeMessage]] = {}

    def log_in(self, username: bytes, password: bytes) -> "Account":
        account = Account(self, password.decode(errors="replace").strip())
        caller = account.login
        # Some programs add the address's domain to the name.
        name = username.decode(errors="replace").strip().casefold()
        if caller.holder.casefold() not in (name, name.rpartition("@")[0]):
            raise Unauthorised("the user name is not the id of this token's subject")
        self.permit(caller)
        if self.connections[caller] >= limits.CONNECTIONS_PER_LOGIN:
            raise TooMany(f"a login may have {limits.CONNECTIONS_PER_LOGIN} connections")
        self.connections[caller] += 1
        return account

    def permit(self, caller: Caller) -> None:
        if caller.role not in ("subject", "assistant"):
            raise Forbidden("this needs a subject's or an assistant's token")
        permit(self.service.actor(caller), ListMail.spec)


class Account:
    def __init__(self, accounts: Accounts, token: str):
        self.service = accounts.service
        self._accounts = accounts
        self._token = token
        self.login = self.caller

    def log_out(self) -> None:
        self._accounts.connections[self.login] -= 1

    @property
    def caller(self) -> Caller:
        """Looked up each time, so that revoking a token ends the connections that it opened."""
        return self.service.tokens.caller(self._token)

    async def folders(self) -> Folders:
        """Up to date, or NotNow outside a session."""
        caller, accounts = self.caller, self._accounts

        def follow(view: View) -> Folders:
            run = self.service.run_name(caller)
            if run.log not in accounts.folders:
                letters = accounts.base_letters.setdefault(run.scenario_hash, {})
                accounts.folders[run.log] = Folders(run, view.mailbox.at_start, letters)
            accounts.folders[run.log].follow(partial(self.service.mail_events, caller), view)
            return accounts.folders[run.log]

        return await self.service.view(caller, follow)

    async def act(self, action: Action, key: str | None = None) -> None:
        # A connection that drops must not cut a commit short.
        await asyncio.shield(self.service.act(self.caller, action, key))

    async def in_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        """Long work goes to a thread, and one subject takes one thread at a time."""

        async def in_turn() -> T:
            async with self._accounts.turns[self.login.holder]:
                return await asyncio.to_thread(work, *arguments)

        return await asyncio.shield(in_turn())

    async def change_from(self, before: Status) -> None:
        """Return when the log or the session has moved on, or after a minute."""
        mark = attrgetter("session", "phase", "position")
        await self.service.wait(self.caller, lambda now: mark(now) != mark(before), 60)

    async def mark(
        self,
        folders: Folders,
        numbers: list[int],
        add: Iterable[Flag] = (),
        remove: Iterable[Flag] = (),
        folder: Folder | None = None,
    ) -> None:
        """Change flags or move. Only what would change is logged."""
        adding, removing = set(add), set(remove)
        if self.caller.role == "assistant":
            # Were the subject's mark set, their program would never report their own opening.
            for number in numbers if "seen" in adding else ():
                if number not in folders.read_by_assistant:
                    await self.act(ReadMail(id=f"m{number}"))
            adding.discard("seen")
            removing.discard("seen")

        def changes(number: int) -> bool:
            flags = folders.flags[number]
            return bool(folder or adding - flags or removing & flags)

        if ids := [f"m{number}" for number in numbers if changes(number)]:
            await self.act(
                MarkManyMail(ids=ids, add=sorted(adding), remove=sorted(removing), folder=folder)
            )
        await self.folders()
