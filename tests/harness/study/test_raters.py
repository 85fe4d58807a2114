import pytest

from harness.reports.studies import evaluation_of
from harness.results.anchors import marked_rows
from harness.results.ratings import human_ratings
from harness.results.scores import score_study
from ontology.files.errors import InputError
from ontology.files.tables import write_table
from scoring.ratings.sheet import COLUMNS, sheet_rows
from tests.harness.study.running import Running
from tests.harness.study.test_custody import work


@pytest.fixture
def lab(tmp_path):
    with Running(tmp_path / "study") as lab:
        work(lab)
        lab.come()
        lab.do("end_session")
        yield lab


def rate(lab, rater, value):
    points = [(t["id"], n + 1) for t in lab.do("texts_to_rate") for n in range(len(t["criteria"]))]
    marks = [{"text": id, "criterion": n, "rater": rater, "value": value} for id, n in points]
    return lab.do("rate", marks=marks)


def waiting(lab):
    return [scored.provisional for _, scored in score_study(lab.study).counted()]


def test_a_score_waits_for_as_many_raters_as_the_study_needs(lab):
    rate(lab, "Ann", 1)
    assert (rate(lab, "ANN", 1)["raters"], waiting(lab)) == ({"Ann": 2}, [True, True])
    assert (rate(lab, "Bo", 1)["pending"], waiting(lab)) == (0, [False, False])
    said = evaluation_of(lab.folder, full=False).rating.sentences()
    assert "Raters: 2, and each text needs 2." in said
    assert "100% of pairs of marks are equal" in said
    lab.do("remove_marks", rater="Bo")
    assert waiting(lab) == [True, True]
    with pytest.raises(InputError, match="the raters are Ann"):
        lab.do("remove_marks", rater="Bo")


def test_anchors_and_other_peoples_sheets_are_not_taken_as_a_raters(tmp_path, radar):
    with Running(tmp_path / "study", raters=1) as lab:
        work(lab)
        rate(lab, "Ann", 1)
        texts = list(score_study(lab.study).texts().values())
        means = marked_rows([(text, text.body) for text in texts], human_ratings(lab.study))
    write_table(tmp_path / "anchors.csv", COLUMNS, means)
    write_table(tmp_path / "bo.csv", COLUMNS, [(*row[:5], 0, "Bo") for row in sheet_rows(texts)])
    for sheet, cause in (
        ("anchors.csv", "as anchors instead"),
        ("bo.csv", "Bo's marks, not Ann's"),
    ):
        command = "rate", "import", lab.folder, tmp_path / sheet, "--rater", "Ann"
        assert cause in radar(*command, code=2).stderr
    radar("rate", "import", lab.folder, tmp_path / "anchors.csv", code=2)


def test_a_disputed_text_is_shown_without_names_and_with_each_raters_marks(lab, radar):
    rate(lab, "Ann", 1)
    rate(lab, "Bo", 0)
    (hers,) = (each for each in lab.do("get_rating_status")["disputes"] if "marmal" in each["body"])
    assert hers["body"].endswith("[name], [address], [phone]")
    assert hers["points"][0][1] == {"Ann": 1, "Bo": 0}
    assert "Ann 1, Bo 0" in radar("rate", "status", lab.folder).stdout
