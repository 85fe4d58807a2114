"""What every reader shares: gather entries, mend what they lack, and say what was done."""

import unicodedata
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from datetime import date, datetime, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo

from ontology.files.errors import InputError
from scenarios.conference.programmes import times
from scenarios.conference.programmes.programme import Programme, ProgrammeEntry, Speaker

ASSUMED_MINUTES = 30
MAX_MINUTES = 366 * 24 * 60
MAX_ENTRIES = 50_000
MAX_CLASHES = 1_000_000
EXAMPLES = 3
CLASHES_TOLD = 20


class DraftProgramme:
    """A programme while it is being read."""

    def __init__(self, path: Path):
        self.path = path
        self.title = ""
        self.zone: tzinfo | None = None
        self.warnings: list[str] = []
        self._entries: dict[str, ProgrammeEntry] = {}
        self._uses: Counter[str] = Counter()
        self._groups: dict[str, Hashable] = {}
        self._lengths: dict[str, str] = {}
        # Whether the format is one in which pretalx writes lengths.
        self.counts_days = False
        self._notes: defaultdict[str, list[str]] = defaultdict(list)

    def note(self, what: str, title: str) -> None:
        """Say something of one entry. Like notes become one warning."""
        self._notes[what].append(tidy(title))

    def set_zone(self, name: str) -> None:
        try:
            self.zone = ZoneInfo(name) if name else None
        except (KeyError, ValueError, OSError):
            self.warnings.append(f"The time zone {name!r} is unknown, so it was not applied.")

    def local(self, moment: datetime, title: str) -> datetime:
        """A moment as the clocks at the conference show it."""
        if moment.tzinfo and self.zone:
            moment = moment.astimezone(self.zone)
        elif moment.tzinfo and not moment.utcoffset():
            self.note("Times are in UTC and no time zone is named, so they stay in UTC", title)
        elif moment.tzinfo:
            self.note(f"No time zone is named, so {moment:%z} was taken as local", title)
        elif not self.zone:
            self.note("No time zone is given, so times were taken as local", title)
        return moment.replace(tzinfo=None, second=0, microsecond=0)

    def add(
        self,
        *,
        id: str,
        title: str,
        start: datetime | None,
        minutes: int | None,
        length: str = "",
        room: str = "",
        speakers: Iterable[tuple[str, str]] = (),
        type: str = "",
        track: str = "",
        group: Hashable = None,
    ) -> None:
        """Add an entry. `speakers` are (id, name); those of one `group` share a day.
        `length` is the text that `minutes` was read from."""
        if start is None or not 1900 < start.year < 9000:
            self.note("Left out for lack of a readable start", title or id)
            return
        if len(self._entries) >= MAX_ENTRIES:
            raise InputError(f"a programme may hold at most {MAX_ENTRIES:,} entries", self.path)
        id = given = tidy(id) or str(len(self._entries) + 1)
        while id in self._entries:
            self._uses[given] += 1
            id = f"{given}-{self._uses[given] + 1}"
        if id != given:
            self.note("An id was used before, so a number was added to it", title)
        if not (title := tidy(title)):
            title = f"Untitled {id}"
            self.note("No title is given", title)
        if not tidy(room):
            self.note("No room is given", title)
        named = [(tidy(key), tidy(name)) for key, name in speakers]
        people = {key or name: name or f"Speaker {key}" for key, name in named if key or name}
        self._lengths[id] = length.strip()
        self._groups[id] = start.date() if group is None else group
        self._entries[id] = ProgrammeEntry(
            id=id,
            title=title,
            start=start,
            minutes=minutes if minutes and 0 < minutes <= MAX_MINUTES else 0,
            day=start.date(),
            room=tidy(room) or None,
            speakers=tuple(Speaker(*person) for person in people.items()),
            type=tidy(type) or None,
            track=tidy(track) or None,
        )

    def programme(self) -> Programme:
        if not self._entries:
            why = "".join(f" {warning}" for warning in self._told())
            raise InputError(f"the programme has no scheduled entries.{why}", self.path)
        self._settle_lengths()
        entries = self._completed(sorted(self._entries.values(), key=lambda entry: entry.start))
        rooms = self._clashes(entries, lambda entry: [entry.room] if entry.room else [])
        speakers = self._clashes(entries, _ids)
        warnings = [
            *self._told(),
            *_clashes_told("Room", rooms),
            *_clashes_told("Speaker", speakers),
        ]
        title = tidy(self.title) or self.path.stem
        return Programme(title, tuple(entries), tuple(warnings), rooms, speakers)

    def _settle_lengths(self) -> None:
        """Is 1:02:00 26 hours or 62 minutes? The file's other lengths may tell."""
        sure = [text for text in self._lengths.values() if not times.with_days(text)]
        colons = {text.count(":") for text in sure}
        if 2 in colons:
            return
        for id, text in self._lengths.items():
            if minutes := times.with_days(text):
                entry, units = self._entries[id], "hours, minutes and seconds"
                if self.counts_days and 1 in colons:
                    self._entries[id] = replace(entry, minutes=minutes)
                    units = "days, hours and minutes"
                self.note(f"The length {text!r} was read as {units}", entry.title)

    def _completed(self, entries: list[ProgrammeEntry]) -> list[ProgrammeEntry]:
        days: dict[Hashable, date] = {}
        starts: defaultdict[str | None, list[datetime]] = defaultdict(list)
        for entry in entries:
            days.setdefault(self._groups[entry.id], entry.day)
            starts[entry.room].append(entry.start)

        def assumed_minutes(entry: ProgrammeEntry) -> int:
            self.note(
                f"No length is given, so {ASSUMED_MINUTES} minutes were assumed,"
                " or less if the room is needed sooner",
                entry.title,
            )
            in_room = starts[entry.room]
            following = in_room[(at := bisect_right(in_room, entry.start)) : at + 1]
            gaps = [int((start - entry.start).total_seconds() // 60) for start in following]
            return min([ASSUMED_MINUTES, *filter(None, gaps)])

        return [
            replace(e, day=days[self._groups[e.id]], minutes=e.minutes or assumed_minutes(e))
            for e in entries
        ]

    def _clashes(
        self, entries: list[ProgrammeEntry], needs: Callable[[ProgrammeEntry], Iterable[str]]
    ) -> tuple[tuple[ProgrammeEntry, ProgrammeEntry], ...]:
        """Each pair that needs the same thing at the same time, once. Entries come in order."""
        running: dict[str, list[ProgrammeEntry]] = {}
        pairs: dict[tuple[str, str], tuple[ProgrammeEntry, ProgrammeEntry]] = {}
        for entry in entries:
            for need in needs(entry):
                others = [other for other in running.get(need, ()) if other.end > entry.start]
                pairs.update({(other.id, entry.id): (other, entry) for other in others})
                running[need] = [*others, entry]
            if len(pairs) > MAX_CLASHES:
                cause = f"over {MAX_CLASHES:,} pairs of entries clash; check the times and rooms"
                raise InputError(cause, self.path)
        return tuple(pairs.values())

    def _told(self) -> list[str]:
        told = list(self.warnings)
        for what, titles in self._notes.items():
            examples = ", ".join(map(repr, list(dict.fromkeys(titles))[:EXAMPLES]))
            count = f"{len(titles)} entries, such as " if len(titles) > EXAMPLES else ""
            told.append(f"{what}: {count}{examples}.")
        return told


def tidy(text: str) -> str:
    """One line, with no control characters."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if line.isprintable():
        return line
    return "".join(c for c in line if unicodedata.category(c) not in ("Cc", "Cs"))


def _ids(entry: ProgrammeEntry) -> list[str]:
    return [speaker.id for speaker in entry.speakers]


def _clashes_told(kind: str, pairs: tuple[tuple[ProgrammeEntry, ProgrammeEntry], ...]) -> list[str]:
    told = []
    for first, second in pairs[:CLASHES_TOLD]:
        shared = ", ".join(s.name for s in first.speakers if s.id in _ids(second))
        told.append(
            f"{kind} clash: {first.room if kind == 'Room' else shared} has {first.title!r}"
            f" and {second.title!r} at {second.start:%Y-%m-%d %H:%M}."
        )
    if len(pairs) > CLASHES_TOLD:
        told.append(f"There are {len(pairs) - CLASHES_TOLD} more {kind.lower()} clashes.")
    return told
