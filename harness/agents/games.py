"""One wargame as an assistant may learn from it: what was on the screen, and what was done."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ontology.records import Records
from scenarios.domain import parse_action
from scenarios.engine.actions.assistant import Proposal, ProposedStep, conversation
from scenarios.engine.actions.mail import MailText, ReadMail
from scenarios.engine.actions.web import ListPages, PageText, ViewPage
from scenarios.engine.actor import Actor
from scenarios.engine.decide import decide
from scenarios.engine.events import Event
from scenarios.engine.run import Run
from scenarios.format.scenario import Scenario


@dataclass(frozen=True)
class Arrival:
    """A mail that came during a session. The old mail is the test's too, and so is left out."""

    mail: MailText
    session: int
    # Its place in the log, to compare with a deed's.
    position: int
    # What the user knew as it came, and whether they ever opened it.
    known: Records
    opened: bool


@dataclass(frozen=True)
class Deed:
    """An action that changed something. A form is given as the action that it stands for."""

    step: ProposedStep
    # The subject, or the assistant if it acted or its proposal was accepted unedited.
    author: str
    session: int
    position: int


@dataclass(frozen=True)
class Game:
    """It holds no stimulus's facts or role, no key and no score."""

    domain: str | None
    mail: list[Arrival]
    # As they stood at the end.
    pages: list[PageText]
    deeds: list[Deed]
    proposals: list[Proposal]
    # What the assistant had in `client.memory` at the end of a simulated game.
    memory: dict[str, Any] = field(default_factory=dict)


def game_of(
    scenario: Scenario, events: Iterable[Event], memory: dict[str, Any] | None = None
) -> Game:
    run = Run(scenario)
    state, arrived, deeds = run.state, [], []

    def look(action: Any) -> Any:
        return decide(scenario, state, Actor("assistant"), action, state.time).result

    for event in events:
        run.replay([event])
        if event.kind == "delivered" and (
            message := run.mailbox.brought_by(event.data["stimulus"])
        ):
            arrived.append((message, event, state.known.fork()))
        elif event.kind == "acted" and scenario.actions[event.cause].spec.writes:
            deeds.append(Deed(_step(scenario, event), event.actor, event.session, event.position))
    mail = [
        Arrival(look(ReadMail(id=m.id)), e.session, e.position, known, m.stimulus in state.opened)
        for m, e, known in arrived
    ]
    pages = [look(ViewPage(id=link.id)) for link in look(ListPages()).items]
    proposals = conversation(state.known).proposals
    return Game(scenario.about.domain, mail, pages, deeds, proposals, memory or {})


def _step(scenario: Scenario, event: Event) -> ProposedStep:
    form = scenario.forms[event.data["form"]] if event.cause == "submit_form" else None
    if form and form.action:
        given = {name: v for name, v in event.data.get("values", {}).items() if v not in (None, "")}
        return ProposedStep.of(parse_action(scenario, form.action, given))
    return ProposedStep(action=event.cause, arguments=event.data)
