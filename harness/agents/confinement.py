"""Confining a user's assistant to its own code and folder, with Linux's Landlock.

What it may read is listed and the rest is refused, since a study's copies may lie anywhere.
"""

import ctypes
import os
import shutil
import struct
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from scenarios.format.folder import LIBRARY

SYSTEM = (
    *("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/etc", "/sys"),
    # Landlock itself keeps it out of other processes' memory, environment and open files.
    "/proc",
    # Often a link to somewhere under /run.
    "/etc/resolv.conf",
)
DEVICES = ("null", "zero", "full", "random", "urandom", "shm", "dri", "nvidia*")
# In a folder that holds other things too, these are code. So is a Python package.
CODE = ("*.py", "*.so", "*.js", "*.mjs", "*.cjs", "package.json", "node_modules", "*.dist-info")
# A folder with one of these is a study, a scenario or a result, and no part of anyone's code.
SIGNS = {"study.yaml", "scenario.yaml", "scores.csv"}

# From the kernel's <linux/landlock.h>, <linux/prctl.h> and <linux/capability.h>.
CREATE_RULESET, ADD_RULE, RESTRICT_SELF, ASK_VERSION, PATH_BENEATH = 444, 445, 446, 1, 1
EXECUTE, WRITE_FILE, READ_FILE, READ_DIR, REMOVE_DIR, REMOVE_FILE = (1 << n for n in range(6))
MAKE_DIR, MAKE_FILE, REFER, TRUNCATE, IOCTL = (1 << n for n in (7, 8, 13, 14, 15))
# By the version of Landlock that brought them, how many rights there are.
RIGHTS = {3: 15, 5: 16, 9: 17}
SCOPES_SINCE, SIGNALS_AND_ABSTRACT_SOCKETS = 6, 0b11
NO_NEW_PRIVILEGES, CAPABILITIES_VERSION, OVERRIDE_FILE_MODES = 38, 0x20080522, 0b10
READ = EXECUTE | READ_FILE | READ_DIR
OF_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE | IOCTL
# No links or pipes, which the server would follow or wait on when it reads the folder.
WRITE = READ | OF_A_FILE | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_FILE | REFER


def landlock_version() -> int:
    """0 where there is none, or one so old that it lets any file be emptied."""
    if sys.platform == "linux":
        with suppress(OSError):
            version = _system("syscall", CREATE_RULESET, None, 0, ASK_VERSION)
            return version if version >= min(RIGHTS) else 0
    return 0


def confine(study: Path, own: Path, program: Sequence[str], reads: Sequence[str]) -> None:
    """For good, and with whatever this thread starts. `program` is a command or a module's name."""
    rules = [(path, READ) for path in _code(study, program, reads)]
    # Python lists a folder to import from it. That shows the names of files, and no more.
    rules += [(path, READ_DIR) for path in _shared_folders(study)]
    rules += [(path, WRITE) for name in DEVICES for path in _apart(Path("/dev").glob(name), study)]
    _restrict([*rules, (own, WRITE)])


def _shared_folders(study: Path) -> set[Path]:
    """Where code is looked for, beside things that are not code."""
    # As when this package is installed from its source.
    folders = {study, Path.cwd(), LIBRARY.parents[1], *(Path(each) for each in sys.path)}
    return {folder.resolve() for folder in folders if folder.is_dir()}


def _code(study: Path, program: Sequence[str], reads: Sequence[str]) -> Iterator[Path]:
    installed = [Path(each).resolve() for each in (*SYSTEM, sys.prefix, sys.base_prefix)]
    installed += [Path(each) for each in sys.path if each.endswith("-packages")]
    shared = _shared_folders(study) | {Path.home().resolve()}
    named = [study / Path(each).expanduser() for each in reads]
    if found := shutil.which(study / program[0] if os.sep in program[0] else program[0]):
        named.append(Path(found))
        # An interpreter's library lies beside its `bin`, and a virtual environment links to one.
        for place in (Path(found).parent.resolve(), Path(found).resolve().parent):
            if place.name in ("bin", "shims") and place.parent not in shared:
                installed.append(place.parent)
    for word in program:
        if os.path.isfile(file := study / word):  # noqa: PTH113 (it may be too long for a name)
            named += [file] if file.parent.resolve() in shared else [file, file.parent]
    yield from _apart(installed, study)
    for folder in shared - {Path.home().resolve()} | {study}:
        if study.is_relative_to(folder) or not any(map(folder.is_relative_to, installed)):
            named += [path for pattern in CODE for path in folder.glob(pattern)]
            named += [path.parent for path in folder.glob("*/__init__.py")]
            # A package need have no __init__.py.
            named += [folder / top] if (top := program[0].partition(".")[0]).isidentifier() else []
    for path in named:
        yield from _apart([path], study, *_studies_in(path.resolve()))


def _studies_in(folder: Path) -> Iterator[Path]:
    for place, below, files in os.walk(folder):
        if SIGNS.intersection(files):
            yield Path(place)
        if SIGNS.intersection(files) or place.endswith("node_modules"):
            below.clear()


def _apart(paths: Iterable[Path], study: Path, *more: Path) -> Iterator[Path]:
    """Landlock can only allow, so a folder that holds something secret is allowed piece by piece.
    Archives lie beside their study, and the shipped scenarios have the same keys as its own."""
    archives = study.with_name(f"{study.name}-archives")
    secrets = (study, study / "assistants", archives, LIBRARY.resolve(), *more)
    for path in map(Path.resolve, paths):
        if not any(secret.is_relative_to(path) for secret in secrets):
            yield path
        elif path not in secrets:
            parts = [part for part in path.iterdir() if not part.is_symlink()]
            yield from _apart(parts, study, *more, *_results_among(parts))


def _results_among(folders: Iterable[Path]) -> list[Path]:
    return [f for f in folders if any(os.access(f / sign, os.F_OK) for sign in SIGNS)]


def _restrict(rules: Iterable[tuple[Path, int]]) -> None:
    version = landlock_version()
    handled = (1 << max(count for since, count in RIGHTS.items() if since <= version)) - 1
    scopes = SIGNALS_AND_ABSTRACT_SOCKETS if version >= SCOPES_SINCE else 0
    ruleset = _system("syscall", CREATE_RULESET, struct.pack("QQQ", handled, 0, scopes), 24, 0)
    for path, rights in rules:
        with suppress(FileNotFoundError, PermissionError):
            place = os.open(path, os.O_PATH)
            allowed = rights & handled & (handled if path.is_dir() else OF_A_FILE)
            rule = struct.pack("=Qi", allowed, place)
            _system("syscall", ADD_RULE, ruleset, PATH_BENEATH, rule, 0)
            os.close(place)
    # Root's other powers would get round the rules, as by reading the kernel's memory.
    header, held = struct.pack("Ii", CAPABILITIES_VERSION, 0), (ctypes.c_uint32 * 6)()
    _system("capget", header, held)
    held[:] = [held[0] & OVERRIDE_FILE_MODES, held[1] & OVERRIDE_FILE_MODES, 0, 0, 0, 0]
    _system("capset", header, held)
    _system("prctl", NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    _system("syscall", RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def _system(function: str, *arguments: object) -> int:
    passed = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    result: int = getattr(ctypes.CDLL(None, use_errno=True), function)(*passed)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
