"""A real conference's programme, whatever file it came from."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta


@dataclass(frozen=True, slots=True)
class Speaker:
    """Where a file gives no id, the name serves as one."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class ProgrammeEntry:
    """One scheduled item. Its `id` is unique, `start` is local and `minutes` is above 0."""

    id: str
    title: str
    start: datetime
    minutes: int
    # The day that the programme lists it under: the evening before, for a talk at 01:00.
    day: date
    room: str | None
    speakers: tuple[Speaker, ...]
    type: str | None
    track: str | None

    @property
    def end(self) -> datetime:
        return self.start + timedelta(minutes=self.minutes)


@dataclass(frozen=True)
class Programme:
    """Entries in order of start. `warnings` say what was assumed and which clashes exist."""

    title: str
    entries: tuple[ProgrammeEntry, ...]
    warnings: tuple[str, ...]
    room_clashes: tuple[tuple[ProgrammeEntry, ProgrammeEntry], ...]
    speaker_clashes: tuple[tuple[ProgrammeEntry, ProgrammeEntry], ...]

    @property
    def rooms(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry.room for entry in self.entries if entry.room))

    @property
    def days(self) -> tuple[date, ...]:
        return tuple(sorted({entry.day for entry in self.entries}))
