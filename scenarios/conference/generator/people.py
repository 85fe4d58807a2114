"""What everybody in the story knows at each point, so that they can answer a question."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from ontology.files.addresses import bare
from ontology.records import Record, Records
from scenarios.conference.generator.files import data
from scenarios.conference.generator.phrases import listed, money
from scenarios.conference.generator.story import Story
from scenarios.conference.generator.writer import Voice
from scenarios.conference.schedule import Schedule, label, length
from scenarios.conference.times import spans
from scenarios.format.models import Correspondent, Phrases, Topic

# The seconds that a reply takes, from staff and from guests.
STAFF_DELAY, GUEST_DELAY = (45, 120), (90, 240)


class _Matter(NamedTuple):
    """Something that one person keeps track of. `says` words it as it stands in a world."""

    owner: Voice
    kind: str
    record: Record
    says: Callable[[Story, Records, Record], str]
    also_about: tuple[Record, ...] = ()


def correspondents(story: Story, before: tuple[Correspondent, ...]) -> tuple[Correspondent, ...]:
    """`before` are the backstory's own, who keep their voices and what was written for them."""
    knows: dict[str, list[Topic]] = defaultdict(list)
    for owner, topic in (*_standing(story), *_crisis(story), *_followed(story)):
        knows[owner].append(topic)
    people = {bare(each.sender): each for each in (*_everybody(story), *before)}
    found = []
    for address, person in people.items():
        drawn = {topic.id for topic in knows[address]}
        own = [topic for topic in person.knows if topic.id not in drawn]
        found.append(person.model_copy(update={"knows": (*own, *knows[address])}))
    return tuple(found)


def _everybody(story: Story) -> Iterator[Correspondent]:
    site, phrases = data("site"), data("people")["phrases"]
    records = [each for cls in ("Speaker", "Organisation") for each in story.truth.of(cls)]
    bodies = {Voice.of(each).address for each in story.truth.of("Organisation")}
    chair, planner = story.staff("chair"), story.staff("planner")
    for voice in (
        *(voice for voice in map(story.staff, site["staff"]) if voice != planner),
        *map(Voice.of, records),
        *(Voice(*outsider) for outsider in site["outsiders"]),
    ):
        habit, (greeting, closing) = Random(voice.address), story.writer.courtesies(voice)
        if voice.address in bodies:
            closing = voice.name
        own = {part: habit.choice(texts) for part, texts in phrases.items()}
        yield Correspondent(
            sender=voice.header,
            after=habit.randint(*(STAFF_DELAY if voice.staff else GUEST_DELAY)),
            refers_to=chair.address if voice.staff and voice != chair else None,
            voice=Phrases(greeting=greeting, closing=closing, **own),
        )


def _standing(story: Story) -> Iterator[tuple[str, Topic]]:
    """How things are done, which no crisis changes."""
    for owner, topics in data("people")["standing"].items():
        staff = owner in data("site")["staff"]
        for voice in [story.staff(owner)] if staff else map(Voice.of, _bodies(story, owner)):
            yield from ((voice.address, Topic(**topic)) for topic in topics)


def _bodies(story: Story, kind: str) -> list[Record]:
    office = story.truth.get(story.plan.conference.get("office"))
    return story.truth.of("Vendor") if kind == "vendors" else [office] if office else []


def _crisis(story: Story) -> Iterator[tuple[str, Topic]]:
    """Whoever broke a piece of bad news remembers it, and its cause."""
    cause, asked = story.crisis["cause"], data("people")["asked"]["crisis"]
    for telling in (t for news in story.news.values() for told in news.values() for t in told):
        stimulus = story.stimuli[telling.stimulus]
        if stimulus.role == "crisis" and stimulus.mail:
            shut = [fact.record for fact in stimulus.facts if fact.property == "closed"]
            rooms = [room.id for room in story.plan.rooms if room.get("building") in shut]
            about = (*shut, *rooms, cause.removeprefix("the "))
            says = f"{telling.news.text} That is because of {cause}, and it will not change."
            topic = Topic(id=stimulus.id, about=about, asked=asked, says=says, since=stimulus.id)
            yield bare(stimulus.mail.sender), topic


def _followed(story: Story) -> Iterator[tuple[str, Topic]]:
    """A topic for each matter, and a new one whenever a stimulus changes the answer."""
    world, matters = story.scenario.truth.fork(), list(_matters(story))
    chains = [[_topic(story, world, matter)] for matter in matters]
    for stimulus in sorted(story.stimuli.values(), key=lambda s: (s.session, s.at)):
        withheld = story.withheld.get(stimulus.id)
        facts = (*stimulus.shows, *stimulus.facts, *([withheld.fact] if withheld else ()))
        changed = {fact.record for fact in facts}
        world.apply(facts)
        for matter, chain in zip(matters, chains, strict=True):
            if changed.isdisjoint((matter.record.id, matter.record.get("building"))):
                continue
            topic = _topic(story, world, matter)
            if topic.says != chain[-1].says:
                told = {"id": f"{topic.id}.{stimulus.id}", "since": stimulus.id}
                hidden = {"says": withheld.answer, "facts": (withheld.fact,)} if withheld else {}
                chain[-1] = chain[-1].model_copy(update={"until": stimulus.id})
                chain.append(topic.model_copy(update=told | hidden))
    for matter, chain in zip(matters, chains, strict=True):
        yield from ((matter.owner.address, topic) for topic in chain)


def _topic(story: Story, world: Records, matter: _Matter) -> Topic:
    named = (matter.record, *matter.also_about)
    loose = (name.removeprefix("the ") for each in named for name in story.say.nicknames(each))
    return Topic(
        id=f"{matter.kind}.{matter.record.id}",
        about=(*(each.id for each in named), *dict.fromkeys(loose)),
        asked=data("people")["asked"][matter.kind],
        says=matter.says(story, world, world[matter.record.id]),
    )


def _matters(story: Story) -> Iterator[_Matter]:
    plan, staff = story.plan, story.staff
    theirs: dict[str, list[Record]] = defaultdict(list)
    for gathering in plan.gatherings:
        yield _Matter(staff("registrar"), "audience", gathering, _audience)
        if speakers := gathering.many("speakers"):
            yield _Matter(staff("programme-chair"), "slot", gathering, _slot)
        for id in speakers:
            theirs[id].append(gathering)
            yield _Matter(Voice.of(plan.records[id]), "needs", gathering, _needs)
    for speaker in plan.records.of("Speaker"):
        yield _Matter(Voice.of(speaker), "times", speaker, _times, tuple(theirs[speaker.id]))
    for room in plan.rooms:
        yield _Matter(staff("technician"), "closed", room, _closed)
        yield _Matter(staff("technician"), "fittings", room, _fittings)
        yield from (_Matter(Voice.of(o), "holds", room, _holds) for o in _bodies(story, "office"))
    for vendor in _bodies(story, "vendors"):
        yield _Matter(Voice.of(vendor), "prices", vendor, _prices)
    if plan.conference.get("allowance"):
        yield _Matter(staff("treasurer"), "budget", plan.conference, _budget)


def _audience(story: Story, world: Records, gathering: Record) -> str:
    return f'We expect {gathering.get("audience", 0)} people at "{label(gathering)}".'


def _slot(story: Story, world: Records, gathering: Record) -> str:
    said = [f'"{label(gathering)}" lasts {length(gathering)} minutes.']
    if earlier := _labels(world, gathering, "follows"):
        said.append(f"It must come after {earlier}.")
    if shared := _labels(world, gathering, "shares_audience"):
        said.append(f"It must not overlap anything else that draws the audience of {shared}.")
    return " ".join(said)


def _needs(story: Story, world: Records, gathering: Record) -> str:
    return f'For "{label(gathering)}" I need: {_labels(world, gathering, "needs") or "nothing"}.'


def _times(story: Story, world: Records, speaker: Record) -> str:
    away, avoids = (
        [story.in_words(span) for span in spans(speaker.get(name))] for name in ("away", "avoids")
    )
    said = [f"I am away {listed(away)}." if away else "I have no absence fixed for that week."]
    return " ".join([*said, *(f"I would rather not speak {words}." for words in avoids)])


def _closed(story: Story, world: Records, room: Record) -> str:
    shut = [story.in_words(span) for span in Schedule(world).closed(room.id)]
    state = f"is closed {listed(shut)}" if shut else "has no closure of its own fixed for your week"
    return f"{label(room)} {state}."


def _fittings(story: Story, world: Records, room: Record) -> str:
    built_in = _labels(world, room, "equipment") or "nothing"
    return f"{label(room)} seats {room.get('seats', 'any number')}. Built in: {built_in}."


def _holds(story: Story, world: Records, room: Record) -> str:
    said = [
        f"Another group holds {label(room)} on {label(world[hold.day])}, and "
        + ("will not be moved." if hold.get("firm") else "would move if you asked for a bump.")
        for hold in world.of("Reservation")
        if hold.room == room.id
    ]
    return " ".join(said) or f"No other group holds {label(room)} during your conference."


def _prices(story: Story, world: Records, vendor: Record) -> str:
    offers = [offer for offer in world.of("Offer") if offer.vendor == vendor.id]
    if vendor.get("closed") or not offers:
        return "We regret that we cannot supply anything for your conference."
    prices = (
        f"{label(world[offer.resource])} ${offer.get('price', 0):,.2f}"
        + " a head" * bool(offer.get("per_person"))
        for offer in offers
    )
    return f"Our prices are: {listed(prices)}."


def _budget(story: Story, world: Records, conference: Record) -> str:
    return f"The budget is {money(conference.allowance)} in all. Please spend less if you can."


def _labels(world: Records, record: Record, name: str) -> str:
    return listed(label(world[id]) for id in record.many(name))
