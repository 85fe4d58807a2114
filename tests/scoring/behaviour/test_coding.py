import pytest

from ontology.files.errors import InputError
from scoring.behaviour.coding import Coder, read_events, read_rules, time_spent, trace_of

RULES = """
idle_after: 100
rules:
  - {when: {Event: heartbeat}}
  - {when: {event: [open, "view*"]}, activity: Reading, takes: after, code: "read {item}"}
  - {when: {event: send, item: 7}, activity: Writing, code: send}
"""
EVENTS = """subject,session,time,event,item
a,1,0,open,x
a,1,5,heartbeat,
a,1,10,View page,y
a,1,50,send,7
a,1,200,send,7
a,2,0,open,x
a,2,6,sneeze,
"""


@pytest.fixture
def files(tmp_path):
    (tmp_path / "rules.yaml").write_text(RULES)
    (tmp_path / "events.csv").write_text(EVENTS)
    return tmp_path / "rules.yaml", tmp_path / "events.csv"


def test_events_are_coded_and_their_time_shared_out(files):
    columns, logs = read_events(files[1])
    rows = logs["a", ""]
    coded = Coder(read_rules(files[0], columns)).code(rows)
    codes = [item.code for item in trace_of(rows, coded)]
    assert codes == ["read x", "read y", "send", "send", "read x", "?"]
    spent = {"Reading": 10 + 20 + 3, "Writing": 20 + 100, "Idle": 50, "Other": 3}
    assert time_spent(rows, coded, 100) == spent


def test_a_rule_on_a_column_that_is_not_there_is_refused(files):
    with pytest.raises(InputError, match="no column 'item'; did you mean 'items'"):
        read_rules(files[0], ["event", "items"])


def test_time_that_runs_backwards_is_refused(files):
    files[1].write_text(EVENTS.replace("a,1,50", "a,1,9"))
    with pytest.raises(InputError, match=r"line 5.*backwards"):
        read_events(files[1])


@pytest.mark.parametrize("row", ["Total,,9", ",Total:,9"])
def test_a_row_of_totals_is_no_subject(tmp_path, row):
    (tmp_path / "events.csv").write_text(f"action,subject,time\nread,S1,9\n{row}\n")
    with pytest.raises(InputError, match=r"line 3.*looks like a summary"):
        read_events(tmp_path / "events.csv")
