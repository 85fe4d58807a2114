import json
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest

from ontology.files.errors import InputError
from scenarios.conference.programmes.files import read_programme
from scenarios.conference.programmes.programme import Speaker

REAL = ["debconf23.xml", "fosdem_2021.xml", "frab-camp2019.json", "linux_conf_au_2020.ics"]


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "programme"
        content = json.dumps(content) if isinstance(content, dict | list) else content
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_programme(path)

    return read


def spans(programme):
    return [(f"{entry.start:%Y-%m-%d %H:%M}", entry.minutes) for entry in programme.entries]


def warned(programme, words):
    return any(words in warning for warning in programme.warnings)


@pytest.mark.parametrize("name", REAL)
def test_real_programmes_give_their_counts(shared_data, name):
    facts = json.loads((shared_data / "schedules/facts.json").read_text(encoding="utf-8"))[name]
    programme = read_programme(shared_data / "schedules" / name)
    assert len(programme.entries) == facts["sessions"]
    assert len(programme.rooms) == facts["rooms"]
    assert len(programme.days) == facts["days"]
    assert len(programme.room_clashes) == facts["room_overlaps"]
    assert facts["speaker_overlaps"] in (None, len(programme.speaker_clashes))
    assert sum(entry.minutes for entry in programme.entries) == facts["total_minutes"]


def frab(events, conference=""):
    return (
        f"<schedule><conference><title>Camp</title>{conference}</conference>"
        f'<day date="2027-06-14"><room name="Tent">{events}</room></day></schedule>'
    )


def event(start, more="", id=1, duration="01:00"):
    return (
        f'<event id="{id}"><title>Talk {id}</title><start>{start}</start>'
        f"<duration>{duration}</duration>{more}</event>"
    )


@pytest.mark.parametrize("zone", ["", "<time_zone_name>Pacific/Auckland</time_zone_name>"])
def test_talks_keep_local_times_when_the_day_and_timestamps_are_in_utc(read, zone):
    programme = read(frab(event("09:00", "<date>2027-06-14T21:00:00Z</date>"), zone))
    assert spans(programme) == [("2027-06-15 09:00", 60)]
    assert warned(programme, "date disagrees")


@pytest.mark.parametrize("change", ["", "<day_change>04:00</day_change>"])
def test_a_talk_after_midnight_stays_with_its_evening(read, change):
    programme = read(frab(event("23:00") + event("00:30", id=2), change))
    assert spans(programme) == [("2027-06-14 23:00", 60), ("2027-06-15 00:30", 60)]
    assert programme.days == (date(2027, 6, 14),)
    assert warned(programme, "taken as local")


def test_faults_and_clashes_are_taken_with_warnings(read):
    both = '<persons><person id="7">Ada</person><person id="8">Bo</person></persons>'
    events = event("09:00", both) + event("09:30", both) + event("", id=3)
    programme = read(frab(events + event("11:00", id=4, duration="") + event("11:10", id=5)))
    assert [(e.id, e.minutes) for e in programme.entries] == [
        ("1", 60), ("1-2", 60), ("4", 10), ("5", 60)
    ]  # fmt: skip
    assert len(programme.room_clashes) == len(programme.speaker_clashes) == 1
    for words in ("Room clash: Tent", "Speaker clash: Ada, Bo", "Left out", "No length"):
        assert warned(programme, words)


SLOT = {"start": "2027-06-14T09:00:00+02:00", "end": "2027-06-14T09:45:00+02:00"}
ADA = {"code": "A", "name": "Ada"}
TALK = {"code": "X", "title": "Hello", "speakers": [ADA]}


@pytest.mark.parametrize(
    "content",
    [
        {"results": [TALK | {"slot": SLOT | {"room": {"de": "Saal"}}}, {"title": "Unplaced"}]},
        [TALK | {"slots": [SLOT | {"room": {"id": 3, "name": {"en": "Saal"}}}]}],
        {"results": [SLOT | {"id": 9, "room": "Saal", "submission": TALK}]},
        {
            "timezone": "Europe/Berlin",
            "rooms": [{"id": 3, "name": {"en": "Saal"}}],
            "speakers": [ADA],
            "talks": [
                TALK | {"start": "2027-06-14T07:00Z", "duration": 45, "room": 3, "speakers": ["A"]}
            ],
        },
    ],
)
def test_lists_of_talks_from_pretalx(read, content):
    programme = read(content)
    assert spans(programme) == [("2027-06-14 09:00", 45)]
    [entry] = programme.entries
    assert (entry.id, entry.room, entry.speakers) == ("X", "Saal", (Speaker("A", "Ada"),))


def calendar(*events, head=b""):
    body = b"".join(b"BEGIN:VEVENT\n" + event + b"\nEND:VEVENT\n" for event in events)
    return (b"BEGIN:VCALENDAR\n" + head + body + b"END:VCALENDAR\n").replace(b"\n", b"\r\n")


def test_calendar_text_arrives_whole_and_in_local_time(read):
    talk = (
        b"SUMMARY:Caf\xc3\n \xa9\\, then\\nmore\nDTSTART:20270614T070000Z\nDURATION:PT1H\n"
        b"DESCRIPTION:Speakers: Ada\\, Bo\\nAbout it"
    )
    programme = read(calendar(talk, b"DTSTART:soon", head=b"X-WR-TIMEZONE:Europe/Berlin\n"))
    assert spans(programme) == [("2027-06-14 09:00", 60)]
    assert programme.entries[0].title == "Café, then more"
    assert [speaker.name for speaker in programme.entries[0].speakers] == ["Ada", "Bo"]


def test_repeats_follow_their_exceptions(read):
    lunch = (
        b"UID:a\nSUMMARY:Lunch\nDTSTART:20270614T120000\nDTEND:20270614T130000\n"
        b"RRULE:FREQ=DAILY;UNTIL=20270617\nEXDATE:20270615T120000"
    )
    moved = b"UID:a\nRECURRENCE-ID:20270616T120000\nDTSTART:20270616T140000\nDURATION:PT20M"
    cancelled = b"STATUS:CANCELLED\nDTSTART:20270616T090000"
    assert spans(read(calendar(lunch, moved, cancelled))) == [
        ("2027-06-14 12:00", 60), ("2027-06-16 14:00", 20), ("2027-06-17 12:00", 60)
    ]  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        "title,start,end\nA,2027-06-14T13:00,2027-06-14T14:30\nB,2027-06-15 23:30,2027-06-16 00:30",
        "Date;Start time;Duration;Session\n14.06.2027;13.00;1:30;A\n15.06.2027;23.30;1 h;B",
        "Subject,Start Date,Start Time,End Time\nA,6/14/27,1:00 PM,2:30 PM\nB,6/15/27,11:30pm,0:30",
        "Our programme\n\nDay,Time,Talk\nDay 1,1:00-2:30 pm,A\nDay 2,23:30–00:30,B",
        "day,start,minutes,title\nMonday,13:00,90,A\nTue,23:30,60,B",
        'title,start,minutes\nA,"June 14, 2027 1pm",90\nB,15 Jun 2027 23:30,60',
    ],
)
def test_sheets_as_people_type_them(read, text):
    assert spans(read(text)) == [("2027-06-14 13:00", 90), ("2027-06-15 23:30", 60)]


def test_the_order_of_day_and_month_that_keeps_days_together_is_taken(read):
    programme = read("title,date,start\nA,06/01/2027,9:00\nB,,10:00\nC,06/02/2027,9:00")
    assert programme.days == (date(2027, 6, 1), date(2027, 6, 2))
    assert warned(programme, "read as 2027-06-01")


def test_a_workbook_with_real_dates_and_times(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Date", "Start", "Length", "Title", "Speakers"])
    book.active.append([datetime(2027, 6, 4), time(9), timedelta(minutes=45), "A", "Li, A; Bo"])
    book.save(tmp_path / "a.xlsx")
    programme = read_programme(tmp_path / "a.xlsx")
    assert spans(programme) == [("2027-06-04 09:00", 45)]
    assert [speaker.name for speaker in programme.entries[0].speakers] == ["Li, A", "Bo"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("title,date,start\nA,01/02/2027,9:00", "line 2, column date: '01/02/2027' may have"),
        ("title,date,start\nA,2027-02-30,9:00", "line 2, column date"),
        ("title,start\nA,9:75", "line 2, column start"),
        ("title,start,end\nA,11:30,1:00", "before the start"),
        ("a,b\n1,2", "no column named title or start"),
        ("<html><p>Sign in</p></html>", "no <day>"),
        ("<schedule>\n<day>", "line 2"),
        ('{"schedule":\n', "line 2"),
        ({"schedule": 3}, "expected schedule.conference.days"),
        (frab(""), "no scheduled entries"),
        ("BEGIN:VCALENDAR\nBEGIN:VEVENT\n", "cut short"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, content, message):
    with pytest.raises(InputError) as error:
        read(content)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("other", "minutes", "told"),
    [("00:30", 26 * 60, "days, hours"), ("0:30:00", 62, None), ("1:00:00", 62, "hours, minutes")],
)
def test_other_lengths_tell_days_from_hours(read, other, minutes, told):
    programme = read(frab(event("09:00", duration="1:02:00") + event("10:00", "", 2, other)))
    assert programme.entries[0].minutes == minutes
    said = [warning for warning in programme.warnings if "'1:02:00'" in warning]
    assert [f"read as {told}" in warning for warning in said] == [True] * bool(told)


@pytest.mark.parametrize("rest", ["and more", "Keynote: more", "Part 2: more"])
def test_a_raw_line_break_does_not_cut_a_title(read, rest):
    programme = read(calendar(f"SUMMARY:Bees\n{rest}\nDTSTART:20270614T090000".encode()))
    assert programme.entries[0].title == f"Bees {rest}"
    assert any(rest in warning for warning in programme.warnings)


def test_a_room_typed_in_two_cases_is_one_room(read):
    programme = read("title,start,room\nA,2027-06-14 09:00,Oak\nB,2027-06-14 09:00,oak\n")
    assert programme.rooms == ("Oak",)
    assert len(programme.room_clashes) == 1
