"""The small and the large simulated study that the commands and the staff's work are timed on."""

import sys
from contextlib import closing
from pathlib import Path

from harness.simulation.studies import simulate_study
from harness.study.events import SimulatedEvent
from harness.study.folder import Study, create_study
from harness.study.operations.enrolment import Enroll
from harness.workflows.staff import perform

RADAR = Path(sys.executable).with_name("radar")
SIZES = (12, 120)


def simulated(folder, subjects):
    create_study(folder, seed=1, training=None).close()
    perform(folder, Enroll(count=subjects))
    with closing(Study(folder)) as study:
        simulate_study(study)
    return folder


def require_all(what, existing, covered):
    """Nothing may be added to the product without being timed, or given a reason not to be."""
    if odd := set(existing) ^ set(covered):
        raise SystemExit(f"{what} that this benchmark lacks, or that are gone: {sorted(odd)}")


def pass_as_people(folder):
    """Only people are paid, so without this there would be no payments to time."""
    with closing(Study(folder)) as study:
        event = SimulatedEvent([*study.state.subjects], "person")
        study.logs.commit([study.write(None, "simulate", [event])])
