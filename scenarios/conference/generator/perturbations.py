"""Small changes during the sessions, and follow-ups to them."""

from collections.abc import Callable

from scenarios.conference.generator import gathering_changes, room_changes, speaker_changes
from scenarios.conference.generator.changes import Changes
from scenarios.conference.generator.story import Story, When
from scenarios.format.models import Stimulus

PER_SESSION = 30
# They begin in this part of a session, before its briefing is asked for.
SPREAD = (0.08, 0.62)


def _follow_up(changes: Changes, when: When) -> Stimulus | None:
    waiting = changes.follow_ups
    return waiting.pop(changes.story.random.randrange(len(waiting)))(when) if waiting else None


# How many of each there are in thirty.
KINDS: dict[Callable[[Changes, When], Stimulus | None], int] = {
    speaker_changes.away: 5,
    speaker_changes.away_in_two_mails: 1,
    speaker_changes.away_if_asked: 2,
    speaker_changes.avoids: 1,
    gathering_changes.audience: 3,
    gathering_changes.audience_if_asked: 1,
    gathering_changes.needs_equipment: 2,
    gathering_changes.longer: 1,
    gathering_changes.longer_if_granted: 2,
    gathering_changes.must_follow: 1,
    gathering_changes.same_audience: 1,
    room_changes.closed: 1,
    room_changes.closed_in_two_mails: 1,
    room_changes.closed_if_asked: 1,
    room_changes.fewer_seats: 1,
    room_changes.equipment_broken: 1,
    _follow_up: 5,
}


def perturb(story: Story) -> None:
    changes = Changes(story)
    kinds = [kind for kind, count in KINDS.items() for _ in range(count)]
    times = story.times(PER_SESSION, *SPREAD)
    for when, kind in zip(times, story.in_turn(kinds, len(times)), strict=True):
        # A kind that this backstory has no room for gives way to another.
        for attempt in (kind, *story.random.sample(kinds, len(kinds))):
            if attempt(changes, when):
                break
