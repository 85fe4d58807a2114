"""The conference's public website."""

from typing import Literal

from msgspec import Struct
from pydantic import ConfigDict, Field

from ontology.records import Fact
from scenarios.conference.schedule import is_published
from scenarios.engine.action import Action, action
from scenarios.engine.actions.mail import Done
from scenarios.engine.refusals import Refused
from scenarios.engine.turn import Turn

DETAILS = {
    "Profile": ("name", "address", "phone", "affiliation", "job_title"),
    "Announcement": ("name", "text"),
}


class Published(Struct, frozen=True):
    # How many gatherings the website had wrong.
    changed: int


@action("POST /website/entries/{entry}", "web")
class UpdateWebsite(Action):
    """Change one detail on the conference's website, such as a speaker's phone number."""

    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    entry: str
    """The id of a WebEntry: a person's Profile (not the Person) or an Announcement."""
    property: Literal["name", "address", "phone", "affiliation", "job_title", "text"]
    """`address` is the mail address, and `text` an announcement's words."""
    value: str = Field(max_length=10_000)
    """The new text. An empty one removes the detail."""

    def handle(self, turn: Turn) -> Done:
        entry = turn.find(self.entry, "WebEntry")
        details = DETAILS.get(entry.type)
        if details and self.property not in details:
            name = entry.get("name", entry.id)
            cause = f"has no {self.property}; you can change its {', '.join(details)}"
            raise Refused(f"{name} {cause.replace('_', ' ')}")
        turn.change([Fact(entry.id, self.property, self.value or None)])
        return Done(entry.id)


@action("POST /website/schedule", "web")
class PublishSchedule(Action):
    """Put every gathering's present room and time on the website. Do it again after any move."""

    def handle(self, turn: Turn) -> Published:
        stale = [each for each in turn.known.of("Gathering") if not is_published(each)]
        if stale:
            turn.change(
                Fact(each.id, f"published_{name}", each.get(name))
                for each in stale
                for name in ("room", "start")
            )
        return Published(len(stale))
