"""The reply that an assistant is writing, on its way to the subject's pane.

It is kept in memory alone. The assistant logs it as a chat line when it ends or is stopped.
"""

import time
from typing import NamedTuple

from fastapi import Request, Response
from pydantic import BaseModel, Field
from starlette.routing import Route

from harness.runtime.service import Service
from harness.web.workstation.markup import from_markdown
from harness.web.workstation.pages import as_json
from scenarios.engine.actions.assistant import LONGEST_LINE, Chat
from scenarios.engine.decide import permit
from scenarios.engine.refusals import Forbidden, checked

PATH = "/workstation/views/reply"
WAIT_SECONDS = 10
# One that is not shown again for this long has lost its writer.
STALE_SECONDS = 15


class ShownReply(BaseModel):
    # All of it so far: empty while the assistant only works, and null once it is done.
    text: str | None = Field(max_length=LONGEST_LINE)


class _Writing(NamedTuple):
    text: str | None = None
    at: float = 0


def reply_routes(service: Service) -> list[Route]:
    writing: dict[str, _Writing] = {}

    async def show(request: Request) -> Response:
        caller = service.tokens.caller_of(request)
        if caller.role != "assistant":
            raise Forbidden("only an assistant shows a reply")
        permit(service.actor(caller), Chat.spec)
        text = checked(ShownReply.model_validate_json, await request.body()).text
        writing[caller.holder] = _Writing(text, time.monotonic())
        service.wake(caller.holder)
        return as_json(None)

    async def follow(request: Request) -> Response:
        """As soon as its `version` is not the one `seen`."""
        caller, seen = service.tokens.caller_of(request), request.query_params.get("seen")

        def latest() -> _Writing:
            found = writing.get(caller.holder, _Writing())
            stale = found.text is not None and time.monotonic() - found.at > STALE_SECONDS
            return _Writing() if stale else found

        await service.wait(caller, lambda _: str(latest().at) != seen, WAIT_SECONDS)
        text, at = latest()
        return as_json({"version": str(at), "text": text, "html": text and from_markdown(text)})

    return [Route(PATH, follow), Route(PATH, show, methods=["POST"])]
