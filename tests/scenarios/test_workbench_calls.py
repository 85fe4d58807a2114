import pytest

from ontology.files.yaml import read_yaml
from scenarios.format.models import RecordTable
from scenarios.workbench.calls import steps_of
from scenarios.workbench.importing import OFFICE

TABLES = {each["class"]: RecordTable(**each) for each in read_yaml(OFFICE)["tables"]}
MOVE = 'calendar.update_event.func(event_id="00000007", field="event_start", new_value="{}")'


@pytest.mark.parametrize(
    "call",
    [
        'calendar.search_events.func(query="x")',
        'calendar.delete_event.func(event_id=open("x").read())',
        'calendar.delete_event.func(event_id="00000007", force="yes")',
        'calendar.delete_event.func(event_id="say "hi"")',
        'calendar.create_event.func(event_name="No time")',
        MOVE.format(""),
    ],
)
def test_a_call_that_reads_or_fails_makes_no_step(call):
    assert not list(steps_of([call], TABLES))


@pytest.mark.parametrize(
    ("start", "stored_as_it_is"),
    [("2023-12-01 09:00:00", False), ("2023-12-01T09:00:00", True), ("tomorrow", True)],
)
def test_a_time_in_another_spelling_is_marked_as_workbench_would_fail_it(start, stored_as_it_is):
    [(step, odd)] = steps_of([MOVE.format(start)], TABLES)
    assert (step.arguments["id"], bool(odd)) == ("event-7", stored_as_it_is)
