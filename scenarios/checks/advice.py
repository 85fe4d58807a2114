"""Whether scripted advice can be given, and is as right or wrong as its author says."""

from collections.abc import Iterator

from scenarios.advice.judge import judge, rehearse
from scenarios.advice.script import steps_of
from scenarios.engine.refusals import Refused
from scenarios.engine.run import Run
from scenarios.engine.state import State
from scenarios.format.models import Advice
from scenarios.format.scenario import Scenario


def unsound_advice(scenario: Scenario) -> Iterator[str]:
    """Each piece is tried when its mail arrives, for a subject who has done nothing."""
    run, waiting = Run(scenario), list(scenario.contents.advice)
    for length in scenario.about.sessions if waiting else ():
        run.start_session()
        while True:
            for item in [each for each in waiting if run.mailbox.brought_by(each.stimulus)]:
                waiting.remove(item)
                yield from _faults(scenario, run.state, item)
            if run.next_due > length:
                break
            run.wait_until(run.next_due)
        run.end_session(length)


def _faults(scenario: Scenario, state: State, item: Advice) -> Iterator[str]:
    case = f" in case {scenario.case_id}" if scenario.request else ""
    for label, version in (("right", item.right), ("wrong", item.wrong)):
        name, steps = f"the {label} version of the advice {item.id}", steps_of(version)
        try:
            rehearse(scenario, state, steps)
        except Refused as refusal:
            yield f"{name} would never be offered{case}: {refusal}"
            continue
        found = judge(scenario, state, steps)[0]
        if found.mark not in (label, "unjudged"):
            yield f"{name} is {found.mark}{case}: {found.reason}"
