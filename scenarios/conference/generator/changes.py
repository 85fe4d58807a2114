"""What the small changes share: what is still free to change, and how a change is told."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ontology.records import Fact, Record
from scenarios.conference.generator.story import NewsItem, Story, When, Withheld
from scenarios.conference.schedule import Schedule, label
from scenarios.conference.times import Span, day_name, inside, midnight, spans, touches
from scenarios.format.models import Mail, Stimulus

# The most of the schedule that one may put out of action, and the most that it may merely spoil.
# With the default tree, either keeps the cost of ignoring it under 0.05.
MOST_BROKEN, MOST_SPOILT = 0.04, 0.2
# Of each kind of pair. Two mails are tied by a thing that both name, so no wording may come twice.
MOST_PAIRS = 4


class Changes:
    """Nothing is changed twice, but by a follow-up."""

    def __init__(self, story: Story):
        self.story = story
        self._touched: set[tuple[str, str]] = set()
        self.follow_ups: list[Callable[[When], Stimulus | None]] = []
        self._used: Counter[str] = Counter()
        after = Schedule(story.truth)
        self.closed = spans(after.conference.get("closed"))
        self.open_rooms = [room for room in after.rooms if not after.closed(room.id)]

    def may(self, kind: str, times: int = 1) -> bool:
        """True for the first few calls."""
        self._used[kind] += 1
        return self._used[kind] <= times

    def is_open(self, span: Span) -> bool:
        return not touches(self.closed, *span)

    def soon_after(self, when: When) -> When:
        length = self.story.scenario.about.sessions[when.session - 1]
        return when._replace(at=int(when.at + length * self.story.random.uniform(0.02, 0.08)))

    def pick(self, records: Iterable[Record], aspect: str = "") -> Record | None:
        fresh = [record for record in records if (record.id, aspect) not in self._touched]
        if not fresh:
            return None
        record = self.story.random.choice(fresh)
        self._touched.add((record.id, aspect))
        return record

    def gathering(self, most: float, suits: Callable[[Record], Any]) -> Record | None:
        """One whose title alone says which it is."""
        every, shares = self.story.truth.of("Gathering"), self.story.shares
        titles = Counter(map(label, every))
        alone = (each for each in every if titles[label(each)] == 1)
        return self.pick(each for each in alone if shares[each.id] <= most and suits(each))

    def extras(self) -> list[Record]:
        """Equipment that can be hired, and that a gathering can go ahead without."""
        items, offers = self.story.truth.of("Equipment"), self.story.plan.offers
        return [item for item in items if not item.get("essential") and item.id in offers]

    def send(
        self, when: When, mail: Mail, fact: Fact, news: NewsItem, after: Stimulus | None = None
    ) -> Stimulus:
        story = self.story
        return story.add("perturbation", when, mail=mail, facts=[fact], news=news, after=after)

    def prepare(self, when: When, mail: Mail) -> Stimulus:
        """Send a mail that changes nothing by itself."""
        return self.story.add("perturbation", when, mail=mail)

    def withhold(self, when: When, hint: Mail, fact: Fact, answer: str) -> Stimulus:
        """The fact is true from now on, and the hint says whom to ask for it."""
        sent = self.prepare(when, hint)
        self.story.withheld[sent.id] = Withheld(fact, answer)
        self.story.truth.apply([fact])
        return sent


def is_tied(gathering: Record) -> bool:
    """Whether it has just one window, which a change could leave it no way to keep."""
    return len(gathering.many("within")) == 1


def two_hours(days: Sequence[Span]) -> list[Span]:
    starts = ((day, midnight(day[0]) + at) for day in days for at in (540, 630, 780, 840, 930))
    return [(start, start + 120) for day, start in starts if inside([day], start, start + 120)]


def day_keyword(minute: int) -> str:
    weekday, number, _ = day_name(minute).split()
    return f"{weekday}|{number}"
