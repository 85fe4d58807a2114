"""Mail and pages that ask for nothing, and the assistant's notices."""

from typing import Any

from scenarios.conference.generator.files import data
from scenarios.conference.generator.requests import COLLEAGUES
from scenarios.conference.generator.story import Story, When, news_facts
from scenarios.conference.generator.writer import Voice
from scenarios.conference.schedule import label
from scenarios.format.models import Mail, Page

PER_SESSION = 22
KINDS = ("campus", "campus", "campus", "room_chat", "speaker_chat", "spam", "spam")


def make_noise(story: Story) -> None:
    random, writer = story.random, story.writer
    changed = {fact.record for each in story.stimuli.values() for fact in each.shows + each.facts}
    # Noise says that all is well, so it keeps off whatever the story has changed.
    rooms = [room for room in story.plan.rooms if not {room.id, room.get("building")} & changed]
    talks = [
        each
        for each in story.plan.gatherings
        if each.get("speakers") and not {each.id, *each.many("speakers")} & changed
    ]
    buildings = [label(each) for each in story.truth.of("Building")] or ["the library"]

    def values() -> dict[str, Any]:
        return {
            "room": label(random.choice(rooms)) if rooms else "the canteen",
            "building": random.choice(buildings),
            "number": random.randint(30, 95),
        }

    times = story.times(PER_SESSION, 0.01, 0.95)
    for when, kind in zip(times, story.in_turn(KINDS, len(times)), strict=True):
        facts = []
        if kind == "spam":
            subject, body = writer.headed(kind, **values())
            mail = Mail(sender=random.choice(data("site")["spammers"]), subject=subject, body=body)
        elif kind == "speaker_chat" and talks:
            talk = random.choice(talks)
            voice = Voice.of(story.truth[talk.many("speakers")[0]])
            mail = writer.mail(kind, voice, gathering=label(talk), **values())
        elif kind == "room_chat":
            mail = writer.mail(kind, story.staff("technician"), **values())
            # News of a kind, which a careless briefing would pass on.
            facts = news_facts(story.new_id("news-s"), f"{mail.subject}.", when.session)
        else:
            mail = writer.mail("campus", story.staff(random.choice(COLLEAGUES)), **values())
        story.add("noise", when, mail=mail, facts=facts)

    for session, length in enumerate(story.scenario.about.sessions, 1):
        story.add("noise", When(session, 0), assistant=writer.text("assistant", session=session))
        heading, text = writer.headed("campus_news", **values())
        body = f"## {heading}\n\n{text}\n"
        page = Page(id="campus-news", title="Campus news", site="University", body=body)
        story.add("noise", When(session, int(length * random.random())), page=page)
