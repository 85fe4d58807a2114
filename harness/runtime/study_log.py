"""The study log of a running study: one turn at a time, and nothing applies before its commit."""

import asyncio
from collections import Counter

from harness.runtime.metrics import logger
from harness.runtime.timekeeper import Timekeeper
from harness.store.grouping import Tails, Writer
from harness.store.logs import Conflict
from harness.study.access import Tokens, change_tokens
from harness.study.events import SettingsUsed
from harness.study.folder import Study, read_config
from harness.study.operation import StudyTurn
from harness.study.state import STUDY_LOG
from ontology.files.errors import InputError


class StudyLog:
    def __init__(
        self, study: Study, writer: Writer, tails: Tails, timekeeper: Timekeeper, tokens: Tokens
    ):
        self._study, self._writer, self._tails = study, writer, tails
        self._timekeeper, self._tokens = timekeeper, tokens
        # Held from before a turn is decided until it is stored.
        self.lock = asyncio.Lock()
        # Whether a commit has yet to be read back.
        self._behind = False

    async def store(self, cause: str, turn: StudyTurn) -> None:
        """Raises Conflict if another worker wrote first, having taken in what it wrote."""
        if turn.settings:
            self._study.write_settings(*turn.settings)
        if turn.events:
            write = self._study.write(turn.caller, cause, turn.events)
            change_tokens(write, turn.revoked, turn.granted)
            try:
                await self._writer.commit(write)
            except Conflict:
                self._take_in()
                raise
            self._behind = True
            for kind, count in Counter(event.event_kind for event in turn.events).items():
                logger.info(kind, extra={"fields": {"count": count, "cause": cause}})
            self._take_in(ours=len(turn.events))
        if turn.settings:
            self.reread()

    async def catch_up(self) -> None:
        """Take in what other workers have added, or what an outage kept us from reading back."""
        if self._behind and not self.lock.locked():
            self._take_in()
        elif self._study.logs.shared:
            news = await self._tails.after(STUDY_LOG, self._study.head.length)
            # A turn under way must not have the state change beneath it; it catches up itself.
            if news and news[-1].position > self._study.head.length and not self.lock.locked():
                self._take_in()

    def reread(self) -> None:
        """Take up the settings that are now in study.yaml."""
        self._study.adopt(read_config(self._study.folder))
        self._tokens.rate_limit = self._study.config.rate_limit

    def _take_in(self, ours: int = 0) -> None:
        known = len(self._study.state.events)
        try:
            self._study.refresh()
            self._behind = False
        finally:
            self._tokens.forget()
            for event in (events := self._study.state.events[known:]):
                self._timekeeper.follow(event)
        theirs = events[ours:]
        if any(e.actor.startswith("experimenter:") or isinstance(e, SettingsUsed) for e in theirs):
            # The worker that wrote them may have taken up new settings.
            try:
                self.reread()
            except InputError as error:
                logger.error("the settings stay as they were", extra={"fields": {"cause": error}})
