"""Sealing a scenario until its test: a zip of its files under AES-256-GCM, keyed by scrypt."""

import hashlib
import io
import os
import re
import tempfile
import unicodedata
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from ontology.files.errors import InputError
from scenarios.format.folder import files_of, folder_hash, load_scenario, require_empty

MAGIC = b"radar sealed scenario 1\n"
SALT, NONCE = 16, 12
MAX_BYTES = 1_000_000_000
MAX_FILES = 20_000
SHORTEST_PASSPHRASE = 12
# What Windows cannot name, a hidden file, and any way out of the folder.
_BAD_NAME = re.compile(r'[\\:*?"<>|\x00-\x1f]|(^|/)(\.|/|$)')


@dataclass(frozen=True)
class Sealed:
    """`hash` is the sealed file's SHA-256, to publish. Studies record `scenario_hash`."""

    hash: str
    scenario_hash: str


def pack(name: str | Path, out: Path, passphrase: str) -> Sealed:
    if len(passphrase) < SHORTEST_PASSPHRASE:
        raise InputError(f"use a passphrase of {SHORTEST_PASSPHRASE} characters or more")
    scenario = load_scenario(name)
    folder = scenario.folder or Path(name)
    if out.exists():
        raise InputError("this exists already, and its hash may have been published", out)
    if out.resolve().is_relative_to(folder.resolve()):
        raise InputError("put the sealed file outside the scenario's folder", out)
    files, archive = files_of(folder), io.BytesIO()
    _require_safe({name: path.stat().st_size for name, path in files.items()}, folder)
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, path in files.items():
            zipped.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    sealed = seal(archive.getvalue(), passphrase)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(sealed)
    return Sealed(hashlib.sha256(sealed).hexdigest(), scenario.hash)


def seal(data: bytes, passphrase: str) -> bytes:
    salt, nonce = os.urandom(SALT), os.urandom(NONCE)
    return MAGIC + salt + nonce + _cipher(passphrase, salt).encrypt(nonce, data, MAGIC)


def unpack(file: Path, out: Path, passphrase: str, published: str | None = None) -> Sealed:
    """Nothing is written unless all of it is sound."""
    require_empty(out)
    if file.stat().st_size > MAX_BYTES * 1.1:
        raise InputError(f"a sealed scenario holds at most {MAX_BYTES // 10**6:,} MB", file)
    sealed = file.read_bytes()
    hash = hashlib.sha256(sealed).hexdigest()
    if published is not None and published.strip().lower() != hash:
        raise InputError(f"its hash is {hash}, not the one that was published", file)
    archive = _unseal(sealed, passphrase, file)
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        draft = Path(scratch, "scenario")
        try:
            with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
                # No member yields more than the size that it declares.
                _require_safe({one.filename: one.file_size for one in zipped.infolist()}, file)
                for name in dict.fromkeys(zipped.namelist()):
                    zipped.extract(name, draft)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
            raise InputError(f"what is sealed here is damaged: {error}", file) from None
        if not (draft / "scenario.yaml").is_file():
            raise InputError("what is sealed here has no scenario.yaml", file)
        out.mkdir(exist_ok=True)
        for entry in draft.iterdir():
            entry.rename(out / entry.name)
    return Sealed(hash, folder_hash(out))


def _unseal(sealed: bytes, passphrase: str, file: Path) -> bytes:
    body = sealed.removeprefix(MAGIC)
    if not sealed.startswith(MAGIC) or len(body) < SALT + NONCE:
        raise InputError("this is not a sealed scenario", file)
    salt, nonce, data = body[:SALT], body[SALT : SALT + NONCE], body[SALT + NONCE :]
    try:
        return _cipher(passphrase, salt).decrypt(nonce, data, MAGIC)
    except InvalidTag:
        raise InputError("the passphrase is wrong, or the file has been changed", file) from None


def _cipher(passphrase: str, salt: bytes) -> AESGCM:
    # Keyboards differ in how they compose an accent.
    secret = unicodedata.normalize("NFC", passphrase).encode("utf-8", "surrogateescape")
    return AESGCM(Scrypt(salt, length=32, n=2**17, r=8, p=1).derive(secret))


def _require_safe(sizes: dict[str, int], file: Path) -> None:
    if len(sizes) > MAX_FILES or sum(sizes.values()) > MAX_BYTES:
        limits = f"{MAX_FILES:,} files and {MAX_BYTES // 10**6:,} MB"
        raise InputError(f"a sealed scenario holds at most {limits}", file)
    for name in filter(_BAD_NAME.search, sizes):
        raise InputError(f"{name!r} is not a name that every system can unpack safely", file)
