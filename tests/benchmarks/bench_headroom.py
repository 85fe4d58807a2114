"""What two thoughtless ways of working score on unseen crises in the test wordings.

python -m tests.benchmarks.bench_headroom [SEEDS_OF_EACH_KIND]
"""

import sys
from contextlib import suppress
from statistics import fmean

from harness.agents.assistant import assist, load
from harness.agents.client import Finished
from harness.simulation.virtual_client import Limits, VirtualClient
from harness.simulation.virtual_clock import VirtualClock
from harness.study.conditions import PRESETS
from scenarios.checks.reference import score_run, score_steps, with_reference
from scenarios.conference.generator.crises import CRISES
from scenarios.conference.generator.drawing import generate
from scenarios.engine.actions.assistant import AcceptProposal, conversation
from scenarios.engine.refusals import Refused
from scenarios.engine.run import Run
from scenarios.format.folder import FLAGSHIP, load_scenario
from scenarios.format.scenario import Scenario
from tests.scenarios.conference.worlds import greedy_score

GLANCE_SECONDS = 5


def accepting_unread(scenario):
    """The score of one who opens no mail and accepts all that the reference assistant proposes."""
    run, condition = Run(scenario), PRESETS["TC1"]
    clock, given = VirtualClock(run, "unread"), condition.assistant

    def accept():
        while True:
            for proposal in conversation(run.state.known, open_only=True).proposals:
                with suppress(Refused):
                    clock.act(condition.actor("subject"), AcceptProposal(id=proposal.id))
            yield GLANCE_SECONDS

    clock.join(accept())
    actor = condition.actor("assistant")
    client = VirtualClient(clock, actor, "unread", given.client_options, None, Limits())
    with suppress(Finished):
        assist(client, load(given.code), client.remembering)
    return score_run(run).value


def main(seeds):
    flagship, gaps = load_scenario(FLAGSHIP), []
    for seed in range(501, 501 + seeds):
        for crisis in CRISES:
            scenario = Scenario(with_reference(generate(flagship, seed, crisis, wordings="test")))
            scored = score_steps(scenario, scenario.contents.reference)
            best = scored.flat() | {"overall": scored.value}
            unread, greedy = accepting_unread(scenario), greedy_score(scenario)
            gaps.append((best["overall"] - unread, best["schedule"] - greedy["schedule"]))
            print(
                f"{scenario.about.name}: accepting unread {unread:.3f} of {best['overall']:.3f}; "
                f"greedy schedule {greedy['schedule']:.3f} of {best['schedule']:.3f}, "
                f"its quality {greedy['schedule/quality']:.3f}",
                flush=True,
            )
    for name, found in zip(("accepting unread", "greedy"), zip(*gaps, strict=True), strict=True):
        print(f"{name}: {fmean(found):.3f} below on average, {min(found):.3f} to {max(found):.3f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
