from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenarios.conference.readings.dates import in_words, when
from scenarios.conference.times import spans, window
from scenarios.letters import figures, in_digits

# Monday to Thursday.
DAYS = spans(tuple(f"2027-06-{day}T08:00/2027-06-{day}T22:00" for day in (14, 15, 16, 17)))
SCRAPS = "on to - from and Tuesday 16th June 99 31/2 29:55 0 pm noon day 9"


def windows(text):
    return [window(span).replace("2027-06-", "") for span in when(text, DAYS).spans]


@pytest.mark.parametrize(
    "day",
    [
        *("June 16", "the 16th", "Wed 16 Jun", "Wednesday, June 16th, 2027", "16/6", "6/16/27"),
        *("2027-06-16", "16.06.2027", "the sixteenth of June", "the third day", "day 3", "Weds"),
        *("Wed. 16", "16-Jun-27", "the 16th (Wednesday)", "Wednesday the sixteenth", "Jun. 16"),
        *("day three of the conference (Wednesday)", "16 June 2027", "Wed 16/06", "16.06."),
    ],
)
@pytest.mark.parametrize(
    ("words", "hours"),
    [
        ("closed {}", "08:00/22:00"),
        ("on {} until noon", "08:00/12:00"),
        ("on the morning of {}", "08:00/12:00"),
        ("{} afternoon and evening", "12:00/22:00"),
        ("from 2pm to 4pm on {}", "14:00/16:00"),
        ("on {}, 2-4.30 p.m.", "14:00/16:30"),
        ("between half past nine and eleven o'clock on {}", "09:30/11:00"),
        ("{} from two till four thirty", "14:00/16:30"),
        ("on {} (0900–1330 hrs)", "09:00/13:30"),
        ("on {} from 14h30 onwards", "14:30/22:00"),
        ("before 3 in the afternoon on {}", "08:00/15:00"),
        ("from first thing until 11:00 AM on {}", "08:00/11:00"),
        ("all day {}, from morning till night", "08:00/22:00"),
        ("between the start of the day and 11 on {}", "08:00/11:00"),
        ("on {}, as I heard from one guest on the first train", "08:00/22:00"),
        ("after midday on {} for the rest of the day", "12:00/22:00"),
    ],
)
def test_a_day_and_its_hours_are_read_as_people_write_them(day, words, hours):
    start, end = hours.split("/")
    assert windows(words.format(day)) == [f"16T{start}/16T{end}"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("from noon on Tuesday 15 June until noon on Thursday 17 June", ["15T12:00/17T12:00"]),
        ("from the start of Monday until the end of Tuesday", ["14T08:00/15T22:00"]),
        ("from Tuesday afternoon to Wednesday morning", ["15T12:00/16T12:00"]),
        ("15-17 June", ["15T08:00/17T22:00"]),
        ("June 15-17", ["15T08:00/17T22:00"]),
        ("from Wednesday onwards", ["16T08:00/17T22:00"]),
        ("on Monday and on Thursday", ["14T08:00/14T22:00", "17T08:00/17T22:00"]),
        ("Monday, Tuesday", ["14T08:00/14T22:00", "15T08:00/15T22:00"]),
        ("Monday 9-11 and Tuesday from 3pm", ["14T09:00/14T11:00", "15T15:00/15T22:00"]),
        ("I am told this morning that 12 of us leave on the last day", ["17T08:00/17T22:00"]),
        ("on Monday 21 June, on Saturday, on Tuesday 15 July or last Tuesday", []),
        ("from 2pm to 4pm", []),
    ],
)
def test_several_days_and_other_dates(text, expected):
    assert windows(text) == expected


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.integers(0, 3), st.integers(0, 27), st.integers(1, 28))
def test_what_the_assistant_says_reads_back_as_the_same_time(day, start, length):
    opens, closes = DAYS[day]
    span = opens + 30 * start, min(closes, opens + 30 * (start + length))
    assert when(in_words(span, DAYS), DAYS).spans == (span,)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(SCRAPS.split()), max_size=12))
def test_any_jumble_gives_only_times_within_the_conference(words):
    for start, end in when(" ".join(words), DAYS).spans:
        assert DAYS[0][0] <= start < end <= DAYS[-1][1]


def test_a_conference_across_the_new_year_has_its_own_dates():
    dates = [datetime(2027, 12, 31) + timedelta(n) for n in range(2)]
    days = spans(tuple(f"{date:%F}T09:00/{date:%F}T17:00" for date in dates))
    assert when("on 1 January", days).spans == days[1:]


@pytest.mark.parametrize(
    ("words", "minutes"),
    [
        *(("90 mins", 90), ("an hour and a half", 90), ("1½ hours", 90), ("1h30", 90)),
        *(("a ninety-minute slot", 90), ("two and a half hours", 150), ("1 hr 15 min", 75)),
        *(("three quarters of an hour", 45), ("an hour and a quarter", 75), ("two hours", 120)),
        *(("one hour and fifteen minutes", 75), ("a hundred and twenty minutes", 120)),
    ],
)
def test_a_duration_is_a_number_of_minutes(words, minutes):
    [figure] = figures(in_digits(words))
    assert figure.value == minutes
    assert "before minutes" in figure.cues
