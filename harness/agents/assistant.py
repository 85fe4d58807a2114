"""What an assistant in Python is, and the loop that runs one, live or on the virtual clock.

It is a function `(client, news)`, or a class that is made with `(client)` for each session and
then called with `(news)`. Either may have a `version`.
"""

import asyncio
import importlib
import inspect
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from harness.agents.client import Client
from harness.agents.news import News
from ontology.files.errors import InputError

# One that keeps failing is started again after these seconds, and from then on after the last.
PAUSES = (0.5, 1, 2, 4, 8, 15)


def load(name: str, home: Path | None = None) -> Any:
    """What `module:function` names. The module may be installed, in `home` or right here."""
    module, _, attribute = name.rpartition(":")
    if not module or not attribute.isidentifier():
        raise InputError(f"{name!r} should be module:function, such as my_agent:work")
    for folder in filter(None, (home, Path.cwd())):
        if (path := str(folder.resolve())) not in sys.path:
            sys.path.append(path)
    try:
        found = getattr(importlib.import_module(module_of(name)), attribute)
    except Exception as error:  # Importing runs the user's code, which can fail in any way.
        raise InputError(f"cannot load {name}: {type(error).__name__}: {error}") from error
    if not callable(found):
        raise InputError(f"{name} is not a function")
    return found


def is_foreign(function: str | None) -> bool:
    """Whether it is a user's code, which may do anything to the process that it runs in."""
    return function is not None and not function.startswith("harness.")


def module_of(name: str) -> str:
    module = name.rpartition(":")[0]
    return ".".join(Path(module).with_suffix("").parts) if module.endswith(".py") else module


def declared_version(assistant: Any) -> str | None:
    module = sys.modules.get(getattr(assistant, "__module__", ""))
    version = getattr(assistant, "version", None) or getattr(module, "__version__", None)
    return None if version is None else str(version)


def check_version(wanted: str | None, declared: str | None) -> None:
    if wanted is not None and declared != wanted:
        found = "no version" if declared is None else f"version {declared[:80]}"
        raise InputError(f"the study tests version {wanted}, but the assistant declares {found}")


def assist(
    client: Client,
    assistant: Any,
    around: Callable[[], AbstractContextManager[Any]] = nullcontext,
) -> None:
    """Hand the assistant each piece of news until the end, within `around`."""
    session: int | None = None
    respond: Callable[[News], Any] = partial(assistant, client)
    for news in client.listen():
        with around():
            if isinstance(assistant, type) and news.session != session:
                session, respond = news.session, assistant(client)
            finish(respond(news))


def finish(result: Any) -> None:
    """The user's function may be `async`."""
    if inspect.iscoroutine(result):
        asyncio.run(result)
