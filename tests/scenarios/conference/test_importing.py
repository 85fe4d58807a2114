import json

import pytest

from ontology.files.errors import InputError
from scenarios.checks.change_rules import review
from scenarios.checks.fairness import check
from scenarios.checks.reference import with_reference
from scenarios.conference.generator.drawing import generate
from scenarios.conference.generator.importing import import_programme
from scenarios.format.folder import load_scenario
from scenarios.format.scenario import Scenario
from scenarios.format.soundness import mistakes
from tests.scenarios.conference.worlds import violations

THREE_TALKS = """title,start,end,room,speaker
Bees,2027-03-01 09:00,2027-03-01 10:00,Hall,Ann Lee
Wasps,2027-03-01 10:00,2027-03-01 11:00,Hall,Bo Ek
Ants,2027-03-01 11:00,2027-03-01 12:00,Annexe,Ann Lee
"""


def written(tmp_path, text=THREE_TALKS):
    path = tmp_path / "programme.csv"
    path.write_text(text, encoding="utf-8")
    return path


def test_three_talks_become_a_scenario_that_passes_the_check(radar, tmp_path):
    out = tmp_path / "out"
    said = json.loads(radar("scenario", "import", written(tmp_path), "--out", out, "--json").stdout)
    assert (said["gatherings"], said["rooms"]) == (3, 2)
    assert any("filled in" in warning and "spare rooms" in warning for warning in said["warnings"])
    scenario = load_scenario(out)
    plan = [(g.title, scenario.truth[g.room].name, g.start) for g in scenario.truth.of("Gathering")]
    assert plan[2] == ("Ants", "Annexe", "2027-03-01T11:00")
    report = check(scenario)
    assert report.problems == ()
    assert report.reference > 0.95 > 0.5 > report.floor
    assert (
        "exists already"
        in radar("scenario", "import", written(tmp_path), "--out", out, code=2).stderr
    )


def test_an_import_takes_new_crises_of_the_kinds_that_it_has_room_for(tmp_path):
    scenario = Scenario(import_programme(written(tmp_path), 1).contents)
    assert with_reference(generate(scenario, 2, "surge")).key.reference > 0.95
    with pytest.raises(InputError, match="lost-day needs at least two days"):
        generate(scenario, 2, "lost-day")
    kinds = {generate(scenario, seed).scenario.origin["crisis"] for seed in range(8)}
    assert kinds == {"lost-building", "surge"}


def test_a_programmes_text_stays_text(tmp_path):
    titles = ["{conference} {{ 7 * 7 }}", "Chair", "日本語", "=1+1", "Chair"]
    rows = [
        f'{title},2027-03-01 {9 + n}:00,2027-03-01 {10 + n}:00,{room},"Lee <Ann> {{x}}"'
        for n, (title, room) in enumerate(
            zip(titles, ["Lunch", "", "会場", "", "A|B"], strict=True)
        )
    ]
    path = written(tmp_path, "\n".join(["title,start,end,room,speaker", *rows]))
    scenario = Scenario(with_reference(import_programme(path, 1).contents))
    assert [gathering.title for gathering in scenario.truth.of("Gathering")] == titles
    assert list(mistakes(scenario)) == violations(scenario.truth) == []


@pytest.mark.parametrize(
    "name", ["debconf23.xml", "fosdem_2021.xml", "frab-camp2019.json", "linux_conf_au_2020.ics"]
)
def test_a_real_programme_keeps_its_counts_and_can_be_replanned(shared_data, name):
    folder = shared_data / "schedules"
    facts = json.loads((folder / "facts.json").read_text(encoding="utf-8"))[name]
    imported = import_programme(folder / name, 1)
    counts = [imported.counts[what] for what in ("gatherings", "rooms", "days")]
    assert counts == [facts["sessions"], facts["rooms"], facts["days"]]
    scenario = Scenario(with_reference(imported.contents))
    assert sum(each.minutes for each in scenario.truth.of("Gathering")) == facts["total_minutes"]
    assert {found.kind for found in violations(scenario.truth)} <= {"room_clash", "speaker_clash"}
    assert list(mistakes(scenario)) == review(scenario, None).breaches == []
    assert scenario.contents.key.reference > 0.9 > 0.4 > scenario.contents.key.floor
