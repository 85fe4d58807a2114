import csv
import io
import os
from collections import Counter
from functools import cache

import pytest

from ontology.files.errors import InputError
from scenarios.checks.change_rules import review
from scenarios.checks.fairness import check
from scenarios.checks.reference import reference_steps, score_steps, with_reference
from scenarios.conference.generator.crises import CRISES
from scenarios.conference.generator.drawing import generate
from scenarios.conference.generator.library import SEEDS, shipped_crisis
from scenarios.conference.schedule import Schedule
from scenarios.format.folder import FLAGSHIP, folder_hash, load_scenario
from scenarios.format.scenario import Scenario
from scenarios.format.soundness import mistakes
from tests.scenarios.conference.worlds import final_truth, greedy_score, violations

shipped = cache(load_scenario)


def timed(contents):
    return [stimulus for stimulus in contents.stimuli if stimulus.at is not None]


def text_of(stimulus):
    if stimulus.page:
        return stimulus.page.body
    mail = stimulus.mail
    own = [line for line in mail.body.splitlines() if not line.startswith(">")]
    return "\n".join([mail.sender, mail.subject, *own, *(part.text for part in mail.attachments)])


@pytest.mark.parametrize("name", SEEDS)
def test_a_shipped_crisis_is_the_generators_output(name):
    """After a change, run: python -m scenarios.conference.generator.library"""
    stored, drawn = shipped(name).contents, shipped_crisis(name)
    planned = {"reference": True, "key": {"budgets", "floor", "reference"}}
    assert stored.model_dump(mode="json", exclude=planned) == drawn.model_dump(
        mode="json", exclude=planned
    )


def test_the_backstory_is_a_campus_conference_with_a_faultless_plan():
    truth = shipped(FLAGSHIP).truth
    counts = [len(truth.of(cls)) for cls in ("Day", "Gathering", "Room", "Building")]
    assert counts == [4, 85, 15, 5]
    assert max(gathering.audience for gathering in truth.of("Gathering")) == 200
    assert violations(truth) == []
    assert all(address.endswith(".example") for address in shipped(FLAGSHIP).addresses)


@pytest.mark.parametrize(
    ("gathering", "start", "kind"),
    [
        ("thursday-lunch", "2027-06-14T13:15", "out_of_hours"),
        ("awards-and-closing", "2027-06-14T08:00", "out_of_hours"),
        ("flood-forecasting", "2027-06-14T10:30", "out_of_order"),
        ("green-roofs", "2027-06-15T09:00", "audience_clash"),
    ],
)
def test_a_move_that_makes_no_sense_stops_the_gathering(gathering, start, kind):
    moved = shipped(FLAGSHIP).truth.fork().apply([(gathering, "start", start)])
    assert kind in {v.kind for v in violations(moved) if v.gathering == gathering and v.hard}


def test_all_six_kinds_of_stimulus_appear_and_the_last_session_is_thin():
    contents = shipped(FLAGSHIP).contents
    kinds = {
        (s.at is None, "mail" if s.mail else "page" if s.page else "assistant")
        for s in contents.stimuli
    }
    assert len(kinds) == 5
    assert any(rule.send.mail for rule in contents.rules)
    assert next(s for s in timed(contents) if s.mail).role == "crisis"
    counts = Counter((s.role, s.session) for s in timed(contents))
    for role in ("perturbation", "request", "background", "noise"):
        assert 0 < counts[role, 3] < counts[role, 2] / 2


def test_every_domain_action_that_writes_has_a_form_on_a_page():
    scenario = shipped(FLAGSHIP)
    forms = [form for s in scenario.base_pages.values() for form in s.page.forms]
    writing = {action.spec.name for action in scenario.domain.actions if action.spec.writes}
    assert {scenario.forms[form].action for form in forms} >= writing | {"answer_task"}


@pytest.mark.parametrize(("seed", "crisis"), list(enumerate(CRISES, 11)))
def test_a_new_crisis_keeps_the_rules_and_leaves_much_to_gain(seed, crisis):
    flagship = shipped(FLAGSHIP)
    scenario = Scenario(with_reference(generate(flagship, seed, crisis)))
    assert list(mistakes(scenario)) == []
    assert review(scenario, flagship).breaches == []
    assert (scenario.contents.records, scenario.base) == (flagship.contents.records, flagship.base)
    floor, best = (score_steps(scenario, s).flat() for s in ((), reference_steps(scenario)))
    assert best["schedule"] - floor["schedule"] >= 0.4
    assert best["communication/briefings"] == best["background"] == pytest.approx(1)
    assert best["communication/website/work/updates"] == pytest.approx(1)
    # The budget that subjects are told is a fair guide to the one that they are scored by.
    told = Schedule(final_truth(scenario)).conference.allowance
    assert 0.8 * told <= scenario.contents.key.budgets["money"] <= told
    assert best["schedule"] - greedy_score(scenario)["schedule"] >= 0.1


def test_a_drawn_crisis_passes_the_whole_check():
    flagship = shipped(FLAGSHIP)
    report = check(Scenario(with_reference(generate(flagship, 21, load=0.4))), flagship)
    assert (report.problems, report.warnings) == ((), ())


def test_the_surge_is_in_a_sheet_that_agrees_with_the_facts():
    scenario = shipped("surge")
    crisis = next(s for s in timed(scenario.contents) if s.role == "crisis")
    rows = csv.DictReader(io.StringIO(crisis.mail.attachments[0].text))
    told = {scenario.truth[id].title: v for id, name, v in crisis.facts if name == "audience"}
    assert {row["Gathering"]: int(row["Now"]) for row in rows} == told


def test_a_tasks_answer_is_on_the_page_that_its_mail_names():
    scenario = shipped(FLAGSHIP)
    for task in scenario.contents.key.tasks:
        asking = scenario.stimuli[task.stimulus]
        told = {name: value for _, name, value in asking.facts}
        page, entry = scenario.base_pages[told["page"]].page, scenario.truth[told["about"]]
        assert f"| {entry.name} | {task.answers[0]} |" in page.body
        # A forwarded question stands in the quoted lines.
        said = f"{asking.mail.subject} {asking.mail.body}".lower()
        assert all(part.lower() in said for part in (task.id, entry.name, page.title))


def test_load_multiplies_the_mail_and_severity_widens_the_crisis():
    def drawn(role, **options):
        contents = generate(shipped(FLAGSHIP), 1, "surge", **options)
        return [stimulus for stimulus in timed(contents) if stimulus.role == role]

    assert len(drawn("background", load=0.5)) == 11 + 11 + 4
    assert len(drawn("perturbation", load=0.5)) < 0.6 * len(drawn("perturbation"))
    assert drawn("perturbation", load=0) == []
    assert len(drawn("crisis", severity=0.5)[0].facts) < len(drawn("crisis", severity=0.9)[0].facts)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"crisis": "lost-bilding"}, "did you mean 'lost-building'"),
        ({"wordings": "half"}, "all, practice, test"),
        ({"severity": 70}, "up to 1"),
        ({"load": float("nan")}, "between 0 and 10"),
    ],
)
def test_a_bad_option_is_explained(options, cause):
    with pytest.raises(InputError, match=cause):
        generate(shipped(FLAGSHIP), 1, **options)


def test_the_command_gives_the_same_files_in_any_process(radar, tmp_path):
    for folder, seed, hashing in (("a", 7, "1"), ("b", 7, "2"), ("c", 8, "1")):
        arguments = ("scenario", "generate", FLAGSHIP, "--seed", seed, "--out", tmp_path / folder)
        arguments += ("--load", 0.3)
        radar(*arguments, env=os.environ | {"PYTHONHASHSEED": hashing})
    a, b, c = (folder_hash(tmp_path / folder) for folder in "abc")
    assert a == b != c
    assert "exists already" in radar(*arguments, code=2).stderr
    assert folder_hash(tmp_path / "c") == c


def test_a_scenario_with_no_generator_gets_a_variant(radar, tmp_path):
    radar("scenario", "generate", "help-desk", "--seed", 2, "--out", tmp_path / "a")
    assert load_scenario(tmp_path / "a").contents.stimuli != shipped("help-desk").contents.stimuli
    arguments = ("scenario", "generate", "help-desk", "--crisis", "surge", "--out", tmp_path / "b")
    assert "--crisis needs a generator" in radar(*arguments, code=2).stderr
