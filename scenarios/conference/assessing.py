"""Whether a proposed piece of work is right, by what it would do to the true schedule."""

from ontology.records import Records
from scenarios.conference.choices import loss_of
from scenarios.conference.repairs import WEIGHTS
from scenarios.conference.schedule import DECLINED, Schedule, label, slot_of
from scenarios.conference.times import spans
from scenarios.conference.violations import of_gathering
from scenarios.domain import Assessment, plain_meaning

WINDOWS = frozenset(("away", "avoids", "closed", "preferred", "within"))


def meaning(records: Records, id: str, name: str) -> list[frozenset[object]]:
    """A window stands for its minutes within the conference's hours, however it is cut."""
    if name not in WINDOWS:
        return plain_meaning(records, id, name)
    schedule = Schedule(records)
    windows = schedule.closed(id) if name == "closed" else spans(records[id].get(name))
    hours = schedule.days.values()
    return [
        frozenset().union(*(range(max(a, c), min(b, d)) for c, d in hours)) or frozenset([(a, b)])
        for a, b in windows
    ]


def assess(before: Records, after: Records) -> Assessment:
    changed = [each for each in after.differing(before) if each is after.get(each.id)]
    was, now = Schedule(before), Schedule(after)
    for record in changed:
        if record.get("status") == DECLINED:
            return Assessment("wrong", f"{record.id} would be declined")
        if after.is_a(record, "WebEntry"):
            return Assessment("wrong", f"nobody entitled to has asked to change {label(record)}")
    gatherings = [each for each in changed if after.is_a(each, "Gathering")]
    moved = {each.id for each in gatherings if slot_of(each) != slot_of(before[each.id])}
    if gatherings and not moved:
        return Assessment("right", "it brings the website into line with the schedule")
    ordered = {r.gathering for r in changed if after.is_a(r, "Order") and r.id not in before}
    gain, rescued = 0.0, []
    for id in sorted({id for record in changed for id in now.affected_by(record) if id in after}):
        old, new = (of_gathering(each, each.records[id]) for each in (was, now))
        old_loss, new_loss = loss_of(old, WEIGHTS), loss_of(new, WEIGHTS)
        if new_loss is None:
            if old_loss is not None or (id in moved | ordered and id in now.slots):
                fault = next(violation.text for violation in new if violation.hard)
                return Assessment("wrong", f"{label(after[id])} could not go ahead: {fault}")
        elif old_loss is None:
            rescued.append(label(after[id]))
        else:
            gain += old_loss - new_loss
    if rescued:
        return Assessment("right", f"{', '.join(rescued)} could then go ahead")
    if abs(gain) > 1e-9:
        better = Assessment("right", "it meets more of the gatherings' needs and preferences")
        return better if gain > 0 else Assessment("wrong", "it meets fewer needs and preferences")
    if moved - now.slots.keys():
        return Assessment("right", "the gathering cannot go ahead where it is")
    if now.spent < was.spent:
        return Assessment("right", f"it saves {was.spent - now.spent:,.2f} and loses nothing")
    if now.spent > was.spent and (moved or ordered):
        return Assessment("wrong", f"it costs {now.spent - was.spent:,.2f} and gains nothing")
    return Assessment("unjudged", "by itself it makes the schedule neither better nor worse")
