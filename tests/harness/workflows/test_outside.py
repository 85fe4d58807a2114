"""Scoring OWL files: real runs score the same, and what no action can do is refused."""

from dataclasses import replace
from functools import cache

import pytest

from harness.simulation.simulation import Trial, simulate
from harness.workflows.outside import score_file
from ontology.files.errors import InputError
from ontology.records import Record
from scenarios.checks.play import play
from scenarios.checks.possible import impossible
from scenarios.checks.reference import reference_steps, score_run
from scenarios.format.folder import load_scenario, shipped
from scoring.owl_outputs import write_outputs

scenario_named = cache(load_scenario)
HEAD = """@prefix : <https://radar-harness.example/ontology#> .
@prefix r: <https://radar-harness.example/records#> .
@prefix out: <https://radar-harness.example/outputs#> .
[] a out:Outputs ; out:scenario "{}" .
"""


def scored(path, scenario):
    return score_file(path, scenario, scenario.contents.tree, automatic=True).scored


@pytest.mark.parametrize("name", ["lost-building", "help-desk"])
def test_a_simulated_run_scores_the_same_out_and_back(name, tmp_path):
    scenario = scenario_named(name)
    run = simulate(scenario, Trial("1"))
    write_outputs(run.outputs(), scenario.key, tmp_path / "run.owl")
    direct = score_run(run)
    assert direct.value > scenario.key.answers.floor + 0.1
    assert scored(tmp_path / "run.owl", scenario).flat() == pytest.approx(direct.flat(), abs=1e-12)


@pytest.mark.parametrize("name", shipped())
def test_nothing_that_really_happened_is_held_impossible(name):
    scenario = scenario_named(name)
    for run in play(scenario, reference_steps(scenario)), simulate(scenario, Trial("2")):
        assert not list(impossible(scenario, run.outputs()))
        assert not list(impossible(scenario, run.outputs(frozenset(scenario.stimuli))))


@pytest.mark.parametrize(
    ("turtle", "cause"),
    [
        ("r:{room} :seats 5000 .", "no action can change seats"),
        ("r:{offer} :price 0 .", "no action can change price"),
        ("r:{talk} out:deleted true .", "no action deletes"),
        ("r:{talk} a :Talk ; out:whole true .", "no action can change"),
        ("r:annex a :Room ; :seats 900 .", "no action makes a record of the class Room"),
        ("r:b a :Booking ; :room r:{room} ; :day r:{day} .", "class Booking"),
        ("r:o a :Order ; :offer r:{offer} ; :gathering r:{talk} .", "costs at least"),
        ("r:o a :Order ; :gathering r:{talk} .", "offer is missing"),
        ("r:q a :RoomRequest ; :room r:{held} ; :day r:{day} ; :bump true .", "cannot be moved"),
    ],
)
def test_a_file_cannot_change_the_conference(turtle, cause, tmp_path):
    scenario = scenario_named("lost-building")
    touched = {fact.record for change in scenario.key.changes.values() for fact in change.facts}

    def any_of(cls, having="id"):
        return next(r for r in scenario.truth.of(cls) if r.id not in touched and r.get(having))

    hold = any_of("Reservation", "firm")
    ids = {cls.lower(): any_of(cls).id for cls in ("Room", "Offer", "Talk")}
    text = HEAD.format(scenario.hash) + turtle.format(**ids, held=hold.room, day=hold.day)
    (tmp_path / "out.ttl").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        scored(tmp_path / "out.ttl", scenario)


def test_forms_say_what_can_change_in_a_scenario_with_no_code():
    scenario = scenario_named("help-desk")
    idle, ticket = play(scenario).outputs(), scenario.truth.of("Ticket")[0]
    team, person = scenario.truth.of("Team")[0].id, scenario.truth.of("Person")[0].id

    def causes(**record):
        outputs = replace(idle, sessions=({record["id"]: Record(record)},))
        return " ".join(cause for _, cause in impossible(scenario, outputs))

    assert not causes(**vars(ticket) | {"team": team})
    assert "change urgency" in causes(**vars(ticket) | {"urgency": 99})
    assert not causes(id="loan", type="Loan", about=person, cost=40)
    assert "change cost from 40 to None" in causes(id="loan", type="Loan", about=person)
