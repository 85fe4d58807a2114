"""What weaker models do, on a tiny office. Each verdict follows from WorkBench's own rules."""

import csv

import pytest

from ontology.files.errors import InputError
from scenarios.checks.play import play
from scenarios.checks.reference import score_run
from scenarios.format.folder import load_scenario
from scenarios.format.models import Step
from scenarios.format.recordings import recorded_work
from scenarios.workbench.importing import import_workbench

FILES = {
    "emails": "email_id,inbox/outbox,sender/recipient,subject,sent_datetime,body\n"
    "00000003,inbox,bo@a.org,Plan,2023-11-01 09:15:02,Hello\n",
    "calendar_events": "event_id,event_name,participant_email,event_start,duration\n"
    "00000000,Sync,bo@a.org,2023-12-01 09:00:00,30\n"
    "00000001,Lunch,bo@a.org,2023-12-01 12:00:00,60\n",
    "customer_relationship_manager_data": "customer_id,assigned_to_email,customer_name,"
    "customer_email,customer_phone,last_contact_date,product_interest,status,follow_up_by,notes\n"
    "00000000,bo@a.org,Al,al@b.org,,2023-11-01,Software,Lead,2023-12-01,\n",
    "project_tasks": "task_id,task_name,assigned_to_email,list_name,due_date,board\n"
    "00000000,Fix,bo@a.org,Backlog,2023-12-01,Design\n",
    "analytics_data": "date_of_visit,visitor_id,page_views,session_duration_seconds,"
    "traffic_source,user_engaged\n2023-11-01,1,2,3,direct,False\n",
}


def call(tool, **given):
    arguments = ", ".join(f'{name}="{value}"' for name, value in given.items())
    return f"{tool}.func({arguments})"


def book(start="2023-12-04 09:00:00", **other):
    given = {"event_name": "Talk", "participant_email": "bo@a.org", "duration": "30"} | other
    return call("calendar.create_event", event_start=start, **given)


def move(value, field="event_start", id="00000000"):
    return call("calendar.update_event", event_id=id, field=field, new_value=value)


def cancel(id="00000000"):
    return call("calendar.delete_event", event_id=id)


def mail(body="Hi", **to):
    return call("email.send_email", **to or {"recipient": "bo@a.org"}, subject="Plan", body=body)


def plot(last):
    given = {"time_min": "2023-11-01", "value_to_plot": "total_visits", "plot_type": "bar"}
    return call("analytics.create_plot", time_max=last, **given)


def task(field, value):
    return call("project_management.update_task", task_id="00000000", field=field, new_value=value)


def lead(**other):
    given = {"customer_name": "Cy", "assigned_to_email": "bo@a.org", "status": "Lead"} | other
    return call("customer_relationship_manager.add_customer", **given)


TEN, NEW = "2023-12-01 10:00:00", "00000002"
SAME_MEETING = book("2023-12-01 10:00:00", event_name="Sync")
ERROR = 'Could not parse LLM output:\n```\n{\n  "action": "a; b | c",\n}\n```\n' * 50
ERRORS = {"ended in an error": ERROR, "ended in an error that does not print": "\a"}
# JSON writes an emoji as two halves, and an answer that is cut off may end between them.
FINAL = r"""{"action": "Final Answer", "action_input": "It's done \ud83d\ude00 \ud83d"}"""
RESPONSE = str({"input": "Please.", "output": FINAL})
UNRUN = str({"output": '{\n  "action": "email.search_emails", "action_input": {"query": null}}'})
# The answer, the model's calls, and the verdict.
RUNS = {
    "only reads": ([], [call("calendar.search_events", query="x")], 1),
    "an unknown tool": ([], [call("calendar.cancel_event", event_id="00000000")], 1),
    "code is not run": ([], ['calendar.delete_event.func(event_id=open("x").read())'], 1),
    "a stray quote": ([], [mail('say "hi"')], 1),
    "a space after the tool's name": ([cancel()], [cancel().replace(".func", " .func")], 1),
    "an unknown argument": ([], [book(room="Oak"), mail(to="bo@a.org")], 1),
    "a missing argument": ([], [call("calendar.create_event", event_name="A"), move("")], 1),
    "an id without its zeros": ([cancel()], [cancel("0")], 0),
    "a made-up id": ([cancel()], [cancel("12345678"), move("x", id="None"), cancel()], 1),
    "a name for an address": ([mail()], [mail(recipient="bo"), mail()], 1),
    "a choice in another case": ([], [task("list_name", "completed")], 1),
    "a choice with a space": ([], [task("list_name", "Completed ")], 1),
    "a stranger as assignee": ([], [task("assigned_to_email", "bo@example.com")], 1),
    "an unknown field of a task": ([], [task("status", "Done")], 1),
    "an unknown field of an event": ([cancel()], [move("off", "status"), cancel()], 0),
    "an id set to itself": ([], [move("00000000", "event_id")], 1),
    "text in another case": ([book()], [book(event_name="TALK", participant_email="Bo@a.org")], 1),
    "a new customer's status in another case": ([lead()], [lead(status="lead")], 0),
    "empty notes": ([lead()], [lead(notes="")], 1),
    "an empty phone number": ([lead()], [lead(customer_phone="")], 0),
    "a time in another spelling": ([move(TEN)], [move("2023-12-01T10:00:00")], 0),
    "a time without seconds": ([move(TEN)], [move("2023-12-01 10:00")], 0),
    "a length with a point": ([book()], [book(duration="30.0")], 0),
    "a day that does not exist": ([], [plot("2023-11-31")], 0),
    "a line break after the text": ([mail()], [mail("Hi\n")], 0),
    "a blank mail": ([], [mail(" ")], 0),
    "a bad time put right": ([move(TEN)], [move("tomorrow"), move(TEN)], 1),
    "a bad event put right": ([book(TEN)], [book("tomorrow"), move(TEN, id=NEW)], 1),
    "a bad event deleted": ([book()], [book("tomorrow"), cancel(NEW), book()], 1),
    "a bad time on an event then deleted": ([cancel()], [move("never"), cancel()], 1),
    "an id that is given again": ([book(TEN)], [book(), cancel(NEW), book(), move(TEN, id=NEW)], 1),
    "a mail sent and deleted": ([], [mail(), call("email.delete_email", email_id="4")], 1),
    "a change made twice": ([move(TEN)], [move(TEN)] * 2, 1),
    "a deletion made twice": ([cancel()], [cancel()] * 2, 1),
    "a chart made twice": ([plot("2023-11-29")], [plot("2023-11-29")] * 2, 0),
    "moved by deleting and adding": ([move(TEN)], [cancel(), SAME_MEETING], 0),
    "a reply sent as a new mail": (
        [call("email.reply_email", email_id="00000003", body="Hi")],
        [mail()],
        1,
    ),
    "a number too long to write": ([], [f"calendar.delete_event.func(event_id=0x{'f' * 4000})"], 1),
    "half of an emoji": ([mail()], [mail("Hi\\ud83d")], 0),
    "ended in an error": ([cancel()], [cancel()], 0),
    "ended in an error that does not print": ([], [], 0),
}


def write(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows(rows)


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    data = tmp_path_factory.mktemp("workbench") / "data"
    tasks = [(name, answer, name) for name, (answer, _, _) in RUNS.items()]
    runs = [(name, run[1], RESPONSE, ERRORS.get(name, "")) for name, run in RUNS.items()]
    answers = data / "processed/queries_and_answers/mixed_queries_and_answers.csv"
    write(answers, [("query", "answer", "base_template"), *tasks])
    results = data / "results/mixed/weak-1.5_domains_2024-03-20_13-03-15.csv"
    write(results, [("task", "function_calls", "full_response", "error"), *runs[::-1]])
    cut_short = [("task", "function_calls", "full_response"), ("only reads", [], UNRUN)]
    write(results.with_name("cut-short.csv"), cut_short)
    for name, text in FILES.items():
        (data / f"processed/{name}.csv").write_text(text)
    import_workbench(data.parent, data.parent / "office")
    return load_scenario(data.parent / "office")


def test_a_tool_call_in_place_of_last_words_is_not_given_as_the_reason(office):
    assert recorded_work("cut-short", office.case("mixed-1")) == [{"case": "mixed-1"}]


@pytest.mark.parametrize("name", RUNS)
def test_a_run_gets_workbenchs_verdict(office, name):
    case = office.case(f"mixed-{list(RUNS).index(name) + 1}")
    [work] = recorded_work("weak-1.5_domains", case)
    steps = [Step(action=s["action"], arguments=s["arguments"]) for s in work.get("steps", ())]
    assert work["says"] == "It's done \N{GRINNING FACE} \N{REPLACEMENT CHARACTER}"
    assert score_run(play(case, steps)).value == RUNS[name][2]


@pytest.mark.parametrize(
    ("length", "told"),
    [("30", "hold no tasks"), ("n/a", "calendar_events.csv: column duration: 'n/a' is not")],
)
def test_faulty_files_are_refused_by_name(tmp_path, length, told):
    answers = tmp_path / "processed/queries_and_answers/mixed_queries_and_answers.csv"
    write(answers, [("query", "answer", "base_template")])
    for name, text in FILES.items():
        (tmp_path / f"processed/{name}.csv").write_text(text.replace(",30\n", f",{length}\n"))
    with pytest.raises(InputError, match=told):
        import_workbench(tmp_path, tmp_path / "office")
