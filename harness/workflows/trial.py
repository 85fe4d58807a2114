"""A throwaway study with one subject, who keeps their own time."""

import asyncio
from contextlib import closing
from pathlib import Path

from harness.runtime.runtime import Runtime
from harness.study.access import OWNER
from harness.study.conditions import Assistant, Condition
from harness.study.config import Remote
from harness.study.folder import Study, create_study
from harness.study.operations.remote import Join, Joined, OpenLink
from scenarios.checks.reference import score_run
from scenarios.format.folder import load_scenario
from scenarios.format.parts import LONGEST
from scenarios.training import fitting_tools


def prepare_trial(folder: Path, scenario: str, assistant: Assistant | None) -> tuple[str, str]:
    """The subject's id and token."""
    loaded = load_scenario(scenario)
    condition = Condition(tools=fitting_tools(loaded), assistant=assistant).fitted(loaded)
    study = create_study(
        folder,
        scenario,
        conditions={"trial": condition},
        training=None,
        questionnaires=(),
        remote=Remote(abandon_after=LONGEST),
    )

    async def join() -> Joined:
        async with Runtime(study).running() as service:
            link = await service.operate(OWNER, OpenLink(purpose="test"))
            return await service.operate(
                service.tokens.caller(link.token), Join(outside_id="trial")
            )

    with closing(study):
        joined = asyncio.run(join())
    return joined.subject, joined.token


def trial_score(folder: Path, subject: str) -> float | None:
    """None if they never began."""
    with closing(Study(folder)) as study:
        run = study.restore(study.run_of(subject))
        return score_run(run).value if run.state.session else None


def trial_outages(folder: Path, subject: str) -> list[str]:
    """Why the assistant was out, which the subject's page does not say."""
    with closing(Study(folder)) as study:
        events = study.logs.events(study.run_of(subject).log)
        reasons = (event.data["reason"] for event in events if event.kind == "outage")
        return list(dict.fromkeys(filter(None, reasons)))
