"""What the study log says of wargaming."""

from collections import Counter

import msgspec
from msgspec import Struct

from harness.study.roll import Roll

WARGAMED = "wargamed"


class Source(Struct, frozen=True):
    """One game."""

    scenario: str
    # Both are empty for a scenario that was written by hand.
    crisis: str
    wordings: str
    # person, agent or simulated.
    player: str
    hours: float


class Wargame(Struct, frozen=True):
    # Within the study, and the hash of its files.
    folder: str
    hash: str
    games: tuple[Source, ...]

    def __str__(self) -> str:
        people = sum(game.hours for game in self.games if game.player == "person")
        others = sum(game.hours for game in self.games) - people
        counts = Counter(game.crisis or game.scenario for game in self.games)
        kinds = ", ".join(f"{kind} {count}" for kind, count in sorted(counts.items()))
        games = f"{len(self.games)} wargame{'s' * (len(self.games) != 1)}"
        return f"{games} ({kinds}): {people:.1f} hours of people's work and {others:.1f} simulated"


def last_wargame(roll: Roll, folder: str) -> Wargame | None:
    found = [event.data for event in roll.of_kind(WARGAMED) if event.data["folder"] == folder]
    return msgspec.convert(found[-1], Wargame) if found else None
