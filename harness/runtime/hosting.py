"""Hosting assistants: one instance for each subject in a session. Its outages are logged."""

import asyncio
import shutil
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import Any, TypeVar

from harness.agents.assistant import PAUSES
from harness.agents.instance import Assignment
from harness.runtime import instances
from harness.runtime.background import stop
from harness.runtime.live import Live
from harness.runtime.metrics import logger
from harness.runtime.serving import Serving
from harness.store.logs import Unavailable
from harness.study.access import Caller
from harness.study.conditions import REFERENCE, Assistant
from harness.study.folder import Entry, Study
from harness.study.session_events import assistant_fault
from harness.study.state import TRAINING, Subject
from ontology.files.errors import InputError
from scenarios.engine.events import HARNESS
from scenarios.engine.refusals import NotNow
from scenarios.engine.run import Run

T = TypeVar("T")
LOOK_SECONDS = 0.2
# For an instance to notice that its session has ended, and save its memory.
GRACE_SECONDS = 5
IN_TRAINING = ".training"
# Seconds that an assistant has to connect before it counts as out since the session began.
TO_START, TO_CONNECT = 10, 3
# A person's page calls every ten seconds.
PERSON_PATIENCE = 60
# An instance that lasted this many seconds did not fail for the same reason as the one before.
STEADY_SECONDS = 60
REASONS = {"start": "it could not start", "crash": "it has stopped", "hang": "it does not answer"}


def unlearned(study: Study) -> list[str]:
    """A line for each condition whose assistant should have learned something, and has not."""
    return [
        f"{name}'s assistant has learned nothing yet, as {study.folder / c.assistant.learned} is "
        "missing or empty; `radar wargame` fills it."
        for name, c in study.config.conditions.items()
        if c.assistant and c.assistant.learned
        if not any((study.folder / c.assistant.learned).glob("*"))
    ]


def private_folder(study: Study, subject: str, assistant: Assistant, session: int) -> Path:
    """It starts as a copy of what was learned, and starts so again after the training."""
    folder = study.folder.resolve() / "assistants" / subject
    if session != TRAINING and (folder / IN_TRAINING).exists():
        shutil.rmtree(folder)
    if not folder.exists():
        draft = folder.with_name(f".{subject}")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        if assistant.learned and (learned := study.folder / assistant.learned).is_dir():
            shutil.copytree(learned, draft, dirs_exist_ok=True, copy_function=shutil.copyfile)
            draft.chmod(0o700)
        if session == TRAINING:
            (draft / IN_TRAINING).touch()
        draft.rename(folder)
    return folder


class Host:
    def __init__(self, live: Live):
        self._live, self._study = live, live.study
        self._home = live.study.folder.resolve()
        self._tasks = live.hosted
        # Its own, and enough: an assistant that is slow to start must hold up nothing else.
        self._threads = ThreadPoolExecutor(256, "assistant")

    async def check(self) -> list[str]:
        """Before anyone has begun, a wrong assistant stops the service; later it is a warning."""
        warnings = []
        for name, condition in self._study.config.conditions.items():
            assistant = condition.assistant
            ours = assistant and assistant.function == REFERENCE and assistant.version is None
            if assistant and assistant.hosted and not ours:
                try:
                    await self._check(assistant)
                except InputError as error:
                    if not self._study.roll.sessions:
                        where = self._study.folder / "study.yaml", f"conditions.{name}.assistant"
                        raise InputError(error.cause, *where) from error
                    warnings.append(f"Warning, {name}: {error.cause}")
        return warnings

    async def run(self) -> None:
        seen = -1
        try:
            while True:
                if seen != self._study.head.length:
                    seen = self._study.head.length
                    for subject in self._study.roll.subjects.values():
                        if subject.id not in self._tasks and self._needed_by(subject):
                            self._tasks[subject.id] = asyncio.create_task(self._attend(subject))
                await asyncio.sleep(LOOK_SECONDS)
        finally:
            await stop(*self._tasks.values())
            self._threads.shutdown(wait=False)

    def _needed_by(self, subject: Subject) -> Assistant | None:
        assistant = self._study.config.conditions[subject.condition].assistant
        return assistant if subject.working and subject.purpose != "assistant" else None

    async def _attend(self, subject: Subject) -> None:
        """One session after another, for as long as each follows on at once."""
        try:
            while (assistant := self._needed_by(subject)) and subject.session:
                ours = assistant.hosted and self._live.leads
                attend = self._sit if ours else self._watch
                await attend(subject, assistant, subject.session.number)
        except Exception:
            logger.exception("hosting %s's assistant failed", subject.id)
        finally:
            del self._tasks[subject.id]

    async def _sit(self, subject: Subject, assistant: Assistant, number: int) -> None:
        failures = 0
        while _sitting(subject, number):
            began = time.monotonic()
            try:
                fault = await self._instance(subject, assistant, number)
            except (InputError, OSError) as error:
                fault = "start", f"could not start: {error}"
            if fault is None or not _sitting(subject, number):
                return
            # What it printed may name people, so that stays out of the subject's log.
            await self._note(subject, REASONS[fault[0]])
            failures = 0 if time.monotonic() - began > STEADY_SECONDS else failures
            if failures < len(PAUSES):
                text = f"The assistant {fault[1]}. It is started again."
                await self._record(assistant_fault(subject.id, fault[0], text))
            until = time.monotonic() + PAUSES[min(failures, len(PAUSES) - 1)]
            failures += 1
            while _sitting(subject, number) and time.monotonic() < until:
                await asyncio.sleep(LOOK_SECONDS)
                await self._note(subject, REASONS[fault[0]])

    async def _watch(self, subject: Subject, assistant: Assistant, number: int) -> None:
        """Over one that this server does not start: a person, or software that someone connects."""
        live, began = self._live, time.monotonic()
        patience = PERSON_PATIENCE if assistant.kind == "person" else assistant.patience
        while _sitting(subject, number):
            came = (subject.id, "assistant") in live.presence.last_seen
            silent, state = self._silence(subject), live.workspace(subject).run.state
            if came and live.presence.away(subject.id, "assistant") <= patience:
                # The first server cannot see who calls another, so the log tells it now and then.
                news = not state.assistant_back or self._since_back(subject) > patience / 2
                await self._note(subject, None, anyway=news and not live.leads and not state.outage)
            elif live.leads and (came or state.assistant_back):
                if silent > patience:
                    await self._note(subject, REASONS["hang"], silent)
            elif live.leads and time.monotonic() - began > TO_CONNECT:
                await self._note(subject, "it has not connected", silent)
            await asyncio.sleep(LOOK_SECONDS)

    def _silence(self, subject: Subject) -> float:
        away = self._live.presence.away(subject.id, "assistant")
        noted = self._live.workspace(subject).run.state.assistant_back
        return min(away, self._since_back(subject)) if noted else away

    def _since_back(self, subject: Subject) -> float:
        now = self._live.timekeeper.now(subject.sessions[-1])
        return now - self._live.workspace(subject).run.state.assistant_back

    async def _note(
        self, subject: Subject, reason: str | None, ago: float = 0, anyway: bool = False
    ) -> None:
        """Log that the assistant has been out since `ago` seconds or, with no reason, is back."""
        keeper, workspace = self._live.timekeeper, self._live.workspace(subject)

        def known(run: Run) -> bool:
            # An outage that the assistant reported lasts until it says otherwise, or fails.
            ours = run.state.outage is not None and run.state.outage.by == HARNESS
            return ours == bool(reason) and not anyway

        def work(run: Run) -> None:
            now = keeper.working_time(workspace, run)
            if not known(run):
                run.note_outage(reason, now, max(0, now - ago) if reason else None)

        if keeper.phase(subject) == "running" and not known(workspace.run):
            # Callers come round again, so what cannot be logged now is logged later.
            with suppress(NotNow, Unavailable):
                await workspace.turn(work)
                keeper.after_turn(workspace)

    async def _instance(
        self, subject: Subject, assistant: Assistant, number: int
    ) -> tuple[str, str] | None:
        """Run one until the session ends, or give the kind of its fault and what happened."""
        live, study = self._live, self._study
        if not _sitting(subject, number):
            return None
        if assistant.version and not assistant.code:
            await self._check(assistant)
        folder = await self._in_thread(private_folder, study, subject.id, assistant, number)
        caller = Caller("assistant", subject.id, token_hex(6))
        token = live.tokens.lend(caller)
        url = live.url if assistant.url else live.local_url
        seed = f"{study.config.seed}/{subject.id}/software"
        given = Assignment(url, token, subject.id, number, folder, seed, assistant.client_options)
        starting = self._in_thread(instances.Instance, assistant, self._home, given)
        try:
            instance = await asyncio.shield(starting)
            began = time.monotonic()
            while _sitting(subject, number):
                if ending := instance.ending():
                    return "crash", ending
                silent = min(self._silence(subject), time.monotonic() - began)
                if silent > assistant.patience:
                    await self._note(subject, REASONS["hang"], silent)
                    return "hang", f"was silent for {assistant.patience:g} s"
                if caller.token_id in live.presence.assistants:
                    await self._note(subject, None)
                elif silent > TO_START:
                    await self._note(subject, "it has not connected", silent)
                await asyncio.sleep(LOOK_SECONDS)
            give_up = time.monotonic() + GRACE_SECONDS
            while not assistant.url and not instance.ending():
                if time.monotonic() > give_up or subject.status == "withdrawn":
                    break
                await asyncio.sleep(LOOK_SECONDS)
            return None
        finally:
            live.tokens.recall(token)
            live.presence.assistants.discard(caller.token_id)
            with suppress(InputError, OSError):
                await self._in_thread((await starting).stop)

    async def _check(self, assistant: Assistant) -> None:
        await self._in_thread(instances.checked_version, assistant, self._home)

    async def _record(self, entry: Entry) -> None:
        logger.warning("%s: %s", entry[1]["subjects"][0], entry[1]["note"])
        live = self._live
        await asyncio.shield(
            live.spawn(live.in_turn(lambda: live.record(None, "assistant", [entry])))
        )

    def _in_thread(self, work: Callable[..., T], *arguments: Any) -> "asyncio.Future[T]":
        return asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)


def _sitting(subject: Subject, number: int) -> bool:
    return subject.working and subject.session is not None and subject.session.number == number


@asynccontextmanager
async def opened(app: Any, live: Live, serving: Serving) -> AsyncIterator[None]:
    host = Host(live)
    if live.leads:
        serving.notes.extend(await host.check() + unlearned(live.study))
    task = asyncio.create_task(host.run())
    try:
        yield
    finally:
        await stop(task)
