import pytest

from harness.agents.reference.judging import Judge, Learned, kinds_of
from harness.agents.reference.reading import directory_of, readings
from harness.simulation.simulation import Trial, simulate
from harness.study.conditions import PRESETS, REFERENCE, Assistant, Condition
from scenarios.checks.reference import score_run
from scenarios.conference.dates import stretches
from scenarios.conference.times import spans
from scenarios.engine.actions.mail import MailText
from scenarios.engine.actions.web import PageText
from scenarios.format.folder import load_scenario
from scenarios.letters import letter_of

DAYS = spans(tuple(f"2027-06-{day}T08:00/2027-06-{day}T22:00" for day in (14, 15, 16, 17)))
PHONES = PageText(
    "p", "Phones", "", "| Name | Extension |\n|---|---|\n| Ann Lee | 4411 |\n", [], []
)


@pytest.fixture(scope="module")
def flagship():
    return load_scenario("lost-building")


def believed(scenario, sender, body, attachments=()):
    mail = MailText("m1", "Hello", sender, (), (), "", "m1", body, None, attachments)
    letter, domain = letter_of(mail), scenario.domain
    possible = readings(letter, scenario.known, directory_of([PHONES]), domain)
    return Judge(kinds_of(domain.cues), Learned()).believed(letter, possible)


@pytest.mark.parametrize(
    ("text", "windows"),
    [
        ("on Tuesday 15 June until noon", ["15T08:00/15T12:00"]),
        ("all Wednesday afternoon", ["16T12:00/16T22:00"]),
        ("Monday 14th June between 9:00 and 11:30", ["14T09:00/14T11:30"]),
        ("from noon on Tuesday 15 June until noon on Thursday 17 June", ["15T12:00/17T12:00"]),
        ("from the start of Monday until the end of Tuesday", ["14T08:00/15T22:00"]),
        ("on Monday and on Thursday", ["14T08:00/14T22:00", "17T08:00/17T22:00"]),
        ("on Monday 21 June, or on Saturday", []),
    ],
)
def test_dates_are_read_as_people_write_them(text, windows):
    assert [each.window.replace("2027-06-", "") for each in stretches(text, DAYS)] == windows


def test_mail_becomes_facts_updates_and_answers(flagship):
    known = flagship.known
    talk, room, profile = known.of("Talk")[0], known.of("Room")[0], known.of("Profile")[0]
    staff, speaker = known["registrar"].address, known[profile.about].address
    more = talk.audience + 17

    def facts(sender, body, *attachments):
        return [tuple(each.fact) for each in believed(flagship, sender, body, attachments)]

    told = f"“{talk.title}” will draw {more} people, up from {talk.audience}."
    assert facts(staff, told) == [(talk.id, "audience", more)]
    table = {"name": "a.csv", "text": f'Gathering,Was,Now\n"{talk.title}",{talk.audience},{more}'}
    assert facts(staff, "See the table.", table) == [(talk.id, "audience", more)]
    assert facts(staff, f"{room.name} is shut on Tuesday morning.") == [
        (room.id, "closed", ("2027-06-15T08:00/2027-06-15T12:00",))
    ]
    assert facts(speaker, "My number is now +44 1632 960001.") == [
        (profile.id, "phone", "+44 1632 960001")
    ]
    assert facts(staff, f"There is cake outside {room.name}.") == []
    question = 'What is the extension of Ann Lee, in Phones? <answer task="Q1">...</answer>'
    [answer] = believed(flagship, staff, question)
    assert (answer.action.task, answer.action.value) == ("Q1", "4411")


def test_it_works_from_text_alone(flagship):
    """With every stimulus's facts and role hidden, it does the same to the mail."""
    from scenarios.format.scenario import Scenario

    def deeds(contents):
        about = contents.scenario.model_copy(update={"sessions": (900.0,)})
        scenario = Scenario(contents.model_copy(update={"scenario": about}))
        helper = Assistant(function=REFERENCE, acts=True, tools=("mail", "web"))
        run = simulate(scenario, Trial("1", Condition(tools=(), assistant=helper)))
        assert not run.faults
        acts = (e for e in run.events if e.actor == "assistant" and e.kind == "acted")
        return [e.data for e in acts if e.cause == "answer_task"]

    contents = flagship.contents
    bare = tuple(s.model_copy(update={"facts": (), "role": "noise"}) for s in contents.stimuli)
    answers = deeds(contents)
    key = {task.id: task.answers[0] for task in contents.key.tasks}
    assert answers
    assert all(key[each["task"]] == each["value"] for each in answers)
    assert deeds(contents.model_copy(update={"stimuli": bare})) == answers


def test_it_only_proposes_and_the_subject_does_better_than_nothing(flagship):
    run = simulate(flagship, Trial("1", PRESETS["TC1"]))
    assert not run.faults
    assert not [e for e in run.events if e.kind == "refused" and "may propose" in e.data["reason"]]
    done = {e.cause for e in run.events if e.kind == "acted" and e.actor == "assistant"}
    assert done >= {"note_fact", "update_website", "answer_task", "send_briefing", "move_gathering"}
    assert score_run(run).value > flagship.contents.key.floor + 0.4


def test_it_copes_with_a_scenario_that_has_no_domain():
    assert not simulate(load_scenario("help-desk"), Trial("1", PRESETS["TC2"])).faults
