"""What a domain adds to the engine, and how one is found."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, ClassVar

from ontology.files.errors import InputError
from ontology.records import Record, Records
from scenarios.engine.action import Action, core_actions
from scenarios.engine.refusals import NotFound, checked
from scenarios.engine.views import View
from scenarios.format.data import ScenarioData
from scenarios.format.models import Contents, Step
from scenarios.letters import Letter, Reading
from scoring.behaviour.reliance import AdviceMark
from scoring.key import Key

ENTRY_POINTS = "radar_harness.domains"
# Classes of records that are no part of any domain's work.
PAPERWORK = frozenset(
    (
        *("AssistantProposal", "ChatLine", "MailLabel", "MailDraft", "Note", "Todo"),
        *("Answer", "Briefing", "Spending", "AssistantChange", "RecordUndo"),
    )
)


@dataclass(frozen=True)
class Solution:
    """The best that a planner found, as ordinary actions, and how far from optimal it may be."""

    steps: tuple[Step, ...]
    budgets: Mapping[str, float]
    value: float
    bound: float

    @property
    def gap(self) -> float:
        return (self.bound - self.value) / self.bound if self.bound else 0.0


@dataclass(frozen=True)
class Repair:
    """One piece of work that what is known calls for. `record` is what it is about."""

    record: str
    reason: str
    actions: tuple[Action, ...]


def basis(known: Records) -> object:
    """All that repairs can depend on. While it stays equal, they need no working out again."""
    return known.by_class(without=PAPERWORK)


@dataclass(frozen=True)
class Assessment:
    """The mark of a proposal, or of a part of one."""

    mark: AdviceMark
    reason: str


def plain_meaning(records: Records, id: str, name: str) -> list[frozenset[Any]]:
    return [frozenset([value]) for value in records[id].many(name)]


@dataclass(frozen=True)
class Imported:
    contents: Contents
    counts: Mapping[str, int]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class Download:
    """A table, which the browser gets as a CSV file."""

    columns: Sequence[str]
    rows: Iterable[Sequence[Any]]


@dataclass(frozen=True)
class PageSummary:
    """A domain's page as the console's timeline shows it. Rows go by their record's id."""

    note: str
    columns: Sequence[str]
    rows: Mapping[str, Sequence[Any]]


class DomainPage(ABC):
    """The domain's own page, which the `planner` tool shows. Each run being served has one."""

    # Holds page.js, which exports `tool`, and page.css.
    static: ClassVar[Path]

    @abstractmethod
    def answer(self, view: View, path: str, query: Mapping[str, str]) -> Any:
        """What the script gets for `view("/planner/PATH", query)`: data, or a Download."""

    @abstractmethod
    def summary(self, view: View) -> PageSummary:
        """The page as the console's timeline shows it."""


@dataclass(frozen=True)
class Domain:
    """Registered under the entry point group `radar_harness.domains`."""

    name: str
    ontology: Path | None = None
    change_rules: Path | None = None
    actions: Sequence[type[Action]] = ()
    leaves: Mapping[str, Any] = field(default_factory=dict)
    # The folder of a training on the domain's own tools.
    training: Path | None = None
    page: type[DomainPage] | None = None
    # A record as a web page's table lists it.
    listed: Callable[[Record], Record] = lambda record: record
    # The properties that a subject may note down after reading of a change, with their labels.
    notable: Mapping[str, str] = field(default_factory=dict)
    # Makes a function from what is known, never the truth, to the work that is left, most urgent
    # first. Each worker makes its own, since it remembers what it has found.
    repairer: Callable[[], Callable[[Records], Iterable[Repair]]] | None = None
    # From what is known: what must be done before a session ends, however much is left.
    wrap_up: Callable[[Records], Iterable[Action]] | None = None
    # From the truth before and after a proposal: whether it is right. Without this, the tree says.
    assess: Callable[[Records, Records], Assessment] | None = None
    # (records, id, property): what each value covers, so that two ways to note it are alike.
    meaning: Callable[[Records, str, str], list[frozenset[Any]]] = plain_meaning
    # For the reference assistant: all that a mail might mean, given its text and what is known.
    readings: Callable[[Letter, Records], Iterable[Reading]] | None = None
    # And how much each cue speaks for each kind of reading, before any learning.
    cues: Path | None = None
    # For outputs from outside: why no action could turn a record (None if new) into another.
    objection: Callable[[Key, Record | None, Record], str | None] | None = None
    # (scenario): the best work that can be found on the final truth.
    planner: Callable[..., Solution] | None = None
    # (scenario, seed, **options): a new crisis on the same backstory.
    generator: Callable[..., Contents] | None = None
    # (programme, seed)
    importer: Callable[[Path, int], Imported] | None = None


@cache
def find_domain(name: str | None) -> Domain:
    if name is None:
        return Domain("none")
    installed = entry_points(group=ENTRY_POINTS)
    if name not in installed.names:
        raise InputError(f"no domain {name!r} is installed; there is {', '.join(installed.names)}")
    return installed[name].load()


def installed_domains() -> list[Domain]:
    return [find_domain(name) for name in sorted(entry_points(group=ENTRY_POINTS).names)]


@cache
def actions_of(domain: str | None) -> Mapping[str, type[Action]]:
    """The core's actions and a domain's, by name."""
    return {each.spec.name: each for each in (*core_actions(), *find_domain(domain).actions)}


def parse_action(scenario: ScenarioData, name: str, arguments: Mapping[str, Any]) -> Action:
    actions = actions_of(scenario.about.domain)
    if name not in actions:
        raise NotFound(f"there is no action {name!r}; there are {', '.join(actions)}")
    return checked(actions[name].model_validate, arguments)
