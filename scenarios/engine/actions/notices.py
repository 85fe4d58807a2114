"""Timed messages to the assistant."""

from msgspec import Struct

from scenarios.engine.action import Action, action
from scenarios.engine.turn import Turn


class Notices(Struct, frozen=True):
    items: list[str]


@action("GET /notices", None, role="assistant")
class ListNotices(Action):
    """List the messages that were sent to the assistant alone, oldest first."""

    def handle(self, turn: Turn) -> Notices:
        return Notices(list(turn.state.notices))
