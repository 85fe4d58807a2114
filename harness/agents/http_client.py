"""The client for a running `radar serve`."""

import os
import re
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from secrets import token_hex
from typing import Any, Self, cast
from urllib.parse import quote, urlsplit

import httpx
import msgspec

from harness.agents.client import QUIET_SECONDS, Client, Finished, Gives, Identity, Known, R
from harness.agents.news import News
from ontology.files.errors import InputError
from ontology.records import Record, Records
from scenarios.engine.action import Action
from scenarios.engine.actions.assistant import LONGEST_LINE
from scenarios.engine.refusals import Forbidden, NotFound, NotNow, Refused

LONGEST_WAIT = 60
RETRIED = (429, 502, 503, 504)
REFUSALS = {307: NotFound, 403: Forbidden, 404: NotFound, 409: NotNow, 413: Refused, 422: Refused}
MEMORY = "memory.json"


class Unreachable(InputError):
    """The server did not answer for too long, or no longer takes the token."""


def connect(
    url: str | None = None, token: str | None = None, folder: Path | None = None
) -> "HttpClient":
    """By default from RADAR_URL, RADAR_TOKEN and the rest of what `radar serve` gives a command."""
    given = os.environ
    url, token = url or given.get("RADAR_URL"), token or given.get("RADAR_TOKEN")
    if not url or not token:
        raise InputError("give the server's address and a token, or set RADAR_URL and RADAR_TOKEN")
    if folder is None and "RADAR_FOLDER" in given:
        folder = Path(given["RADAR_FOLDER"])
    options = msgspec.json.decode(given.get("RADAR_OPTIONS", "{}"))
    return HttpClient(url, token, folder, options, given.get("RADAR_SEED", ""))


class HttpClient(Client):
    """A call is retried for `patience` seconds, through a restart of the server, and acts once."""

    live = True

    def __init__(
        self,
        url: str,
        token: str,
        folder: Path | None = None,
        options: Mapping[str, Any] | None = None,
        seed: str = "",
        patience: float = 120,
    ):
        if not re.match(r"https?://", url):
            raise InputError(f"{url!r} should be an address such as http://127.0.0.1:8000")
        self.options, self.seed, self.memory = options or {}, seed, {}
        self._folder = folder
        self._reply_url = f"{url.rstrip('/')}/workstation/views/reply"
        self._watcher: Callable[[News], None] | None = None
        self._http = httpx.Client(
            base_url=f"{url.rstrip('/')}/api/v1",
            headers={"Authorization": f"Bearer {token.strip()}"},
            timeout=httpx.Timeout(LONGEST_WAIT + 30, connect=10),
            # Loading the certificates takes longer than all the rest of starting.
            verify=url.startswith("https"),
            trust_env=urlsplit(url).hostname not in ("127.0.0.1", "localhost", "::1"),
        )
        self._base: tuple[str, Records] | None = None
        self._session: int | None = None
        self._period: int | None = None
        # A wrong address is reported at once.
        self._patience = min(patience, 2.0)
        self.me = self._request("GET", "/instructions", {}, Identity)
        self._patience = patience
        if folder and (folder / MEMORY).exists():
            saved = msgspec.json.decode((folder / MEMORY).read_bytes())
            self.memory, self.cursor = saved["memory"], saved["cursor"]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: Any, *rest: Any) -> bool:
        """`Finished` ends the block quietly."""
        self._http.close()
        self.save()
        return kind is Finished

    @property
    def folder(self) -> Path:
        if self._folder is None:
            raise InputError("this client has no folder; give one to connect()")
        return self._folder

    def save(self, cursor: str | None = None) -> None:
        """Keep `memory`, and how far the news has been dealt with, if there is a folder."""
        if self._folder and self._folder.is_dir():
            saved = {"memory": self.memory, "cursor": self.cursor if cursor is None else cursor}
            draft = self._folder / f".{MEMORY}"
            draft.write_bytes(msgspec.json.encode(saved))
            draft.replace(self._folder / MEMORY)

    def do(self, action: Gives[R]) -> R:
        given = cast(Action, action)
        spec, arguments = given.spec, given.model_dump(mode="json", exclude_defaults=True)
        path = re.sub(r"{(\w+)}", lambda name: _segment(arguments.pop(name[1])), spec.path)
        return cast(R, self._in_session(spec.method, path, arguments, _result(type(given))))

    def wait(self, seconds: float = QUIET_SECONDS) -> News:
        left = seconds
        while True:
            if self._session is None:
                self._await_session()
                left = 0
            began = time.monotonic()
            query = {"cursor": self.cursor, "wait": min(left, LONGEST_WAIT)}
            news: News = self._request("GET", "/news", query, News)
            left -= time.monotonic() - began
            if news.phase != "running" or news.session != self._session:
                self._await_session()
                left = 0
            elif news or left <= 0:
                self.cursor = news.cursor
                return news

    def show_reply(self, text: str | None) -> None:
        self._request("POST", self._reply_url, {"text": text and text[:LONGEST_LINE]}, Any)

    def watch(self, callback: Callable[[News], None]) -> None:
        started, self._watcher = self._watcher, callback
        if not started:
            threading.Thread(target=self._keep_watch, args=[self.cursor], daemon=True).start()

    def _keep_watch(self, cursor: str) -> None:
        news = News(cursor)
        # It ends with the token, or when the client is closed.
        with suppress(InputError, RuntimeError):
            while self._watcher and news.phase != "finished":
                query = {"cursor": news.cursor, "wait": LONGEST_WAIT}
                news = self._request("GET", "/news", query, News)
                self._watcher(news)

    def known(self) -> Records:
        query = {"have": self._base[0]} if self._base else {}
        known: Known = self._in_session("GET", "/known", query, Known)
        if known.base is not None or self._base is None:
            ancestors = {name: frozenset(above) for name, above in known.ancestors.items()}
            self._base = known.part, Records(map(Record, known.base or ()), ancestors)
        return self._base[1].fork({id: Record(r) if r else None for id, r in known.changes.items()})

    def _in_session(self, method: str, path: str, arguments: dict[str, Any], result: Any) -> Any:
        # The second try covers a pause that ended before we looked.
        for last in (False, False, True):
            try:
                return self._request(method, path, arguments, result)
            except NotNow:
                period = self._period
                self._await_session()
                # What was meant for one run must not land in the next.
                if last or period not in (None, self._period):
                    raise
        return None

    def _await_session(self) -> None:
        status = self._request("GET", "/status", {}, Any)
        while status["phase"] != "running" or status["time"] >= status["length"]:
            self._while_idle(status)
            seen = {name: status[name] for name in ("phase", "standing")}
            status = self._request("GET", "/status", seen | {"wait": LONGEST_WAIT}, Any)
        self._period = status["period"]
        self._enter(status["session"])

    def _while_idle(self, status: dict[str, Any]) -> None:
        step = self._request("POST", "/staff/get_standing", {}, Any)["step"]
        if step in ("finished", "screened_out", "left"):
            raise Finished
        if step == "ready" and self.me.role == "subject":
            self._request("POST", "/staff/begin_session", {}, Any)

    def _enter(self, session: int) -> None:
        if session != self._session:
            self._session = session
            # The training may have another domain, and so other actions.
            self.me = self._request("GET", "/instructions", {}, Identity)
            vars(self).pop("actions", None)

    def _request(self, method: str, path: str, arguments: dict[str, Any], result: Any) -> Any:
        if method in ("GET", "DELETE"):
            given: dict[str, Any] = {"params": arguments}
        else:
            given = {"content": msgspec.json.encode(arguments)}
        headers = {} if method == "GET" else {"Idempotency-Key": token_hex(12)}
        give_up, pause = None, 0.05
        while True:
            try:
                response = self._http.request(method, path, headers=headers, **given)
                if response.status_code not in RETRIED:
                    return _read(response, result)
                trouble = _detail(response)
            except httpx.TransportError as error:
                trouble = str(error) or type(error).__name__
            give_up = give_up or time.monotonic() + self._patience
            if time.monotonic() >= give_up:
                raise Unreachable(f"{self._http.base_url} does not answer: {trouble}")
            time.sleep(pause)
            pause = min(2 * pause, 1)


@cache
def _result(action: type[Action]) -> Any:
    return action.result_type()


def _segment(value: Any) -> str:
    return quote(str(value), safe="").replace(".", "%2E")


def _read(response: httpx.Response, result: Any) -> Any:
    if response.is_success:
        return msgspec.json.decode(response.content, type=result)
    raise REFUSALS.get(response.status_code, Unreachable)(_detail(response))


def _detail(response: httpx.Response) -> str:
    try:
        return str(response.json()["detail"])
    except (ValueError, KeyError, TypeError):
        return f"{response.request.url.path} gave {response.status_code} {response.reason_phrase}"
