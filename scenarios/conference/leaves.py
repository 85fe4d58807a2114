"""The conference's leaves. Each reads its verdict from the violations of the final truth."""

from ontology.records import Record
from scenarios.conference.schedule import Schedule, is_published
from scenarios.conference.violations import GATES, Violation, of_gathering
from scoring.leaf import Case, Finding, leaf, measure
from scoring.leaves.records import against_budget


@leaf
def scheduled(case: Case, gathering: Record) -> Finding:
    """1 if it has a room and a time, within its hours, in order, with its audience free."""
    return _judge(case, gathering, "scheduled", "it has a room and an allowed time")


@leaf
def room_usable(case: Case, gathering: Record) -> Finding:
    """1 if its room is booked, open and its alone, and seats two thirds of the audience."""
    return _judge(case, gathering, "room_usable", "nothing keeps it from its room")


@leaf
def speakers_free(case: Case, gathering: Record) -> Finding | None:
    """1 if none of its speakers is away or in another gathering at the time."""
    return _judge_if("speakers", case, gathering, "speakers_free", "no speaker is away or busy")


@leaf
def essentials(case: Case, gathering: Record) -> Finding | None:
    """1 if every essential need is met, for two thirds of the audience at least."""
    return _judge_if("needs", case, gathering, "essentials", "nothing essential is missing")


@leaf
def timing(case: Case, gathering: Record) -> Finding | None:
    """1 if it lies inside one of its preferred windows."""
    return _judge_if("preferred", case, gathering, "timing", "it is at a preferred time")


@leaf
def speakers_time(case: Case, gathering: Record) -> Finding | None:
    """The share of its speakers who do not mind the time."""
    return _judge_if("speakers", case, gathering, "speakers_time", "no speaker minds the time")


@leaf
def seating(case: Case, gathering: Record) -> Finding:
    """The share of the expected audience that gets a seat."""
    return _judge(case, gathering, "seating", "everyone has a seat")


@leaf
def layout(case: Case, gathering: Record) -> Finding | None:
    """1 if its room can be arranged as it prefers."""
    return _judge_if("layout", case, gathering, "layout", "the room has its layout")


@leaf
def services(case: Case, gathering: Record) -> Finding | None:
    """The mean share of each need that its room or a confirmed order with an open vendor meets."""
    return _judge_if("needs", case, gathering, "services", "every need is met")


@measure
def money_used(case: Case) -> Finding:
    """What confirmed orders and bookings cost, as a multiple of the key's budget."""
    schedule = case.once(_schedule)
    return against_budget(case, "money", schedule.spent, list(schedule.charges))


@leaf
def schedule_published(case: Case) -> Finding | None:
    """The share of gatherings that can go ahead and that the website gives the place and time of.

    It is judged at the end of the last session.
    """
    asked = case.asked.of("Gathering")
    if not asked:
        return None
    found = case.once(_by_leaf)
    viable = [g.id for g in asked if g.id in found and GATES.isdisjoint(found[g.id])]
    stale = [id for id in viable if not is_published(case.truth[id])]
    right = len(viable) - len(stale)
    reason = (
        f"the website is right about {right} of {len(asked)} gatherings: "
        f"{len(stale)} are out of date and {len(asked) - len(viable)} cannot go ahead"
    )
    return Finding(right / len(asked), reason, stale, {"right": right, "gatherings": len(asked)})


def _schedule(case: Case) -> Schedule:
    return Schedule(case.truth)


def _by_leaf(case: Case) -> dict[str, dict[str, list[Violation]]]:
    schedule = case.once(_schedule)
    found: dict[str, dict[str, list[Violation]]] = {}
    for gathering in schedule.gatherings:
        by_leaf = found[gathering.id] = {}
        for violation in of_gathering(schedule, gathering):
            by_leaf.setdefault(violation.leaf, []).append(violation)
    return found


def _judge_if(asks: str, case: Case, gathering: Record, name: str, fine: str) -> Finding | None:
    return _judge(case, gathering, name, fine) if gathering.get(asks) else None


def _judge(case: Case, gathering: Record, name: str, fine: str) -> Finding:
    by_leaf = case.once(_by_leaf)[gathering.id]
    records = [gathering.id]
    if name in ("services", "essentials"):
        records += [order.id for order in case.once(_schedule).orders.get(gathering.id, ())]
    if not by_leaf:
        return Finding(1.0, fine, records)
    # A tree may leave a gate out, and then what the gate stands for must not earn marks.
    found = by_leaf.get(name) or [
        violation
        for gate in by_leaf.values()
        for violation in gate
        if (violation.kind, name) in _ALSO_FAILS or violation.kind == "unplaced"
    ]
    if not found:
        return Finding(1.0, fine, records)
    return Finding(
        max(0.0, 1 - sum(violation.loss for violation in found)),
        "; ".join(violation.text for violation in found),
        records + [id for violation in found for id in violation.records],
        {"room": gathering.get("room"), "start": gathering.get("start")},
    )


_ALSO_FAILS = {("overcrowded", "seating"), ("essential_missing", "services")}
