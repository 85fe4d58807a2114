"""Hosting assistants: one instance for each subject in a session. Its faults are incidents."""

import asyncio
import shutil
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import Any, TypeVar

from harness.agents.assistant import RESTARTS, check_version
from harness.agents.instance import OUTPUT, Assignment
from harness.runtime import instances
from harness.runtime.background import stop
from harness.runtime.live import Live
from harness.runtime.metrics import logger
from harness.runtime.serving import Serving
from harness.study.access import Caller
from harness.study.conditions import REFERENCE, Assistant
from harness.study.folder import Entry, Study
from harness.study.state import TRAINING, Subject
from ontology.files.errors import InputError

T = TypeVar("T")
LOOK_SECONDS = 0.2
# For an instance to notice that its session has ended, and save its memory.
GRACE_SECONDS = 5
IN_TRAINING = ".training"


def incident(subject: str, fault: str, text: str) -> Entry:
    data = {"subjects": [subject], "type": "incident", "withheld": [], "fault": fault}
    return "incident", data | {"note": text}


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
        return assistant if subject.working and assistant and assistant.hosted else None

    async def _attend(self, subject: Subject) -> None:
        """One session after another, for as long as each follows on at once."""
        try:
            while (assistant := self._needed_by(subject)) and subject.session:
                await self._sit(subject, assistant, subject.session.number)
        except Exception:
            logger.exception("hosting %s's assistant failed", subject.id)
        finally:
            del self._tasks[subject.id]

    async def _sit(self, subject: Subject, assistant: Assistant, number: int) -> None:
        for restarts_left in range(RESTARTS, -1, -1):
            try:
                fault = await self._instance(subject, assistant, number)
            except (InputError, OSError) as error:
                fault = "start", f"could not start: {error}"
            if fault is None or not _sitting(subject, number):
                break
            then = "It is started again." if restarts_left else "It is off for this session."
            await self._record(incident(subject.id, fault[0], f"The assistant {fault[1]}. {then}"))
            await asyncio.sleep(2 ** (RESTARTS - restarts_left) / 2 if restarts_left else 0)
        while _sitting(subject, number):
            await asyncio.sleep(LOOK_SECONDS)

    async def _instance(
        self, subject: Subject, assistant: Assistant, number: int
    ) -> tuple[str, str] | None:
        """Run one until the session ends, or give the kind of its fault and what happened."""
        live, study = self._live, self._study
        if not _sitting(subject, number):
            return None
        if not assistant.code:
            await self._check(assistant)
        folder = await self._aside(private_folder, study, subject.id, assistant, number)
        token = live.tokens.lend(Caller("assistant", subject.id, token_hex(6)))
        url = live.url if assistant.url else live.local_url
        seed = f"{study.config.seed}/{subject.id}/software"
        given = Assignment(url, token, subject.id, number, folder, seed, assistant.client_options)
        starting = self._aside(instances.start, assistant, self._home, given)
        try:
            instance = await asyncio.shield(starting)
            began = time.monotonic()
            while _sitting(subject, number):
                if (code := instance.exit_code()) is not None:
                    return "crash", f"stopped with exit code {code}{_last_words(folder / OUTPUT)}"
                silent = min(live.presence.away(subject.id, "assistant"), time.monotonic() - began)
                if silent > assistant.patience:
                    return "hang", f"was silent for {assistant.patience:g} s"
                await asyncio.sleep(LOOK_SECONDS)
            give_up = time.monotonic() + GRACE_SECONDS
            while not assistant.url and instance.exit_code() is None:
                if time.monotonic() > give_up or subject.status == "withdrawn":
                    break
                await asyncio.sleep(LOOK_SECONDS)
            return None
        finally:
            live.tokens.recall(token)
            with suppress(InputError, OSError):
                await self._aside((await starting).stop)

    async def _check(self, assistant: Assistant) -> None:
        declared = await self._aside(instances.ask_version, assistant, self._home)
        check_version(assistant.version, declared)

    async def _record(self, entry: Entry) -> None:
        logger.warning("%s: %s", entry[1]["subjects"][0], entry[1]["note"])
        live = self._live
        await asyncio.shield(
            live.spawn(live.in_turn(lambda: live.record(None, "assistant", [entry])))
        )

    def _aside(self, work: Callable[..., T], *arguments: Any) -> "asyncio.Future[T]":
        return asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)


def _sitting(subject: Subject, number: int) -> bool:
    return subject.working and subject.session is not None and subject.session.number == number


def _last_words(output: Path) -> str:
    with suppress(OSError, IndexError), output.open("rb") as file:
        file.seek(max(0, output.stat().st_size - 300))
        return f" ({file.read().decode(errors='replace').strip().splitlines()[-1]})"
    return ""


@asynccontextmanager
async def opened(app: Any, live: Live, serving: Serving) -> AsyncIterator[None]:
    if not live.leads:
        yield
        return
    host = Host(live)
    serving.notes.extend(await host.check() + unlearned(live.study))
    task = asyncio.create_task(host.run())
    try:
        yield
    finally:
        await stop(task)
