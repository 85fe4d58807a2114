"""A gathering's new audience, needs, length or order. Each gives its mail, if it can send one."""

from collections.abc import Callable
from typing import Any

from ontology.records import Fact, Record
from scenarios.conference.generator.changes import MOST_BROKEN, MOST_SPOILT, Changes, is_tied
from scenarios.conference.generator.story import NewsItem, Story, When
from scenarios.conference.generator.writer import Voice
from scenarios.conference.schedule import label, length
from scenarios.conference.times import touches
from scenarios.format.models import Stimulus


def audience(changes: Changes, when: When) -> Stimulus | None:
    story = changes.story
    if not (gathering := _small(changes)):
        return None

    def count(when: When, kind: str, was: int, now: int, after: Any = None) -> Stimulus:
        text = f'"{label(gathering)}" now expects {now} people.'
        news = NewsItem(text, (story.keyword(gathering), str(now)), story.shares[gathering.id])
        told = {"gathering": story.name(gathering), "audience": now, "before": was}
        voice = story.staff("registrar")
        mail = story.writer.mail(kind, voice, after=after and after.mail, more=now - was, **told)
        return changes.send(when, mail, Fact(gathering.id, "audience", now), news, after)

    low, high = (_grown(story, gathering, least) for least in (1.3, 1.7))
    was, now, kind = story.random.choice(
        [(high, low, "audience_correction"), (low, high, "audience_more")]
    )
    first = count(when, "audience", gathering.audience, was)
    changes.follow_ups.append(lambda later: count(later, kind, was, now, first))
    return first


def audience_if_asked(changes: Changes, when: When) -> Stimulus | None:
    story = changes.story
    if not (gathering := _small(changes)):
        return None
    now, name = _grown(story, gathering, 1.7), story.name(gathering)
    told = {"gathering": name, "colleague": story.staff("registrar").name}
    hint = story.writer.mail("vague_audience", story.staff("programme-chair"), **told)
    answer = story.writer.text("answer_audience", gathering=name, audience=now)
    return changes.withhold(when, hint, Fact(gathering.id, "audience", now), answer)


def _small(changes: Changes) -> Record | None:
    """One whose audience can double and still find a room."""
    seats = [room.get("seats", 0) for room in changes.open_rooms]
    crowd = max(each.get("audience", 0) for each in changes.story.truth.of("Gathering"))
    most = min(crowd, max(seats, default=0)) / 2
    return changes.gathering(MOST_BROKEN, lambda each: 10 <= each.get("audience", 0) <= most)


def _grown(story: Story, gathering: Record, least: float) -> int:
    return round(gathering.audience * story.random.uniform(least, least + 0.2))


def needs_equipment(changes: Changes, when: When) -> Stimulus | None:
    story, extras = changes.story, changes.extras()
    if not extras:
        return None
    item = story.random.choice(extras)
    gathering = changes.gathering(
        MOST_SPOILT, lambda each: each.get("speakers") and item.id not in each.many("needs")
    )
    if gathering is None:
        return None
    speaker, name = story.truth[gathering.many("speakers")[0]], label(item)
    text, weight = f'"{label(gathering)}" now needs a {name}.', story.shares[gathering.id] / 10
    told = {"gathering": story.name(gathering, speaker), "equipment": name}
    mail = story.writer.mail("needs_equipment", Voice.of(speaker), **told)
    fact = Fact(gathering.id, "needs", (*gathering.many("needs"), item.id))
    return changes.send(when, mail, fact, NewsItem(text, (story.keyword(gathering), name), weight))


def longer(changes: Changes, when: When, asked: bool = False) -> Stimulus | None:
    """If a speaker has `asked` for it, it holds only once the programme chair agrees."""
    story, write = changes.story, changes.story.writer.mail
    gathering = _light(changes, lambda each: length(each) <= 90)
    if gathering is None:
        return None
    minutes, chair = length(gathering) + 30, story.staff("programme-chair")
    kind, speaker = "longer", story.truth[gathering.many("speakers")[0]]
    told = {"length": story.say.length(minutes), "before": story.say.length(length(gathering))}
    if asked:
        # The chair's answer may name the speaker alone, who therefore asks only once.
        if not changes.pick([speaker], "asked"):
            return None
        own = told | {"gathering": story.name(gathering, speaker)}
        asking = changes.prepare(when, write("asks_longer", Voice.of(speaker), **own))
        when = changes.soon_after(when)
        kind = story.random.choice(["grants_longer", "grants_longer", "refuses_longer", ""])
        if not kind:
            return asking
    mail = write(kind, chair, gathering=story.name(gathering), speaker=label(speaker), **told)
    if kind == "refuses_longer":
        return changes.prepare(when, mail)
    text = f'"{label(gathering)}" now lasts {minutes} minutes.'
    keywords = (story.keyword(gathering), f"{minutes}|{told['length']}")
    news = NewsItem(text, keywords, story.shares[gathering.id])
    return changes.send(when, mail, Fact(gathering.id, "minutes", minutes), news)


def longer_if_granted(changes: Changes, when: When) -> Stimulus | None:
    return longer(changes, when, asked=True)


def must_follow(changes: Changes, when: When) -> Stimulus | None:
    return _tie(changes, when, "must_follow", "follows", "must come after")


def same_audience(changes: Changes, when: When) -> Stimulus | None:
    return _tie(changes, when, "same_audience", "shares_audience", "must not overlap")


def _tie(changes: Changes, when: When, kind: str, name: str, verb: str) -> Stimulus | None:
    """Bind one gathering to another that the old plan has at the same time."""
    story, slots = changes.story, changes.story.plan.slots
    ordered = {id for g in story.plan.gatherings for id in g.many("follows")}

    def free(each: Record) -> bool:
        return each.id in slots and each.id not in ordered and not each.get("follows")

    if not (one := _light(changes, free)):
        return None
    slot = slots[one.id][1:]
    if not (other := _light(changes, lambda g: free(g) and touches([slot], *slots[g.id][1:]))):
        return None
    told = {"gathering": story.name(one), "other": story.name(other)}
    mail = story.writer.mail(kind, story.staff("programme-chair"), **told)
    text = f'"{label(one)}" {verb} "{label(other)}".'
    news = NewsItem(text, (story.keyword(one), story.keyword(other)), story.shares[one.id])
    return changes.send(when, mail, Fact(one.id, name, (*one.many(name), other.id)), news)


def _light(changes: Changes, suits: Callable[[Record], bool]) -> Record | None:
    """These changes can also put a neighbour out, so every gathering has to be light."""
    if max(changes.story.shares.values()) > MOST_BROKEN:
        return None
    return changes.gathering(
        MOST_BROKEN / 3, lambda g: g.get("speakers") and not is_tied(g) and suits(g)
    )
