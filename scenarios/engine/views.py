"""What has reached a subject: their mailbox and their web."""

from typing import TYPE_CHECKING

from scenarios.engine.message import Message
from scenarios.engine.state import State
from scenarios.format.models import Page

if TYPE_CHECKING:
    from scenarios.format.scenario import Scenario


class Mailbox:
    """The shared base mail and the subject's own, as one sequence numbered from 1."""

    __slots__ = ("_base", "_base_numbers", "_state")

    def __init__(self, scenario: "Scenario", state: State):
        self._base = scenario.base_mail
        self._base_numbers = scenario.base_numbers
        self._state = state

    def __len__(self) -> int:
        return len(self._base) + len(self._state.messages)

    def __getitem__(self, number: int) -> Message:
        past_base = number - len(self._base)
        return self._state.messages[past_base - 1] if past_base > 0 else self._base[number - 1]

    def find(self, id: str) -> Message | None:
        digits = id.removeprefix("m")
        number = int(digits) if digits.isdecimal() and len(digits) < 10 else 0
        return self[number] if 0 < number <= len(self) else None

    def brought_by(self, stimulus: str) -> Message | None:
        number = self._state.numbers.get(stimulus) or self._base_numbers.get(stimulus)
        return self[number] if number else None

    def numbers(self, folder: str) -> list[int]:
        return self._state.folders[folder]

    def folder(self, message: Message) -> str:
        return self._state.moved.get(message.number, message.folder)

    def flags(self, message: Message) -> list[str]:
        flags = self._state.flags.get(message.number)
        if flags is None:
            return ["seen"] if message.folder == "sent" else []
        return flags


def pages(scenario: "Scenario", state: State) -> dict[str, tuple[str, Page]]:
    """The pages as they stand, by id, each with the stimulus that brought it."""
    found = {id: (s.id, s.page) for id, s in scenario.base_pages.items() if s.page}
    for id, (stimulus, scripted) in state.pages.items():
        page = scripted or scenario.stimuli[stimulus].page
        found[id] = (stimulus, Page.model_validate(page))
    return found
