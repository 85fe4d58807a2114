"""A live study in this process, driven by operations' and actions' names."""

import asyncio
from contextlib import AsyncExitStack

import msgspec

from harness.runtime.metrics import Metrics
from harness.runtime.runtime import Runtime
from harness.runtime.timekeeper import Timekeeper
from harness.store.grouping import Writer
from harness.study.access import OWNER, Caller
from harness.study.folder import Study, create_study
from harness.study.state import Session
from harness.workflows.staff import operations
from scenarios.domain import parse_action

TWO = {"A": {}, "B": {}}


class Running:
    """Its loop turns only during a call, so nothing happens behind a test's back."""

    def __init__(self, folder, serving=False, **settings):
        defaults = {"seed": 1, "training": None, "conditions": TWO}
        self.folder, self._serving = folder, serving
        new = not folder.exists()
        self.study = (
            create_study(folder, "help-desk", **defaults | settings) if new else Study(folder)
        )
        self._runner, self._stack = asyncio.Runner(), AsyncExitStack()

    def __enter__(self):
        async def start():
            self.runtime = Runtime(self.study, "http://lab", self._serving)
            return await self._stack.enter_async_context(self.runtime.running())

        self.service = self.run(start())
        return self

    def __exit__(self, *error):
        self.run(self._stack.aclose())
        self._runner.close()
        self.study.close()

    def run(self, work):
        return self._runner.run(work)

    def do(self, operation, /, by=None, key=None, **arguments):
        model = operations()[operation]
        caller = self.service.tokens.caller(by) if by else OWNER
        result = self.run(self.service.operate(caller, model.model_validate(arguments), key))
        return msgspec.json.decode(msgspec.json.encode(result))

    def act(self, token, action, /, key=None, **arguments):
        parsed = parse_action(self.study.scenario, action, arguments)
        return msgspec.json.decode(
            self.run(self.service.act(self.service.tokens.caller(token), parsed, key))
        )

    def status(self, token):
        return self.run(self.service.status(self.service.tokens.caller(token)))

    def sit(self):
        """Everyone comes, and does nothing."""
        self.do("start_session")
        self.come()
        self.do("end_session")

    def come(self):
        for subject in self.study.state.working():
            self.run(self.service.status(Caller("subject", subject.id)))

    def skip_to(self, time):
        """Every running clock, as if the process had stalled until then."""

        async def skip():
            for id, session in self.study.state.open_sessions.items():
                if session.status == "running":
                    self.runtime.timekeeper.go_on(id, time)

        self.run(skip())

    def chores(self):
        self.run(self.runtime.staff.do_chores())


async def save_clock(logs, time):
    """As one worker would save session 1's. Gives what is then stored."""
    keeper = Timekeeper(logs, Writer(logs), Metrics())
    keeper.wait_at(Session(1, 1, [], 60), time)
    keeper.halted.add(1)
    await keeper.save()
    return keeper.saved()
