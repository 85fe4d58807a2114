"""Choose a programme's reader by what the file holds, since downloads are often misnamed."""

import re
from pathlib import Path

from ontology.files.text import read_bytes
from scenarios.conference.programmes.draft import DraftProgramme
from scenarios.conference.programmes.frab import read_xml
from scenarios.conference.programmes.json_programmes import read_json
from scenarios.conference.programmes.programme import Programme
from scenarios.conference.programmes.sheets import read_sheet

MAX_BYTES = 100_000_000


def read_programme(path: Path) -> Programme:
    """Read frab or Pentabarf XML, frab or pretalx JSON, iCalendar, CSV or xlsx."""
    data = read_bytes(path, MAX_BYTES, "a programme")
    draft = DraftProgramme(path)
    content = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    if content.startswith(b"<") or path.suffix.lower() == ".xml":
        read_xml(content, draft)
    elif re.match(rb"\{|\[\s*[{\]]", content) or path.suffix.lower() == ".json":
        read_json(data, draft)
    elif content[:15].upper() == b"BEGIN:VCALENDAR":
        from scenarios.conference.programmes.calendars import read_calendar

        read_calendar(content, draft)
    else:
        read_sheet(data, draft)
    return draft.programme()
