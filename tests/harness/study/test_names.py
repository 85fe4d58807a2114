"""Names stay out of exports and sheets, and hiding or erasing them damages nothing else."""

import shutil

import pytest

from harness.data.copies import restore
from harness.data.scrubbing import Scrubber, story_of
from harness.data.verify import faults_in
from harness.results.blinding import scrubbed_texts
from harness.store.archive import files_in
from harness.study.roster import read_roster
from ontology.files.errors import InputError
from ontology.files.tables import read_table
from scenarios.format.folder import FLAGSHIP, load_scenario
from tests.harness.study.running import Running
from tests.harness.study.test_custody import BOSS, holding

NAMES = ["Ada Quill", "Jörg Müller", "王小明", "Stone, Eve", "June Hall", "Seán O'Brien-Wójcik"]


@pytest.fixture(scope="module")
def scrub():
    people = {name: {"name": name} for name in NAMES}
    return Scrubber(people, story_of([load_scenario(FLAGSHIP)])).scrub


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Ada_Quill_notes.txt", "[name]_notes.txt"),
        ("AdaQuill, adaquill99, QUILL, ADA", "[name], [name]99, [name]"),
        ("J&ouml;rg &lt;b&gt;", "[name] &lt;b&gt;"),
        ("J%C3%B6rg%20M%C3%BCller.pdf", "[name].pdf"),
        ("Joerg Mueller or jorg muller", "[name] or [name]"),
        ("我是王小明。叫我小明", "我是[name]。叫我[name]"),
        ("Eve Stone wrote", "[name] wrote"),
        ("ask sean obrien-wojcik or Wójcik", "ask [name] or [name]"),
        ("June Hall", "[name]"),
        (r'"Bye,\nAda Quill\n07700 900123\nq@home.test"', r'"Bye,\n[name]\n[phone]\n[address]"'),
    ],
)
def test_a_name_is_hidden_however_it_is_spelt_and_whoever_typed_it(scrub, typed, shown):
    assert scrub(typed, []) == shown


@pytest.mark.parametrize("owners", [[], NAMES])
@pytest.mark.parametrize(
    "text",
    [
        "Alder Hall is closed",
        "Moved to Tuesday 15 June, in the Hall.",
        "Use elm-sports-hall on June 16th",
        "Canada, adapt, t0ada9c31f07be, 100%25 &amp; more",
    ],
)
def test_the_scenarios_words_and_ids_stay(scrub, text, owners):
    assert scrub(text, owners) == text


def test_a_signature_goes_though_it_is_a_word_of_the_scenario(scrub):
    assert scrub("See you on 15 June.\nThanks, June", ["June Hall"]) == (
        "See you on 15 June.\nThanks, [name]"
    )


@pytest.mark.parametrize(
    "roster",
    [
        "Name,Surname,Email\nAda,Quill,a@example.org",
        "Name,Surname,Email\nAda Quill,Quill,a@example.org",
        "Your name,Your e-mail address\nAda Quill,a@example.org",
        "What is your full name?,Email (university),Course name\nAda Quill,a@example.org,Logic",
        "RecipientLastName,RecipientFirstName,RecipientEmail\nQuill,Ada,a@example.org",
    ],
)
def test_a_name_is_read_under_the_headers_that_people_use(roster):
    (person,) = read_roster("roster.csv", roster.encode())
    assert person.details() == {"name": "Ada Quill", "email": "a@example.org"}


@pytest.mark.parametrize("header", ["Family name (as on your ID)", "Last name / surname"])
def test_a_surname_under_a_longer_header_is_hidden_too(header):
    (person,) = read_roster("roster.csv", f"Name,{header}\nAda,Quill".encode())
    assert Scrubber({"S001": person.details()}, frozenset()).scrub("Ms Quill", []) == "Ms [name]"


def test_a_column_that_may_be_the_name_is_not_passed_over():
    with pytest.raises(InputError, match="is 'Name on your badge' the person's name"):
        read_roster("roster.csv", b"Name on your badge,Email\nAda Quill,a@example.org")
    (person,) = read_roster("roster.csv", b"Name,Preferred name\nAda Quill,Addie")
    assert person.other_names == "Addie"


@pytest.fixture(params=["sqlite", "postgresql"])
def lab(request, tmp_path):
    """Three subjects, of whom the second has sent a briefing that names the first."""
    settings = {}
    if request.param == "postgresql":
        settings["database"] = request.getfixturevalue("postgres").new_database()
    people = [{"name": name} for name in ("June Okonkwo", "Bram Oakhollow", "Ines Varga")]
    with Running(tmp_path / "study", **settings) as lab:
        his = lab.do("enroll", people=people, condition="A")[1]["token"]
        lab.do("start_session")
        lab.skip_to(1700)
        (asked,) = (m for m in lab.act(his, "list_mail")["items"] if "Briefing" in m["subject"])
        body = "The drives are down, says June Okonkwo. (S002)"
        lab.act(his, "send_mail", to=BOSS, in_reply_to=asked["id"], subject="News", body=body)
        lab.do("end_session")
        yield lab


def notes(lab):
    return [line["note"] for line in lab.do("get_study_log") if line["kind"] == "incident"]


def test_a_withdrawal_takes_only_the_name_from_notes_about_others(lab, tmp_path):
    lab.do("record_incident", subject="S001", text="She had a migraine.")
    lab.do("record_incident", subject="S003", text="Power cut on 14 June")
    lab.do("record_incident", subject="S003", text="Took June's seat, beside Bram Oakhollow.")
    copy = lab.folder / lab.do("archive")["folders"]["archive"]
    lab.do("export", out=str(tmp_path / "export"), identified=True)
    lab.do("withdraw", subject="S001")
    assert notes(lab)[2] == "Took [name]'s seat, beside Bram Oakhollow."
    lab.do("withdraw", subject="S002")
    kept = ["Power cut on 14 June", "Took [name]'s seat, beside [name]."]
    restore(copy, tmp_path / "back")
    with Running(tmp_path / "back") as back:
        assert notes(lab) == notes(back) == [None, *kept]
    shutil.rmtree(tmp_path / "back")
    exported = read_table(tmp_path / "export/study_log.csv").column("note")
    assert list(filter(None, exported)) == kept
    assert holding(tmp_path, [b"migraine", b"Okonkwo", b"Oakhollow", b"June's"]) == set()
    assert faults_in(lab.folder) == faults_in(copy) == []
    lab.do("withdraw", subject="S003")
    assert holding(tmp_path, [b"Power cut", b"s seat, beside"]) == set()


def test_no_name_or_pseudonym_reaches_a_rater_or_an_export_after_a_withdrawal(lab, tmp_path):
    (text,) = lab.do("texts_to_rate")
    assert text["body"] == "The drives are down, says [name]. ([name])"
    mark = {"text": text["id"], "criterion": 1, "rater": "Perpetua Lindqvist", "value": 1}
    lab.do("rate", marks=[mark])
    lab.do("remove_marks", rater=mark["rater"])
    lab.do("record_incident", text="Perpetua came late.")
    assert "where S002 typed it" in str(lab.do("withdraw", subject="S001")["out_of_reach"])
    assert [body for _, body in scrubbed_texts(lab.study)] == [text["body"]]
    lab.do("export", out=str(tmp_path / "export"))
    assert holding(tmp_path / "export", [b"Okonkwo", b"says June", b"Perpetua"]) == set()
    assert holding(lab.folder, [b"Okonkwo"]) <= {"study.sqlite", "study.sqlite-wal"}


def test_a_withdrawn_name_stays_hidden_in_an_action_that_was_refused(tmp_path):
    with Running(tmp_path / "study") as lab:
        his = lab.do("enroll", people=[{"name": "Ada Quill"}, {"name": "Bo Reed"}])[1]["token"]
        lab.do("start_session")
        with pytest.raises(InputError):
            lab.act(his, "send_mail", to=BOSS, in_reply_to="none", subject="Hi", body="Ada Quill")
        lab.do("end_session")
        lab.do("withdraw", subject="S001")
        lab.do("export", out=str(tmp_path / "export"))
    assert "events.csv" in holding(tmp_path / "export", [b"[name]"])
    assert holding(tmp_path / "export", [b"Quill"]) == set()


def test_a_failed_export_leaves_the_last_one_whole(lab, tmp_path, monkeypatch):
    out = tmp_path / "export"
    lab.do("export", out=str(out), identified=True)
    before = {path: path.read_bytes() for path in files_in(out)}

    def full(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("harness.data.export.dictionary", full)
    with pytest.raises(InputError, match="No space"):
        lab.do("export", out=str(out))
    assert {path: path.read_bytes() for path in files_in(out)} == before


def test_a_withdrawal_deletes_reports_but_not_the_users_files_beside_them(radar, tmp_path):
    folder, paper = tmp_path / "study", tmp_path / "paper"
    with Running(folder, rater="automatic", assignment="individual") as lab:
        lab.do("enroll", count=4)
        lab.sit()
    (paper / "figures").mkdir(parents=True)
    (paper / "figures/mine.svg").write_text("<svg/>")
    for out in (paper, folder / "report"):
        radar("report", folder, "--out", out)
    radar("archive", folder)
    radar("export", folder, "--out", tmp_path / "data")
    radar("report", tmp_path / "data/scores.csv", "--out", tmp_path / "data/report")
    assert len(list(tmp_path.rglob("analysis.R"))) == 5
    radar("withdraw", folder, "S001", "--yes")
    assert files_in(paper) == [paper / "figures/mine.svg"]
    assert not [path for path in files_in(tmp_path) if "report" in path.parts]


def test_a_qualtrics_export_enrols_only_its_people():
    export = (
        "StartDate,RecipientEmail,Q1,Q2\nStart Date,Recipient Email,Your name,Your email\n"
        + ",".join(['"{""ImportId"":""x""}"'] * 4)
        + "\n2027-01-04,,Ada Quill,a@example.org\n"
    )
    (person,) = read_roster("roster.csv", export.encode())
    assert person.details() == {"name": "Ada Quill", "email": "a@example.org"}
    with pytest.raises(InputError, match="line 3, column name: 'Total' looks like a summary"):
        read_roster("roster.csv", b"name,fee\nAda,5\nTotal,5")


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252", "utf-8-sig"])
def test_a_roster_loses_the_withdrawn_row_and_keeps_its_encoding(tmp_path, encoding):
    with Running(tmp_path / "study") as lab:
        lab.do("enroll", people=[{"name": "Zoë Quill"}])
        roster = lab.folder / "roster.csv"
        roster.write_bytes("Name;Surname\r\nZoë;Quill\r\nJosé;Reed\r\n".encode(encoding))
        lab.do("withdraw", subject="S001")
    assert roster.read_bytes() == "Name;Surname\r\nJosé;Reed\r\n".encode(encoding)


def test_ids_and_phone_numbers_lose_the_point_that_pandas_gives_them():
    ada, _ = read_roster("r.csv", b"name,id,phone\nAda,1007.0,5550101.0\nBo,,\n")
    assert (ada.outside_id, ada.phone) == ("1007", "5550101")
    assert [each.outside_id for each in read_roster("r.csv", b"id\n1.0\n1.1\n")] == ["1.0", "1.1"]
