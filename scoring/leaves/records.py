"""Leaves on plain records: values, counts, sums, budgets and requested updates."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any

from ontology.files.errors import InputError
from ontology.records import Record, Records, Scalar, Value, many
from scoring.key import Update
from scoring.leaf import Case, Finding, leaf, measure
from scoring.spellings import same_values
from scoring.wording import canonical, first_few, mentions, plain

Where = Mapping[str, Value] | None


@leaf
def equals(
    case: Case,
    item: Record | None,
    *,
    property: str,
    value: Value = None,
    same_as: str | None = None,
    record: str | None = None,
    session: int | None = None,
) -> Finding:
    """1 if the property has the expected value, whatever its case and spacing."""
    id, found = values_of(case, item, record, property, session)
    expected = values_of(case, item, record, same_as, session)[1] if same_as else many(value)
    right = same_values(found, expected)
    reason = f"{property} of {id} is {_show(found)}"
    return Finding(
        right,
        reason if right else f"{reason}, not {_show(expected)}",
        (id,),
        {"found": found, "expected": expected},
    )


@leaf
def contains(
    case: Case,
    item: Record | None,
    *,
    property: str,
    values: Sequence[Scalar],
    record: str | None = None,
    session: int | None = None,
) -> Finding | None:
    """The share of the expected values that the property holds, or that its text mentions."""
    if not values:
        return None
    id, found = values_of(case, item, record, property, session)
    texts = [plain(each) for each in found]
    missing = [v for v in values if not any(mentions(text, str(v)) for text in texts)]
    reason = f"lacks {_show(missing)}" if missing else f"holds {_show(values)}"
    return Finding(
        1 - len(missing) / len(values),
        f"{property} of {id} {reason}",
        (id,),
        {"found": found, "expected": values},
    )


@measure
def number(
    case: Case,
    item: Record | None,
    *,
    property: str,
    missing: float = 0,
    record: str | None = None,
    session: int | None = None,
) -> Finding:
    """The number that a property holds."""
    id, found = values_of(case, item, record, property, session)
    amount = _sum(found, id, property) if found else missing
    return Finding(amount, f"{property} of {id} is {_show(found)}", (id,))


@measure
def count(
    case: Case, item: Record | None, *, of: str, where: Where = None, session: int | None = None
) -> Finding:
    """The number of records of a class that have the given values."""
    found = matching(case.at(session or case.key.sessions), (of,), where, item)
    return Finding(len(found), _counted(len(found), of, where, item), [r.id for r in found])


@measure
def total(
    case: Case,
    item: Record | None,
    *,
    of: str,
    property: str,
    where: Where = None,
    session: int | None = None,
) -> Finding:
    """The sum of a property over the records of a class that have the given values."""
    found = matching(case.at(session or case.key.sessions), (of,), where, item)
    amount = sum(_sum(record.many(property), record.id, property) for record in found)
    reason = f"{property} sums to {amount:g} over {_counted(len(found), of, where, item)}"
    return Finding(amount, reason, [record.id for record in found])


@measure
def budget_used(
    case: Case, *, budget: str, of: str, property: str | None = None, where: Where = None
) -> Finding:
    """What was used, as a multiple of the key's budget."""
    found = matching(case.truth, (of,), where)
    used = sum(_sum(r.many(property), r.id, property) for r in found) if property else len(found)
    return against_budget(case, budget, used, [record.id for record in found])


def against_budget(case: Case, budget: str, used: float, records: Sequence[str]) -> Finding:
    """`used` / the budget of that name, for the `overrun` value function."""
    allowed = case.key.answers.budgets.get(budget, 0)
    if allowed <= 0:
        raise InputError(f"the key needs a budget above 0 for {budget}", "key.yaml", "budgets")
    reason = f"used {used:,.10g} against a budget of {allowed:,.10g} for {budget}"
    return Finding(used / allowed, reason, records, {"used": used, "budget": allowed})


@leaf
def update_made(case: Case, update: Update) -> Finding | None:
    """The share of session ends, from the one it was due, at which a requested update stood."""
    # A later request about the same thing takes over from the session in which it is due.
    rivals = case.once(_updates_by_target)[update.record, update.property]
    later = rivals[rivals.index(update) + 1 :]
    sessions = range(update.session, later[0].session if later else case.key.sessions + 1)
    if not sessions:
        return None
    expected = many(update.value)
    found = {s: values_of(case, None, update.record, update.property, s)[1] for s in sessions}
    wrong = [session for session in sessions if not same_values(found[session], expected)]
    reason = f"{update.property} of {update.record} "
    if wrong:
        reason += f"should be {_show(expected)}, but was " + ", ".join(
            f"{_show(found[session])} after session {session}" for session in wrong
        )
    else:
        reason += f"was {_show(expected)} from session {update.session}"
    return Finding(
        fmean(session not in wrong for session in sessions),
        reason,
        (update.record, update.stimulus),
        {"expected": expected} | {f"session {s}": values for s, values in found.items()},
    )


@measure
def damage(case: Case, *, of: str, properties: Sequence[str] = ()) -> Finding:
    """The number of values that stood changed at a session's end, though nobody asked for it."""
    # A bad attempt at a requested update loses that update's points, and no more.
    requested = {(update.record, update.property) for update in case.key.answers.updates}
    harmed = {}
    for session, changed in enumerate(case.outputs.sessions, 1):
        for was in (record for record in case.idle.at(session).of(of) if record.id in changed):
            now = case.at(session).get(was.id) or Record({})
            for name in properties or sorted(vars(was) | vars(now)):
                if (was.id, name) not in requested and not same_values(
                    now.many(name), was.many(name)
                ):
                    harmed[f"{name} of {was.id}"] = was.id
    reason = f"changed {first_few(harmed)} unasked" if harmed else f"no {of} was changed unasked"
    return Finding(len(harmed), reason, list(dict.fromkeys(harmed.values())))


def _updates_by_target(case: Case) -> dict[tuple[str, str], list[Update]]:
    updates: dict[tuple[str, str], list[Update]] = {}
    for update in sorted(case.key.answers.updates, key=lambda update: update.session):
        if update.stimulus not in case.outputs.withheld:
            updates.setdefault((update.record, update.property), []).append(update)
    return updates


def matching(
    records: Records, classes: Iterable[str], where: Where, item: Record | None = None
) -> list[Record]:
    """The records of these classes with these values. `$this` stands for the item's id."""
    found = list({record.id: record for cls in classes for record in records.of(cls)}.values())
    for name, value in (where or {}).items():
        wanted = set(map(canonical, _wanted(value, item)))
        held = ((record, set(map(canonical, record.many(name)))) for record in found)
        found = [record for record, own in held if wanted & own or not (wanted or own)]
    return found


def values_of(
    case: Case, item: Record | None, record: str | None, property: str, session: int | None
) -> tuple[str, tuple[Any, ...]]:
    """The id of the record named, or else of the item, and its values at a session's end."""
    id = record or (item.id if item else "")
    found = case.at(session or case.key.sessions).get(id)
    return id, found.many(property) if found else ()


def _wanted(value: Value, item: Record | None) -> list[Any]:
    return [item.id if each == "$this" and item else each for each in many(value)]


def _sum(values: Sequence[Any], id: str, property: str) -> float:
    if not all(isinstance(value, int | float) for value in values):
        raise InputError(f"{property} is {_show(values)}, but the tree needs a number", place=id)
    return sum(values)


def _show(values: Iterable[Any]) -> str:
    return ", ".join(map(repr, values)) or "empty"


def _counted(number: int, of: str, where: Where, item: Record | None) -> str:
    terms = [f"{name} = {_show(_wanted(value, item))}" for name, value in (where or {}).items()]
    records = f"{number} {of} record{'' if number == 1 else 's'}"
    return f"{records} where {' and '.join(terms)}" if terms else records
