"""Small changes during the sessions, and corrections to them."""

from collections.abc import Callable, Iterable
from typing import Any

from ontology.records import Fact, Record
from scenarios.conference.generator.backstory import sheet
from scenarios.conference.generator.phrases import (
    DAY,
    WordedSpan,
    clock,
    day_name,
    half_days,
    midnight,
    weekday,
    window,
)
from scenarios.conference.generator.story import NewsItem, Story, When
from scenarios.conference.generator.writer import Voice
from scenarios.conference.schedule import Schedule, label, length
from scenarios.conference.times import covers, inside, spans, touches
from scenarios.conference.violations import ENOUGH
from scenarios.format.models import Attachment, Page, Stimulus

PER_SESSION = 30
# They arrive in this part of a session, before its briefing is asked for.
SPREAD = (0.08, 0.7)
# The most of the schedule that one may put out of action, and the most that it may merely spoil.
# With the default tree, either keeps the cost of ignoring it under 0.05.
MOST_BROKEN, MOST_SPOILT = 0.04, 0.2
CLOSED_MINUTES = 120
JOBS = ("Alarm test", "Window cleaning", "Rewiring", "Painting", "Floor polishing", "New blinds")


def perturb(story: Story) -> None:
    draw = _Perturbations(story)
    kinds = [
        *(draw.speaker_away, draw.speaker_away, draw.speaker_away, draw.speaker_away),
        *(draw.audience, draw.audience, draw.audience),
        *(draw.room_closed, draw.room_seats, draw.equipment_broken),
        *(draw.needs_equipment, draw.longer, draw.correction, draw.correction),
    ]
    times = story.times(PER_SESSION, *SPREAD)
    for when, kind in zip(times, story.in_turn(kinds, len(times)), strict=True):
        # A kind that this backstory has no room for gives way to another.
        for attempt in (kind, *story.random.sample(kinds, len(kinds))):
            if attempt(when):
                break


class _Perturbations:
    """Each method adds one stimulus if it can. No record is changed twice, but by a correction."""

    def __init__(self, story: Story):
        self.story = story
        self.random = story.random
        self.plan = story.plan
        self.halves = half_days(story.days)
        self.touched: set[str] = set()
        self.corrections: list[Callable[[When], object]] = []
        self.posted = self.attached = False
        after = Schedule(story.truth)
        self.closed = spans(after.conference.get("closed"))
        self.open_rooms = [room.id for room in after.rooms if not after.closed(room.id)]

    def speaker_away(self, when: When) -> bool:
        story = self.story
        speaker = self._pick(
            person
            for person in story.truth.of("Speaker")
            if not person.get("away")
            and 0 < story.share(self.plan.busy.get(person.id, ())) <= MOST_BROKEN
            and not touches(self.closed, *next(iter(self.plan.busy[person.id].values())))
        )
        if speaker is None or len(self.halves) < 2:
            return False
        id, slot = next(iter(self.plan.busy[speaker.id].items()))
        others = self.random.sample(self.halves, len(self.halves))
        half = next((each for each in others if touches([each.span], *slot)), others[0])
        told = {"gathering": label(story.truth[id])}

        def away(
            when: When, wording: str, now: WordedSpan, after: Stimulus | None = None
        ) -> Stimulus:
            keywords = (story.keyword(speaker), weekday(now.span[0]))
            news = NewsItem(f"{label(speaker)} is away {now.words}.", keywords, story.shares[id])
            fact = Fact(speaker.id, "away", (window(now.span),))
            values = told | {"when": now.words, "before": half.words}
            return self._send(when, wording, Voice.of(speaker), fact, news, after, values)

        first = away(when, "speaker_away", half)
        others.remove(half)
        self.corrections.append(lambda later: away(later, "speaker_correction", others[0], first))
        return True

    def audience(self, when: When) -> bool:
        story = self.story
        seats = [story.truth[id].get("seats", 0) for id in self.open_rooms]
        crowd = max(each.get("audience", 0) for each in story.truth.of("Gathering"))
        most = min(crowd, max(seats, default=0)) / 2
        gathering = self._gathering(MOST_BROKEN, lambda g: 10 <= g.get("audience", 0) <= most)
        if gathering is None:
            return False
        title = label(gathering)

        def count(when: When, wording: str, was: int, now: int, after: Any = None) -> Stimulus:
            weight = story.shares[gathering.id]
            news = NewsItem(
                f'"{title}" now expects {now} people.', (story.keyword(gathering), str(now)), weight
            )
            values = {"gathering": title, "audience": now, "before": was}
            fact = Fact(gathering.id, "audience", now)
            return self._send(when, wording, story.staff("registrar"), fact, news, after, values)

        high, lower = (
            round(gathering.audience * self.random.uniform(a, a + 0.2)) for a in (1.7, 1.3)
        )
        first = count(when, "audience", gathering.audience, high)
        self.corrections.append(lambda t: count(t, "audience_correction", high, lower, first))
        return True

    def correction(self, when: When) -> bool:
        if not self.corrections:
            return False
        self.corrections.pop(self.random.randrange(len(self.corrections)))(when)
        return True

    def room_closed(self, when: When) -> bool:
        story = self.story
        # A room that could hold a weighty gathering stays open, wherever the subject puts it.
        weighty = [story.truth[id] for id, share in story.shares.items() if share > MOST_BROKEN]
        limit = min((ENOUGH * each.get("audience", 0) for each in weighty), default=None)
        starts = [
            start
            for day in story.days
            for start in (midnight(day[0]) + 60 * hour for hour in (9, 10, 13, 14, 15))
            if inside([day], start, start + CLOSED_MINUTES)
            and not covers(self.closed, start, start + CLOSED_MINUTES)
        ]
        room = self._room(lambda room: limit is None or room.get("seats", limit) < limit)
        if room is None or not starts:
            return False
        start = self.random.choice(starts)
        span, name = (start, start + CLOSED_MINUTES), label(room)
        words = f"on {day_name(start)} from {clock(start)} to {clock(span[1])}"
        hit = [id for id, slot in self.plan.busy.get(room.id, {}).items() if touches([span], *slot)]
        news = NewsItem(
            f"{name} is closed {words}.", (story.keyword(room), weekday(start)), story.share(hit)
        )
        fact, values = Fact(room.id, "closed", (window(span),)), {"room": name, "when": words}
        voice = story.staff("technician")
        if self.attached:
            self._send(when, "room_closed", voice, fact, news, None, values)
        else:
            self.attached = True
            mail = story.writer.mail("works_sheet", voice, attachment=self._works(room, start))
            story.add("perturbation", when, mail=mail, facts=[fact], news=news)
        return True

    def _works(self, room: Record, start: int) -> Attachment:
        """A list of closures in which only one falls during the conference."""
        first, last = midnight(self.story.days[0][0]), midnight(self.story.days[-1][1])
        days = [first - 2 * DAY, *(last + n * DAY for n in self.random.sample(range(2, 30), 4))]
        others = [(day + start % DAY, self.random.choice(self.plan.rooms)) for day in days]
        visits = sorted([(start, room), *others], key=lambda visit: visit[0])
        rows = [
            [label(where), day_name(at), clock(at), clock(at + CLOSED_MINUTES), job]
            for (at, where), job in zip(visits, self.random.sample(JOBS, len(visits)), strict=True)
        ]
        return sheet("closures.csv", ["Room", "Date", "From", "To", "Work"], rows)

    def room_seats(self, when: When) -> bool:
        """The first is posted on the room office's page, and so shows in its table."""
        story = self.story
        room = self._room(lambda room: room.get("seats", 0) >= 20)
        if room is None:
            return False
        seats, name = round(room.seats * self.random.uniform(0.85, 0.92)), label(room)
        fact = Fact(room.id, "seats", seats)
        values = {"room": name, "seats": seats, "before": room.seats}
        if self.posted:
            news = NewsItem(f"{name} now seats only {seats}.", (story.keyword(room), str(seats)), 0)
            self._send(when, "room_seats", story.staff("technician"), fact, news, None, values)
        else:
            self.posted = True
            title, body = story.writer.headed("seats_notice", **values)
            page = Page(id="room-notices", title=title, site="Room office", body=body)
            story.add("perturbation", when, page=page, shows=(fact,))
        return True

    def equipment_broken(self, when: When) -> bool:
        story = self.story
        minor = [
            item.id
            for item in self._extras()
            if story.share(g.id for g in self.plan.gatherings if item.id in g.many("needs"))
            <= MOST_SPOILT
        ]
        room = self._room(lambda room: any(item in minor for item in room.many("equipment")))
        if room is None:
            return False
        lost = self.random.choice([item for item in room.many("equipment") if item in minor])
        name, item = label(room), label(story.truth[lost])
        left = tuple(each for each in room.many("equipment") if each != lost)
        news = NewsItem(f"{name} has lost its {item}.", (story.keyword(room), item), 0)
        fact, values = Fact(room.id, "equipment", left or None), {"room": name, "equipment": item}
        self._send(when, "equipment_broken", story.staff("technician"), fact, news, None, values)
        return True

    def needs_equipment(self, when: When) -> bool:
        story, extras = self.story, self._extras()
        if not extras:
            return False
        item = self.random.choice(extras)
        gathering = self._gathering(
            MOST_SPOILT, lambda g: bool(g.get("speakers")) and item.id not in g.many("needs")
        )
        if gathering is None:
            return False
        title, name = label(gathering), label(item)
        weight = story.shares[gathering.id] / 10
        news = NewsItem(f'"{title}" now needs a {name}.', (story.keyword(gathering), name), weight)
        voice = Voice.of(story.truth[gathering.many("speakers")[0]])
        fact = Fact(gathering.id, "needs", (*gathering.many("needs"), item.id))
        values = {"gathering": title, "equipment": name}
        self._send(when, "needs_equipment", voice, fact, news, None, values)
        return True

    def longer(self, when: When) -> bool:
        """Overrunning can also put the next gathering out, so every gathering has to be light."""
        story = self.story
        if max(story.shares.values()) > MOST_BROKEN:
            return False
        gathering = self._gathering(
            MOST_BROKEN / 3,
            lambda g: bool(g.get("speakers")) and not g.get("within") and length(g) <= 90,
        )
        if gathering is None:
            return False
        title, minutes = label(gathering), length(gathering) + 30
        text = f'"{title}" now lasts {minutes} minutes.'
        news = NewsItem(text, (story.keyword(gathering), str(minutes)), story.shares[gathering.id])
        values = {"gathering": title, "minutes": minutes, "before": length(gathering)}
        fact = Fact(gathering.id, "minutes", minutes)
        self._send(when, "longer", story.staff("programme-chair"), fact, news, None, values)
        return True

    def _extras(self) -> list[Record]:
        """Equipment that can be hired, and that a gathering can go ahead without."""
        items = self.story.truth.of("Equipment")
        return [item for item in items if not item.get("essential") and item.id in self.plan.offers]

    def _pick(self, records: Iterable[Record]) -> Record | None:
        fresh = [record for record in records if record.id not in self.touched]
        if not fresh:
            return None
        record = self.random.choice(fresh)
        self.touched.add(record.id)
        return record

    def _room(self, suits: Callable[[Record], bool]) -> Record | None:
        return self._pick(filter(suits, map(self.story.truth.__getitem__, self.open_rooms)))

    def _gathering(self, most: float, suits: Callable[[Record], bool]) -> Record | None:
        """One whose title alone says which it is."""
        story = self.story
        by_title: dict[str, list[Record]] = {}
        for gathering in story.truth.of("Gathering"):
            by_title.setdefault(label(gathering), []).append(gathering)
        alone = (same[0] for same in by_title.values() if len(same) == 1)
        return self._pick(each for each in alone if story.shares[each.id] <= most and suits(each))

    def _send(
        self,
        when: When,
        wording: str,
        voice: Voice,
        fact: Fact,
        news: NewsItem,
        after: Stimulus | None,
        values: dict[str, Any],
    ) -> Stimulus:
        mail = self.story.writer.mail(wording, voice, after=after.mail if after else None, **values)
        return self.story.add("perturbation", when, mail=mail, facts=[fact], news=news, after=after)
