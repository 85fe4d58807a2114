import pytest

from tests.scenarios.desk import desk


@pytest.mark.parametrize("rated", [False, True])
def test_a_report_speaks_of_ratings_only_if_there_are_texts(tmp_path, radar, rated):
    scenario = "help-desk" if rated else desk(tmp_path, ("variants.yaml", "jitter: 1s")).folder
    folder, out = tmp_path / "study", tmp_path / "report"
    options = "--scenario", scenario, "--design", "crossover", "--no-training", "--seed", 1
    radar("init", folder, *options)
    radar("enroll", folder, "--count", 2)
    radar("simulate", folder, "--workers", 0)
    radar("report", folder, "--out", out)
    assert ("human ratings" in (out / "quicklook.html").read_text("utf-8")) == rated
    assert ("Texts were rated" in (out / "report.html").read_text("utf-8")) == rated
