"""What happens on a subject's screen that no other action shows."""

from msgspec import Struct
from pydantic import BaseModel, ConfigDict, Field

from scenarios.engine.action import Action, action
from scenarios.engine.turn import Turn


class ScreenEvent(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    what: str = Field(pattern=r"^[a-z_]{1,40}$", description="Such as tool, filter or focus_lost.")
    target: str = Field("", max_length=500)
    at: float = Field(
        ge=0, description="Seconds into the session, by the page's copy of the clock."
    )


class Tracked(Struct, frozen=True):
    count: int


@action("POST /tracking", None, role="subject", writes=False)
class Track(Action):
    """For the workstation's pages, which report what was on the screen. It changes nothing."""

    items: list[ScreenEvent] = Field(min_length=1, max_length=500)

    def handle(self, turn: Turn) -> Tracked:
        return Tracked(len(self.items))
