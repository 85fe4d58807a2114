import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontology.files.errors import InputError
from ontology.loading import load_vocabulary
from ontology.records import Record, Records
from scoring.key import Answers, Key
from scoring.outputs import Delivery, Outputs
from scoring.owl_outputs import read_outputs, write_outputs

HEAD = """
@prefix : <https://radar-harness.example/ontology#> .
@prefix r: <https://radar-harness.example/records#> .
@prefix out: <https://radar-harness.example/outputs#> .
[] a out:Outputs ; out:scenario "abc" .
"""
ADA = {"id": "ada", "type": "Person", "name": "Ada", "phone": "1"}


@pytest.fixture(scope="module")
def key():
    vocabulary = load_vocabulary()
    backstory = Records([Record(ADA)], vocabulary.ancestors)
    return Key("abc", 3, Answers(), vocabulary, backstory, {})


@pytest.fixture
def read(tmp_path, key):
    def read(text):
        (tmp_path / "a.ttl").write_text(text, encoding="utf-8")
        return read_outputs(tmp_path / "a.ttl", key)

    return read


TEXT = st.text(st.characters()) | st.sampled_from(["a\r\nb ", "\x00", "<&>", "007", "true"])
IDS = st.sampled_from(["ada", "mail 1", "é/#%41", ".."])
TIMES = st.floats(0, 1e6)
POSITIONS = st.lists(st.integers(0, 99), unique=True).map(tuple)
PROPERTIES = st.fixed_dictionaries(
    {"type": st.sampled_from(["Answer", "SentMail"])},
    optional={
        "body": TEXT,
        "value": TEXT | st.booleans() | st.integers() | st.floats(-1e30, 1e30),
        "to": st.lists(TEXT, unique=True),
        "time": TIMES,
        "about": st.just("ada"),
    },
)
SESSION = st.dictionaries(IDS, st.none() | PROPERTIES).map(
    lambda found: {id: p and Record({"id": id, **p}) for id, p in found.items()}
)
OUTPUTS = st.builds(
    Outputs,
    scenario=st.just("abc"),
    sessions=st.lists(SESSION, min_size=1, max_size=3).flatmap(
        lambda some: st.lists(st.sampled_from(some), max_size=3).map(tuple)
    ),
    deliveries=st.dictionaries(IDS, st.builds(Delivery, TIMES, st.none() | TIMES, POSITIONS)),
    positions=st.dictionaries(IDS, POSITIONS),
    withheld=st.frozensets(IDS),
)


@given(OUTPUTS)
def test_outputs_come_back_the_same(tmp_path_factory, key, outputs):
    path = tmp_path_factory.getbasetemp() / "outputs.owl"
    write_outputs(outputs, key, path)
    assert read_outputs(path, key) == outputs


def test_a_file_written_by_hand_says_only_what_changed(read):
    outputs = read(
        HEAD + 'r:ada :phone "2" ; out:first_session 2 .'
        'r:a1 a :Answer, :Communication ; :task "t" ; :value 42 ; out:first_session 3 .'
        '[] a out:Delivery ; out:stimulus "s" ; out:delivered 60 .'
    )
    ada = Record(ADA | {"phone": "2"})
    answer = Record({"id": "a1", "type": "Answer", "task": "t", "value": 42})
    assert outputs.sessions == ({}, {"ada": ada}, {"ada": ada, "a1": answer})
    assert outputs.deliveries == {"s": Delivery(60)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD.replace("abc", "xyz"), "for scenario 'xyz', not for 'abc'"),
        ("<a:b> <a:c> <a:d> .", 'such as: [] a out:Outputs ; out:scenario "abc"'),
        (HEAD + "r:a a :Anser .", "a: the ontology has no class 'Anser'; did you mean 'Answer'?"),
        (HEAD + "r:a a <urn:Answer> .", "did you mean <https://radar-harness.example/"),
        (HEAD + "r:a a :Answer, :Person .", "one class"),
        (HEAD + 'r:adda :phone "2" .', "needs a class; did you mean 'ada'?"),
        (HEAD + 'r:ada :phon "2" .', "did you mean 'phone'?"),
        (HEAD + 'r:ada :phone "2", "3" .', "one value"),
        (HEAD + "r:ada :about r:bo .", "'bo', which is no record"),
        (HEAD + "r:ada out:first_session 4 .", "not among the file's 3"),
        (HEAD + "r:ada out:first_sesion 2 .", "did you mean 'first_session'?"),
        (HEAD + 'r:ada :phone "2" . [] out:record "ada" .', "described twice"),
        (HEAD + '<urn:ada> :phone "2" .', "must be named"),
        (HEAD + '[] a out:Delivery ; out:stimulus "s" .', "out:delivered is missing"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_mistake_is_refused_and_not_scored_as_undone_work(read, text, message):
    with pytest.raises(InputError) as error:
        read(text)
    assert message in str(error.value)
