import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontology.files.errors import InputError
from ontology.files.tables import read_grid, read_table, write_table
from scoring.behaviour.trace import Item, read_trace
from scoring.tree.ahp_files import weigh

REQUIRED = ("name", "score")


def read(text, **options):
    return read_table("t.csv", REQUIRED, content=text.encode(), **options)


@pytest.mark.parametrize(
    "text",
    [
        "name,score\nNone,1.5\nZoë,2\n",
        "\ufeff Name ;SCORE\r\nNone;1,5\r\n;\r\nZoe\u0308;2",
        "name\tscore\t\rNone\t3/2\t\rZoë\t2\t\r",
        "Results, final, 2027\n\nname,score\nNone,1.5\n   \nZoë,2\n",
        'sep=;\n"name";"score"\n"None";"1,5"\n"Zoë";"2"\n',
        "name,score\n\x1b[32mNone\x1b[0m,1.5\nZoë\0,2\n",
        "name;score\nNone;1,50\xa0€\nZoë;€2\n",
        '```csv\nname, score\nNone, "1,5"\nZoë, 200%\n```\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text):
    rows = [(row["name"], row.number("score")) for row in read(text)]
    assert rows == [("None", 1.5), ("Zoë", 2)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('T\n\nname,score\n"a\nb",1\n\nc,x\n', "line 7, column score: 'x' is not a number"),
        ("name;score\na;1,234\n", "could be 1234"),
        ("name;score\na;1.234\nb;2,5\n", "could be 1234"),
        ("name,score\na,1,5\n", "line 2: 3 cells under 2 column names"),
        ("name,points\na,1\n", "no column named score; found name, points"),
        ("name,score,Score\n", "two columns are named score"),
        ("name,score\na,1/0\n", "divides by zero"),
        ("name,score\na,inf\n", "not a number"),
        ('name,score\na,1\n"b,2\nc,3\n', "line 3: a quote is left open"),
        ("", "empty"),
    ],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(InputError, match=message):
        [row.number("score") for row in read(text)]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,234", "0,5"], [1.234, 0.5]),
        (["1,234", "0.5"], [1234, 0.5]),
        (["1.234,5", "1 000", "−2", "1.000.000"], [1234.5, 1000, -2, 1e6]),
        (["1.234", "", "½"], [1.234, None, 0.5]),
    ],
)
def test_neighbours_settle_the_decimal_mark(cells, values):
    table = read("name;score\n" + "".join(f"a;{cell}\n" for cell in cells))
    assert [row.number("score") for row in table] == values


def test_aliases_name_a_column():
    table = read("Full name,score,Start Time\na,1,2\n", aliases={"name": ["full_name"]})
    assert table.columns == ("name", "score", "start_time")


def test_the_sheet_with_the_columns_is_read(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in (["Title"], [], ["Name", "Score"], [1, 1.234], ["NA", None]):
        sheet.append(row)
    book.save(tmp_path / "t.xlsx")
    table = read_table(tmp_path / "t.xlsx", REQUIRED)
    assert [(table.line(r.index), r["name"], r.number("score")) for r in table] == [
        (4, "1", 1.234),
        (5, "NA", None),
    ]


def test_a_cover_sheet_is_passed_over(tmp_path):
    def book(*sheets):
        made = openpyxl.Workbook()
        for rows in sheets:
            sheet = made.create_sheet()
            for row in rows:
                sheet.append(row)
        made.save(tmp_path / "t.xlsx")
        return tmp_path / "t.xlsx"

    cover, names, matrix = [["Exported"]], [["Name"], ["Ada"]], [["", *"ab"], ["a", 1, 3], ["b"]]
    for sheets in ((cover, names), (names, matrix)):
        assert read_table(book(*sheets), aliases={"name": []}).column("name") == ["Ada"]
    assert weigh([book(cover, matrix)]).weights == pytest.approx({"a": 0.75, "b": 0.25})
    for sheets in ((cover, [["Code"], ["open"]]), ([["open"]], matrix)):
        assert read_trace(book(*sheets)) == [Item("open")]


def test_a_grid_keeps_its_corner_and_takes_decimal_commas():
    grid = read_grid("m.csv", b";a;b\na;1;0,5\n\nb;2;1\n")
    assert grid.rows[0] == ["", "a", "b"]
    assert (grid.number(1, 2), grid.lines) == (0.5, [1, 2, 4])


def test_a_formula_is_written_as_text(tmp_path):
    write_table(tmp_path / "t.csv", REQUIRED, [("=1+1", -2.5), {"name": "@x"}])
    assert (tmp_path / "t.csv").read_text().splitlines()[1:] == ["'=1+1,-2.5", "'@x,"]


@given(st.lists(st.text("ab'=+-@,;\"\n\t1é", max_size=6).map(str.strip), max_size=5))
def test_what_is_written_reads_back_unchanged(tmp_path_factory, texts):
    path = tmp_path_factory.mktemp("tables") / "t.csv"
    write_table(path, REQUIRED, [(text, 1) for text in texts])
    assert read_table(path, REQUIRED).column("name") == texts


@given(st.lists(st.lists(st.text('ab ,"\n', max_size=5), min_size=1, max_size=4), max_size=8))
def test_ragged_rows_and_their_lines_are_those_of_the_standard_library(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    reader, start, expected = csv.reader(io.StringIO(text.getvalue(), newline="")), 1, {}
    for row in reader:
        if cells := "|".join(map(str.strip, row)).rstrip("|"):
            expected[start] = cells
        start = reader.line_num + 1
    grid = read_grid("t.csv", text.getvalue().encode())
    assert dict(zip(grid.lines, map("|".join, grid.rows), strict=True)) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë", "€ 5", "Seán O’Brien", "É", "Straße ½"])
def test_excels_ordinary_saves_read_alike(encoding, name):
    content = f"name\tscore\r\n{name}\t1\r\n".encode(encoding)
    assert read_table("t.txt", REQUIRED, content=content).column("name") == [name]


@pytest.mark.parametrize("third", ['"{""ImportId"":""startDate""}",x,x,x\n', ""])
def test_a_qualtrics_export_has_one_header(third):
    table = read(
        f"StartDate,Q1,score,Q3\nStart Date,Name,How good?,Why?\n{third}2027-01-04,Ann,1,So\n"
    )
    assert table.columns == ("startdate", "name", "score", "why?")
    assert table.column("name") == ["Ann"]


def test_amounts_in_two_currencies_are_not_taken_for_one():
    first, _ = read("name,score\nAl,$1.50\nBo,£2\n")
    with pytest.raises(InputError, match=r"line 2.*is not a number"):
        first.number("score")
    assert [row.number("score") for row in read('name,score\nAl,"-$1,200.50"\n')] == [-1200.5]
