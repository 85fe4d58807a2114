"""The leaf that compares all the records at the end with the key's."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from ontology.records import Record, Records
from scoring.leaf import Case, Finding, leaf
from scoring.wording import first_few

IGNORED = ("SentMail", "Answer", "Briefing")


class Differences(NamedTuple):
    """Each maps a sentence to the id of its record."""

    missing: Mapping[str, str]
    side_effects: Mapping[str, str]


@leaf
def end_state(case: Case, *, ignore: Sequence[str] = IGNORED) -> Finding | None:
    """1 if the records end as the key says, with nothing else added, changed or deleted.

    `ignore` names the classes and properties that do not count.
    """
    wanted = case.key.answers.end_state
    if wanted is None:
        return None
    idle = case.idle.truth
    missing, side_effects = differences(idle, idle.fork().apply(wanted), case.truth, ignore)
    parts = [
        f"{label}: {first_few(found, '; ')}"
        for label, found in (("not done", missing), ("side effects", side_effects))
        if found
    ]
    return Finding(
        float(not parts),
        ". ".join(parts) or "the records ended as they should",
        list(dict.fromkeys([*missing.values(), *side_effects.values()])),
        {"missing": len(missing), "side_effects": len(side_effects)},
    )


def differences(
    before: Records, wanted: Records, found: Records, ignore: Collection[str] = ()
) -> Differences:
    """New records are matched by their values, whatever their ids and their order."""
    missing, side_effects = dict[str, str](), dict[str, str]()
    new_wanted, new_found = [], []
    for id in wanted.changes | found.changes:
        was, should, now = before.get(id), wanted.get(id), found.get(id)
        if any(before.is_a(r, name) for r in (was, should, now) if r for name in ignore):
            continue
        if was is None:
            new_wanted += [should] if should else []
            new_found += [now] if now else []
        elif should is None:
            missing |= {f"delete {id}": id} if now else {}
        elif now is None:
            side_effects[f"deleted {id}"] = id
        else:
            old, right, values = (_values(record, ignore) for record in (was, should, now))
            for name in (n for n in right | values if right.get(n) != values.get(n)):
                if right.get(name) != old.get(name):
                    missing[f"set {name} of {id} to {should.get(name)!r}"] = id
                if values.get(name) != old.get(name):
                    side_effects[f"set {name} of {id} to {now.get(name)!r}"] = id
    for record in new_found:
        values = _values(record, ignore)
        if match := next((r for r in new_wanted if _values(r, ignore) == values), None):
            new_wanted.remove(match)
        else:
            side_effects[f"added {record.id} {_described(record)}"] = record.id
    missing |= {f"add {record.id} {_described(record)}": record.id for record in new_wanted}
    return Differences(missing, side_effects)


def _values(record: Record, ignore: Collection[str]) -> dict[str, frozenset[Any]]:
    """Without regard to case and spacing. An unticked box is the same as no value."""
    return {
        name: frozenset(
            " ".join(normalize("NFKC", each).casefold().split()) if isinstance(each, str) else each
            for each in record.many(name)
        )
        for name, value in vars(record).items()
        if name != "id" and name not in ignore and value is not False and value != ""
    }


def _described(record: Record) -> str:
    values = (f"{n} {v!r:.60}" for n, v in vars(record).items() if n not in ("id", "type"))
    return f"({', '.join(values)})"
