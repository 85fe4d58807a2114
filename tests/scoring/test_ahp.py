import json
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontology.files.errors import InputError
from scoring.tree.ahp import Judgement, priorities
from scoring.tree.ahp_files import weigh


def test_published_matrices_give_their_priorities_and_ratios(shared_data):
    expected = json.loads((shared_data / "ahp/expected.json").read_text(encoding="utf-8"))
    assert expected["matrices"]
    for matrix in expected["matrices"].values():
        found = weigh([shared_data / "ahp" / matrix["file"]])
        weights = [found.weights[label] for label in matrix["labels"]]
        assert weights == pytest.approx(matrix["computed"]["priorities"], abs=1e-9)
        assert weights == pytest.approx(matrix["published"]["priorities"], abs=1e-3)
        assert found.lambda_max == pytest.approx(matrix["computed"]["lambda_max"])
        assert found.consistency_ratio == pytest.approx(matrix["computed"]["cr"], abs=1e-9)
        assert (found.doubt is not None) == (matrix["computed"]["cr"] > 0.1)


@given(st.lists(st.floats(1, 9), min_size=2, max_size=20), st.randoms(use_true_random=False))
def test_any_connected_consistent_judgements_give_back_the_weights(sizes, random):
    pairs = [
        (i, j) for i, j in combinations(range(len(sizes)), 2) if j == i + 1 or random.random() < 0.3
    ]
    labels = [f"c{i}" for i in range(len(sizes))]
    found = priorities(
        labels, [Judgement(labels[i], labels[j], sizes[i] / sizes[j]) for i, j in pairs]
    )
    assert list(found.weights.values()) == pytest.approx([size / sum(sizes) for size in sizes])
    assert found.consistency_ratio == pytest.approx(0, abs=1e-9)


SIZES = {"a": 8, "b": 4, "c": 2, "d": 1, "e": 3}


@pytest.mark.parametrize("slip", list(combinations(SIZES, 2)))
def test_the_doubt_is_the_one_judgement_that_slipped(slip):
    judgements = [
        Judgement(a, b, SIZES[a] / SIZES[b] / (20 if (a, b) == slip else 1))
        for a, b in combinations(SIZES, 2)
    ]
    doubt = priorities(list(SIZES), judgements).doubt
    assert (doubt.a, doubt.b) == slip
    assert doubt.implied == pytest.approx(SIZES[slip[0]] / SIZES[slip[1]])


@pytest.fixture
def matrix(tmp_path):
    def write(text, name="m.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    "text",
    [
        ",a,b,c\na,1,2,6\nb,1/2,1,3\nc,1/6,1/3,1\n",
        "My judgements\n\nname;a;b;c\na;1;2;6\nb;0,5;1;3\nc;0,17;0,33;1\n\nMade in May\n",
        "a,b,c\na,1,2,6\nb,,1,3\nc,,,1\n",
        "c,name,a,b\n6,a,1,2\n3,b,1/2,1\n1,c,1/6,1/3\n",
        "c,a,b\na,6,1,2\nb,3,,1\nc,1,,\n",
        ",a,Remarks,b,c\na,1,not sure,2,6,as agreed\nb,,,1,3\nc,,,,1\n",
        ",,a,b,c\n,C,?,1/3,\n,A,,2,\n,B,,,\n",
    ],
)
def test_a_matrix_as_people_type_it(matrix, text):
    assert weigh([matrix(text)]).weights == pytest.approx({"a": 0.6, "b": 0.3, "c": 0.1})


def test_labels_may_be_numbers(matrix):
    assert weigh([matrix(",1,2\n1,1,3\n2,1/3,1")]).weights == pytest.approx({"1": 0.75, "2": 0.25})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (",a,b\na,1,3\nb,3,1", "line 3, column a: b against a is 3, which contradicts"),
        (",a,b\na,2,3\nb,,1", "line 2, column a: a against itself"),
        (",a,b\na,1,-3\nb,,1", "line 2, column b: .* between"),
        (",a,b\na,1,3-Jan\nb,,1", "line 2, column 3: '3-Jan' is not a number"),
        (",a,b,c\na,1,3,\nb,,1,\nc,,,1", "no judgement links a, b with c"),
        (",a,b\na,1,3\nz,1,1", "line 3.*not one of a, b"),
        (",a,b\na,1,3", "no row for b"),
        (",a,a\na,1,3\na,1,1", "two columns are named a"),
        ("1,3\n1/3,1", "same labels"),
        ("", "same labels"),
    ],
)
def test_a_faulty_matrix_is_refused_at_its_place(matrix, text, message):
    with pytest.raises(InputError, match=f"m.csv: .*{message}"):
        weigh([matrix(text)])


def test_the_command_combines_judges_and_reports_inconsistency(matrix, radar):
    judges = matrix(",a,b\na,1,8\nb,,1", "ann.csv"), matrix(",b,a\nb,1,1/2\na,,1", "bo.csv")
    found = json.loads(radar("weights", *judges, "--json").stdout)
    assert found["weights"] == pytest.approx({"a": 0.8, "b": 0.2})
    assert (found["lambda_max"], found["consistency_ratio"]) == pytest.approx((2, 0))
    circle = radar("weights", matrix(",a,b,c\na,1,3,1/3\nb,,1,3\nc,,,1")).stdout
    assert "Saaty 1980" in circle
    assert "look again" in circle
