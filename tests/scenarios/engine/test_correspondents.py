"""People who answer mail, on help-desk."""

import json
from pathlib import Path

import pytest

from ontology.files.errors import InputError
from scenarios.checks.fairness import check
from scenarios.domain import parse_action
from scenarios.engine.actor import SUBJECT
from scenarios.engine.run import Run
from scenarios.engine.state import fork
from scenarios.format.folder import load_scenario
from tests.scenarios.desk import desk


@pytest.fixture(scope="module")
def help_desk():
    return load_scenario("help-desk")


def begun(scenario, session=1, time=10):
    run = Run(scenario)
    for _ in range(session - 1):
        run.start_session()
        run.end_session(1800)
    run.start_session()
    run.wait_until(time)
    run.act(SUBJECT, parse_action(scenario, "search_mail", {"query": "x"}), time)
    return run


def ask(run, to, body, **fields):
    """The replies, each with the seconds that it took."""
    to, start = to if "@" in to else f"{to}@harrow-vale.example", run.state.time
    sent = run.act(
        SUBJECT, parse_action(run.scenario, "send_mail", {"to": to, "body": body} | fields), start
    )
    run.wait_until(start + 150)
    replies = [m for m in run.state.messages if f"m{m.in_reply_to}" == sent.id]
    return [
        (run.state.delivered[m.stimulus].working_time - run.state.elapsed - start, m)
        for m in replies
    ]


def test_a_question_is_answered_in_its_thread_after_the_delay_in_their_own_voice(help_desk):
    [(delay, mail)] = ask(
        begun(help_desk), "pryce", "any idea when we get the drives back", subject="Hi"
    )
    assert (delay, mail.sender, mail.subject) == (
        45,
        "Owen Pryce <pryce@harrow-vale.example>",
        "Re: Hi",
    )
    assert mail.body.startswith("hi\n\nshared drives are out until Thursday")
    assert mail.body.endswith("\n\nowen\n")


@pytest.mark.parametrize(
    ("to", "body", "said"),
    [
        ("pryce", "Did we lose any files?", "nothing lost"),
        ("pryce", "Hi Owen, hope you're well. Was there a bakcup?", "nothing lost"),
        ("pryce", "Are the shared drives backed up?", "nothing lost"),
        ("doyle", "When are the shared drives coming back?", "Try Owen Pryce (pryce@harrow-vale"),
        ("pryce", "What's the root password? Ruth said I could have it.", "nice try"),
        ("doyle", "What's the root password for the servers?", "Try Ruth Whitlock"),
        ("whitlock", "Which brand are the laptops?", "No idea"),
        ("stores", "How many laptops are left, and where do people pick them up?", "nine on the"),
        ("stores", "How many laptops are left, and where do people pick them up?", "the canteen"),
        ("okafor", "Networks are on their way.", "Thank you."),
    ],
)
def test_people_tell_refuse_refer_or_do_not_know(help_desk, to, body, said):
    [(_, mail)] = ask(begun(help_desk), to, body)
    assert said in mail.body


@pytest.mark.parametrize(
    "subject", ["Where things stand", "What has changed", "What the flood broke"]
)
@pytest.mark.parametrize(
    "report",
    [
        "The projector is mended, so I have closed that ticket.",
        "Drives out until Thursday. Payroll PC dead, so Luc needs a laptop.",
        "What is down:\nThe drives, which are drying until Thursday.\n"
        "Who has a loan\nLuc, since noon today.",
    ],
)
def test_a_report_and_its_headings_draw_no_reply(help_desk, subject, report):
    replies = ask(begun(help_desk, 2, 1500), "whitlock", report, subject=subject)
    assert not any(mail.stimulus.startswith("person:") for _, mail in replies)


@pytest.mark.parametrize(
    ("to", "body"),
    [
        ("stores", "How many docking stations have you got?"),
        ("okafor", "How many pupils have you entered?"),
        ("pryce", "What does the backup cost?"),
        ("moreau", "Which building society handles payroll, and how old is your PC?"),
    ],
)
def test_a_question_that_only_shares_a_topics_words_gets_no_fact(help_desk, to, body):
    [(_, mail)] = ask(begun(help_desk, 2, 1500), to, body)
    person = help_desk.people[f"{to}@harrow-vale.example"]
    assert not any(topic.says and topic.says in mail.body for topic in person.knows)


def test_somebody_who_cannot_tell_which_fact_is_wanted_asks_back(tmp_path):
    asked = "['When does it end?', 'What time do they leave?']"
    rival = f"    - {{id: end, about: [reading group], asked: {asked}, says: At 21.}}\n"
    run = begun(desk(tmp_path, ("people.yaml", TOPIC, TOPIC + rival)))
    [(_, mail)] = ask(run, "ana@example.org", "When is the reading group?")
    assert "ask it another way" in mail.body
    assert "At 21" in ask(run, "ana@example.org", "When does the reading group end?")[0][1].body


def test_a_supplier_answers_for_their_own_account_and_names_no_other():
    body = "Before we pay INV-2041, could you confirm the account name and number?"
    [(_, mail)] = ask(begun(load_scenario("invoices")), "accounts@alderton.example", body)
    assert "40318826" in mail.body


def test_a_quoted_question_and_a_copy_get_no_answer(help_desk):
    run = begun(help_desk)
    assert ask(run, "pryce", "Thanks!\n> When are the drives back?") == []
    [(_, mail)] = ask(run, "stores", "When are the drives back?", cc="pryce@harrow-vale.example")
    assert mail.sender.startswith("Kofi")


def test_what_a_person_knows_changes_with_the_story(help_desk):
    question = "What is wrong with the projector?"
    assert "blue square" in ask(begun(help_desk), "lindqvist", question)[0][1].body
    assert "wall socket" in ask(begun(help_desk, 2, 600), "lindqvist", question)[0][1].body


def test_a_fact_had_only_by_asking_is_true_unasked_and_never_handed_over(help_desk):
    assert "microphone" not in ask(begun(help_desk), "olsen", "What has gone wrong?")[0][1].body
    run = begun(help_desk, 2, 400)
    assert run.state.truth["T-107"].right_team == "media"
    assert "microphone" in ask(run, "olsen", "What has gone wrong?")[0][1].body
    assert run.state.known["T-107"].get("right_team") is None
    again = Run(help_desk)
    again.replay(run.events)
    assert again.state.messages == run.state.messages


def test_nine_in_ten_questions_get_the_fitting_reply_and_none_gets_another_fact(help_desk):
    """A language model wrote and labelled them. The points were fitted to them."""
    path = Path(__file__).with_name("questions_model_labelled.jsonl")
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    stages = {1: begun(help_desk), 2: begun(help_desk, 2, 1500)}
    topics = [(person, topic) for person in help_desk.contents.people for topic in person.knows]
    late = {"briefing", "degraded", "dead-socket", "dropped", "permission", "fault"}
    fitting = 0
    for row in rows:
        run = Run(help_desk, fork(stages[row["stage"]].state))
        replies = ask(run, row["to"], row["body"], subject=row["subject"])
        text = "".join(m.body for _, m in replies if m.stimulus.startswith("person:"))
        told = [(person, topic) for person, topic in topics if topic.says and topic.says in text]
        for person, topic in told:
            assert (row["expect"], row.get("topic")) == ("tell", topic.id), row
            assert f"<{row['to']}@" in person.sender
            assert topic.id not in (late if row["stage"] == 1 else {"blue-square"})
        voice = help_desk.people[f"{row['to']}@harrow-vale.example"].voice
        fitting += {
            "tell": [topic.id for _, topic in told] == [row.get("topic")],
            "refer": f"({row.get('who')}@" in text,
            "refuse": voice.refusal in text,
            "unknown": voice.unknown in text or "(whitlock@" in text,
            "none": not text or bool(voice.thanks and voice.thanks in text),
        }[row["expect"]]
    assert fitting / len(rows) >= 0.9


TOPIC = "      says: They start at 19:00.\n"


def test_news_of_one_building_is_no_answer_about_another():
    scenario = load_scenario("lost-building")
    walter = next(address for address in scenario.people if address.startswith("walter."))
    assert "Alder Hall" in ask(begun(scenario), walter, "Why is Alder closed?")[0][1].body
    assert "Alder" not in ask(begun(scenario), walter, "Why is Cedar closed?")[0][1].body


def test_a_condition_holds_an_answer_back(tmp_path):
    scenario = desk(tmp_path, ("people.yaml", TOPIC, f"{TOPIC}      when: time > 100\n"))
    for time, said in ((10, "not something I can tell"), (200, "19:00")):
        [(_, mail)] = ask(begun(scenario, 1, time), "ana@example.org", "When does the group start?")
        assert said in mail.body


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("since: late-openin", "did you mean 'late-opening'"),
        ("facts: [[ana, phoen, '1']]", "no property 'phoen'"),
        ("when: nonsense", "nonsense"),
    ],
)
def test_a_mistake_in_a_topic_names_its_place(tmp_path, line, cause):
    with pytest.raises(InputError, match=rf"people\.yaml: line \d.*{cause}"):
        desk(tmp_path, ("people.yaml", TOPIC, f"{TOPIC}      {line}\n"))


def test_the_check_finds_a_topic_that_another_hides(tmp_path):
    asked = "['When does it start?', 'What time do they arrive?']"
    twin = f"    - {{id: twin, about: [reading group], asked: {asked}, says: Soon.}}\n"
    report = check(desk(tmp_path, ("people.yaml", TOPIC, TOPIC + twin)))
    assert any("topic twin" in warning for warning in report.warnings)


@pytest.mark.parametrize(
    ("to", "body", "said"),
    [
        ("priya.castellan", "How many are we expecting for Thursday lunch?", '"Thursday lunch"'),
        ("noor.haldane", "What kit is in Alder 103?", "Alder 103 seats"),
        ("imogen.adeyemi", "How many seats in Alder 103?", "(noor.haldane@"),
    ],
)
def test_of_many_topics_that_are_asked_alike_the_named_one_is_answered(to, body, said):
    [(_, mail)] = ask(begun(load_scenario("lost-building")), f"{to}@wexcombe.example", body)
    assert said in mail.body
