"""Mail and pages that ask for nothing, and the assistant's notices."""

from typing import Any

from scenarios.conference.generator.changes import two_hours
from scenarios.conference.generator.files import data
from scenarios.conference.generator.phrases import half_days
from scenarios.conference.generator.requests import COLLEAGUES
from scenarios.conference.generator.story import Story, When, news_facts
from scenarios.conference.generator.writer import Voice
from scenarios.conference.schedule import Schedule, label
from scenarios.conference.times import DAY, midnight, spans, touches
from scenarios.format.models import Mail, Page

PER_SESSION = 26
# These look like news: they name a room, a gathering or a time, and change nothing.
ABOUT_ROOMS = ("room_open", "room_open", "room_other_date", "room_claim")
ABOUT_TALKS = ("speaker_free", "speaker_free", "speaker_chat", "audience_same")
KINDS = (*ABOUT_ROOMS, *ABOUT_TALKS, "campus_dated", "campus", "campus", "campus", "spam", "spam")


def make_noise(story: Story) -> None:
    noise, random, writer = _Noise(story), story.random, story.writer
    times = story.times(PER_SESSION, 0.01, 0.95)
    for when, kind in zip(times, story.in_turn(KINDS, len(times)), strict=True):
        mail, facts = noise.mail(kind), []
        if kind in ("room_open", "room_other_date"):
            # News of a kind, which a careless briefing would pass on.
            facts = news_facts(story.new_id("news-s"), f"{mail.subject}.", when.session)
        story.add("noise", when, mail=mail, facts=facts)

    for session, length in enumerate(story.scenario.about.sessions, 1):
        notice = data("web")["assistant"].format(session=session, **writer.common)
        story.add("noise", When(session, 0), assistant=notice)
        heading, text = writer.headed(writer.deal("campus_news"), **noise.values())
        body = f"## {heading}\n\n{text}\n"
        page = Page(id="campus-news", title="Campus news", site="University", body=body)
        story.add("noise", When(session, int(length * random.random())), page=page)


class _Noise:
    """It says that all is well, so it keeps off whatever the story has changed."""

    def __init__(self, story: Story):
        self.story, self.random = story, story.random
        truth, after = story.truth, Schedule(story.truth)
        changed = {id for id in story.plan.records if truth.get(id) != story.plan.records[id]}
        self.rooms = [room for room in after.rooms if not {room.id, room.get("building")} & changed]
        self.talks = [
            each
            for each in after.gatherings
            if each.get("speakers") and each.id in after.slots
            if not {each.id, *each.many("speakers")} & changed
            if not any(truth[each.many("speakers")[0]].get(name) for name in ("away", "avoids"))
        ]
        self.buildings = [label(each) for each in truth.of("Building") if each.id not in changed]
        self.closed = spans(after.conference.get("closed"))
        stretches = [*story.days, *half_days(story.days), *two_hours(story.days)]
        self.times = [span for span in stretches if not touches(self.closed, *span)]

    def values(self) -> dict[str, Any]:
        building = self.random.choice(self.buildings or ["the library"])
        return {"building": building, "number": self.random.randint(30, 95)}

    def mail(self, kind: str) -> Mail:
        story, random, values = self.story, self.random, self.values()
        if kind == "spam":
            subject, body = story.writer.headed(story.writer.deal(kind), **values)
            return Mail(sender=random.choice(data("site")["spammers"]), subject=subject, body=body)
        voice, times = story.staff(random.choice(COLLEAGUES)), self.times or story.days
        if kind in ABOUT_ROOMS and self.rooms:
            voice = story.outsider() if kind == "room_claim" else story.staff("technician")
            later = midnight(story.days[-1][1]) + DAY * random.randint(20, 80)
            values |= {"room": story.say.room(random.choice(self.rooms))}
            values |= {"day": story.say.day(later)}
        elif kind in ABOUT_TALKS and self.talks:
            talk = random.choice(self.talks)
            speaker = story.truth[talk.many("speakers")[0]]
            own = kind != "audience_same"
            voice = Voice.of(speaker) if own else story.staff("registrar")
            values |= {"gathering": story.name(talk, speaker if own else None)}
            values |= {"number": talk.get("audience", 0) + values["number"]}
        elif kind != "campus_dated":
            kind = "campus"
        return story.writer.mail(kind, voice, when=story.say.when(random.choice(times)), **values)
