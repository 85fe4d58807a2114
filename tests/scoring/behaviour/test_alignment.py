import random
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontology.files.errors import InputError
from scoring.behaviour import subsequence
from scoring.behaviour.alignment import MAX_ITEMS, Confusion, Support, align
from scoring.behaviour.trace import Item, read_trace
from tests.benchmarks.bench_traces import plain_length

short = st.text("ABC", max_size=6)


def test_duc_matches_two_items_at_the_front():
    found = align("DUDUDU", "DUC")
    assert found.matches == [(0, 0), (1, 1)]
    assert (found.hits, found.misses, found.false_alarms) == (2, 4, 1)
    assert found.share_matched == pytest.approx(2 / 6)
    assert align("DUC", "DUDUDU").matches == [(0, 0), (1, 1)]


@pytest.mark.parametrize("block", [1, 7, 2048])
def test_length_equals_that_of_a_plain_dynamic_program(monkeypatch, block):
    monkeypatch.setattr(subsequence, "BLOCK", block)
    rng = random.Random(block)
    for _ in range(80):
        codes = "ABCDEFGHIJKL"[: rng.randint(1, 12)]
        first, second = (rng.choices(codes, k=rng.randint(0, 130)) for _ in range(2))
        matches = align(first, second).matches
        assert len(matches) == plain_length(first, second)
        assert all(first[i] == second[j] for i, j in matches)
        assert all(list(side) == sorted(set(side)) for side in zip(*matches, strict=True))


@given(short, short, st.randoms(use_true_random=False))
def test_it_is_the_earliest_of_all_longest_alignments_without_forbidden_pairs(first, second, rng):
    equal = {(i, j) for i, a in enumerate(first) for j, b in enumerate(second) if a == b}
    forbidden = {pair for pair in sorted(equal) if rng.random() < 0.3}
    every = [
        list(zip(rows, columns, strict=True))
        for size in range(7)
        for rows in combinations(range(len(first)), size)
        for columns in combinations(range(len(second)), size)
    ]
    allowed = [pairs for pairs in every if set(pairs) <= equal - forbidden]
    best = min(allowed, key=lambda pairs: (-len(pairs), pairs))
    assert align(first, second, forbidden=forbidden).matches == best


def test_a_pin_holds_whatever_its_codes_and_the_rest_aligns_around_it():
    assert align("DUDUDU", "DUC", pinned=[(3, 1)]).matches == [(0, 0), (3, 1)]
    found = align("DUDUDU", "DUC", pinned=[(5, 2)], forbidden=[(0, 0)])
    assert found.matches == [(2, 0), (3, 1), (5, 2)]


@pytest.mark.parametrize(
    ("pinned", "forbidden", "cause"),
    [
        ([(0, 1), (1, 0)], [], "cross"),
        ([(0, 0), (0, 1)], [], "share an item"),
        ([(2, 0)], [], "outside"),
        ([(0, 0)], [(0, 0)], "both pinned and forbidden"),
    ],
)
def test_impossible_pairs_are_refused(pinned, forbidden, cause):
    with pytest.raises(InputError, match=cause):
        align("AB", "AB", pinned, forbidden)


def test_too_long_a_trace_is_refused():
    with pytest.raises(InputError, match="at most"):
        align("A" * (MAX_ITEMS + 1), "A")


def test_every_item_is_accounted_for():
    found = align("AX?CDB", "ABC?DE")
    assert found.matches == [(0, 0), (3, 2), (4, 4)]
    assert (found.missed, found.unsupported, found.uncodable) == ([1, 5], [1, 5], 2)
    assert found.out_of_order == [(5, 1)]
    assert {Confusion("X", "B", 1), Confusion("B", "E", 1)} < set(found.confusions())
    assert Support("B", predicted=1, observed=1, hits=0) in found.support()
    for side in (0, 1):
        assert [line[side] for line in found.lines() if line[side] is not None] == list(range(6))


def test_empty_traces_have_no_share():
    assert align("", "").share_matched is None


@pytest.mark.parametrize(
    ("name", "content", "items"),
    [
        ("a.txt", "\ufeffD\r\n\r\n read, mail \r\ne\u0301", [("D",), ("read, mail",), ("é",)]),
        ("a.csv", "D\nU\n", [("D",), ("U",)]),
        ("a.csv", "Code\nD\nU\n", [("D",), ("U",)]),
        ("a.csv", "Time;Code\n1,5;D\n2;\n", [("D", 1.5), ("?", 2)]),
    ],
)
def test_traces_are_read_as_people_save_them(tmp_path, name, content, items):
    (tmp_path / name).write_bytes(content.encode())
    assert read_trace(tmp_path / name) == [Item(*item) for item in items]


def test_a_row_of_totals_is_told_from_a_code_called_total(tmp_path):
    (path := tmp_path / "trace.csv").write_text("code,time\nread,1\nadd,2\nTotal,4\n")
    assert read_trace(path)[-1].code == "Total"
    path.write_text("code,time\nread,1\nadd,2\nTotal,3\n")
    with pytest.raises(InputError, match=r"line 4.*summary"):
        read_trace(path)
