"""The limits on files."""

import io
import shutil
import zipfile

import pytest

from harness.store import archive as copies
from harness.study.roster import read_roster
from ontology.files.yaml import read_yaml
from ontology.owl.rdf_files import read_graph
from scenarios.conference.programmes.files import read_programme
from scenarios.format import sealing
from scenarios.format.folder import find_scenario, load_scenario
from scenarios.format.mail_files import read_mail_file
from tests import tiny
from tests.limits.caps import MORE_MEMORY, capped, refused


def aliases():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 10)}]" for n in range(1, 12)]
    return "\n".join(["l0: &l0 x", *levels])


def entities():
    levels = [f'<!ENTITY l{n} "{f"&l{n - 1};" * 10}">' for n in range(1, 12)]
    return f'<!DOCTYPE a [<!ENTITY l0 "x">{"".join(levels)}]><a>&l11;</a>'


def talks(count, room):
    rows = (f"T{n},{room(n)},2027-06-14 09:00,30\n" for n in range(count))
    return "title,room,start,minutes\n" + "".join(rows)


def parts(depth):
    return "".join(
        f"Content-Type: multipart/mixed; boundary={n}x\n\n--{n}x\n" for n in range(depth)
    )


FILES = {
    "programme.csv": (read_programme, 100_000_001, "100 MB"),
    "entries.csv": (read_programme, lambda: talks(50_001, str), "50,000"),
    "clashes.csv": (lambda p: read_programme(p).room_clashes, lambda: talks(9000, bool), "1,000,"),
    "large.mbox": (read_mail_file, 500_000_001, "500 MB"),
    "deep.eml": (read_mail_file, lambda: "From: a@x.example\n" + parts(5000), "50 deep"),
    "header.eml": (read_mail_file, lambda: f"From: a@x.example\nTo: {'a' * 64_001}\n\n", "64,000"),
    "headers.eml": (
        read_mail_file,
        lambda: "".join(f"To: {n}{'a' * 60_000}\n" for n in range(4)),
        "200,000",
    ),
    "parts.eml": (read_mail_file, lambda: parts(1) + "\n--0x\n\n" * 1000, "1,000 parts"),
    "large.yaml": (read_yaml, 50_000_001, "50 MB"),
    "deep.yaml": (read_yaml, lambda: "[" * 10**6, "nesting"),
    "levels.yaml": (read_yaml, lambda: "[" * 65 + "]" * 65, "64"),
    "aliases.yaml": (read_yaml, aliases, "1,000,000"),
    "large.owl": (read_graph, 100_000_001, "100 MB"),
    "deep.owl": (read_graph, lambda: '<?xml version="1.0"?>' + "<a>" * 10**6, "200 deep"),
    "entities.owl": (read_graph, entities, "1000 characters"),
    "growth.owl": (
        read_graph,
        lambda: f'<!DOCTYPE a [<!ENTITY e "{"x" * 999}">]><a>{"&e;" * 10**6}</a>',
        "10 times|amplification",
    ),
    "roster.csv": (read_roster, lambda: "name\n" + "Ann\n" * 100_001, "100,000"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file(tmp_path, name):
    (read, content, naming), path = FILES[name], tmp_path / name
    with path.open("wb") as file:
        file.truncate(content) if isinstance(content, int) else file.write(content().encode())
    with refused(naming):
        read(path)


def test_an_attachment(tmp_path):
    attaching = {"id": "big", "mail": tiny.mail("Big") | {"attach": ["big.bin"]}}
    folder = tiny.written(tmp_path / "s", stimuli=[attaching])
    with (folder / "big.bin").open("wb") as file:
        file.truncate(25_000_001)
    with refused("25 MB"):
        load_scenario(folder)


@pytest.mark.parametrize(("files", "megabytes"), [(20_001, 0), (1, 1001)])
def test_a_sealed_scenario(tmp_path, files, megabytes):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for number in range(files):
            zipped.writestr(str(number), "")
        zipped.infolist()[0].file_size = megabytes * 10**6
    (tmp_path / "x").write_bytes(sealing.seal(archive.getvalue(), "secret"))
    with refused("20,000 files and 1,000 MB"):
        sealing.unpack(tmp_path / "x", tmp_path / "out", "secret")


def test_a_sealed_scenario_at_the_limit_unpacks(tmp_path):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("scenario.yaml", b"")
        for number in range(19_999):
            zipped.writestr(str(number), b"")
    (tmp_path / "x").write_bytes(sealing.seal(archive.getvalue(), "secret"))
    with capped():
        sealing.unpack(tmp_path / "x", tmp_path / "out", "secret")
    assert len(list((tmp_path / "out").iterdir())) == 20_000


def test_a_sealed_file_that_understates_its_size(tmp_path):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("scenario.yaml", bytes(10**7))
        zipped.infolist()[0].file_size = 1
    (tmp_path / "x").write_bytes(sealing.seal(archive.getvalue(), "secret"))
    with refused("damaged"):
        sealing.unpack(tmp_path / "x", tmp_path / "out", "secret")
    assert not (tmp_path / "out").exists()


def test_a_workbook(tmp_path):
    with zipfile.ZipFile(tmp_path / "roster.xlsx", "w") as zipped:
        zipped.writestr("sheet", "")
        zipped.infolist()[0].file_size = 2**30 + 1
    with refused("1 GB unpacked"):
        read_roster(tmp_path / "roster.xlsx")


def test_an_archive_larger_than_memory_is_checked(tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(MORE_MEMORY + 2**27)
    (tmp_path / copies.SUMS).touch()
    with capped():
        assert copies.changed_files(tmp_path) == ["large has been changed, added or removed"]


@pytest.mark.parametrize("label", ["[" * 10**6, "1"], ids=["deep", "number"])
def test_an_archive_s_label(tmp_path, label):
    (tmp_path / copies.LABEL).write_text(label, encoding="utf-8")
    with refused("not a copy"):
        copies.read_label(tmp_path)


def test_html_that_never_closes_its_tags(tmp_path):
    (tmp_path / "a.eml").write_bytes(b"Content-Type: text/html\n\nR&D" + b"<a " * 300_000)
    with capped():
        assert read_mail_file(tmp_path / "a.eml")[0].text == "R&D\n"


def test_a_scenarios_huge_mbox_is_refused_before_it_is_read(tmp_path):
    folder = shutil.copytree(find_scenario("help-desk"), tmp_path / "desk")
    with (folder / "list.mbox").open("wb") as file:
        file.truncate(5 * 10**9)
    with refused("500 MB"):
        load_scenario(folder)
