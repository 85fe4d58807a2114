import os

import pytest

from harness.simulation.models import OnAllCores
from ontology.files.errors import InputError
from scoring.behaviour.model_file import ModelFile

MODEL = """import os
def model(parameters, rng):
    return {"x": rng.normal() / parameters["a"], "process": os.getpid()}
"""


def test_other_processes_give_the_same_runs_and_the_same_errors(tmp_path):
    (tmp_path / "model.py").write_text(MODEL, encoding="utf-8")
    model = ModelFile(tmp_path / "model.py")
    jobs = [({"a": a}, [1, 2]) for a in (1, 2, 3, 0)]
    results = OnAllCores(model, workers=2).many(jobs)
    for job in jobs[:-1]:
        runs = next(results)
        assert [run["x"] for run in runs] == [run["x"] for run in model(*job)]
        assert runs[0]["process"] != os.getpid()
    with pytest.raises(InputError, match="line 3: ZeroDivisionError"):
        next(results)
