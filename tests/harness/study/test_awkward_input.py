"""Whatever one subject types, the study still replays, scores, exports and reports."""

from contextlib import suppress

import pytest

from harness.data.verify import faults_in
from harness.reports.studies import evaluation_of
from harness.reports.writing import write_reports
from harness.runtime.agent_queries import GetKnown
from harness.study.folder import create_study
from scenarios.engine.refusals import Refused
from tests.harness.study.running import Running

TEXTS = [
    "\x00\x1b\x7f\x85\u2028\ufffe\uffff\U0010ffff\u202e\r",
    "9" * 900,
    "1e999999999",
    "nan",
    "<" + "(" * 480 + ")" * 480 + "a@b>",
    "<" + "a:" * 490,
    "{{ 7 * 7 }} {0} %s =1+1 </script> ]]> \\",
    "İ" * 40,
    " ",
    "²",
]


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


def attempts(lab, text):
    scenario = lab.study.scenario
    task, boss = scenario.contents.key.tasks[0].id, min(scenario.addresses)
    part = {"name": text[:200], "text": text}
    yield "send_mail", {"to": [boss, text], "subject": text, "body": text, "html": text}
    yield "send_mail", {"to": text, "attachments": [part, {"name": "x", "base64": "===="}]}
    yield "send_briefing", {"to": [*scenario.addresses, text], "subject": text, "body": text}
    yield "answer_task", {"task": task, "value": text}
    yield "answer_task", {"task": text[:100], "value": text}
    yield "add_todo", {"text": text}
    yield "chat", {"text": text}
    yield "save_draft", {"id": "d", "to": text, "body": text}
    yield "log_knowledge", {"text": text, "created": "0001-01-01"}
    yield "log_model_call", {"model": text[:200], "cost": 1e9}
    yield "search_mail", {"query": text[:500]}
    yield "read_mail", {"id": text}
    yield "track", {"items": [{"what": "tool", "target": text[:500], "at": 1e308}]}
    for form in scenario.forms.values():
        for value in (text, 10**400, 1e308):
            yield "submit_form", {"form": form.id, "values": {f.name: value for f in form.fields}}


def test_an_assistant_reads_neither_the_subjects_notepad_nor_drafts_as_records(tmp_path):
    with Running(tmp_path / "s", conditions={"A": {"assistant": {"tools": ["planner"]}}}) as lab:
        (card,) = lab.do("enroll", count=1)
        lab.do("start_session")
        lab.act(card["token"], "save_notes", text="Private")
        lab.act(card["token"], "save_draft", id="d", body="Private")
        for token, sees in ((card["token"], True), (card["assistant_token"], False)):
            known = lab.run(GetKnown().answer(lab.service, lab.service.tokens.caller(token)))
            assert ("Private" in str(known.changes)) == sees
            assert ("Private" in str(lab.act(token, "list_records", type="Note"))) == sees


def test_awkward_input_breaks_nothing(tmp_path):
    folder, conditions = tmp_path / "study", {"A": {"assistant": {}}, "B": {}}
    with Running(folder, conditions=conditions, rater="automatic") as lab:
        card = lab.do("enroll", count=1, condition="A")[0]
        lab.do("enroll", count=3)
        for _ in range(2):
            lab.do("start_session")
            lab.skip_to(1500)
            for text in TEXTS:
                for name, arguments in attempts(lab, text):
                    with suppress(Refused):
                        lab.act(card["token"], name, **arguments)
            for value in (nested(90), nested(240), nested(900), "\ud800", 10**5000):
                steps = [{"action": "add_todo", "arguments": {"text": value}}]
                with pytest.raises(Refused):
                    lab.act(card["assistant_token"], "propose", reason="Why", steps=steps)
            lab.do("end_session")
        assert faults_in(folder) == []
        lab.do("export", out=str(tmp_path / "export"))
        write_reports([evaluation_of(folder)], tmp_path / "reports")
        assert (tmp_path / "reports" / "quicklook.html").is_file()
        lab.do("withdraw", subject="S001")
    assert faults_in(folder) == []


def test_a_study_that_could_not_be_made_can_be_made_again(tmp_path, monkeypatch):
    def full(*arguments):
        raise OSError("No space left on device")

    monkeypatch.setattr("harness.study.folder.write_config", full)
    with pytest.raises(OSError, match="No space"):
        create_study(tmp_path / "study", "help-desk")
    monkeypatch.undo()
    create_study(tmp_path / "study", "help-desk").close()
