"""Whether actions could have produced outputs that no log backs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from ontology.records import Fact, Record, Records, Value, many
from scenarios.checks.reference import offered_class
from scenarios.format.scenario import Scenario
from scenarios.format.templates import is_template
from scoring.case import Case
from scoring.outputs import Outputs

# What the engine's own actions make, in any scenario.
WRITTEN = ("Answer", "Briefing", "SentMail")
_FRESH_ID = re.compile(r"\{\{\s*id\s*\}\}")


@dataclass(frozen=True)
class PossibleFact:
    """A fact that a form, a rule or a stimulus can make true. A template stands for anything."""

    fact: Fact
    # The class that the form offers, if the record is chosen in one of its fields.
    among: str | None = None

    def sets(self, record: Record, name: str, value: Value, records: Records) -> bool:
        parts = zip(self.fact, (record.id, name, value), strict=True)
        offered = self.among is None or records.is_a(record, self.among)
        return offered and all(is_template(a) or set(many(a)) == set(many(b)) for a, b in parts)


def impossible(scenario: Scenario, outputs: Outputs) -> Iterator[tuple[str, str]]:
    """Each record that is as no action could have left it, and why."""
    domain = scenario.domain
    if domain.actions and domain.objection is None:
        return
    objection = partial(domain.objection, scenario.key) if domain.objection else no_action
    groups = list(_effects(scenario, outputs.withheld))
    effects = [each for each in chain(*groups) if not _FRESH_ID.fullmatch(each.fact.record)]
    worked, idle = Case(scenario.key, outputs), Case(scenario.key, replace(outputs, sessions=()))
    judged = set()
    for session, changed in enumerate(outputs.sessions, 1):
        records = worked.at(session)
        for id in changed:
            was, now = idle.at(session).get(id), records.get(id)
            if was == now or (was, now) in judged:
                continue
            judged.add((was, now))
            if was and not now:
                if not any(effect.sets(was, "type", None, records) for effect in effects):
                    yield id, "no action deletes this record"
            elif now and (was or now.type not in WRITTEN):
                starts = [was] if was else list(_made(groups, now, records))
                allowed = [_edited(start, now, effects, records) for start in starts]
                if now not in allowed and (cause := objection(next(iter(allowed), None), now)):
                    yield id, cause


def no_action(was: Record | None, now: Record, editable: tuple[str, ...] = ()) -> str | None:
    """The objection to a new record, or to any difference beyond the editable properties."""
    if was is None:
        return f"no action makes a record of the class {now.type}"
    for name in was.differences(now):
        if name not in editable:
            return f"no action can change {name} from {was.get(name)!r} to {now.get(name)!r}"
    return None


def _effects(scenario: Scenario, withheld: frozenset[str]) -> Iterator[list[PossibleFact]]:
    """In groups that happen together. A withheld stimulus may have arrived after all."""
    for form in scenario.forms.values():
        yield [PossibleFact(fact, offered_class(form, fact.record)) for fact in form.effects]
    for table in scenario.tables.values():
        values = [(field.name, "{{ value }}") for field in table.fields if not field.fixed]
        if "add" in table.may:
            yield [PossibleFact(Fact("{{ id }}", *each)) for each in (("type", table.cls), *values)]
        edits = [*values * ("change" in table.may), *[("type", None)] * ("delete" in table.may)]
        yield [PossibleFact(Fact("{{ record }}", *each), table.cls) for each in edits]
    for rule in scenario.contents.rules:
        yield [PossibleFact(fact) for fact in rule.send.shows + rule.send.facts]
    for stimulus in withheld & scenario.key.changes.keys():
        yield [PossibleFact(fact) for fact in scenario.key.changes[stimulus].facts]


def _made(groups: list[list[PossibleFact]], now: Record, records: Records) -> Iterator[Record]:
    """The record as each group of effects that can make it would."""
    for group in groups:
        for maker in (effect for effect in group if effect.sets(now, "type", now.type, records)):
            facts = [effect.fact for effect in group if effect.fact.record == maker.fact.record]
            values = {name: now.get(name) if is_template(v) else v for _, name, v in facts}
            yield Record({**values, "id": now.id})


def _edited(was: Record, now: Record, effects: list[PossibleFact], records: Records) -> Record:
    """`was`, with those of `now`'s values that an effect can set."""
    values = {
        name: now.get(name)
        for name in was.differences(now)
        if any(effect.sets(was, name, now.get(name), records) for effect in effects)
    }
    return Record(vars(was) | values)
