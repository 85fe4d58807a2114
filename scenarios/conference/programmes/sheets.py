"""Programmes kept in a spreadsheet: one row an entry."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta

from dateutil import parser

from ontology.files.dates import midnight, parse_date, parse_moment, since_midnight, split_moment
from ontology.files.errors import InputError
from ontology.files.tables import Row, read_table
from scenarios.conference.programmes import times
from scenarios.conference.programmes.draft import DraftProgramme

# For each thing that we read, the columns that may hold it, the likeliest first.
COLUMNS = {
    "id": "id code uid guid session_id event_id",
    "title": "title session_title talk_title event_title proposal_title session_name event_name"
    " subject summary name talk session event topic",
    "date": "date start_date start_(date) session_date day",
    "start": "start_time start_(time) start starts starts_at start_datetime begin begins from"
    " time time_slot slot datetime dtstart when",
    "end_date": "end_date end_(date)",
    "end": "end_time end_(time) end ends ends_at end_datetime finish until to dtend",
    "minutes": "minutes duration_minutes duration_min duration_(min) duration_(mins)"
    " duration_(minutes) duration length mins",
    "room": "room room_name location venue hall stage place",
    "speakers": "speaker_names speakers speaker speaker(s) speaker_name presenters presenter"
    " presenter(s) persons authors author",
    "type": "type session_type submission_type event_type format kind",
    "track": "track category theme",
}
# A programme that names only days, such as "Day 2" or "Tuesday", is put in the week of this Monday.
ASSUMED_MONDAY = datetime(2027, 6, 14)
LONGEST_CONFERENCE = timedelta(days=21)

_RANGE = re.compile(r"(.*[:.h]\d\d(?: ?[ap]m)?|.*\d ?[ap]m) ?(?:[-–—]|to) ?(\d[\d:.hapm ]*)", re.I)


def read_sheet(data: bytes, draft: DraftProgramme) -> None:
    spellings = {name: () for names in COLUMNS.values() for name in names.split()}
    table = read_table(draft.path, aliases=spellings, content=data)
    column = {
        role: next((name for name in names.split() if name in table.columns), role)
        for role, names in COLUMNS.items()
    }
    if column["start"] not in table.columns:
        column["start"] = column["date"]
    if missing := [role for role in ("title", "start") if column[role] not in table.columns]:
        found = ", ".join(table.headers.values())[:200]
        cause = f"no column named {' or '.join(missing)}; found {found}"
        formats = "A programme is a table, frab or pretalx XML or JSON, or iCalendar"
        raise InputError(f"{cause}. {formats}", draft.path)
    _Sheet(list(table), column, draft).read()


class _Sheet:
    def __init__(self, rows: list[Row], column: dict[str, str], draft: DraftProgramme):
        self.column, self.draft = column, draft
        # Typed as "Oak" and "oak", one room would count as two, and its clashes would be missed.
        self.rooms: dict[str, str] = {}
        # A long sheet may repeat its header on each page.
        self.rows = [r for r in rows if r[column["start"]] != r.table.headers[column["start"]]]

    def cell(self, row: Row, role: str) -> str:
        return " ".join(row[self.column[role]].split())

    def error(self, row: Row, role: str, cause: str) -> InputError:
        return row.error(self.column[role], cause)

    def span(self, row: Row) -> tuple[str, str]:
        """The start and the end as written, which one cell may hold: 09:00–10:30."""
        start, end = self.cell(row, "start"), self.cell(row, "end")
        dated = parse_moment(start) is not None
        if not end and not dated and len(start) < 80 and (found := _RANGE.fullmatch(start)):
            start, end = found[1], found[2]
            # In "1:00-2:30 pm" the start is in the afternoon too.
            afternoon, until = split_moment(f"{start} pm")[1], split_moment(end)[1]
            if end.lower().endswith("pm") and afternoon and until and afternoon < until:
                start += " pm"
        return start, end

    def read(self) -> None:
        written: dict[str, Row] = {}
        for row in self.rows:
            start, end = (split_moment(text) for text in self.span(row))
            if start[1] is not None:
                written.setdefault(start[0] or self.date_cell(row, "date"), row)
            if end[1] is not None:
                written.setdefault(end[0] or self.date_cell(row, "end_date"), row)
        written.pop("", None)
        dates = self.dates(written)
        day = None if dates else ASSUMED_MONDAY
        for row in self.rows:
            day = self.add(row, dates, day)

    def date_cell(self, row: Row, role: str) -> str:
        text = self.cell(row, role)
        return split_moment(text)[0] or text

    def add(self, row: Row, dates: dict[str, datetime], day: datetime | None) -> datetime | None:
        """Add a row and return its day, which a row with a blank date shares."""
        title, (begins, ends) = self.cell(row, "title"), self.span(row)
        written, clock = split_moment(begins)
        start = minutes = None
        if clock is not None:
            if written := written or self.date_cell(row, "date"):
                day = dates[written]
            elif day is None:
                raise self.error(row, "date", "the date is missing")
            else:
                source = "that of the row above" if dates else f"{day:%Y-%m-%d}"
                self.draft.note(f"No date is given, so {source} was assumed", title)
            zone = (parse_moment(begins) or day).tzinfo
            moment = (day + clock).replace(tzinfo=zone)
            start = self.draft.local(moment, title)
            minutes = self.minutes(row, moment, ends, dates)
        elif any(map(str.isdigit, begins)):
            cause = f"{begins!r} has no time of day that can be read; write it like 14:30"
            raise self.error(row, "start", cause)
        room = self.cell(row, "room")
        self.draft.add(
            id=self.cell(row, "id"),
            title=title,
            start=start,
            minutes=minutes,
            length="" if ends else self.cell(row, "minutes"),
            room=self.rooms.setdefault(room.casefold(), room),
            speakers=[("", name) for name in _names(row[self.column["speakers"]])],
            type=self.cell(row, "type"),
            track=self.cell(row, "track"),
        )
        return day

    def minutes(
        self, row: Row, start: datetime, ends: str, dates: dict[str, datetime]
    ) -> int | None:
        written, clock = split_moment(ends)
        if clock is None:
            length = self.cell(row, "minutes")
            minutes = times.parse_minutes(length)
            if minutes is None and re.fullmatch(r"\d[.,]\d+E\+\d\d?", length):
                minutes = round(row.number(self.column["minutes"]) or 0)
            if minutes is None and any(map(str.isdigit, length)):
                cause = f"{length!r} is not a length; write minutes like 90, or 1:30"
                raise self.error(row, "minutes", cause)
            if minutes is None and any(map(str.isdigit, ends)):
                raise self.error(row, "end", f"{ends!r} is not a time; write it like 14:30")
            return minutes
        if written := written or self.date_cell(row, "end_date"):
            return times.minutes_between(start, parse_moment(ends) or dates[written] + clock)
        minutes = times.minutes_until(start, clock)
        if clock < since_midnight(start) and minutes > 12 * 60:
            cause = f"{ends} is before the start; use the 24-hour clock, or am and pm"
            raise self.error(row, "end" if self.cell(row, "end") else "start", cause)
        return minutes

    def dates(self, written: dict[str, Row]) -> dict[str, datetime]:
        """What each written date means. The whole sheet shows whether days or months come first."""
        if named := _named_days(written):
            self.draft.warnings.append(
                f"Days have no dates, so the first was taken as {min(named.values()):%Y-%m-%d}."
            )
            return named
        readings = [
            {text: parse_date(text, first, ASSUMED_MONDAY) for text in written}
            for first in (True, False)
        ]
        best = max(readings, key=lambda reading: sum(map(bool, reading.values())))
        whole = [
            {text: midnight(day) for text, day in reading.items() if day}
            for reading in readings
            if all(reading.values())
        ]
        if not whole:
            text = next(text for text, day in best.items() if not day)
            raise self.date_error(written[text], f"{text!r} is not a date like the others")
        if len(whole) == 2 and whole[0] != whole[1]:
            text = next(text for text in written if whole[0][text] != whole[1][text])
            whole = [r for r in whole if max(r.values()) - min(r.values()) <= LONGEST_CONFERENCE]
            if len(whole) != 1:
                raise self.date_error(
                    written[text], f"{text!r} may have the day or the month first"
                )
            self.draft.warnings.append(
                f"{text!r} was read as {whole[0][text]:%Y-%m-%d}, which keeps the days together."
            )
        if any(not re.search(r"\d{4}|\d+\W\w+\W\d+", text) for text in written):
            self.draft.warnings.append(f"Dates with no year were put in {ASSUMED_MONDAY.year}.")
        return whole[0]

    def date_error(self, row: Row, cause: str) -> InputError:
        role = "date" if self.cell(row, "date") else "start"
        return self.error(row, role, f"{cause}; write it like 2027-06-14")


def _named_days(written: Iterable[str]) -> dict[str, datetime] | None:
    days: dict[str, datetime] = {}
    for text in written:
        if number := re.fullmatch(r"(?:day ?)?(\d{1,2})", text, re.I):
            offset = int(number[1]) - 1
        elif (weekday := parser.parserinfo().weekday(text.rstrip("."))) is not None:
            first = (min(days.values()) - ASSUMED_MONDAY).days if days else weekday
            offset = first + (weekday - first) % 7
        else:
            return None
        days[text] = ASSUMED_MONDAY + timedelta(days=offset)
    return days


def _names(cell: str) -> list[str]:
    """Commas part names unless something stronger does, or they stand in brackets."""
    if re.search(r"[;|\n]", cell):
        return re.split(r"[;|\n]", cell)
    return re.split(r"(?:,|&| and )(?![^()]*\))", cell)
