import csv
from collections import Counter
from statistics import mean

from scenarios.format.folder import load_scenario


def rows(folder):
    with (folder / "scores.csv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_the_demo_runs_a_whole_study_and_repeats_from_its_seed(tmp_path, radar):
    first, again, other = (tmp_path / name for name in ("first", "again", "other"))
    done = radar("demo", "--out", first, "--subjects", 3, "--seed", 5)
    radar("demo", "--out", again, "--subjects", 3, "--seed", 5, fresh=True)
    radar("demo", "--out", other, "--subjects", 1, "--seed", 6)

    assert done.stdout.rstrip().endswith("report.html")
    assert (first / "scores.csv").read_bytes() == (again / "scores.csv").read_bytes()
    table = rows(first)
    assert table[0]["score"] != rows(other)[0]["score"]
    assert Counter(row["condition"] for row in table) == {f"TC{n}": 3 for n in (1, 2, 3, 4)}
    assert len({row["cohort"] for row in table}) == 12
    assert {(row["kind"], row["status"]) for row in table} == {("simulated", "final")}
    for page in ("quicklook.html", "report.html"):
        assert "simulated" in (first / page).read_text(encoding="utf-8").lower()
    with (first / "tables" / "review-time.csv").open(encoding="utf-8-sig") as file:
        sweep = [
            (row["Seconds a review"], float(row["Mean score"])) for row in csv.DictReader(file)
        ]
    assert [seconds for seconds, _ in sweep] == ["", "20", "60", "125"]
    assert sweep[1][1] > sweep[2][1] > sweep[3][1]
    radar("verify", first / "studies" / "Y1")

    floor = load_scenario("lost-building").contents.key.floor
    assert mean(float(row["score"]) for row in table) > floor + 0.2


def test_the_demo_runs_on_a_real_programme(tmp_path, radar, shared_data):
    radar("scenario", "import", shared_data / "schedules/debconf23.xml", "--out", tmp_path / "s")
    radar("demo", "--out", tmp_path / "out", "--scenario", tmp_path / "s", "--subjects", 1)
    assert all(0 < float(row["score"]) < 1 for row in rows(tmp_path / "out"))


def test_the_demo_leaves_other_peoples_files_alone(tmp_path, radar):
    (tmp_path / "scores.csv").write_text("mine")
    assert "not empty" in radar("demo", "--out", tmp_path, code=2).stderr
    assert (tmp_path / "scores.csv").read_text() == "mine"
