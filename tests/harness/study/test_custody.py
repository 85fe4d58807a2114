import csv
import json
import re
import shutil
import sqlite3
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random

import openpyxl
import pytest

from harness.data.copies import restore
from harness.data.export import export
from harness.data.scrubbing import Scrubber, story_of
from harness.data.verify import faults_in
from harness.results.scores import score_study
from harness.store.archive import files_in, seal
from harness.store.erasing import erase
from harness.store.tables import metadata
from harness.study.folder import Study
from ontology.files.errors import InputError
from ontology.files.tables import read_table, write_table
from scenarios.format.folder import load_scenario
from scoring.owl_outputs import read_outputs
from scoring.ratings.raters import AutomaticRatings
from scoring.ratings.sheet import COLUMNS, sheet_rows, write_sheet
from scoring.tree.score import score
from tests.harness.study.running import Running
from tests.served import Served, eventually

PEOPLE = [
    {"name": "Zofia Quillfeather", "email": "zq@example.net", "phone": "+1 412 555 0199"},
    {"name": "Bram Oakhollow", "email": "bo@example.net"},
]
BOSS = ["whitlock@harrow-vale.example"]
HERS = (b"marmalade", b"Quillfeather", b"Zofia", b"zq@example.net", b"555 0199", b"migraine")


def work(lab):
    """Leaves the second session running."""
    hers, his = (card["token"] for card in lab.do("enroll", people=PEOPLE, condition="A"))
    lab.do("start_session")
    lab.skip_to(1700)
    (request,) = (m for m in lab.act(hers, "list_mail")["items"] if "Briefing" in m["subject"])
    reply = {"to": BOSS, "in_reply_to": request["id"]}
    lab.act(hers, "send_mail", **reply, subject="Draft", body="A first marmalade draft for you.")
    write_sheet(lab.folder / "early.csv", score_study(lab.study).texts().values())
    for number in range(30):
        # Turn about, so that the database's pages split and mix their rows.
        for token, word in ((hers, "marmalade"), (his, "porridge")):
            body = f"The drives are down. {word} " * (1 + number * 9)
            lab.act(token, "send_mail", f"k{number}", **reply, subject="=1+1", body=body)
    signed = (
        "The drives are down. " * 9
        + "More marmalade.\nZofia Quillfeather, zq@example.net, 412-555-0199"
    )
    lab.act(hers, "send_mail", **reply, subject="Report", body=signed)
    lab.do("record_incident", subject="S001", text="She had a migraine.")
    lab.do("record_incident", text="Zofia left the room.")
    lab.do("record_incident", subject="S002", text="=1+1")
    lab.do("end_session")
    lab.do("start_session")
    lab.act(his, "send_mail", to=BOSS, subject="Last", body="The end of porridge, S001.")


def holding(root, words):
    def content(path):
        if path.suffix != ".xlsx":
            return path.read_bytes()
        with zipfile.ZipFile(path) as book:
            return b"".join(map(book.read, book.namelist()))

    return {
        p.relative_to(root).as_posix()
        for p in files_in(root)
        if any(w in content(p) for w in words)
    }


def scores(folder):
    with closing(Study(folder)) as study:
        return score_study(study).rows


@pytest.fixture(scope="module")
def worked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("worked") / "study"
    with Running(folder, rater="automatic") as lab:
        work(lab)
    return folder


@pytest.fixture
def folder(worked, tmp_path):
    return shutil.copytree(worked, tmp_path / "study")


def archived(folder):
    with Running(folder) as lab:
        return [folder / path for path in lab.do("archive")["folders"].values()]


def test_both_copies_and_a_restored_study_give_the_same_scores(folder, tmp_path):
    expected = scores(folder)
    assert expected[0]["score"] > 0
    copies = archived(folder)
    restore(copies[0], tmp_path / "back")
    for each in (*copies, tmp_path / "back"):
        assert (scores(each), faults_in(each)) == (expected, [])
    assert not any(path.stat().st_mode & 0o222 for path in copies[1].rglob("*"))
    with Running(tmp_path / "back") as lab:
        assert lab.do("end_session")[0]["session"] == 2


def test_a_second_copy_that_is_written_wrongly_leaves_neither(folder, tmp_path, monkeypatch):
    def badly(copy, label):
        if label["use"] == "analysis":
            database = copy / "study.sqlite"
            database.write_bytes(database.read_bytes().replace(b"porridge", b"porridgy"))
        seal(copy, label)

    monkeypatch.setattr("harness.data.copies.seal", badly)
    with pytest.raises(InputError, match=r"analysis-.*does not verify"):
        archived(folder)
    assert not list(tmp_path.glob("*-archives/*"))


def test_one_changed_byte_in_any_file_of_a_copy_fails(folder, tmp_path):
    copy = archived(folder)[0]
    for path in files_in(copy):
        path.chmod(0o600)
        whole = path.read_bytes()
        middle = len(whole) // 2
        path.write_bytes(whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :])
        assert faults_in(copy), path
        with pytest.raises(InputError):
            restore(copy, tmp_path / "back")
        path.write_bytes(whole)
    assert faults_in(copy) == []


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET body = replace(body, 'Last', 'Lost')",
        "UPDATE events SET reply = replace(reply, 'm', 'n')",
        "UPDATE snapshots SET state = replace(state, 'porridge', 'porridgy')",
        "UPDATE notes SET body = replace(body, 'migraine', 'migrainy')",
        "DELETE FROM notes WHERE body LIKE '%Bram%'",
        "DELETE FROM events WHERE log = 'S001'",
        *(
            f"DELETE FROM events WHERE log = '{log}' AND position = "
            f"(SELECT max(position) FROM events WHERE log = '{log}')"
            for log in ("S002", "study")
        ),
    ],
)
def test_a_changed_or_shortened_log_fails(folder, damage):
    with closing(sqlite3.connect(folder / "study.sqlite")) as database, database:
        assert database.execute(damage).rowcount
    assert faults_in(folder)


@pytest.mark.parametrize("after", [0, 2])
def test_a_last_session_that_is_cut_along_with_its_manifest_fails(tmp_path, monkeypatch, after):
    with Running(tmp_path / "study") as lab:
        lab.do("enroll", count=1)
        lab.sit()
        if after:
            later = time.time() + 3600
            monkeypatch.setattr("time.time", lambda: later)
            lab.do("record_incident", text="None today.")
    with closing(sqlite3.connect(lab.folder / "study.sqlite")) as database, database:
        database.execute("DELETE FROM events WHERE log = 'S001' AND position >= ?", [after])
        for table in ("snapshots", "manifest"):
            database.execute(f"DELETE FROM {table} WHERE log = 'S001'")
    assert "but had reached 2" in faults_in(lab.folder)[0]
    (lab.folder / "heads.log").unlink()
    assert faults_in(lab.folder) == ["log S001: it holds 0 of 1 ended sessions"]


def test_a_snapshot_that_spells_out_a_default_still_verifies(folder):
    spelt = """UPDATE snapshots SET state = json_insert(state, '$.messages[0].folder', 'inbox')"""
    with closing(sqlite3.connect(folder / "study.sqlite")) as database, database:
        database.execute(spelt)
    assert faults_in(folder) == []


def test_a_withdrawn_subjects_words_are_in_no_file(folder, tmp_path):
    with Running(folder) as lab:
        before = score_study(lab.study)
        before.write(folder / "scores.csv")
        write_sheet(folder / "sheet.csv", before.texts().values())
        book = openpyxl.Workbook()
        for row in [COLUMNS, *sheet_rows(before.texts().values())]:
            book.active.append(row)
        book.save(folder / "sheet.xlsx")
        for name, text in {
            "assistants/S001/memory.json": "marmalade",
            "assistants/S002/memory.json": "porridge",
            "reports/audit.html": "<h1>S001</h1> marmalade",
            "roster.csv": "name;email\nZofia Quillfeather;zq@example.net\nBram Oakhollow;\n",
        }.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        copies = [folder / path for path in lab.do("archive")["folders"].values()]
        lab.do("export", out=str(tmp_path / "export"), identified=True)
        hers, his = holding(tmp_path, HERS), holding(tmp_path, [b"porridge"])
        assert {"study/early.csv", "study/sheet.xlsx", "export/outputs/S001.owl"} <= hers
        assert lab.do("withdraw", subject="S001")["out_of_reach"] == []
        # While the service still has the database open.
        assert holding(tmp_path, HERS) == set()
        assert holding(tmp_path, [b"porridge"]) == his - {"study/study.sqlite-wal"}
        lab.do("end_session")
    for each in (folder, *copies):
        assert faults_in(each) == []
        gone, stays = scores(each)
        assert (gone["status"], stays["score"]) == ("dropout", before.rows[1]["score"])
    assert read_table(folder / "scores.csv").column("subject") == ["S002"]
    assert (folder / "roster.csv").read_text() == "name;email\nBram Oakhollow;\n"
    assert "The end of porridge, S001." in (tmp_path / "export/events.csv").read_text()


def test_an_erasure_outwaits_the_servers_own_checkpoints(folder):
    done = threading.Event()

    def checkpoints():
        with closing(sqlite3.connect(folder / "study.sqlite")) as database:
            while not done.is_set():
                database.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    with closing(Study(folder)) as study, ThreadPoolExecutor() as pool:
        pool.submit(checkpoints)
        try:
            for _ in range(10):
                erase(study.logs, ["S001"], [])
        finally:
            done.set()
        assert "S001" not in study.logs.names()


def test_restore_honours_a_tombstone_for_a_copy_that_was_out_of_reach(folder, tmp_path):
    copy = archived(folder)[0]
    copy.chmod(0o700)
    away = copy.rename(tmp_path / "on-a-shelf")
    with Running(folder) as lab:
        (folder / "notes.docx").write_text("Zofia Quillfeather")
        missed = lab.do("withdraw", subject="S001")["out_of_reach"]
    assert [line.split(": ")[0] for line in missed] == [str(copy), str(folder / "notes.docx")]
    shutil.rmtree(folder)
    assert restore(away, folder) == ["S001"]
    assert (holding(folder, HERS), faults_in(folder)) == (set(), [])
    away.rename(copy)
    with Running(folder) as lab:
        lab.do("withdraw", subject="S001")
    assert (holding(tmp_path, HERS), faults_in(copy)) == (set(), [])


def test_a_study_on_postgresql_is_archived_restored_and_erased(postgres, tmp_path):
    folder, url = tmp_path / "study", postgres.new_database()
    with Running(folder, rater="automatic", database=url) as lab:
        work(lab)
        restore(folder / lab.do("archive")["folders"]["archive"], tmp_path / "back")
        assert scores(tmp_path / "back") == scores(folder)
        assert holding(tmp_path, [url.encode()]) == {"study/study.yaml"}
        shutil.rmtree(tmp_path / "back")
        (missed,) = lab.do("withdraw", subject="S001")["out_of_reach"]
        assert "write-ahead log" in missed
        kept = str([lab.study.logs.query(table.select()) for table in metadata.sorted_tables])
    assert "porridge" in kept
    assert not any(word.decode() in kept for word in HERS)
    assert (holding(tmp_path, HERS), faults_in(folder)) == (set(), [])


def test_a_tombstone_does_not_erase_another_studys_subject(folder, tmp_path):
    with Running(tmp_path / "other") as lab:
        lab.do("enroll", count=1)
        lab.do("withdraw", subject="S001")
    assert restore(archived(folder)[0], tmp_path / "back", [tmp_path / "other"]) == []


def test_an_export_is_pseudonymous_explained_and_scores_the_same(folder, tmp_path):
    out = tmp_path / "export"
    with Running(folder) as lab:
        lab.do("export", out=str(out))
        scenario, logged = lab.study.scenario, len(list(lab.study.logs.events("S001")))
    # The phone's last digits in both its spellings: bare, they can be a time's decimals.
    hers = [b"Zofia", b"Quillfeather", b"zq@", b"-0199", b" 0199", b"Oakhollow"]
    assert holding(out, hers) == set()
    events = [json.loads(line) for line in (out / "events.jsonl").read_bytes().splitlines()]
    assert sum(event["subject"] == "S001" for event in events) == logged
    assert "[name], [address], [phone]" in str(events)
    assert len(read_table(out / "events.csv")) == len(events)
    explained = {(row["file"], row["column"]) for row in read_table(out / "dictionary.csv")}
    for path in out.glob("*.csv"):
        with path.open(encoding="utf-8", newline="") as file:
            header, *rows = csv.reader(file)
        assert not any(cell.startswith("=") for row in rows for cell in row)
        if path.stem not in ("dictionary", "training"):
            assert {(path.name, column) for column in header} <= explained
    assert "=1+1" in read_table(out / "study_log.csv").column("note")
    outputs = read_outputs(out / "outputs/S002.owl", scenario.key)
    again = score(scenario.contents.tree, scenario.key, outputs, AutomaticRatings())
    assert again.value == pytest.approx(list(read_table(out / "scores.csv"))[1].number("score"))


def test_an_export_that_is_shared_out_among_processes_is_the_same(folder, tmp_path, monkeypatch):
    def exported(name):
        with closing(Study(folder)) as study:
            export(study, out := tmp_path / name)
        return {path.relative_to(out): path.read_bytes() for path in files_in(out)}

    here = exported("here")
    monkeypatch.setattr("harness.runtime.worker.LEAST_SHARE", 1)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    # It would fail if this process did the work.
    monkeypatch.setattr("harness.data.export.write_outputs", None)
    assert exported("apart") == here


def test_scrubbing_leaves_the_work_itself():
    people = {"S1": {"name": "Zoë Will", "phone": "5550123"}, "S2": {"name": "Al Ng"}}
    scrub = Scrubber(people, story_of([load_scenario("help-desk")])).scrub
    assert scrub("zoe, (020) 7946 0958, 555-0123, AL NG, me@home.example", ["S1"]) == (
        "[name], [phone], [phone], [name], [address]"
    )
    work = f"I will pay {BOSS[0]} 1200.50 on 2027-06-14 09:00, 2027-06-14T09:00/2027-06-14T10:00"
    assert scrub(work, ["S2"]) == work


def test_the_commands_work_through_a_running_server(radar, tmp_path):
    folder, roster = tmp_path / "study", tmp_path / "roster.csv"
    roster.write_text("Name,Email\nZofia Quillfeather,zq@example.net\n=1+1,x@example.net\n")
    radar("init", folder, "--scenario", "help-desk", "--no-training")
    with Served(folder) as served:
        enroll = ("enroll", folder, "--roster", roster, "--condition", "TC3", "--json")
        hers, other = json.loads(radar(*enroll, "--out", tmp_path / "links.csv").stdout)
        assert ",'=1+1," in (tmp_path / "links.csv").read_text()
        served.staff("start_session", at=f"{datetime.now(UTC) + timedelta(seconds=2)}")
        with served.client(hers["token"]) as her, served.client(other["token"]) as him:
            eventually(lambda: her.get("/status").json()["phase"] == "running")
            mail = {"to": BOSS, "subject": "Hello", "body": "marmalade"}
            assert her.post("/mail", json=mail).is_success
            radar("archive", folder, "--out", tmp_path / "copies")
            radar("withdraw", folder, "S001", "--yes")
            assert (her.post("/mail", json=mail).status_code, him.get("/mail").status_code) == (
                401,
                200,
            )
        assert holding(tmp_path, HERS) == {"roster.csv", "links.csv"}
        radar("verify", folder)


def test_the_consoles_check_finds_a_damaged_copy(folder):
    copy = archived(folder)[1]
    with Running(folder) as lab:
        assert lab.do("verify_logs") == []
        (copy / "study.yaml").chmod(0o600)
        (copy / "study.yaml").write_text("")
        changed = "study.yaml has been changed, added or removed"
        assert lab.do("verify_logs") == [f"the copy in {copy}: {changed}"]


def test_evidence_names_the_mail_in_words(folder):
    with Running(folder) as lab:
        lines = "\n".join(lab.do("get_audit", subject="S001")["log"].values())
    assert f"the subject sent “Report” to {BOSS[0]}: The drives are down." in lines
    assert re.search(r"the mail “Briefing.*” from .*whitlock.* arrived", lines)
    assert "{" not in lines


@pytest.mark.parametrize("name", ["mine.csv", "out/scores", "scores.json", "scores.xlsx"])
def test_a_withdrawal_reaches_a_score_table_under_any_name(folder, name):
    (path := folder / name).parent.mkdir(exist_ok=True)
    with Running(folder) as lab:
        score_study(lab.study).write(path)
        assert lab.do("withdraw", subject="S001")["out_of_reach"] == []
    assert [line[:5] for line in path.read_text().splitlines()] == ["subje", "S002,"]


def test_a_line_inside_anothers_cell_is_not_taken_for_a_row_of_theirs(folder):
    draw, path = Random(1), folder / "proposals.csv"
    pieces = ["\n", "\r\n", '"', ",", "S001,", "\nS001,A,", "words"]
    rows = [
        [draw.choice(["S001", "S002", "S0011"]), "A", "x" + "".join(draw.choices(pieces, k=5))]
        for _ in range(300)
    ]
    write_table(path, ["subject", "condition", "text"], rows)
    with Running(folder) as lab:
        lab.do("withdraw", subject="S001")
    with path.open(newline="") as file:
        assert list(csv.reader(file))[1:] == [row for row in rows if row[0] != "S001"]
