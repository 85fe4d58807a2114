"""Timed messages to the assistant."""

from msgspec import Struct

from scenarios.engine.action import ReadAction, action
from scenarios.engine.views import View


class Notices(Struct, frozen=True):
    items: list[str]


@action("GET /notices", None, role="assistant")
class ListNotices(ReadAction):
    """List the messages that were sent to the assistant alone, oldest first."""

    def read(self, view: View) -> Notices:
        return Notices(list(view.notices))
