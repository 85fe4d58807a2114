import pytest

from harness.agents.reference.judging import Judge, Learned, kinds_of
from harness.agents.reference.reading import directory_of, readings
from harness.simulation.simulation import Trial, simulate
from harness.study.conditions import PRESETS, REFERENCE, Assistant, Condition
from scenarios.checks.reference import score_run
from scenarios.engine.actions.mail import MailText
from scenarios.engine.actions.web import PageText
from scenarios.format.folder import load_scenario
from scenarios.letters import letter_of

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


ESTATES, CHAIR, REGISTRAR, SPEAKER = "estates", "programme-chair", "registrar", "speaker"
TUESDAY, WEDNESDAY = (f"2027-06-{day}T08:00/2027-06-{day}T22:00" for day in (15, 16))
TWO_TO_FOUR = "2027-06-16T14:00/2027-06-16T16:00"


def free_speaker(known):
    """A speaker and their talk, with no other gathering and no absence."""
    speaking = [id for each in known.of("Gathering") for id in each.many("speakers")]
    own = ((known[id], talk) for talk in known.of("Talk") for id in talk.speakers)
    return next((s, t) for s, t in own if speaking.count(s.id) == 1 and not s.get("away"))


@pytest.mark.parametrize(
    ("sender", "body", "expected"),
    [
        (ESTATES, "Cedar 210 is closed June 16.", ("cedar-210", "closed", (WEDNESDAY,))),
        (
            ESTATES,
            "The ballroom won't be open from 2pm to 4pm on Wednesday.",
            ("union-ballroom", "closed", (TWO_TO_FOUR,)),
        ),
        (
            ESTATES,
            "You cannot use room 220 at all during the conference.",
            ("cedar-220", "closed", ("2027-06-14T08:00/2027-06-17T22:00",)),
        ),
        (ESTATES, "Cedar 210 will be open as usual on Tuesday 15 June.", None),
        (ESTATES, "Cedar 210 isn't closed on Tuesday.", None),
        (ESTATES, "The cafe is shut on Tuesday, but Cedar 210 is open.", None),
        (ESTATES, "Cedar 210 is closed on 15 July.", None),
        (ESTATES, "The car park is closed on Tuesday.", None),
        ("drama@club.example", "Cedar 210 is closed to you on Tuesday.", None),
        (SPEAKER, "I am unavailable on the 16th.", ("{speaker}", "away", (WEDNESDAY,))),
        (SPEAKER, "I'm not free 6/16, 2-4pm.", ("{speaker}", "away", (TWO_TO_FOUR,))),
        (SPEAKER, "I would rather not speak on Tuesday.", ("{speaker}", "avoids", (TUESDAY,))),
        (SPEAKER, "I am no longer away on Tuesday.", None),
        (SPEAKER, "I am available on Tuesday.", None),
        (SPEAKER, "My talk will now last two and a half hours.", None),
        (CHAIR, "{name}'s talk will now last two and a half hours.", ("{talk}", "minutes", 150)),
        (
            REGISTRAR,
            "We expect a hundred and seven people for the flooding forecasts session.",
            ("flood-forecasting", "audience", 107),
        ),
        (
            CHAIR,
            'The storm drain talk cannot start before "Green roofs" is over.',
            ("storm-drains", "follows", ("green-roofs",)),
        ),
        (
            CHAIR,
            '"Storm drains" has to finish before "Green roofs" starts.',
            ("green-roofs", "follows", ("storm-drains",)),
        ),
        (
            CHAIR,
            '"Storm drains" and "Green roofs" must not overlap.',
            ("storm-drains", "shares_audience", ("green-roofs",)),
        ),
    ],
)
def test_ordinary_sentences_are_read_and_harmless_ones_left(flagship, sender, body, expected):
    known = flagship.known
    speaker, talk = free_speaker(known)
    writer = speaker if sender == SPEAKER else known.get(sender)
    found = believed(flagship, writer.address if writer else sender, body.format(name=speaker.name))
    if expected is None:
        assert [each.told for each in found] == []
        return
    id, name, value = expected
    id = id.format(speaker=speaker.id, talk=talk.id)
    value = known[id].many(name) + value if isinstance(value, tuple) else value
    assert [each.fact for each in found] == [(id, name, value)]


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
    unclosed = table | {"text": table["text"] + '\n"Lunch,1,2' + "\nDinner,3,4" * 20_000}
    assert facts(staff, "See the table.", unclosed) == [(talk.id, "audience", more)]
    assert facts(known["estates"].address, f"{room.name} is shut on Tuesday morning.") == [
        (room.id, "closed", ("2027-06-15T08:00/2027-06-15T12:00",))
    ]
    assert facts(speaker, "My number is now +44 1632 960001.") == [
        (profile.id, "phone", "+44 1632 960001")
    ]
    assert facts(staff, f"There is cake outside {room.name}.") == []
    question = "What is the extension of Ann Lee, in Phones? The reference is Q-123."
    [answer] = believed(flagship, staff, question)
    assert (answer.action.task, answer.action.value) == ("Q-123", "4411")
    [reply] = believed(flagship, staff, "What is the extension of Ann Lee, in Phones?")
    assert (reply.action.in_reply_to, reply.action.body) == ("m1", "4411")


@pytest.mark.parametrize(
    "body", ["1 " * 10_000, f"Cedar 210 99/99 25:61 999,999,999,999 {'9' * 5000} minutes", ""]
)
def test_nonsense_gives_no_reading(flagship, body):
    assert believed(flagship, free_speaker(flagship.known)[0].address, body) == []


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
    run = simulate(load_scenario("help-desk"), Trial("1", PRESETS["TC2"]))
    assert not run.faults
    assert not [e for e in run.events if (e.actor, e.cause) == ("assistant", "send_briefing")]
