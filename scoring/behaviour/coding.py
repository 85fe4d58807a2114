"""Code an event table by rules that the analyst can edit, and share out its time."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from ontology.files.errors import InputError
from ontology.files.tables import column_name, read_table
from ontology.files.yaml import read_yaml
from ontology.vocabulary import did_you_mean
from scoring.behaviour.files import LABELS
from scoring.behaviour.trace import UNCODABLE, Item

DEFAULT_RULES = Path(__file__).with_name("rules.yaml")
IDLE, OTHER = "Idle", "Other"
_COLUMN = re.compile(r"\{([^{}]+)\}")

# A row of an event table: text by column, but `time` is seconds or None.
Row = Mapping[str, Any]
Takes = Literal["before", "after", "none"]
Patterns = Annotated[list[str], BeforeValidator(lambda v: v if isinstance(v, list) else [v])]


class CodingRule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)
    when: dict[str, Patterns] = {}
    activity: str | None = None
    takes: Takes = "before"
    code: str | None = None


class Rules(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    idle_after: float = Field(300, gt=0)
    rules: list[CodingRule] = Field(min_length=1)

    @property
    def columns(self) -> list[str]:
        named = (n for rule in self.rules for n in (*rule.when, *_COLUMN.findall(rule.code or "")))
        return list(dict.fromkeys(map(column_name, named)))


class Coded(NamedTuple):
    activity: str | None
    takes: Takes
    code: str | None


def read_rules(path: Path | None = None, columns: Iterable[str] | None = None) -> Rules:
    """With the table's `columns`, a rule that names another is refused: it could never fit."""
    rules = read_yaml(path or DEFAULT_RULES, Rules)
    known = set(rules.columns if columns is None else columns)
    for name in (name for name in rules.columns if name not in known):
        hint = did_you_mean(name, known) if path else "; write rules for it and give --rules"
        raise InputError(f"the event table has no column {name!r}{hint}", path)
    return rules


def read_events(path: Path) -> tuple[list[str], dict[tuple[str, str], list[Row]]]:
    """A plain event table's columns, and its rows by subject and condition."""
    table = read_table(path, aliases=LABELS | {"time": ["seconds"]})
    table.refuse_summaries("subject", table.columns[0])
    logs: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in table:
        log, time = logs[row["subject"], row["condition"]], row.number("time")
        last = log[-1]["time"] if log and log[-1].get("session", "") == row["session"] else None
        if time is not None and last is not None and time < last:
            raise row.error("time", "time runs backwards; sort by subject, session and time")
        log.append({name: row[name] for name in table.columns} | {"time": time})
    return list(table.columns), logs


class Coder:
    """Logs repeat themselves, so each distinct kind of row meets the rules only once."""

    def __init__(self, rules: Rules):
        self.rules = rules
        self._columns = rules.columns
        self._known: dict[tuple[Any, ...], Coded] = {}

    def code(self, rows: Iterable[Row]) -> list[Coded]:
        known, found = self._known, []
        for row in rows:
            key = tuple(map(row.get, self._columns))
            found.append(known.get(key) or known.setdefault(key, self._apply(row)))
        return found

    def _apply(self, row: Row) -> Coded:
        def cell(name: str) -> str:
            value = row.get(column_name(name))
            return "" if value is None else str(value)

        for rule in self.rules.rules:
            if all(
                any(fnmatchcase(cell(name).casefold(), pattern.casefold()) for pattern in patterns)
                for name, patterns in rule.when.items()
            ):
                code = rule.code and _COLUMN.sub(lambda found: cell(found[1]), rule.code).strip()
                # The assistant's work takes none of the subject's time.
                own = row.get("actor") != "assistant"
                return Coded(rule.activity if own else None, rule.takes, code)
        return Coded(None if row.get("actor") == "assistant" else OTHER, "before", UNCODABLE)


def trace_of(rows: Sequence[Row], coded: Sequence[Coded]) -> list[Item]:
    def note(row: Row) -> str:
        return "by the assistant" if row.get("actor") == "assistant" else row.get("note", "")

    return [
        Item(found.code, row["time"], note(row))
        for row, found in zip(rows, coded, strict=True)
        if found.code
    ]


def time_spent(rows: Sequence[Row], coded: Sequence[Coded], idle_after: float) -> dict[str, float]:
    """Seconds by activity. A gap that both its ends claim is halved; one that neither claims
    is idle."""
    timed = [
        (row["time"], row.get("session"), found.activity, found.takes)
        for row, found in zip(rows, coded, strict=True)
        if found.activity and row["time"] is not None
    ]
    spent: dict[str, float] = defaultdict(float)
    for (start, session, first, holds), (end, same, second, takes) in pairwise(timed):
        if session != same:
            continue
        busy = min(end - start, idle_after)
        claims = [first] * (holds == "after") + [second] * (takes == "before") or [IDLE]
        for activity in claims:
            spent[activity] += busy / len(claims)
        spent[IDLE] += end - start - busy
    return {activity: seconds for activity, seconds in spent.items() if seconds}
