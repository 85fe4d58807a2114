import json
from pathlib import Path

import pytest

ARRAY_MODEL = Path(__file__).parents[3] / "examples" / "behaviour" / "array_model.py"


@pytest.fixture
def write(tmp_path):
    def write(name, *lines):
        (tmp_path / name).write_text("\n".join(lines), encoding="utf-8")
        return tmp_path / name

    return write


def test_align_prints_the_matches_and_writes_a_page(radar, write, tmp_path):
    observed, predicted = write("o.txt", *"DUDUDU"), write("p.txt", "D", "U", "<script>")
    found = json.loads(radar("trace", "align", observed, predicted, "--json").stdout)
    assert found["matches"] == [[0, 0], [1, 1]]
    assert (found["hits"], found["misses"], found["false_alarms"]) == (2, 4, 1)
    page, lines = tmp_path / "a.html", tmp_path / "a.csv"
    radar("trace", "align", observed, predicted, "--pin", "5:2", "--html", page, "--csv", lines)
    assert "<script>" not in page.read_text(encoding="utf-8")
    assert lines.read_text(encoding="utf-8").count("\nhit,") == 3
    assert "4:2" in radar("trace", "align", observed, predicted, "--pin", "x", code=2).stderr


def test_transitions_of_a_file(radar, write):
    found = json.loads(radar("trace", "transitions", write("a.txt", *"AAB" * 30), "--json").stdout)
    assert [cell["count"] for cell in found["cells"]] == [30, 30, 29, 0]


def test_detection_of_rates_and_of_a_table(radar, write):
    assert (
        "1.17" in radar("behaviour", "detection", "--hits", ".69", "--false-alarms", ".25").stdout
    )
    table = write("a.csv", "subject,condition,hits,misses,fa,cr", "1,None,69,31,25,75")
    (group,) = json.loads(radar("behaviour", "detection", table, "--json").stdout)["conditions"]
    assert (group["condition"], round(group["d_prime"], 2)) == ("None", 1.17)


def test_curves_remark_on_averaging(radar, write):
    rows = [f"{r},{n},{1 + 5 * r**n:.5f}" for r in (0.2, 0.5, 0.7, 0.9, 0.97) for n in range(1, 31)]
    done = radar("behaviour", "curves", write("a.csv", "subject,trial,RT", *rows), "--value", "RT")
    assert "Averaging misleads" in done.stdout


def test_a_model_file_is_fitted_and_swept(radar, write, tmp_path):
    means = write("m.csv", "measure,mean", "Hits,.69", "False alarms,.25")
    found = json.loads(radar("model", "fit", ARRAY_MODEL, means, "--json").stdout)
    assert found["predicted"] == pytest.approx({"hits": 0.69, "false_alarms": 0.25}, abs=0.04)
    people = write("p.csv", "subject,hits", *(f"{n},{0.62 + n % 15 / 100:.2f}" for n in range(45)))
    grid = ("--over", "reference=0.23:0.83:3", "--set", "similarity=0.0044")
    swept = radar(
        "model", "sweep", ARRAY_MODEL, people, *grid, "--html", tmp_path / "s.html", "--json"
    )
    verdicts = [point["verdict"] for point in json.loads(swept.stdout)["points"]]
    assert verdicts == ["different", "equivalent", "different"]


def test_models_are_tested_against_people(radar, write):
    people = write("p.csv", "x", *(str(n % 10) for n in range(40)))
    narrow = write("n.csv", "x", *(str(4 + n % 2) for n in range(200)))
    found = json.loads(radar("model", "test", people, people, narrow, "--json").stdout)
    assert [test["verdict"] for test in found["tests"].values()] == ["equivalent", "different"]


def test_a_fault_in_a_model_is_reported_at_its_line(radar, write):
    model = write("m.py", "PARAMETERS = {'a': (0, 1)}", "def model(p, rng):", "    return p['b']")
    done = radar("model", "fit", model, write("m.csv", "measure,mean", "x,1"), code=2)
    assert "m.py: line 3: KeyError" in done.stderr
