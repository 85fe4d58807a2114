import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, ConfigDict, Field

from ontology.files.errors import InputError
from ontology.files.yaml import error_at, read_yaml, write_yaml


class Room(BaseModel):
    model_config = ConfigDict(extra="forbid")
    name: str
    seats: int = 0


@pytest.fixture
def file(tmp_path):
    def write(text):
        path = tmp_path / "a.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


def test_words_times_and_dates_stay_text(file):
    found = read_yaml(file("[no, 22:00, 2027-06-14, 007, +4412, '3', 3, -1.5, 1e3, true, ~]"))
    assert found == ["no", "22:00", "2027-06-14", "007", "+4412", "3", 3, -1.5, 1000, True, None]


def test_a_number_is_text_as_typed_where_text_is_wanted(file):
    rooms = read_yaml(file("- {name: 1.10, seats: 010}\n- name: 101"), list[Room])
    assert rooms == [Room(name="1.10", seats=10), Room(name="101")]


def test_merged_keys_give_way_to_a_mappings_own(file):
    found = read_yaml(file("a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}"))
    assert found["b"] == {"x": 1, "y": 3}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows_are_read(file, encoding):
    assert read_yaml(file("name: Zoë\r\n".encode(encoding)), Room) == Room(name="Zoë")


def test_an_empty_file_is_an_empty_collection_if_that_will_do(file):
    assert read_yaml(file("# nothing yet\n"), list[Room]) == []
    with pytest.raises(InputError, match="empty"):
        read_yaml(file(""), Room)


def test_an_unknown_key_is_offered_only_the_keys_of_its_own_place(file):
    class Letter(BaseModel, extra="forbid"):
        sender: str = Field("", alias="from")
        replies: list["Letter"] = []

    class Post(BaseModel, extra="forbid"):
        action: str = ""
        letters: dict[str, Letter | None] = {}

    with pytest.raises(InputError, match=r"'options'; the keys here are from, replies$"):
        read_yaml(file("- letters: {a: {replies: [{options: 1}]}}"), list[Post])
    with pytest.raises(InputError, match="did you mean 'from'"):
        read_yaml(file("letters: {a: {frm: Ana}}"), Post)


BOMB = "- &a0 [x, x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- name: A\n- name: B\n  seats: many", "line 3, [1].seats: expected a whole number"),
        ("- name: A\n- nmae: B", "line 2, [1].nmae: unknown key 'nmae'; did you mean 'name'?"),
        ("- name: A\n- seats: 3", "line 2, [1]: 'name' is missing"),
        ("- name: A\n  name: B", "line 2, [0].name: this key is given twice"),
        ("- name: Re: hello", "in quotes"),
        ("- name: A\n\tseats: 3", "line 2: indent with spaces"),
        ("```yaml\n- name: A\n```", "line 1: remove the ``` lines"),
        ("- name:\xa0A\n  seats: 3", "line 1: this holds a no-break space"),
        ("- name: {{ who }}", "in quotes"),
        ("- name: A\n---\n- name: B", "line 2: a second document"),
        ("- !!python/object:Room {}", "tags are not read"),
        ("- &a [*a]", "no &a is complete"),
        (b"- name: A\n- name: Zo\xeb x", "line 2"),
        ("[" * 500, "nested more than 64"),
        (BOMB, "aliases expand"),
    ],
)
def test_a_mistake_is_told_with_its_place(file, text, message):
    with pytest.raises(InputError) as error:
        read_yaml(file(text), list[Room])
    assert message in str(error.value)


def test_lines_are_found_afterwards(file):
    path = file("rooms:\n  - name: A\n  - name: B\n    seats: 3\n")
    assert error_at(path, ("rooms", 1, "seats"), "").place == "line 4, rooms[1].seats"
    assert error_at(path, ("rooms", 1, "absent"), "").place == "line 3, rooms[1].absent"
    assert error_at(path, ["rooms", 0], "closed").place == "line 2, rooms[0]"


def test_written_files_are_easy_to_read(tmp_path):
    shared = ("a", "b")
    write_yaml(tmp_path / "a.yaml", {"body": "Dear Zoë,\nhello\n", "to": shared, "cc": shared})
    expected = "body: |\n  Dear Zoë,\n  hello\nto: [a, b]\ncc: [a, b]\n"
    assert (tmp_path / "a.yaml").read_text(encoding="utf-8") == expected


TEXT = st.text() | st.sampled_from(["1", "1.0", "null", "true", "<<", " a\n b \n\n", "a: b", "-0"])
SCALARS = st.none() | st.booleans() | st.integers() | st.floats(-1e300, 1e300) | TEXT


@given(st.lists(st.recursive(SCALARS, lambda v: st.lists(v) | st.dictionaries(TEXT, v))))
def test_what_is_written_reads_back(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "round.yaml"
    write_yaml(path, data)
    assert read_yaml(path) == data
