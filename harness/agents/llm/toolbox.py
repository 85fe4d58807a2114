"""The tools that a model is offered, and carrying out its calls."""

from typing import Any

import msgspec
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_ai.messages import ToolCallPart

from harness.agents.client import Client, ModelRefused
from harness.agents.llm.paging import pages_of
from harness.agents.model_settings import ModelSettings
from harness.agents.tools import as_meant, describe, signature, tools_for
from ontology.vocabulary import did_you_mean
from scenarios.engine.refusals import Refused, invalid

# The loop does these itself.
NOT_OFFERED = ("log_model_call", "view_spending", "report_outage")
PAGE_SIZE = 20_000
KEPT_RESULTS = 20


class ReadMore(BaseModel):
    """Show another page of a result that came in pages."""

    model_config = ConfigDict(extra="forbid")
    result: int
    page: int = Field(ge=1)


def _unbounded(schema: Any) -> Any:
    """llama.cpp cannot make a grammar from a long limit. The action checks it anyway."""
    if isinstance(schema, dict):
        return {k: _unbounded(v) for k, v in schema.items() if k not in ("maxLength", "maxItems")}
    return list(map(_unbounded, schema)) if isinstance(schema, list) else schema


class Toolbox:
    def __init__(self, client: Client, settings: ModelSettings, training: bool):
        self._client = client
        # Three or four bytes make a token, so a page never fills the context.
        self._page_size = min(PAGE_SIZE, settings.context_tokens)
        self._results: dict[int, list[Any]] = {}
        names = client.actions if settings.actions is None else settings.actions
        for name in names:
            if name not in client.actions and not training:
                close = did_you_mean(name, client.actions)
                raise ModelRefused(f"actions: the scenario has no action {name!r}{close}")
        hidden = (*NOT_OFFERED, "chat") if settings.only_when_asked else NOT_OFFERED
        actions = [a for name, a in client.actions.items() if name in names and name not in hidden]
        tools = tools_for(actions, client.me.actor)
        self._types: dict[str, type[BaseModel]] = {t.name: client.actions[t.name] for t in tools}
        self._types["read_more"] = ReadMore
        self.definitions = [
            {
                "name": t.name,
                "description": t.description,
                "parameters_json_schema": _unbounded(t.schema),
            }
            for t in (*tools, describe("read_more", ReadMore, True))
        ]

    def parse(self, call: ToolCallPart) -> BaseModel | Refused:
        """The refusal is of a malformed call, and says how to mend it."""
        name = call.tool_name
        if name not in self._types:
            proposed = name in self._client.actions and not self._client.me.acts
            hint = "; make it a step of propose" if proposed else did_you_mean(name, self._types)
            return Refused(f"there is no tool {name!r}{hint}")
        try:
            model, given = self._types[name], call.args_as_dict(raise_if_invalid=True)
            return model.model_validate(as_meant(model, given, self._client.actions))
        except (ValueError, AssertionError) as error:
            why = invalid(error) if isinstance(error, ValidationError) else "not a JSON object"
            return Refused(f"{why}. Usage: {signature(name, self._types[name])}")

    def run(self, call: Any) -> str:
        """What `parse` gave, carried out."""
        try:
            if isinstance(call, Refused):
                raise call
            if isinstance(call, ReadMore):
                return self._page(call.result, call.page)
            return self.text_of(self._client.do(call))
        except Refused as refusal:
            return f"Refused: {refusal}"

    def text_of(self, value: Any) -> str:
        """As JSON: the whole, or its first page."""
        whole = msgspec.json.encode(value)
        if len(whole) <= self._page_size:
            return whole.decode()
        # It outlasts a restart, so that an old number never names a new result.
        number = self._client.memory["results"] = self._client.memory.get("results", 0) + 1
        self._results[number] = pages_of(msgspec.json.decode(whole), self._page_size)
        self._results.pop(number - KEPT_RESULTS, None)
        return self._page(number, 1)

    def _page(self, result: int, page: int) -> str:
        if result not in self._results:
            raise Refused(f"result {result} is no longer kept; make its call again")
        pages = self._results[result]
        if page > len(pages):
            raise Refused(f"result {result} has {len(pages)} pages")
        more = f"read_more(result={result}, page={page + 1})" if page < len(pages) else None
        shown = {"page": page, "pages": len(pages), "next": more, "content": pages[page - 1]}
        return msgspec.json.encode(shown).decode()
