"""A finished study whose logs are written straight from scripts."""

from harness.store.logs import Write, empty_head
from harness.study.events import Enrolled, SessionChanged, StatusChanged
from harness.study.folder import create_study
from harness.study.operation import StudyTurn
from harness.study.session_events import start
from scenarios.checks.play import play
from scenarios.engine.state import to_snapshot


def record(study, *events):
    study.logs.commit([study.write(None, "simulate", events)])
    study.refresh()


def scripted_study(folder, scenario, subjects, **settings):
    """`subjects` maps each id to (how it is enrolled, its steps or None if it never began)."""
    study = create_study(folder, scenario, training=None, seed=1, year="2027", **settings)
    for id, (fields, _) in subjects.items():
        rest = {
            name: value for name, value in fields.items() if name not in ("condition", "status")
        }
        record(study, Enrolled(id, fields["condition"], **rest))
    scripts = {id: steps for id, (_, steps) in subjects.items() if steps is not None}
    for _ in study.scenario.about.sessions:
        for id in scripts:
            start(turn := StudyTurn(study), [study.state.subjects[id]])
            record(study, *turn.events, SessionChanged(turn.events[0].position, "ended", 0))
    for id, (fields, _) in subjects.items():
        if "status" in fields:
            record(study, StatusChanged(id, fields["status"], "staff"))
    for id, steps in scripts.items():
        run, write = play(study.scenario, steps), Write()
        write.snapshot(id, write.append(id, empty_head(id), run.events), to_snapshot(run.state))
        study.logs.commit([write])
    return study
