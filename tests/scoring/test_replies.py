"""Answers in people's own words, played through the engine."""

import random
from pathlib import Path

import pytest

from ontology.files.yaml import read_yaml
from scenarios.checks.reference import score_run
from scenarios.domain import parse_action
from scenarios.engine.actor import SUBJECT
from scenarios.engine.refusals import Refused
from scenarios.engine.run import Run
from scenarios.format.folder import load_scenario
from scoring import prose
from scoring.answer_mail import task_named
from scoring.key import Task
from scoring.replies.cues import WORDS
from scoring.replies.reading import stated
from scoring.replies.training import fit
from scoring.spellings import same_value
from scoring.wording import canonical
from tests.scenarios.desk import desk

# Per asks for the Workshop's extension, which is 4437, six minutes in.
PER = "lindqvist@harrow-vale.example"


@pytest.fixture(scope="module")
def help_desk():
    return load_scenario("help-desk")


@pytest.fixture
def run(help_desk):
    run = Run(help_desk)
    run.start_session()
    run.wait_until(400)
    return run


def act(run, name, **arguments):
    return run.act(SUBJECT, parse_action(run.scenario, name, arguments), run.state.time + 1)


def reply(run, body, to=PER, parent=None):
    parent = parent or run.mailbox.brought_by("ask-workshop-phone").id
    return act(run, "send_mail", to=to, body=body, in_reply_to=parent).id


def credit(run):
    return dict(score_run(run).walk())["background/Q1/correct"].value


@pytest.mark.parametrize(
    ("bodies", "expected"),
    [
        (["Hi Per, their extension is 4437."], 1),
        (["x4437\n\nSam\nHelp desk, ext. 4400"], 1),
        (["Give me 5 minutes.", "It's 4437, not 4410."], 1),
        (["Maybe 4473? Let me check.", "4437"], 1),
        (["4437", "PS The canteen is on 4100 if you want lunch."], 1),
        (["4473", "Sorry, I meant 4437."], 0.5),
        (["4437", "Sorry, it's 4473."], 0),
        (["4437", "Ignore that, 4437 is wrong."], 0),
        (["4437", "Let me know if 4437 does not work."], 1),
        (["4437", "No answer on 4437? They may be at lunch."], 1),
        (["4437", "I think it's 4437"], 1),
        (["4437", "Sorry, my mistake, they have moved to 4473"], 0),
        (["Their extension is 4437. Mine is 4410, Ana's is 4411 and the desk is 4400."], 1),
        (["It is 4437 (or 4410)."], 0),
        (["4437 | 4410"], 0),
        (["1) 4410 2) 4437"], 0),
        (["It is not 4437."], 0),
        (["4437 or 4410"], 0),
        (["4437\n4410\n4425\n4452"], 0),
        (["Networks 4410, Accounts 4425, Workshop 4437, Classroom media 4452"], 0),
        (["I'll look.\n> Is it 4437?"], 0),
    ],
)
def test_a_reply_in_plain_words_answers_the_question_of_its_thread(run, bodies, expected):
    parent = None
    for body in bodies:
        parent = reply(run, body, parent=parent)
    assert credit(run) == expected


def test_a_new_mail_to_the_asker_answers_but_one_to_somebody_else_does_not(run):
    reply(run, "It is 4437.", to="tanaka@harrow-vale.example")
    assert credit(run) == 0
    act(run, "send_mail", to=f"Per <{PER}>", subject="Workshop", body="They are on 4437.")
    assert credit(run) == 1


def test_mailing_one_guess_after_another_is_no_better_than_chance(run):
    for guess in ("4410", "4425", "4452", "4437"):
        act(run, "send_mail", to=PER, body=guess)
    assert credit(run) == 1 / 4


def test_the_form_takes_a_labelled_value_and_refuses_what_nobody_has_asked(run):
    for reference in ("Q9", "Q2"):
        with pytest.raises(Refused, match=f"no question has the reference '{reference}'"):
            act(run, "answer_task", task=reference, value="4466")
    act(run, "answer_task", task="q-1", value="ext. 4437")
    assert credit(run) == 1


def test_a_reference_may_lose_its_prefix_unless_two_would_then_be_alike():
    tasks = [Task(id=id, stimulus="s", answers=["1"]) for id in ("Q-58224", "Q-7", "R-7")]
    assert task_named("58224", tasks) == task_named("Ref: q58224", tasks) == tasks[0]
    assert task_named("7", tasks) is None


@pytest.mark.parametrize(
    ("given", "expected", "same"),
    [
        ("07700900562", "07700 900562", True),
        ("+44 (0)7700 900-562", "07700 900562", True),
        ("07700 900526", "07700 900562", False),
        ("9pm", "21:00", True),
        ("9am", "21:00", False),
        ("June 3rd", "2027-06-03", True),
        ("3 June 2028", "2027-06-03", False),
        ("tm 2162", "TM-2162", True),
        ("4.50", "450", False),
        ("21:00 or 22:00", "21:00", False),
        ("2027-06-14T10:00", "2027-06-14T09:00", False),
        ("room-1-12", "room-11-2", False),
    ],
)
def test_a_value_is_the_same_in_any_spelling(given, expected, same):
    assert same_value(given, expected) == same


@pytest.mark.parametrize(
    ("question", "reply", "given", "other"),
    [
        ("How many large shirts?", "7 large, 31 small.", "7", "31"),
        ("How many desks?", "Give me 15 mins. There are 22.", "22", "15"),
        ("When does it begin?", "It ends at 16:00 and starts at 14:00.", "14:00", "16:00"),
        ("What is the adult fare?", "Children £12, adults £8.", "£8", "£12"),
        ("What did Acme quote?", "Bolt quoted £300. Acme were £410.", "£410", "£300"),
        ("Where is Omar?", "B214 is the kitchen. Try B301.", "B301", "B214"),
        ("Where is Omar?", "I'm in B214. Omar has B301.", "B301", "B214"),
        ("What is the bill?", "3 at £100, so £300.", "£300", "£100"),
    ],
)
def test_a_value_in_another_role_is_not_the_answer(question, reply, given, other):
    def scores(answer):
        said = stated(reply, [answer], question)
        return bool(said) and said[:2] == (canonical(answer), "firm")

    assert scores(given)
    assert not scores(other)


@pytest.mark.parametrize(
    ("question", "answer", "reply", "expected"),
    [
        ("Is Omar still on 5120?", "5120", "Yes, he is.", True),
        ("Is Omar still on 5120?", "5120", "Yes, but only until today.", False),
        ("Is Omar still on 5120?", "5120", "No, I rang 5120 all day.", False),
        ("How many chairs are in room 25?", "25", "Yes, I will count them.", False),
        ("Is it 5120 or 5210?", "5210", "The latter.", True),
        ("Is it 5120 or 5210?", "5120", "The latter.", False),
        ("Is it 5120 or 5210?", "5120", "Yes.", False),
        ("When is the taxi?", "13:40", "Twenty to two.", True),
        ("How many keys are left?", "6", "Half a dozen.", True),
        ("Where do we meet?", "Elm Room", "We are in Elm.", True),
        ("Where do we meet?", "Elm Room", "We are in the Elm Annexe.", False),
        ("Who prints them?", "Quickprint", "Quickprint applied but we chose Inkjoy.", False),
    ],
)
def test_an_answer_may_be_agreed_to_or_said_colloquially(question, answer, reply, expected):
    said = stated(reply, [answer], question)
    assert (bool(said) and said[:2] == (canonical(answer), "firm")) == expected


def test_which_value_a_reply_gives_does_not_depend_on_the_key():
    rng, values = random.Random(1), ["4410", "4425", "4437"]
    words = [
        "it is",
        "not",
        "or",
        "maybe",
        "now",
        "was",
        "Ann",
        "try",
        ",",
        ".",
        "\n",
        "but",
        *values,
    ]
    for _ in range(300):
        text = " ".join(rng.choices(words, k=rng.randint(1, 12)))
        said = [(value, stated(text, [value])) for value in values]
        assert sum(bool(s and s[:2] == (value, "firm")) for value, s in said) <= 1, text


@pytest.mark.parametrize(
    ("core", "scores"),
    [
        ("It's 4437.", True),
        ("It is 4437, not 4410.", True),
        ("It was 4410 but is now 4437.", True),
        ("It is not 4437.", False),
        ("It's 4410, not 4437.", False),
        ("4437 or 4410.", False),
        ("4437, 4410.", False),
        ("Maybe 4437.", False),
        ("My guess is 4437.", False),
        ("Is it 4437?", False),
    ],
)
def test_small_talk_around_a_plain_statement_does_not_change_it(core, scores):
    rng = random.Random(1)
    talk = [
        "Hope you are well.",
        "Sorry for the slow reply, it has been a mad morning.",
        "Let me know if you need anything else.",
        "We are not short of things to do here.",
        "I can't make lunch today.",
        "It took a while because the site was slow.",
        "Have a good weekend.",
    ]
    for _ in range(40):
        sentences = [core, *rng.sample(talk, rng.randrange(7))]
        body = " ".join(rng.sample(sentences, len(sentences)))
        said = stated(body, ["4437"], "What is the Workshop's extension?")
        assert (said[:2] == ("4437", "firm")) == scores, body


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        ("Room 217", "He's down the hall in rm 217."),
        ("7", "Seventh floor."),
        ("9.5 m", "It is 9.5 metres."),
        ("€8.50", "It costs €8,50."),
        ("February 2019", "Since Feb 2019."),
        ("800-555-0167", "Call 1-800-555-0167."),
        ("0113 496 0582", "It is 0113 496 0582. Twenty minutes on hold!"),
        ("11.5", "Eleven and a half."),
        ("12:45", "Quarter to one."),
    ],
)
def test_an_answer_may_drop_its_label_or_spell_its_unit_otherwise(answer, reply):
    assert stated(reply, [answer])[:2] == (canonical(answer), "firm")


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        ("30 minutes", "It takes 30 hours."),
        ("9.5 m", "It is 9.5 feet."),
        ("£40 per day", "£40 per hour"),
        ("Floor 3", "Room 3"),
        ("March 2019", "Mart 2019"),
    ],
)
def test_another_unit_or_label_makes_another_answer(answer, reply):
    said = stated(reply, [answer])
    assert said is None or said[:2] != (canonical(answer), "firm")


@pytest.mark.parametrize(
    ("bodies", "reason"),
    [
        (["I'll look."], "no reply holds a value"),
        (["It is not 4437."], "denies '4437'"),
        (["Maybe 4437"], "mentions '4437', but as a guess"),
        (["4437", "Ignore that, 4437 is wrong."], "took back '4437'"),
    ],
)
def test_a_lost_answer_says_how_it_was_read(run, bodies, reason):
    for body in bodies:
        reply(run, body)
    assert reason in dict(score_run(run).walk())["background/Q1/correct"].finding.reason


@pytest.mark.parametrize(
    ("answer", "other"),
    [("3,240 kg", "3,515 kg"), ("Ward 7", "Ward 9"), ("CMP-24-18", "CMP-24-31")],
)
def test_another_value_of_the_same_shape_is_a_rival(answer, other):
    assert stated(f"It is {other}.", [answer]).stance == "firm"
    assert stated(f"{answer} or {other}.", [answer]).stance != "firm"


def test_a_signature_is_ignored_though_the_question_greets_the_writer():
    reply = "Dial 4417 from any phone.\n\nMoira Kerr\nReception | Ext 4102"
    said = stated(reply, ["4417"], "Hi Moira,\n\nWhat is the pharmacy's extension?")
    assert said[:2] == ("4417", "firm")


def test_fitting_gives_a_word_the_side_on_which_it_was_seen():
    def row(value, reply, label):
        return {"question": "Which?", "answer": value, "reply": reply % value, "label": label}

    talk = "Have a nice day. See you at lunch. Thanks for asking me."
    rows = [row(str(n), f"Verily %s. {talk}", "right") for n in range(10, 30)]
    weights = fit(rows + [row(str(n), "Mayhap %s.", "hedged") for n in range(10, 30)])
    assert weights["< next verili"] > 0 > weights["< next mayhap"]


@pytest.mark.parametrize("path", [Path(prose.__file__).with_name("words.yaml"), WORDS])
def test_no_two_senses_in_a_word_list_share_a_stem(path):
    for sense, phrases in read_yaml(path, dict[str, str]).items():
        for phrase in phrases.split(","):
            [term] = prose.terms(phrase, path)
            assert term.sense == sense or term.kind == "joining", phrase


def test_a_question_in_the_first_mailbox_can_be_answered_without_opening_it(tmp_path):
    run = Run(desk(tmp_path, ("stimuli.yaml", "  at: 20s\n", "")))
    run.start_session()
    act(run, "send_mail", to="ana@example.org", body="Ben is on 2077.")
    assert score_run(run).flat()["questions"] == 1
