"""A clock that waits for consent or for answers, and what staff do meanwhile."""

import time

import pytest

from tests.harness.study.running import Running

EFFORT = {
    "id": "effort",
    "title": "How was that?",
    "when": "after_each_session",
    "questions": [{"id": "hard", "text": "How hard?", "type": "scale", "choices": ["Not", "Very"]}],
}


@pytest.fixture
def lab(tmp_path):
    with Running(tmp_path / "study", consent="May we?", questionnaires=[EFFORT]) as running:
        yield running


def enrol(lab, count):
    return [card["token"] for card in lab.do("enroll", count=count, condition="A")]


def agree(lab, *tokens):
    for token in tokens:
        lab.do("show_consent", by=token)
        lab.do("give_consent", by=token)


def answer(lab, token):
    lab.do("answer_questionnaire", by=token, questionnaire="effort", session=1, answers={"hard": 3})


def phases(lab):
    return [row["phase"] for row in lab.do("monitor")["subjects"]]


@pytest.fixture
def slow(lab):
    """The token of S002, who is still answering when session 2 starts. S001 has answered."""
    quick, token = enrol(lab, 2)
    agree(lab, quick, token)
    lab.sit()
    answer(lab, quick)
    assert [row["answering"] for row in lab.do("monitor")["subjects"]] == [False, True]
    assert "not yet answered by S002" in lab.do("start_session")[0]["warnings"][0]
    return token


def test_the_next_session_waits_for_the_questions_on_the_last(lab, slow):
    assert phases(lab) == ["running", "paused"]
    answer(lab, slow)
    assert phases(lab) == ["running", "running"]


def test_only_a_resume_that_names_the_subject_overrules_the_wait_for_answers(lab, slow):
    lab.do("pause_session")
    lab.do("resume_session")
    assert phases(lab) == ["running", "paused"]
    lab.do("resume_session", subject="S002")
    assert phases(lab) == ["running", "running"]


def test_someone_who_is_there_and_answering_does_not_lose_the_session(lab, slow, monkeypatch):
    lab.come()
    later = time.time() + 1801
    monkeypatch.setattr(time, "time", lambda: later)
    lab.chores()
    answer(lab, slow)
    assert lab.status(slow).phase == "running"


@pytest.mark.parametrize("in_the_pause", [True, False])
def test_a_pause_holds_someone_who_was_still_at_the_consent_form(lab, in_the_pause):
    early, late = enrol(lab, 2)
    agree(lab, early)
    lab.do("start_session")
    lab.do("pause_session")
    if in_the_pause:
        agree(lab, late)
    assert phases(lab) == ["paused", "paused"]
    lab.do("resume_session")
    if not in_the_pause:
        assert phases(lab) == ["running", "paused"]
        agree(lab, late)
    assert phases(lab) == ["running", "running"]


def test_someone_reinstated_is_not_asked_about_a_session_that_they_have_yet_to_finish(lab):
    (token,) = enrol(lab, 1)
    agree(lab, token)
    lab.do("start_session")
    lab.come()
    for status in ("excluded", "active"):
        lab.do("mark_subject", subject="S001", status=status, reason="A slip")
    assert not lab.do("monitor")["subjects"][0]["answering"]
    lab.do("start_session")
    lab.do("end_session")
    assert lab.do("monitor")["subjects"][0]["answering"]
