"""How a study is served, as opposed to what it is."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Serving:
    host: str = "127.0.0.1"
    port: int = 8000
    # Lines that the doors add for the experimenter to see at start-up.
    notes: list[str] = field(default_factory=list)
