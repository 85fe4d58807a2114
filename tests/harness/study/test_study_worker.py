"""Work on the whole study, in the process that a server has for it."""

import os
import signal
from contextlib import closing
from pathlib import Path

import pytest

from harness.data.export import export
from harness.store.logs import Unavailable
from harness.study.folder import Study
from harness.workflows.operations.custody import Archive
from ontology.files.errors import InputError
from scenarios.engine.refusals import NotNow, Refused
from tests.harness.study.running import Running


def process_id(study, _=None):
    return os.getpid()


def die(study, _=None):
    (study.folder.parent / "died").write_text(str(os.getpid()))
    os._exit(1)


def be_told_to_stop(study, _=None):
    signal.raise_signal(signal.SIGTERM)
    return "done"


def die_while_copying(study, copies):
    (Path(copies.folders["archive"]) / "assistants").mkdir(parents=True)
    die(study)


def lose_the_database(study, _=None):
    raise Unavailable("the disk is full")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with Running(tmp_path_factory.mktemp("worker") / "study", serving=True) as lab:
        lab.do("enroll", count=24)
        yield lab


def in_worker(lab, work):
    return lab.run(lab.runtime.worker.run(work, None, quick=False))


def test_a_process_that_dies_is_reported_and_replaced(lab):
    with pytest.raises(NotNow, match="was stopped"):
        in_worker(lab, die)
    dead = int((lab.folder.parent / "died").read_text())
    assert in_worker(lab, process_id) not in (dead, os.getpid())


def test_work_goes_on_when_every_process_of_the_service_is_told_to_stop(lab):
    assert in_worker(lab, be_told_to_stop) == "done"


def test_a_process_that_dies_leaves_no_half_made_archive(lab, monkeypatch):
    monkeypatch.setattr(Archive, "finish", staticmethod(die_while_copying))
    with pytest.raises(Refused, match="was stopped"):
        lab.do("archive")
    assert list((lab.folder.parent / "study-archives").iterdir()) == []


def test_errors_arrive_as_they_were_raised(lab):
    with pytest.raises(InputError, match="nobody has finished a session yet"):
        lab.do("power", pilot=True)
    with pytest.raises(Unavailable, match=r"^the study's database is not available: the disk"):
        in_worker(lab, lose_the_database)


def test_scores_and_the_monitor_follow_each_change(lab):
    def seen():
        row, watched = lab.do("get_scores")["rows"][0], lab.do("monitor")["subjects"][0]
        return row["score"], watched["actions"]

    (card,) = lab.do("new_links", subject="S001")
    values = {"ticket": "T-101", "team": "network"}
    lab.do("start_session")
    lab.act(card["token"], "list_mail")
    lab.do("end_session")
    before, actions = seen()
    assert actions == 1
    lab.do("start_session")
    lab.act(card["token"], "submit_form", form="route", values=values)
    during = seen()
    assert during[0] > before
    assert during[1] == 2
    lab.do("end_session")
    # The last session ended early, so the requests that never came are left out of the score.
    withheld = lab.study.state.subjects["S001"].withheld(1)
    assert withheld
    after, actions = seen()
    assert after > during[0]
    assert actions == 2
    run = lab.study.run_of("S001")
    assert lab.study.outputs(run) == lab.study.restore(run).outputs(withheld)


def test_an_export_that_waited_for_an_erasure_leaves_the_subject_out(tmp_path):
    with Running(tmp_path / "study") as lab:
        lab.do("enroll", people=[{"name": "Ann Lee"}, {"name": "Bo Ek"}])
        with closing(Study(lab.folder)) as opened_before:
            lab.do("withdraw", subject="S001")
            export(opened_before, tmp_path / "out", identified=True)
    people = (tmp_path / "out" / "people.csv").read_text()
    assert ("Ann" in people, "Bo Ek" in people) == (False, True)
