"""Speakers whose times change. Each gives its mail, if it can send one."""

from typing import Any, NamedTuple

from ontology.records import Fact, Record
from scenarios.conference.generator.changes import (
    MOST_BROKEN,
    MOST_PAIRS,
    Changes,
    day_keyword,
    is_tied,
)
from scenarios.conference.generator.phrases import half_days
from scenarios.conference.generator.story import NewsItem, Story, When
from scenarios.conference.generator.writer import Voice
from scenarios.conference.schedule import label
from scenarios.conference.times import Span, midnight, touches, window
from scenarios.format.models import Mail, Stimulus


class _Absence(NamedTuple):
    story: Story
    speaker: Record
    # The gathering that it hits.
    gathering: Record
    span: Span

    @property
    def fact(self) -> Fact:
        return Fact(self.speaker.id, "away", (window(self.span),))

    @property
    def news(self) -> NewsItem:
        story = self.story
        text = f"{label(self.speaker)} is away {story.in_words(self.span)}."
        keywords = (story.keyword(self.speaker), day_keyword(self.span[0]))
        return NewsItem(text, keywords, story.shares[self.gathering.id])

    def mail(self, wording: str, **values: Any) -> Mail:
        story = self.story
        told: dict[str, Any] = {"gathering": story.name(self.gathering, self.speaker)}
        told |= {"when": story.say.when(self.span)} | values
        return story.writer.worded(wording, Voice.of(self.speaker), **told)


def away(changes: Changes, when: When) -> Stimulus | None:
    story, deal = changes.story, changes.story.writer.deal
    if not (absence := _absence(changes)):
        return None
    words = story.say.when(absence.span)
    mail = absence.mail(deal("speaker_away"), when=words)
    first = changes.send(when, mail, absence.fact, absence.news)
    halves = [half for half in half_days(story.days) if changes.is_open(half)]
    if not (others := [half for half in halves if not touches([absence.span], *half)]):
        return first
    other = absence._replace(span=story.random.choice(others))

    def correct(later: When) -> Stimulus:
        mail = other.mail(deal("speaker_correction"), after=first.mail, before=words)
        return changes.send(later, mail, other.fact, other.news, first)

    def add(later: When) -> Stimulus:
        both = sorted((absence.span, other.span))
        fact = Fact(absence.speaker.id, "away", tuple(map(window, both)))
        text = f"{absence.news.text[:-1]}, and {story.in_words(other.span)}."
        mail = other.mail(deal("speaker_also_away"), after=first.mail)
        return changes.send(later, mail, fact, other.news._replace(text=text), first)

    def share(later: When) -> Stimulus | None:
        if not (second := _absence(changes, absence.span)):
            return None
        mail = second.mail(deal("same_absence"), speaker=label(absence.speaker))
        return changes.send(later, mail, second.fact, second.news)

    changes.follow_ups.append(story.random.choice([correct, correct, add, share]))
    return first


def away_in_two_mails(changes: Changes, when: When) -> Stimulus | None:
    if not (changes.may("absence_pair", MOST_PAIRS) and (absence := _absence(changes))):
        return None
    pair = changes.story.writer.deal("absence_pair")
    changes.prepare(when, absence.mail(pair["first"]))
    later = changes.soon_after(when)
    return changes.send(later, absence.mail(pair["second"]), absence.fact, absence.news)


def away_if_asked(changes: Changes, when: When) -> Stimulus | None:
    story = changes.story
    if not (absence := _absence(changes)):
        return None
    answer = story.writer.text("answer_away", when=story.say.when(absence.span))
    hint = absence.mail(story.writer.deal("vague_absence"))
    return changes.withhold(when, hint, absence.fact, answer)


def avoids(changes: Changes, when: When) -> Stimulus | None:
    story = changes.story
    if not (absence := _absence(changes)):
        return None
    text = f"{label(absence.speaker)} would rather not speak {story.in_words(absence.span)}."
    news = absence.news._replace(text=text, weight=absence.news.weight / 10)
    mail = absence.mail(story.writer.deal("speaker_avoids"))
    return changes.send(when, mail, absence.fact._replace(property="avoids"), news)


def _absence(changes: Changes, span: Span | None = None) -> _Absence | None:
    """It hits one of the speaker's gatherings, which has other times to go to."""
    story, busy = changes.story, changes.story.plan.busy

    def hit(person: Record) -> list[str]:
        theirs = busy.get(person.id, {})
        if person.get("away") or person.get("avoids") or story.share(theirs) > MOST_BROKEN:
            return []
        if any(is_tied(story.truth[id]) for id in theirs):
            return []
        open_to_it = {id: slot for id, slot in theirs.items() if changes.is_open(slot)}
        return [id for id, slot in open_to_it.items() if not span or touches([span], *slot)]

    halves = half_days(story.days)
    speaker = changes.pick(filter(hit, story.truth.of("Speaker"))) if halves[1:] else None
    if speaker is None:
        return None
    id = hit(speaker)[0]
    span = span or story.random.choice(_around(story, busy[speaker.id][id]))
    return _Absence(story, speaker, story.truth[id], span)


def _around(story: Story, slot: Span) -> list[Span]:
    """Stretches of a day that cover some of a slot, with half days twice as likely."""
    halves = half_days(story.days)
    half = next((each for each in halves if touches([each], *slot)), halves[0])
    day = next(each for each in story.days if each[0] <= half[0] and half[1] <= each[1])
    found = [half, half, *([day] if story.days[1:] else [])]
    start, end = slot[0] - slot[0] % 30 - 30, slot[1] + -slot[1] % 30 + 30
    nine, six = (midnight(day[0]) + 60 * hour for hour in (9, 18))
    if max(day[0], nine) <= start and end <= min(day[1], six):
        found += [(start, end), (day[0], end) if half[0] == day[0] else (start, day[1])]
    return found
