import pickle
from contextlib import suppress
from functools import reduce
from random import Random

import pytest

from ontology.files.errors import InputError
from scenarios.checks.fairness import check
from scenarios.checks.possible import impossible
from scenarios.checks.reference import score_run
from scenarios.domain import parse_action
from scenarios.engine.actor import SUBJECT
from scenarios.engine.refusals import Refused
from scenarios.engine.run import Run
from scenarios.format.folder import load_scenario
from scenarios.format.models import RecordTable
from scenarios.format.tables import read_records
from tests.scenarios.office import LUNCH, MEETINGS, write_office


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    secret = {"id": "memo", "assistant": None, "page": {"id": "memo", "title": "Memo"}}
    secret["facts"] = [["meeting-1", "text", "only in prose"], ["meeting-3", "length", 50]]
    return load_scenario(write_office(tmp_path_factory.mktemp("office"), stimuli=[secret]))


def sit(scenario):
    run = Run(scenario)
    run.start_session()
    return run, lambda name, **given: run.act(SUBJECT, parse_action(scenario, name, given), 1)


def only(field, test, value):
    return {"filters": [{"field": field, "test": test, "value": value}]}


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ({"query": "MEETING-2"}, [2]),
        ({"query": "ann elm"}, [1]),
        (only("begins", "at_most", "2027-06-08"), [1, 2]),
        (only("begins", "at_least", "2027-06-08 14:00:00"), [2, 3]),
        (only("length", "at_least", "20"), [2, 3]),
        (only("room", "at_most", "z"), [1, 2]),
        (only("room", "is", "elm"), [1, 2]),
        ({"sort": "length", "descending": True}, [2, 3, 1]),
    ],
)
def test_a_search_finds_records_by_id_words_and_ranges(office, search, found):
    items = sit(office)[1]("search_records", type="Meeting", **search).items
    assert [item["id"] for item in items] == [f"meeting-{n}" for n in found]


def test_a_search_pages_and_totals(office):
    do = sit(office)[1]
    first = do("search_records", type="Meeting", limit=2)
    last = do("search_records", type="Meeting", limit=2, offset=first.next)
    assert (first.total, len(first.items), len(last.items), last.next) == (3, 2, 1, None)
    ann = do("search_records", type="Meeting", group_by="host").items[0]
    assert ann == {"host": "ann", "count": 2, "length_sum": 60, "length_mean": 30}


@pytest.mark.parametrize(
    ("action", "given", "cause"),
    [
        ("add_record", {"type": "Person", "values": {"name": "Cy"}}, "may not add"),
        ("add_record", {"type": "Meeting", "values": {"topic": "x"}}, "Start is required"),
        ("change_record", {"id": "meeting-1", "values": {"room": "Ash"}}, "one of Elm, Oak"),
        ("change_record", {"id": "meeting-1", "values": {"begins": "5"}}, "date and time like"),
        ("change_record", {"id": "meeting-1", "values": {"type": "Person"}}, "cannot be set"),
        ("delete_record", {"id": "bob"}, "meeting-2 refers to bob"),
        ("undo_change", {}, "nothing to undo"),
    ],
)
def test_what_a_table_does_not_allow_is_refused(office, action, given, cause):
    run, do = sit(office)
    with pytest.raises(Refused, match=cause):
        do(action, **given)
    assert not run.state.truth.changes


@pytest.mark.parametrize("seed", range(10))
def test_undoing_everything_restores_the_truth_and_shows_none_of_it(office, seed):
    (run, do), random, done = sit(office), Random(seed), 0
    for _ in range(12):
        id, values = f"meeting-{random.randint(1, 5)}", {"length": random.randint(5, 60)}
        name, given = random.choice(
            [
                ("add_record", {"type": "Meeting", "values": LUNCH}),
                ("change_record", {"id": id, "values": values}),
                ("delete_record", {"id": id}),
            ]
        )
        with suppress(Refused):
            done += bool(do(name, **given))
    for _ in range(done):
        do("undo_change")
    assert (dict(run.state.truth), dict(run.state.known)) == (
        dict(office.truth),
        dict(office.known),
    )


def test_the_end_state_takes_any_id_and_case_and_names_side_effects(office):
    run, do = sit(office.case("book"))
    assert "not done: add" in score_run(run).children[0].finding.reason
    do("add_record", type="Meeting", values=LUNCH | {"topic": "LUNCH"})
    assert score_run(run).value == 1
    do("add_record", type="Meeting", values=LUNCH)
    do("delete_record", id="meeting-2")
    finding = score_run(run).children[0].finding
    assert (finding.value, finding.values) == (0, {"missing": 0, "side_effects": 2})
    assert "deleted meeting-2" in finding.reason


def test_outputs_from_outside_may_hold_only_what_the_tables_allow(office):
    run, do = sit(office)
    do("add_record", type="Meeting", values=LUNCH)
    do("change_record", id="meeting-2", values={"room": "Oak", "host": None})
    do("delete_record", id="bob")
    assert not list(impossible(office, run.outputs()))
    run.state.truth.apply([("ann", "name", "Anne")])
    assert [id for id, _ in impossible(office, run.outputs())] == ["ann"]


def test_cases_share_one_backstory_and_keep_their_keys_apart(office):
    move, cancel = office.case("move"), office.case("cancel")
    assert move.truth is cancel.truth
    assert move.about.instructions.endswith("Please move.")
    assert pickle.loads(pickle.dumps(cancel)).key.answers.end_state == (
        ("meeting-1", "type", None),
    )
    assert load_scenario(f"{office.folder}#move").request.id == "move"


def test_check_does_every_case(office, tmp_path):
    report = check(office)
    assert (report.floor, report.reference, report.counts["families"]) == (0.2, 1, 4)
    beyond = [{"id": "rename", "request": "x", "end_state": [["ann", "name", "Anne"]]}]
    beyond += [{"id": "fine", "request": "x", "end_state": [["meeting-1", "room", "Oak"]]}]
    problems = check(load_scenario(write_office(tmp_path, cases=beyond))).problems
    assert problems == ("the reference gets 0.00 in case rename",)


def test_check_names_a_node_that_matches_nothing(tmp_path):
    rule = {"leaf": "equals", "with": {"property": "room", "value": "Oak"}}
    typo = {"each": "Meeting", "where": {"topic": "Stand up!!x"}, **rule}
    folder = write_office(tmp_path, tree={"children": {"right": "end_state", "rooms": typo}})
    assert "tree: rooms matches nothing" in check(load_scenario(folder)).problems[0]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (",60,", ",an hour,", "line 3, column length"),
        (",bob,", ",bill,", "line 3, column host.*no record 'bill'"),
        ("Start", "When", "no column named begins"),
    ],
)
def test_a_mistake_in_a_file_of_records_is_placed(tmp_path, old, new, message):
    with pytest.raises(InputError, match=f"m.csv.*{message}"):
        load_scenario(write_office(tmp_path, MEETINGS.replace(old, new)))


def test_records_come_from_a_workbook_as_from_csv(office, tmp_path):
    from datetime import datetime

    from openpyxl import Workbook

    book, (header, *rows) = Workbook(), (line.split(",") for line in MEETINGS.splitlines())
    book.active.append(header)
    for topic, start, length, *rest in rows:
        book.active.append([topic, datetime.fromisoformat(start), int(length), *rest])
    tables = write_office(tmp_path) / "tables.yaml"
    tables.write_text(tables.read_text().replace("m.csv", "m.xlsx"))
    book.save(tmp_path / "m.xlsx")
    assert load_scenario(tmp_path).known.of("Meeting") == office.known.of("Meeting")


def with_starts(*starts):
    old = ("2027-06-07 09:00", "2027-06-08 14:00", "2027-06-15 10:00")
    return reduce(lambda text, pair: text.replace(*pair), zip(old, starts, strict=True), MEETINGS)


@pytest.mark.parametrize(
    "starts",
    [
        ("07/06/2027 09:00", "08/06/2027 14:00", "15/06/2027 10:00"),
        ("6/7/27 9:00 AM", "6/8/27 2:00 PM", "6/15/27 10:00:00.000 AM"),
        ("07.06.2027 9.00", "8.6.2027 14:00 Uhr", "2027-06-15T10:00"),
        ("7 June 2027 9am", '"Tuesday, June 8th, 2027 2 pm"', "15-Jun-27 10:00"),
        ("46545.375", "46546.58333", "2027/06/15 10:00"),
    ],
)
def test_dates_are_read_as_people_save_them(office, tmp_path, starts):
    found = load_scenario(write_office(tmp_path, with_starts(*starts)))
    assert found.known.of("Meeting") == office.known.of("Meeting")


@pytest.mark.parametrize(
    ("starts", "message"),
    [
        (("07/06/2027", "08/06/2027", "2027-06-15"), "line 2.*could be 07 June or 06 July"),
        (("13/06/2027", "14/06/2027", "06/15/2027"), "line 4.*in another order"),
        (("7 June", "2027-06-08", "2027-06-15"), "line 2.*'7 June' is no whole date"),
        (("2027-06-07", "June 2027", "2027-06-15"), "line 3.*is no whole date"),
        (("2027-06-07", "09:00", "2027-06-15"), "line 3.*is no whole date"),
        (("2027-06-07", "8 June 2027 40:00", "2027-06-15"), "line 3.*is no whole date"),
    ],
)
def test_a_date_is_never_guessed(tmp_path, starts, message):
    with pytest.raises(InputError, match=message):
        load_scenario(write_office(tmp_path, with_starts(*starts)))


def test_a_choice_in_a_file_may_be_in_another_case(tmp_path):
    fields = [{"name": "state", "choices": ["open", "Shut"]}]
    table = RecordTable.model_validate({"class": "Bill", "fields": fields})
    (path := tmp_path / "bills.csv").write_text("state\nOpen\nSHUT\n")
    assert [record["state"] for _, record in read_records(table, path)] == ["open", "Shut"]
