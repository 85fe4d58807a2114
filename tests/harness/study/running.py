"""A live study in this process, driven by operations' and actions' names."""

import asyncio
from contextlib import AsyncExitStack

import msgspec

from harness.runtime.live import Live
from harness.study.access import OWNER
from harness.study.folder import Study, create_study
from harness.study.operation import operations
from scenarios.domain import parse_action

TWO = {"A": {}, "B": {}}


class Running:
    """Its loop turns only during a call, so nothing happens behind a test's back."""

    def __init__(self, folder, **settings):
        defaults = {"seed": 1, "training": None, "conditions": TWO}
        self.folder = folder
        new = not folder.exists()
        self.study = (
            create_study(folder, "help-desk", **defaults | settings) if new else Study(folder)
        )
        self._runner, self._stack = asyncio.Runner(), AsyncExitStack()

    def __enter__(self):
        async def start():
            live = Live(self.study, "http://lab")
            return await self._stack.enter_async_context(live.running(unattended=False))

        self.live = self.run(start())
        return self

    def __exit__(self, *error):
        self.run(self._stack.aclose())
        self._runner.close()
        self.study.close()

    def run(self, work):
        return self._runner.run(work)

    def do(self, operation, /, by=None, **arguments):
        (model,) = (each for each in operations() if each.spec.name == operation)
        caller = self.live.tokens.caller(by) if by else OWNER
        result = self.run(self.live.operate(caller, model.model_validate(arguments)))
        return msgspec.json.decode(msgspec.json.encode(result))

    def act(self, token, action, /, key=None, **arguments):
        parsed = parse_action(self.study.scenario, action, arguments)
        return msgspec.json.decode(
            self.run(self.live.act(self.live.tokens.caller(token), parsed, key))
        )

    def status(self, token):
        return self.run(self.live.status(self.live.tokens.caller(token)))

    def sit(self):
        self.do("start_session")
        self.do("end_session")
