"""Small served studies for the benchmarks."""

from contextlib import ExitStack, contextmanager

from harness.study.folder import create_study
from scenarios.format.folder import write_scenario
from tests.served import Served, Worker


@contextmanager
def served(folder, contents, subjects, workers=1, **settings):
    """Gives the server and the subjects' tokens. The session has not begun."""
    write_scenario(contents, folder / "scenario")
    study = folder / "study"
    create_study(
        study, folder / "scenario", training=None, cohort_size=subjects, **settings
    ).close()
    with Served(study) as server, ExitStack() as stack:
        further = [stack.enter_context(Worker(study)) for _ in range(workers - 1)]
        server.ports = [each.port for each in (server, *further)]
        enrolled = server.staff("enroll", count=subjects, condition="TC3")
        yield server, [subject["token"] for subject in enrolled]
