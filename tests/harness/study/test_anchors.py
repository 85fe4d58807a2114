"""Anchors, and the drift that raters show on them."""

from pathlib import Path

import pytest
from scipy import stats

from harness.results.anchors import Anchor, drifts, marked_rows, read_anchors
from ontology.files.errors import InputError
from ontology.files.tables import write_table
from scoring.ratings.raters import Criterion, Mark, Ratings, Text
from scoring.ratings.sheet import COLUMNS

HEADER = b"text_id,question,text,number,point,mark,rater\n"


def test_this_years_marks_come_back_as_next_years_anchors(tmp_path):
    rated = Text("Is it said?", "- Shut.\n- Ask Ann", (Criterion("Shut"), Criterion("=Short")))
    half_rated = Text("Is it said?", "Open.", rated.criteria)
    marks = [(1, "a", 1), (1, "b", 0), (2, "a", 1)]
    ratings = Ratings([*(Mark(rated.id, *mark) for mark in marks), Mark(half_rated.id, 1, "a", 1)])
    rows = marked_rows([(rated, "- Shut.\n- Ask [name]"), (half_rated, "Open.")], ratings)
    write_table(tmp_path / "anchors.csv", COLUMNS, rows)
    (anchor,) = read_anchors(tmp_path / "anchors.csv")
    assert anchor.body == "- Shut.\n- Ask [name]"
    assert (anchor.criteria, anchor.marks) == (["Shut", "=Short"], [0.5, 1])


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (b"t1,Q,Body,1,One,1,Al\nt1,,,2,Two,,Al\n", "marked in full"),
        (b"t1,Q,Body,1,One,7,Al\n", "line 2.*not from 0 to 1"),
        (b"t1,Q,Body,1,One,1,\n", "name the person"),
        (b"t1," + b"Q" * 10_001 + b",Body,1,One,1,Al\n", "question"),
    ],
    ids=["half marked", "out of range", "no rater", "too long"],
)
def test_a_sheet_that_cannot_serve_says_why(rows, cause):
    with pytest.raises(InputError, match=cause):
        read_anchors(Path("old.csv"), HEADER + rows)


def test_drift_is_a_paired_difference_over_the_anchors_that_a_rater_finished():
    then, now = [0.2, 0.5, 0.9, 0.4], [0.5, 0.5, 1.0, 1.0]
    anchors = [
        Anchor(question="", body=str(number), criteria=["a", "b"], marks=[mark, mark])
        for number, mark in enumerate(then)
    ]
    marks = [
        Mark(anchor.text.id, point, "Kim", mark)
        for anchor, mark in zip(anchors, now, strict=True)
        for point in (1, 2)
    ]
    (found,) = drifts(anchors, Ratings([*marks, Mark(anchors[0].text.id, 1, "Lee", 1)]))
    assert (found.rater, found.anchors, found.drift) == ("Kim", 4, pytest.approx(0.25))
    assert (found.low, found.high) == pytest.approx(
        stats.ttest_rel(now, then).confidence_interval()
    )
