"""The loop around a model: one conversation, in which questions come before other news."""

import threading
import time
from collections import deque
from concurrent.futures import wait
from dataclasses import replace
from typing import Any

from pydantic_ai.messages import ModelRequest, ModelResponse, TextPart, ToolReturnPart
from pydantic_ai.usage import RequestUsage

from harness.agents.client import Client, Finished, ModelRefused, ProviderError
from harness.agents.llm.history import BYTES_PER_TOKEN, History, cost_of
from harness.agents.llm.paging import size_of
from harness.agents.llm.provider import Answer, ContextFull, Progress, Setup, provider_of
from harness.agents.llm.toolbox import Toolbox
from harness.agents.model_settings import read_settings
from harness.agents.news import News
from scenarios.engine.actions.assistant import LONGEST_LINE, Said
from scenarios.engine.refusals import Refused

ROLES = {
    "subject": "You do this work yourself, with the tools. Deal with the news as it comes. "
    "Nobody reads your replies.",
    "assistant": "You assist the person who has this work. When they write to you, your reply is "
    "shown to them, so answer briefly, in Markdown. They do not see your replies to other news. "
    "Where you lack a tool, use propose, with a reason that says in plain words what will change.",
}
SUMMARISE = (
    "The conversation so far is about to be dropped. Write the summary that will replace it: the "
    "facts, ids, requests and decisions that still matter, what is done, and what is left."
)
CUT = "Your reply was cut off for its length. Be briefer."
IN_WORDS = "Use no more tools. Answer the person in words, and say what you have done."
RESUME = "You were interrupted. Do what is still left of this:"
NO_ANSWER = "I could not answer that. Please ask again, perhaps in other words."
# How often a growing reply is shown, and how often one that stands still.
SHOW_SECONDS, STILL_SECONDS = 0.25, 5


class Stopped(Exception):
    """The subject said stop or has a question, or the spending cap is reached."""


class Copilot:
    version = "2"

    def __init__(self, client: Client):
        self._client, self._settings = client, read_settings(client.options)
        self._provider = provider_of(self._settings)
        self._assists = client.me.role == "assistant"
        # Only then is somebody waiting, who can interrupt, and who can be told of an outage.
        self._attended = self._assists and client.live
        self._session: int | None = None
        self._heard: set[str] = set()
        # What the watching thread has seen, which may have been heard since.
        self._noticed: deque[News] = deque()
        self._answering = self._told_to_stop = self._rejected = False
        self._outage: str | None = None
        self._woken = threading.Event()
        spending = client.view_spending()
        self._capped = spending.left == 0
        unpriced = cost_of(self._response("", 1), self._settings.price) is None
        if spending.cap and unpriced and not self._settings.base_url:
            raise ModelRefused(f"a cap needs the `price` of {self._settings.model}")
        if self._attended:
            client.watch(self._notice)

    def __call__(self, news: News) -> None:
        client = self._client
        if cursor := client.memory.get("cursor"):
            # It was cut off in mid-work. What had been heard by then is in the memory.
            client.cursor = cursor
            news = client.wait(0)
        self._hear(news)
        while not self._capped and (self._questions or self._has_work):
            if self._questions:
                self._answer()
            else:
                self._work()
            client.save()
            self._hear(client.wait(0))
        del client.memory["cursor"]
        if self._capped and self._attended:
            self._report("its model calls have reached the spending cap")

    @property
    def _has_work(self) -> bool:
        return bool(self._waiting) and not (self._assists and self._settings.only_when_asked)

    def _begin(self, session: int | None) -> None:
        client = self._client
        if client.memory.get("session") == 0 != session:
            # The training is another scenario.
            client.memory.clear()
        self._session = client.memory["session"] = session
        self._waiting: list[str] = client.memory.setdefault("waiting", [])
        self._questions: list[str] = client.memory.setdefault("questions", [])
        self._history = History(client.memory)
        self._toolbox = Toolbox(client, self._settings, training=session == 0)
        parts = client.me.instructions, ROLES[client.me.role], self._settings.prompt
        system = "\n\n".join(filter(None, parts))
        self._setup = Setup(self._settings, system, self._toolbox.definitions)
        # Now, or the first question would wait for the tools to be fitted to the provider.
        self._provider.model.customize_request_parameters(self._setup.parameters)

    def _notice(self, news: News) -> None:
        """In the watching thread."""
        if self._is_urgent(news):
            self._noticed.append(news)
            self._woken.set()

    def _is_urgent(self, news: News) -> bool:
        moved = (news.phase, news.session) != ("running", self._session)
        return moved or any(line.id not in self._heard for line in news.chat)

    def _hear(self, news: News) -> None:
        if self._session is None or self._session == 0 != news.session:
            self._begin(news.session)
        self._left, self._client.memory["cursor"] = news.left, news.cursor
        self._heard.update(line.id for line in news.chat)
        items: list[Any] = [*news.notices, *news.proposals]
        if not self._assists:
            items += news.chat
        else:
            for line in news.chat:
                self._told_to_stop |= line.stop
                self._questions[:] = [] if line.stop else [*self._questions, _question(line)]
        if not (self._assists and self._settings.only_when_asked):
            items += [*news.pages, *news.mail]
        items += [f"Records have changed since you made {id}." for id in news.overtaken]
        for item in items:
            kind = "Notice" if isinstance(item, str) else type(item).__name__
            self._waiting.append(f"{kind} {self._toolbox.text_of(item)}")

    def _answer(self) -> None:
        lines, self._questions[:] = [*self._questions], []
        if self._settings.only_when_asked:
            lines, self._waiting[:] = [*self._waiting, *lines], []
        self._answering, self._told_to_stop = True, False
        try:
            if not self._converse("\n".join(lines)) and not self._outage:
                self._say(NO_ANSWER)
        except Stopped:
            self._history.add(ModelRequest.user_text_prompt("The person stopped your reply."))
        finally:
            self._answering = False
            self._client.show_reply(None)

    def _work(self) -> None:
        size = self._settings.batch
        items, self._waiting[:] = self._waiting[:size], self._waiting[size:]
        try:
            self._converse("\n".join([f"{self._left / 60:.0f} minutes are left. News:", *items]))
        except (Stopped, Finished) as reason:
            again = "\n".join(items)
            self._waiting.insert(0, again if again.startswith(RESUME) else f"{RESUME}\n{again}")
            if isinstance(reason, Finished):
                raise

    def _converse(self, message: str) -> bool:
        """Until the model calls no more tools. False if the subject was left with nothing."""
        history, said = self._history, False
        history.add(ModelRequest.user_text_prompt(message))
        try:
            for _ in range(self._settings.rounds):
                response, calls = self._next_reply(message)
                text, cut = (response.text or "").strip(), response.finish_reason == "length"
                said = said or bool(text) or any(c.tool_name == "chat" for c in response.tool_calls)
                self._carry_out(response, calls, f"{text} …" if text and cut else text)
                if not calls and (text or not cut):
                    break
                if cut:
                    history.add(ModelRequest.user_text_prompt(CUT))
            if self._answering and not said:
                history.add(ModelRequest.user_text_prompt(IN_WORDS))
                response, calls = self._call(replace(self._setup, may_call=False), shown=True)
                said = bool(text := (response.text or "").strip())
                self._carry_out(response, [Refused(IN_WORDS) for _ in calls], text)
        except ProviderError as error:
            if not self._attended:
                raise
            # Its reason is logged, but only a second rejection in a row is an outage that lasts.
            self._report(str(error))
            if not self._rejected:
                self._report(None)
            self._rejected = True
            # It would be rejected again, and every later request with it.
            asked = (n for n, m in enumerate(history.messages) if _is_prompt(m, message))
            history.replace_from(max(asked, default=min(1, len(history.replies))))
        return said

    def _next_reply(self, message: str) -> tuple[ModelResponse, list[Any]]:
        if self._history.tokens > self._settings.context_tokens:
            self._summarise(message)
        try:
            return self._call(self._setup, shown=self._answering)
        except ContextFull:
            self._summarise(message)
            return self._call(self._setup, shown=self._answering)

    def _summarise(self, message: str) -> None:
        """All but the last reply and what follows it, which the model has yet to read."""
        history = self._history
        whole, places, summary = list(history.messages), history.replies, None
        while places and summary is None:
            place = places[-1]
            history.replace_from(place, [ModelRequest.user_text_prompt(SUMMARISE)])
            try:
                summary = self._call(replace(self._setup, may_call=False))[0].text or "(none)"
            except ContextFull:
                places = places[: len(places) // 2]
            finally:
                history.replace_from(place, whole[place:])
        if summary is None:
            return
        text = f"Your summary of the conversation so far:\n{summary}"
        if not _is_prompt(whole[-1], message):
            text += f"\n\nYou are dealing with this:\n{message}"
        history.replace_from(0, [ModelRequest.user_text_prompt(text), *whole[place:]])

    def _call(self, setup: Setup, shown: bool = False) -> tuple[ModelResponse, list[Any]]:
        """One logged request: the reply, and its tool calls as the toolbox reads them."""
        if self._capped:
            raise Stopped
        if self._attended:
            answer = self._follow(setup, shown)
        else:
            answer = self._provider.ask(setup, list(self._history.messages)).result()
        calls = [self._toolbox.parse(call) for call in answer.response.tool_calls]
        malformed = sum(isinstance(call, Refused) for call in calls)
        self._log(setup, answer, malformed=malformed, cut=answer.response.finish_reason == "length")
        return answer.response, calls

    def _log(self, setup: Setup, answer: Answer, **counts: Any) -> None:
        self._capped = self._client.do(self._history.entry(setup, answer, **counts)).left == 0
        self._history.answered(setup, answer.response)

    def _carry_out(self, response: ModelResponse, calls: list[Any], text: str) -> None:
        results = ["Not done, as you were interrupted."] * len(calls)
        try:
            if self._answering:
                self._say(text)
            for number, call in enumerate(calls):
                if self._answering and self._interrupted():
                    raise Stopped
                results[number] = self._toolbox.run(call)
        finally:
            # Providers reject a conversation in which a call has no result.
            pairs = zip(response.tool_calls, results, strict=True)
            if parts := [ToolReturnPart(c.tool_name, r, c.tool_call_id) for c, r in pairs]:
                self._history.add(ModelRequest(parts))

    def _follow(self, setup: Setup, shown: bool) -> Answer:
        """Show the reply as it grows, and give it up if the subject interrupts."""
        progress, began = Progress(self._woken, outage=self._outage), time.monotonic()
        asking = self._provider.ask(setup, list(self._history.messages), progress)
        asking.add_done_callback(lambda _: self._woken.set())
        try:
            while True:
                self._woken.clear()
                if asking.done():
                    answer, self._rejected = asking.result(), False
                    self._report(None)
                    return answer
                self._report(progress.outage)
                if self._interrupted():
                    raise Stopped
                text = progress.text if shown else ""
                if self._answering:
                    self._client.show_reply(text)
                if progress.text and (text or not shown):
                    wait([asking], SHOW_SECONDS)
                self._woken.wait(STILL_SECONDS)
        except (Stopped, Finished) as reason:
            asking.cancel()
            text = progress.text
            if not progress.outage:
                # It is paid for all the same, though the provider has not said how much.
                read = self._history.tokens + size_of(setup.plain) // BYTES_PER_TOKEN
                answer = Answer(self._response(text, read), time.monotonic() - began)
                self._log(setup, answer, stopped=True)
            if shown and text and isinstance(reason, Stopped):
                self._say(f"{text} …")
            raise
        finally:
            asking.cancel()

    def _interrupted(self) -> bool:
        while self._noticed:
            if self._is_urgent(self._noticed.popleft()):
                self._hear(self._client.wait(0))
        if self._answering:
            # In an outage the request goes on, or nothing would notice the return.
            return self._told_to_stop and not self._outage
        return bool(self._questions)

    def _report(self, outage: str | None) -> None:
        if bool(outage) != bool(self._outage):
            self._client.report_outage(reason=outage and outage[:500])
        self._outage = outage

    def _say(self, text: str) -> None:
        for first in range(0, 0 if self._capped else len(text), LONGEST_LINE):
            self._client.chat(text=text[first : first + LONGEST_LINE])

    def _response(self, text: str, read: int) -> ModelResponse:
        model = self._provider.model
        return ModelResponse(
            [TextPart(text)] if text else [],
            usage=RequestUsage(input_tokens=read, output_tokens=len(text) // BYTES_PER_TOKEN),
            model_name=model.model_name,
            provider_name=model.system,
        )


def _question(line: Said) -> str:
    where = f" (they have open: {line.looking_at})" if line.looking_at else ""
    return f"The person writes{where}:\n{line.text}"


def _is_prompt(message: Any, text: str) -> bool:
    return isinstance(message, ModelRequest) and getattr(message.parts[0], "content", "") == text
