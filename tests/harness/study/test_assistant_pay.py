"""What a human assistant is paid for work in other people's logs."""

from harness.results.payments import payments
from tests.harness.study.running import Running


def test_each_is_paid_for_the_ended_sessions_in_which_they_helped(tmp_path):
    settings = {
        "conditions": {"A": {"assistant": {"kind": "person", "acts": True}}},
        "training": "training",
        "payments": {"per_session": 5},
    }
    with Running(tmp_path / "study", **settings) as lab:

        def owed():
            return {each.subject: each.total for each in payments(lab.study)}

        (subject,) = lab.do("enroll", count=1)
        lab.do("enroll", count=2, purpose="assistant")
        lab.sit()
        first = lab.do("pair_assistant", subject="S001", assistant="A001")["token"]
        lab.do("start_session")
        step = {"action": "add_todo", "arguments": {"text": "Ring back"}}
        proposal = lab.act(first, "propose", reason="They asked.", steps=[step])
        assert owed() == {"S001": 0, "A001": 0, "A002": 0}
        # The second is paired, and does nothing.
        lab.do("pair_assistant", subject="S001", assistant="A002")
        lab.act(subject["token"], "accept_proposal", id=proposal["id"])
        lab.do("end_session")
        assert owed() == {"S001": 5, "A001": 5, "A002": 0}
