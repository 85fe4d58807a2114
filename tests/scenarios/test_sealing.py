import hashlib
import io
import zipfile

import pytest

from ontology.files.errors import InputError
from scenarios.format import sealing
from scenarios.format.folder import load_scenario

PASSPHRASE = "caf\u00e9 horse battery"


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("sealed") / "desk.sealed"
    assert sealing.pack("help-desk", path, PASSPHRASE).hash == digest(path)
    return path


def digest(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def test_a_scenario_comes_back_the_same_and_shows_nothing_before(file, tmp_path):
    assert b"stimuli" not in file.read_bytes()
    opened = sealing.unpack(file, tmp_path, "cafe\u0301 horse battery", digest(file).upper())
    assert opened.scenario_hash == load_scenario(tmp_path).hash == load_scenario("help-desk").hash


def test_a_wrong_passphrase_hash_or_file_opens_nothing(file, tmp_path):
    data, changed, out = file.read_bytes(), tmp_path / "changed", tmp_path / "out"
    changed.write_bytes(data[:99] + bytes([data[99] ^ 1]) + data[100:])
    for arguments, cause in [
        ((file, out, "wrong"), "passphrase is wrong"),
        ((changed, out, PASSPHRASE), "has been changed"),
        ((changed, out, PASSPHRASE, digest(file)), "not the one that was published"),
    ]:
        with pytest.raises(InputError, match=cause):
            sealing.unpack(*arguments)
    assert not out.exists()


def test_packing_refuses_a_short_passphrase_and_an_existing_file(file, tmp_path):
    with pytest.raises(InputError, match="12 characters"):
        sealing.pack("help-desk", tmp_path / "x", "short")
    with pytest.raises(InputError, match="exists already"):
        sealing.pack("help-desk", file, PASSPHRASE)


@pytest.mark.parametrize(
    ("name", "size", "cause"), [("../escape", 1, "safely"), ("big", 2_000_000, "at most")]
)
def test_unpacking_keeps_within_its_folder_and_limits(tmp_path, monkeypatch, name, size, cause):
    monkeypatch.setattr(sealing, "MAX_BYTES", 1_000_000)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("scenario.yaml", "")
        zipped.writestr(name, bytes(size))
    (tmp_path / "x").write_bytes(sealing.seal(archive.getvalue(), PASSPHRASE))
    with pytest.raises(InputError, match=cause):
        sealing.unpack(tmp_path / "x", tmp_path / "out", PASSPHRASE)
    assert [path.name for path in tmp_path.iterdir()] == ["x"]
