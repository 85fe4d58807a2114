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
from harness.runtime.metrics import logger
from harness.runtime.runtime import Runtime
from harness.runtime.serving import Serving
from harness.store.logs import Unavailable
from harness.study.access import Caller, Unauthorised
from harness.study.assignment import places
from harness.study.conditions import REFERENCE, Assistant
from harness.study.events import Incident
from harness.study.folder import Study
from harness.study.state import TRAINING, StudyRun, Subject
from ontology.files.errors import InputError
from scenarios.engine.refusals import NotNow

T = TypeVar("T")
LOOK_SECONDS = 0.2
# For an instance to notice that its session has ended, and save its memory.
GRACE_SECONDS = 5
# Release 0.1 kept the training's folder in the first period's place, with this file in it.
OLD_TRAINING = ".training"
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


def private_folder(study: Study, run: StudyRun, assistant: Assistant) -> Path:
    """Each run has one, which starts as a copy of what was learned."""
    folder = study.folder.resolve() / "assistants" / run.log
    if (folder / OLD_TRAINING).exists():
        shutil.rmtree(folder)
    if not folder.exists():
        draft = folder.with_name(f".{run.log}")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        if assistant.learned and (learned := study.folder / assistant.learned).is_dir():
            shutil.copytree(learned, draft, dirs_exist_ok=True, copy_function=shutil.copyfile)
            draft.chmod(0o700)
        draft.rename(folder)
    return folder


class Host:
    def __init__(self, runtime: Runtime, local_url: str, leads: bool):
        """A further worker does not lead: it starts no assistant, and only watches."""
        self._study, self._runs, self._staff = runtime.study, runtime.runs, runtime.staff
        self._presence, self._timekeeper = runtime.presence, runtime.timekeeper
        self._tokens, self._url, self._local_url = runtime.tokens, runtime.service.url, local_url
        self._leads, self._tasks = leads, runtime.presence.hosted
        self._home = runtime.study.folder.resolve()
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
                    for folder in self._study.config.scenarios:
                        assistant.options_in(self._study.scenario_in(folder), 0)
                    await self._check(assistant)
                except InputError as error:
                    if not self._study.state.sessions:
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
                    for subject in self._study.state.working():
                        if subject.id not in self._tasks and self._needed_by(subject):
                            self._tasks[subject.id] = asyncio.create_task(self._attend(subject))
                await asyncio.sleep(LOOK_SECONDS)
        finally:
            await stop(*self._tasks.values())
            self._threads.shutdown(wait=False)

    def _needed_by(self, subject: Subject) -> Assistant | None:
        if subject.working and subject.purpose != "assistant":
            return self._study.condition_of(subject.runs[-1]).assistant
        return None

    async def _attend(self, subject: Subject) -> None:
        """One session after another, for as long as each follows on at once."""
        try:
            while (assistant := self._needed_by(subject)) and subject.session:
                ours = assistant.hosted and self._leads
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
                await self._record(Incident([subject.id], fault=fault[0], timed=True, note=text))
            until = time.monotonic() + PAUSES[min(failures, len(PAUSES) - 1)]
            failures += 1
            while _sitting(subject, number) and time.monotonic() < until:
                await asyncio.sleep(LOOK_SECONDS)
                await self._note(subject, REASONS[fault[0]])

    async def _watch(self, subject: Subject, assistant: Assistant, number: int) -> None:
        """Over one that this server does not start: a person, or software that someone connects."""
        began = time.monotonic()
        patience = PERSON_PATIENCE if assistant.kind == "person" else assistant.patience
        while _sitting(subject, number):
            came = (subject.id, "assistant") in self._presence.last_seen
            silent, state = self._silence(subject), self._runs.latest(subject).log.run.state
            if came and self._presence.away(subject.id, "assistant") <= patience:
                # The first server cannot see who calls another, so the log tells it now and then.
                news = not state.assistant_back or self._since_back(subject) > patience / 2
                await self._note(
                    subject, None, anyway=news and not self._leads and not state.outage
                )
            elif self._leads and (came or state.assistant_back):
                if silent > patience:
                    await self._note(subject, REASONS["hang"], silent)
            elif self._leads and time.monotonic() - began > TO_CONNECT:
                await self._note(subject, "it has not connected", silent)
            await asyncio.sleep(LOOK_SECONDS)

    def _silence(self, subject: Subject) -> float:
        away = self._presence.away(subject.id, "assistant")
        noted = self._runs.latest(subject).log.run.state.assistant_back
        return min(away, self._since_back(subject)) if noted else away

    def _since_back(self, subject: Subject) -> float:
        now = self._timekeeper.now(subject.sessions[-1])
        return now - self._runs.latest(subject).log.run.state.assistant_back

    async def _note(
        self, subject: Subject, reason: str | None, ago: float = 0, anyway: bool = False
    ) -> None:
        """Log that the assistant has been out since `ago` seconds or, with no reason, is back."""
        live = self._runs.latest(subject)
        news = anyway or live.assistant_out != bool(reason)
        if news and self._timekeeper.ticking(subject.session):
            # Callers come round again, so what cannot be logged now is logged later.
            with suppress(NotNow, Unauthorised, Unavailable), self._runs.changing(live):
                await live.note_outage(reason, ago, anyway)

    async def _instance(
        self, subject: Subject, assistant: Assistant, number: int
    ) -> tuple[str, str] | None:
        """Run one until the session ends, or give the kind of its fault and what happened."""
        study, run = self._study, subject.runs[-1]
        if not _sitting(subject, number):
            return None
        if assistant.version and not assistant.code:
            await self._check(assistant)
        place, training = places(study.state)[subject.id], run.period == TRAINING
        options = assistant.options_in(study.scenario_of(run), place, training)
        folder = await self._in_thread(private_folder, study, run, assistant)
        caller = Caller("assistant", subject.id, token_hex(6), run.period)
        token = self._tokens.lend(caller)
        url = self._url if assistant.url else self._local_url
        seed = f"{study.seed(run)}/software"
        given = Assignment(url, token, subject.id, number, folder, seed, options)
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
                if caller.token_id in self._presence.assistants:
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
            self._tokens.recall(token)
            self._presence.assistants.discard(caller.token_id)
            with suppress(InputError, OSError):
                await self._in_thread((await starting).stop)

    async def _check(self, assistant: Assistant) -> None:
        await self._in_thread(instances.checked_version, assistant, self._home)

    async def _record(self, incident: Incident) -> None:
        logger.warning("%s: %s", incident.subjects[0], incident.note)
        with suppress(Unavailable):
            await asyncio.shield(self._staff.record("assistant", lambda turn: turn.emit(incident)))

    def _in_thread(self, work: Callable[..., T], *arguments: Any) -> "asyncio.Future[T]":
        return asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)


def _sitting(subject: Subject, number: int) -> bool:
    return subject.working and subject.session is not None and subject.session.number == number


@asynccontextmanager
async def hosting(runtime: Runtime, local_url: str, serving: Serving) -> AsyncIterator[None]:
    host = Host(runtime, local_url, not serving.worker)
    if not serving.worker:
        serving.notes.extend(await host.check() + unlearned(runtime.study))
    task = asyncio.create_task(host.run())
    try:
        yield
    finally:
        await stop(task)
