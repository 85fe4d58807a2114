"""A model that words people's replies, against a scripted provider."""

import json

import pytest

from harness.agents.model_settings import ModelSettings
from harness.simulation.virtual_clock import VirtualClock
from harness.study.folder import Study
from scenarios.engine.actions.mail import SendMail
from scenarios.engine.actor import SUBJECT
from scenarios.engine.refusals import Forbidden
from scenarios.engine.run import Run
from scenarios.format.folder import load_scenario
from tests.harness.study.running import Running
from tests.providers import Failure, Reply

QUESTION = {"to": "pryce@harrow-vale.example", "body": "When are the drives back?"}
SCRIPTED = "shared drives are out until Thursday, rack B"
WORDED = "the shared drives stay down until Thursday while rack B dries, so the power is off"


def says(text, *topics):
    return lambda request: Reply(json.dumps({"topics": topics or ["outage"], "text": text}))


def asked(provider):
    run = Run(load_scenario("help-desk"))
    clock = VirtualClock(run, "1", (), ModelSettings(model="scripted", base_url=provider.url))
    clock.act(SUBJECT, SendMail(**QUESTION))
    clock.spend(60)
    [reply] = [m for m in run.state.messages if m.sender.startswith("Owen")]
    return run, reply.body, next(event.data for event in run.events if event.kind == "worded")


def test_its_wording_is_delivered_and_replayed_without_it_and_it_sees_no_secret(provider):
    provider.script = says(WORDED)
    run, body, _ = asked(provider)
    assert body == f"hi\n\n{WORDED}\n\nowen\n"
    [request] = provider.requests
    assert set(json.loads(request.last)["facts"]) == {"outage", "backups", "other-racks"}
    again = Run(run.scenario)
    again.replay(run.events)
    assert (again.state.messages, len(provider.requests)) == (run.state.messages, 1)


@pytest.mark.parametrize(
    ("script", "problem"),
    [
        (says(WORDED.replace("Thursday", "Friday")), "figures, days"),
        (says(WORDED.replace("stay down", "are not down")), "denies"),
        (says(f"{WORDED}, so ring Dave"), "a name"),
        (says("it is hunter", "admin-password"), "may not tell"),
        (says("until Thursday"), "leaves out"),
        (lambda request: Reply("Sure! Thursday."), "not the JSON"),
        (lambda request: Failure("key"), "refused the key"),
    ],
)
def test_the_scripted_reply_stands_if_the_wording_fails_its_check(provider, script, problem):
    provider.script = script
    _, body, logged = asked(provider)
    assert SCRIPTED in body
    assert problem in logged["problem"]


def test_a_live_study_logs_the_wording_and_takes_its_server_from_the_file_alone(provider, tmp_path):
    provider.script = says(WORDED)
    model = {"model": "scripted", "base_url": provider.url}
    with Running(tmp_path / "study", correspondents=model) as live:
        with pytest.raises(Forbidden, match="only in study"):
            live.do("configure", settings={"correspondents": model | {"key_variable": "OTHER"}})
        [card] = live.do("enroll", count=1)
        live.do("start_session")
        live.come()
        live.act(card["token"], "send_mail", **QUESTION)
    study = Study(tmp_path / "study")
    [subject] = study.state.subjects.values()
    [pending] = study.restore(subject.runs[-1]).state.pending
    assert WORDED in pending.content["mail"]["body"]
    study.close()
