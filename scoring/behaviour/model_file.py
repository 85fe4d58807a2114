"""A model in the user's own Python file: `model(parameters, rng)` and its `PARAMETERS`."""

import runpy
import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ontology.files.errors import InputError
from ontology.files.tables import column_name
from scoring.behaviour.model import Bounds, Measures, Parameters, Runs


@dataclass(frozen=True)
class ModelFile:
    """An `Evaluate`. Its measures are named as the columns of a table are."""

    path: Path

    @property
    def bounds(self) -> Bounds:
        declared = _load(self.path).get("PARAMETERS", {})
        try:
            return {name: (float(low), float(high)) for name, (low, high) in declared.items()}
        except (AttributeError, TypeError, ValueError) as error:
            cause = 'PARAMETERS must give each name a range, as in {"rate": (0, 1)}'
            raise InputError(cause, self.path) from error

    def __call__(self, parameters: Parameters, seeds: Sequence[int]) -> list[Measures]:
        model = _load(self.path)["model"]
        with _placed(self.path, f" with {dict(parameters)}"):
            runs = Runs(model)(parameters, seeds)
            if not all(isinstance(run, Mapping) for run in runs):
                raise TypeError("model() must return a dictionary of measures")
            return [
                {column_name(name): float(v) for name, v in run.items() if v is not None}
                for run in runs
            ]


@cache
def _load(path: Path) -> dict[str, Any]:
    with _placed(path):
        names = runpy.run_path(str(path))
    if not callable(names.get("model")):
        raise InputError("the file must define a function model(parameters, rng)", path)
    return names


@contextmanager
def _placed(path: Path, circumstance: str = "") -> Iterator[None]:
    """A fault in the user's code is their mistake, at their line."""
    try:
        yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f"line {frame.lineno}" for frame in frames if frame.filename == str(path)]
        cause = f"{type(error).__name__}: {error}{circumstance}"
        raise InputError(cause, path, lines[-1] if lines else None) from error
