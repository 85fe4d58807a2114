"""What certifying freezes: every setting and file that can bear on the results."""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from harness.study.config import Config
from scenarios.format.folder import folder_hash

# Settings that say where and how a study is served. Any other is frozen.
FREE: dict[str, Any] = {
    **dict.fromkeys(("format", "name", "order", "url", "database", "rate_limit", "archives"), True),
    "remote": {"finished", "screened_out", "id_parameter"},
}


def terms(folder: Path, config: Config) -> dict[str, Any]:
    """Each frozen setting by its dotted name, and the hash of each folder of material."""
    # Without defaults, so that a release with a new setting amends nobody's study.
    settings = config.model_dump(mode="json", exclude=FREE, exclude_defaults=True)
    # A contrast or a draw must not depend on an order that nobody froze.
    settings["order of conditions"] = list(config.conditions)
    files = {f"{name}/": folder_hash(folder / name) for name in config.materials}
    # An assistant may be a Python file in the study's folder.
    files |= {path.name: sha256(path.read_bytes()).hexdigest() for path in folder.glob("*.py")}
    return dict(_flat(settings)) | files


def _flat(settings: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in settings.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}.")
            if prefix and name == "assistant":
                # An assistant with every default still differs from none.
                yield prefix + name, True
        else:
            yield prefix + name, value


def hash_of(frozen: dict[str, Any]) -> str:
    return sha256(msgspec.json.encode(frozen, order="sorted")).hexdigest()


def differences(before: dict[str, Any], after: dict[str, Any]) -> list[str]:
    absent = object()
    return sorted(n for n in before | after if before.get(n, absent) != after.get(n, absent))
