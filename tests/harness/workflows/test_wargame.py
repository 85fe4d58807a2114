import json
from dataclasses import replace

import pytest

from harness.agents.games import Arrival, Deed, game_of
from harness.agents.reference import ReferenceAssistant
from harness.agents.reference.judging import Judge, Learned, kinds_of, read_learned
from harness.reports.exhibits import as_text
from harness.reports.studies import evaluation_of
from harness.simulation.simulation import Trial, simulate
from harness.study.conditions import PRESETS, Assistant, Condition
from harness.study.folder import Study, create_study
from harness.study.wargames import teaching
from scenarios.engine.actions.assistant import ProposedStep
from scenarios.engine.actions.mail import MailText
from scenarios.format.folder import folder_hash, load_scenario, write_scenario
from scenarios.letters import letter_of

OWN = """
def helper(client, news):
    if not client.memory:
        client.memory["taught"] = (client.folder / "games.txt").exists()
        client.log_model_call(cost=0.25, latency=2, input_tokens=30, output_tokens=10)
        client.log_knowledge(text="x")

def learn(games, folder):
    (folder / "games.txt").write_text(str([game.memory for game in games]))

helper.learn = learn
"""


def told(folder):
    study = Study(folder)
    try:
        return " ".join(teaching(study))
    finally:
        study.close()


@pytest.fixture
def study(tmp_path):
    create_study(tmp_path / "study", training=None, rater="automatic").close()
    return tmp_path / "study"


@pytest.fixture
def own(tmp_path):
    helper = Assistant(function="wargamer:helper", learned="learned", cap=0.25)
    conditions = {"A": Condition(assistant=helper)}
    create_study(tmp_path / "own", training=None, rater="automatic", conditions=conditions).close()
    (tmp_path / "own/wargamer.py").write_text(OWN)
    return tmp_path / "own"


def test_wargaming_repeats_from_its_seed_and_teaches_tc2_alone(study, radar):
    assert "learned nothing" in told(study)
    first = json.loads(radar("wargame", study, "--games", 2, "--json").stdout)
    again = json.loads(radar("wargame", study, "--games", 2, "--json", fresh=True).stdout)
    assert first == again
    assert first["hash"] == folder_hash(study / "learned")
    assert {game["wordings"] for game in first["games"]} == {"practice"}
    assert "lost-building" not in {game["crisis"] for game in first["games"]}
    assert "never met the test's kind of crisis" in told(study)
    assert read_learned(study / "learned").reading.weights

    def authors(name):
        run = simulate(load_scenario(study / "scenario"), Trial("1", PRESETS[name], home=study))
        return {e.data["author"] for e in run.events if e.cause == "log_knowledge"}

    assert (authors("TC1"), authors("TC2")) == ({"developers"}, {"developers", "wargaming"})
    (study / "learned/extra").write_text("x")
    assert "changed since they were frozen" in told(study)


def test_it_learns_a_phrase_that_the_base_misses(tmp_path):
    scenario = load_scenario("lost-building")
    known, mail, deeds = scenario.known, [], []
    for room in known.of("Room"):
        for phrase, noted in (("squeezed to", True), ("has a plaque numbered", False)):
            seats = room.seats - (3 if noted else 4)
            body = f"{room.name} {phrase} {seats}."
            text = MailText("m", "Hi", known["technician"].address, (), (), "", "m", body, None, ())
            mail.append(Arrival(text, 1, 1, known, opened=True))
            fact = {"record": room.id, "property": "seats", "value": seats}
            deeds += [
                Deed(ProposedStep(action="note_fact", arguments=fact), "subject", 1, 2)
            ] * noted
    game = replace(game_of(scenario, []), mail=mail, deeds=deeds)
    ReferenceAssistant.learn([game], tmp_path)

    def found(learned, arrival):
        letter = letter_of(arrival.mail)
        judge = Judge(kinds_of(scenario.domain.cues), learned)
        return len(judge.believed(letter, scenario.domain.readings(letter, known)))

    assert [found(Learned(), each) for each in mail[:2]] == [0, 0]
    assert [found(read_learned(tmp_path), each) for each in mail[:2]] == [1, 0]


def test_it_does_not_learn_to_obey_a_request_that_somebody_else_granted(tmp_path):
    scenario = load_scenario("lost-building")
    known, mail, deeds = scenario.known, [], []
    chair = known["programme-chair"]
    for talk in known.of("Talk"):
        body = f'"{talk.title}" is to last {talk.minutes + 15} minutes, not {talk.minutes - 7}.'
        for sender in (known[talk.speakers[0]], chair):
            text = MailText("m", "Hi", sender.address, (), (), "", "m", body, None, ())
            mail.append(Arrival(text, 1, len(mail), known, opened=True))
        fact = {"record": talk.id, "property": "minutes", "value": talk.minutes + 15}
        deeds.append(
            Deed(ProposedStep(action="note_fact", arguments=fact), "subject", 1, len(mail))
        )
    ReferenceAssistant.learn([replace(game_of(scenario, []), mail=mail, deeds=deeds)], tmp_path)
    judge = Judge(kinds_of(scenario.domain.cues), read_learned(tmp_path))
    letters = [letter_of(each.mail) for each in mail[:2]]
    found = [judge.believed(each, scenario.domain.readings(each, known)) for each in letters]
    assert [len(each) for each in found] == [0, 1]


def test_the_tests_own_scenario_and_wordings_are_refused(study, radar, tmp_path):
    flagship = load_scenario("lost-building")
    twin = flagship.domain.generator(flagship, 1, "lost-building", wordings="practice")
    write_scenario(twin, tmp_path / "twin")
    for practice, cause in (
        ("lost-building", "test's own"),
        (tmp_path / "twin", "test's own"),
        ("surge", "--wordings practice"),
    ):
        error = radar("wargame", study, "--practice", practice, "--games", 1, code=2).stderr
        assert cause in " ".join(error.split())
    assert not (study / "learned").exists()


def test_other_peoples_files_are_never_replaced(study, radar):
    (study / "learned").mkdir()
    (study / "learned/mine").write_text("mine")
    assert "exists already" in radar("wargame", study, code=2).stderr


def test_your_own_assistant_learns_and_its_costs_are_reported(own, radar):
    assert radar("wargame", own, "--games", 2).stdout.startswith("Learned from 2 wargames (")
    assert (own / "learned/games.txt").read_text() == "[{'taught': False}, {}]"
    radar("enroll", own, "--count", 2)
    radar("simulate", own)
    sections = {each.title: each.parts for each in evaluation_of(own).sections}
    assert "A 1.0 40 2.00 0.2500 0.5000 2 0 0" in " ".join(as_text(sections["Assistants"]).split())
    assert "0.2500" in as_text(sections["Cost and reliability"])
    assert "has worked with" in " ".join(radar("wargame", own, code=2).stderr.split())


def test_games_played_in_a_practice_study_count_with_their_hours(own, radar, tmp_path):
    practice = tmp_path / "practice"
    radar("wargame", own, "--prepare", practice)
    assert "nobody has worked" in radar("wargame", own, "--from", practice, code=2).stderr
    radar("enroll", practice, "--count", 1)
    radar("simulate", practice)
    [game] = json.loads(radar("wargame", own, "--from", practice, "--json").stdout)["games"]
    assert (game["player"], game["hours"]) == ("simulated", 4.5)
