"""A finished study whose logs are written straight from scripts."""

from harness.store.logs import Write, empty_head
from harness.study.folder import create_study
from harness.study.operations.sessions import starting
from scenarios.checks.play import play
from scenarios.engine.state import to_snapshot


def record(study, *entries):
    study.logs.commit([study.write("test", "test", entries)])
    study.refresh()


def scripted_study(folder, scenario, subjects, **settings):
    """`subjects` maps each id to (its fields in the roll, its steps or None if it never began)."""
    study = create_study(folder, scenario, training=None, seed=1, year="2027", **settings)
    record(study, *(("enrolled", {"id": id, **fields}) for id, (fields, _) in subjects.items()))
    scripts = {id: steps for id, (_, steps) in subjects.items() if steps is not None}
    for number in range(1, len(study.scenario.about.sessions) + 1):
        record(study, starting(study, [study.roll.subjects[id] for id in scripts], number))
        ended = {"session": study.head.length, "status": "ended", "time": 0}
        record(study, ("session_changed", ended))
    for id, steps in scripts.items():
        run, write = play(study.scenario, steps), Write()
        write.snapshot(id, write.append(id, empty_head(id), run.events), to_snapshot(run.state))
        study.logs.commit([write])
    return study
