"""Loading a vocabulary from OWL files."""

from functools import lru_cache
from pathlib import Path

from ontology.vocabulary import CORE, Vocabulary


def load_vocabulary(*modules: Path) -> Vocabulary:
    """The core with further OWL modules. Cached until one of the files changes."""
    files = tuple(dict.fromkeys(Path(file).resolve() for file in (CORE, *modules)))
    return _load(files, tuple(file.stat().st_mtime_ns if file.exists() else 0 for file in files))


@lru_cache(maxsize=32)
def _load(files: tuple[Path, ...], _versions: tuple[int, ...]) -> Vocabulary:
    # rdflib is slow to import, and most commands need no ontology.
    from ontology.owl.terms import read_vocabulary

    return read_vocabulary(files)
