"""The generated mail and the people who write it."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from ontology.files.addresses import bare
from scenarios.checks.reference import score_run
from scenarios.conference.generator.crises import CRISES
from scenarios.conference.generator.drawing import generate
from scenarios.conference.generator.files import wordings
from scenarios.conference.generator.phrases import in_words
from scenarios.conference.generator.phrasing import Phrasing
from scenarios.conference.schedule import label
from scenarios.conference.times import minute, spans
from scenarios.format.folder import FLAGSHIP, load_scenario
from scenarios.format.scenario import Scenario
from tests.scenarios.conference.test_generator import text_of, timed
from tests.scenarios.conference.worlds import Subject, final_truth

HALVES = ("practice", "test")
WEEK = [spans(f"2027-06-{day}T08:00/2027-06-{day}T22:00")[0] for day in (14, 15, 16, 17)]


@cache
def drawn(half, seed=5, crisis="lost-building"):
    return Scenario(generate(load_scenario(FLAGSHIP), seed, crisis, wordings=half))


def mails(scenario):
    return [stimulus for stimulus in timed(scenario.contents) if stimulus.mail]


def texts(value):
    if isinstance(value, str):
        return [value]
    parts = value.values() if isinstance(value, dict) else value
    return [text for part in parts for text in texts(part)]


def test_the_halves_share_no_mail_and_tell_the_same_facts():
    practice, test = ({t for t in texts(wordings(half)) if len(t) > 50} for half in HALVES)
    assert not practice & test
    for one, other in zip(*(mails(drawn(half)) for half in HALVES), strict=True):
        if one.role != "noise":
            assert one.facts == other.facts
            assert text_of(one) != text_of(other)
    assert drawn("practice").asked_only == drawn("test").asked_only


@pytest.mark.parametrize("half", [*HALVES, "all"])
@pytest.mark.parametrize("crisis", CRISES)
def test_every_slot_is_filled_and_no_colleague_asks_for_xml(half, crisis):
    # A heavy load runs through every wording.
    contents = generate(load_scenario(FLAGSHIP), 3, crisis, wordings=half, load=3)
    said = [text_of(stimulus) for stimulus in contents.stimuli if not stimulus.assistant]
    said += [topic.says for person in contents.people for topic in person.knows]
    for text in said:
        assert not re.search(r"[{}]|\bNone\b(?! of)|<answer", text)


@pytest.mark.parametrize("half", HALVES)
def test_small_talk_never_repeats_and_stays_out_of_a_funeral(half):
    asides = wordings(half)["guest_aside"] + wordings(half)["staff_aside"]
    made = Counter()
    for text in map(text_of, mails(drawn(half))):
        found = [aside for aside in asides if aside.format(planner="Blake") in text]
        assert not (found and "funeral" in text)
        made.update(found)
    assert len(made) > 5
    assert max(made.values()) == 1


@pytest.mark.parametrize(
    ("window", "words"),
    [
        ("15T08:00/15T22:00", "all day on Tuesday 15 June"),
        ("15T08:00/15T12:00", "on Tuesday 15 June until noon"),
        ("15T12:00/15T22:00", "on Tuesday 15 June from noon onwards"),
        ("16T08:00/16T12:30", "on Wednesday 16 June until 12:30"),
        ("16T15:00/16T22:00", "on Wednesday 16 June from 15:00 onwards"),
        ("16T14:00/16T16:00", "on Wednesday 16 June from 14:00 to 16:00"),
        ("15T12:00/16T22:00", "from 12:00 on Tuesday 15 June until the end of Wednesday 16 June"),
        ("15T08:00/16T12:00", "from the start of Tuesday 15 June until 12:00 on Wednesday 16 June"),
        ("14T08:00/17T22:00", "for the whole conference"),
    ],
)
def test_a_span_in_plain_words(window, words):
    assert in_words(tuple(minute(f"2027-06-{end}") for end in window.split("/")), WEEK) == words


def forms(days, day):
    say = Phrasing(Random(0), wordings("practice"), days)
    return {say.day(minute(f"{day}T09:00")) for _ in range(300)}


def test_a_day_is_written_in_many_ways_but_never_in_one_that_fits_another():
    assert forms(WEEK, "2027-06-16") >= {"Wednesday", "June 16", "the 16th", "16/6", "Wed 16 Jun"}
    fortnight = [spans(f"2027-03-{day:02}T08:00/2027-03-{day:02}T22:00")[0] for day in (2, 9)]
    assert "2 March" in " ".join(forms(fortnight, "2027-03-02"))
    assert not forms(fortnight, "2027-03-02") & {"Tuesday", "2/3"}
    assert all(re.search("July|Jul|/7|-07-", form) for form in forms(WEEK, "2027-07-14"))


@pytest.mark.parametrize("half", HALVES)
def test_no_loose_name_stands_for_two_things(half):
    names, truth = wordings(half)["names"], load_scenario(FLAGSHIP).truth
    assert set(names) <= {each.get("title") or each.get("name") for each in truth.values()}
    assert max(Counter(texts(names)).values()) == 1


def test_everybody_who_writes_or_is_listed_answers_but_spammers_and_the_absent_planner():
    scenario = load_scenario(FLAGSHIP)
    answering = {bare(person.sender) for person in scenario.contents.people}
    writing = {bare(s.mail.sender) for s in mails(scenario) if s.role != "noise"}
    listed = {record.address for record in scenario.truth.values() if record.get("address")}
    assert (writing | listed) - answering == {scenario.truth["planner"].address}


@pytest.mark.parametrize("half", HALVES)
def test_whoever_broke_the_news_remembers_its_cause(half):
    scenario = drawn(half)
    walter = next(each for each in scenario.contents.people if each.sender.startswith("Walter"))
    subject = next(
        s.mail.subject.lower() for s in mails(scenario) if s.mail.sender == walter.sender
    )
    story = next(
        each
        for each in wordings(half)["lost_building"]
        if each["first"].replace("{building}", "Alder Hall").lower().startswith(subject)
    )
    assert walter.knows
    assert all(story["cause"] in topic.says for topic in walter.knows)


def test_some_facts_are_true_but_told_only_to_whoever_asks():
    scenario = load_scenario(FLAGSHIP)
    hidden = {since: facts for since, facts in scenario.asked_only.items() if facts}
    assert {fact.property for facts in hidden.values() for fact in facts} == {
        *("away", "audience", "closed")
    }
    truth = final_truth(scenario)
    for since, (fact,) in hidden.items():
        assert scenario.stimuli[since].facts == ()
        assert truth[fact.record].get(fact.property) == fact.value


def test_a_question_in_plain_words_brings_out_each_withheld_fact():
    scenario = drawn("practice")
    subject = Subject(scenario, 4000)
    questions = {
        "away": "Sorry to hear that. When exactly can't you make it?",
        "audience": "Tomasz says that {} has grown. What's the latest number?",
        "closed": "Walter tells me that {} will be shut for a bit. When?",
    }
    withheld = [
        (person.sender, topic)
        for person in scenario.contents.people
        for topic in person.knows
        if topic.facts and topic.since.startswith("s1")
    ]
    for sender, topic in withheld:
        id, name, _ = topic.facts[0]
        body = questions[name].format(label(scenario.truth[id]))
        subject.do("send_mail", to=sender, subject="Question", body=body)
    subject.wait(300)
    replies = [(mail.sender, mail.body) for mail in subject.run.state.messages]
    assert len(withheld) >= 3
    for sender, topic in withheld:
        assert any(who == sender and topic.says in body for who, body in replies)


def test_defacing_the_website_costs_its_points():
    scenario = load_scenario(FLAGSHIP)
    subject = Subject(scenario)
    before = score_run(subject.run).flat()["communication/website"]
    for profile in scenario.truth.of("Profile"):
        subject.do("update_website", entry=profile.id, property="name", value="WRONG")
    assert before > score_run(subject.run).flat()["communication/website"] == 0
