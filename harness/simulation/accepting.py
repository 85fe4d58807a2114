"""The subject who adds nothing: they read nothing and accept every proposal."""

from harness.simulation.virtual_clock import VirtualClock, Work
from scenarios.engine.actions.assistant import OPEN, AcceptProposal, RejectProposal
from scenarios.engine.actor import Actor
from scenarios.engine.refusals import Refused

LOOK_SECONDS = 2


def accept_all(clock: VirtualClock, actor: Actor) -> Work:
    state, seen = clock.run.state, 0
    while True:
        while seen < state.counts.get("proposal", 0):
            seen += 1
            proposal = state.known.get(f"proposal-{seen}")
            if proposal and proposal.status == OPEN:
                try:
                    clock.act(actor, AcceptProposal(id=proposal.id))
                except Refused:
                    # Left open, it would hold up an assistant that waits for the answer.
                    clock.act(actor, RejectProposal(id=proposal.id))
        yield LOOK_SECONDS
