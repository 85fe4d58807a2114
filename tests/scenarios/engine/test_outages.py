"""Time without a working assistant, as a subject's log has it."""

from scenarios.engine.actions.ledger import ReportOutage
from scenarios.engine.actor import Actor
from scenarios.engine.run import Run
from scenarios.engine.state import from_snapshot, to_snapshot
from tests import tiny

HELPER = Actor("assistant", acts=False)


def test_outages_add_up_without_overlap_and_end_with_their_session():
    run = Run(tiny.scenario())
    run.start_session()
    run.act(HELPER, ReportOutage(reason="no provider"), 10)
    run.act(HELPER, ReportOutage(reason="no provider"), 15)
    run.note_outage("it has stopped", 20)
    run.act(HELPER, ReportOutage(), 30)
    # Dated back to before it was last known to work.
    run.note_outage("it does not answer", 50, since=25)
    assert [e.time for e in run.events if e.kind == "outage"] == [10, 20, 30, 50]
    assert run.outputs().time_out == 40
    run = Run(run.scenario, from_snapshot(run.scenario, to_snapshot(run.state)))
    run.end_session(60)
    run.start_session()
    run.end_session(40)
    assert (run.outputs().time_out, run.outputs().worked) == (50, 100)
