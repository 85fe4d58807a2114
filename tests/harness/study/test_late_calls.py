"""What a hosted assistant does in the moment that it has to stop in."""

import pytest

from harness.data.verify import faults_in
from harness.reports.behaviour_logs import log_of
from harness.study.access import Caller
from scenarios.engine.refusals import NotNow
from tests.harness.study.running import Running

ASSISTED = {"A": {"assistant": {}}, "B": {"assistant": {}}}
CROSSOVER = {"design": "crossover", "scenarios": ("first", "second")}


def lend(lab, period):
    return lab.service.tokens.lend(Caller("assistant", "S001", "lent", period))


def test_a_cut_off_call_is_logged_at_the_sessions_end_and_nothing_else_is(tmp_path):
    with Running(tmp_path / "study", conditions=ASSISTED) as lab:
        (card,), token = lab.do("enroll", count=1), lend(lab, 1)
        for _ in range(2):
            lab.do("start_session")
            lab.come()
            lab.skip_to(100)
            lab.do("end_session")
            spending = lab.act(token, "log_model_call", cost=2)
            for who, action in ((token, "view_spending"), (card["token"], "log_model_call")):
                with pytest.raises(NotNow):
                    lab.act(who, action)
        assert spending["spent"] == 4
        rows = [row for row in log_of(lab.study, "S001").rows if row["action"] == "log_model_call"]
        assert [row["time"] for row in rows] == pytest.approx([100, 200], abs=20)
        state = lab.study.restore(lab.study.run_of("S001")).state
        assert state.elapsed + state.time == pytest.approx(rows[-1]["time"], abs=0.01)
    assert faults_in(tmp_path / "study") == []


def test_the_last_runs_assistant_cannot_act_in_the_next_run(tmp_path):
    with Running(tmp_path / "study", conditions=ASSISTED, **CROSSOVER) as lab:
        lab.do("enroll", count=1)
        lab.sit()
        lab.sit()
        lab.do("start_session")
        before, now = lab.study.state.subjects["S001"].runs
        lab.act(lend(lab, now.period), "chat", text="Hello")
        with pytest.raises(NotNow):
            lab.act(token := lend(lab, before.period), "chat", text="About that case")
        lab.act(token, "log_model_call")
        done = [
            [e.cause for e in lab.study.events(run) if e.kind == "acted"] for run in (before, now)
        ]
        assert done == [["log_model_call"], ["chat"]]
