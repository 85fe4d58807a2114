import csv

import pytest

from ontology.files.errors import InputError
from scoring.ratings.raters import Criterion, Mark, Ratings, Text
from scoring.ratings.sheet import agreement, krippendorff_alpha, read_sheet, write_sheet

TEXT = Text("Good?", '=HYPERLINK("x")\nsecond line, é', (Criterion("one"), Criterion("two")))
TEXTS = {TEXT.id: TEXT}


def test_a_sheet_goes_out_as_text_and_comes_back_as_marks(tmp_path):
    path = tmp_path / "sheet.csv"
    write_sheet(path, [TEXT])
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows[0]["text"] == "'" + TEXT.body
    rows[0] |= {"mark": "0,5", "rater": "Ann"}
    rows[1] |= {"mark": "Yes"}
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows(rows)
    assert read_sheet(path, TEXTS) == [Mark(TEXT.id, 1, "Ann", 0.5), Mark(TEXT.id, 2, "Ann", 1)]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("ID,1,7,Ann", "line 2, column mark: 7 is not from 0 to 1"),
        ("ID,3,1,Ann", "line 2, column number: the text has points 1 to 2"),
        ("t000,1,1,Ann", "line 2, column text_id: this study has no text"),
        ("ID,1,1,", "line 2, column rater: name the person"),
        ("ID,1,1,automatic", "line 2, column rater: name the person"),
        ("ID,1,1,Ann\nID,1,0,Ann", "line 3, column mark: Ann gave this point another"),
        ("ID,1,,Ann", "the mark column is empty"),
    ],
)
def test_a_faulty_sheet_is_refused_at_its_place(rows, message):
    content = "text_id,number,mark,rater\n" + rows.replace("ID", TEXT.id)
    with pytest.raises(InputError, match=message):
        read_sheet("sheet.csv", TEXTS, content=content.encode())


def test_alpha_matches_krippendorff_s_own_example():
    # Four observers and the eleven pairable units of "Computing Krippendorff's Alpha-Reliability".
    units = "111 2232 3333 3333 2222 1234 4444 1121 2222 555 11"
    marks = [[int(mark) for mark in unit] for unit in units.split()]
    assert krippendorff_alpha(marks) == pytest.approx(0.849, abs=5e-4)
    assert krippendorff_alpha([[1, 1], [1, 1]]) is None


def test_agreement_counts_progress_and_names_disputes():
    other = Text("Good?", "other", TEXT.criteria)
    given = [(1, "Ann", 1), (2, "Ann", 1), (1, "Bo", 1), (2, "Bo", 1), (2, "Bo", 0)]
    found = agreement([TEXT, other], Ratings(Mark(TEXT.id, *mark) for mark in given))
    assert (found.texts, found.pending, found.raters) == (2, 1, {"Ann": 1, "Bo": 1})
    assert (found.shared_points, found.exact, found.disputed) == (2, 0.5, [TEXT.id])
