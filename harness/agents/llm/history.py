"""A model's conversation, which is kept in the client's memory, and its record in the log."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic_ai.messages import ModelMessage, ModelMessagesTypeAdapter, ModelResponse

from harness.agents.llm.paging import size_of
from harness.agents.llm.provider import Answer, Setup
from harness.agents.model_settings import Price
from scenarios.engine.actions.ledger import Exchange, LogModelCall

BYTES_PER_TOKEN = 4
# Now, so that forked workers share it. Each would take 70 ms to build its own.
ModelMessagesTypeAdapter.rebuild()


class History:
    def __init__(self, memory: dict[str, Any]):
        # `logged` is how many messages, from the first, the last logged call has too.
        self._kept = memory.setdefault("history", {"messages": [], "calls": 0, "logged": 0})
        self.messages = ModelMessagesTypeAdapter.validate_python(self._kept["messages"])
        self._logged_setup: dict[str, Any] = {}

    @property
    def tokens(self) -> int:
        """An estimate, as not every server counts them."""
        return size_of([each["parts"] for each in self._kept["messages"]]) // BYTES_PER_TOKEN

    @property
    def replies(self) -> list[int]:
        """Their places."""
        return [n for n, each in enumerate(self.messages) if isinstance(each, ModelResponse)]

    def add(self, *messages: ModelMessage) -> None:
        self.messages += messages
        self._kept["messages"] += _plain(*messages)

    def replace_from(self, place: int, messages: Sequence[ModelMessage] = ()) -> None:
        del self.messages[place:], self._kept["messages"][place:]
        self._kept["logged"] = min(self._kept["logged"], place)
        self.add(*messages)

    def entry(self, setup: Setup, answer: Answer, **counts: Any) -> LogModelCall:
        """For the log: the call that sent these messages, by what it adds to the one before."""
        response, kept = answer.response, self._kept
        exchange = Exchange(
            number=kept["calls"] + 1,
            setup={k: v for k, v in setup.plain.items() if self._logged_setup.get(k) != v},
            keeps=kept["logged"],
            messages=kept["messages"][kept["logged"] :],
            response=_plain(response)[0],
        )
        calls = [f"{call.tool_name} {call.args_as_json_str()}" for call in response.tool_calls]
        return LogModelCall(
            model=(response.model_name or setup.settings.model or "")[:200],
            reply="\n".join([response.text or "", *calls]).strip(),
            latency=round(answer.latency, 4),
            retries=answer.retries,
            cost=cost_of(response, setup.settings.price) or 0,
            input_tokens=response.usage.input_tokens,
            output_tokens=response.usage.output_tokens,
            cached_tokens=response.usage.cache_read_tokens,
            exchange=exchange,
            **counts,
        )

    def answered(self, setup: Setup, response: ModelResponse) -> None:
        """Once its entry is in the log."""
        self.add(response)
        self._kept["calls"] += 1
        self._kept["logged"], self._logged_setup = len(self.messages), setup.plain


def _plain(*messages: ModelMessage) -> Any:
    return ModelMessagesTypeAdapter.dump_python(list(messages), mode="json", exclude_none=True)


def cost_of(response: ModelResponse, price: Price | None) -> float | None:
    """None for a model with no price, such as a local one."""
    usage = response.usage
    if price:
        return (usage.input_tokens * price.input + usage.output_tokens * price.output) / 10**6
    with suppress(LookupError, ValueError):
        return float(response.cost().total_price)
    return None
