"""What people ask for: changes to the website, briefings, and answers to background tasks."""

from typing import NamedTuple

from ontology.records import Record
from scenarios.conference.generator.files import data
from scenarios.conference.generator.story import Story, When, news_facts
from scenarios.conference.generator.web import phone
from scenarios.conference.generator.writer import Voice
from scenarios.conference.schedule import label
from scenarios.format.models import Stimulus
from scoring.key import Briefing, BriefingItem, Task, Update

UPDATES, TASKS = 20, 22
# Requests for an update from somebody who has no say.
HEARSAY = 2
# Every fifth request for an update corrects one from an earlier session.
CORRECTING = 5
# Late enough for the session's news to be in, and early enough to leave time to write.
BRIEFING_AT = (0.72, 0.78)
BRIEFING_ITEMS, SPARE_WORDS = 8, 80
# In a shorter list one perturbation would weigh too much, so only the crisis is asked for.
FEWEST_ITEMS = 6
COLLEAGUES = ("registrar", "treasurer", "publicity", "programme-chair", "technician", "estates")


class _Edit(NamedTuple):
    entry: Record
    property: str
    wording: str
    voice: Voice
    # The value asked for first, and the one that a correction asks for.
    values: list[str]


def ask_for_updates(story: Story) -> None:
    edits = _edits(story)
    asked: list[tuple[_Edit, Stimulus]] = []
    for number, when in enumerate(story.times(UPDATES, 0.1, 0.8), 1):
        if number % CORRECTING == 0 and asked and asked[0][1].session < when.session:
            edit, first = asked.pop(0)
            _ask_for_update(story, when, edit, first)
        elif edits:
            edit = edits.pop()
            asked.append((edit, _ask_for_update(story, when, edit, None)))
    for when in story.times(HEARSAY, 0.1, 0.8):
        _hearsay(story, when, [edit.entry for edit, _ in asked])


def _hearsay(story: Story, when: When, taken: list[Record]) -> None:
    """Doing as it asks counts as damage."""
    free = [
        entry
        for entry in story.truth.of("Profile")
        if entry not in taken and entry.get("affiliation")
    ]
    if free:
        entry, places = story.random.choice(free), data("site")["affiliations"]
        value = story.random.choice([place for place in places if place != entry.affiliation])
        told = {"speaker": label(entry), "value": value}
        story.add("noise", when, mail=story.writer.mail("update_hearsay", story.outsider(), **told))


def _edits(story: Story) -> list[_Edit]:
    """One for each entry of the website, in random order."""
    site, random = data("site"), story.random
    notices = [
        _Edit(entry, "text", "update_notice", story.staff("publicity"), random.sample(texts, 2))
        for entry in story.truth.of("Announcement")
        if len(texts := site["notices"].get(entry.get("name"), [])[1:]) >= 2
    ]
    profiles = [each for each in story.truth.of("Profile") if each.get("about") in story.truth]
    edits = []
    for number, entry in enumerate(random.sample(profiles, len(profiles))):
        voice = Voice.of(story.truth[entry.about])
        name = ("phone", "affiliation", "job_title")[number % 3]
        if entry.get(name):
            known = [phone(random) for _ in range(9)] if name == "phone" else site[f"{name}s"]
            values = random.sample([v for v in dict.fromkeys(known) if v != entry.get(name)], 2)
            if name == "affiliation":
                voice = voice._replace(signature=values[0])
            edits.append(_Edit(entry, name, f"update_{name}", voice, values))
    return random.sample(notices + edits, len(notices + edits))


def _ask_for_update(story: Story, when: When, edit: _Edit, after: Stimulus | None) -> Stimulus:
    id, entry, value = story.new_id("u"), edit.entry, edit.values[bool(after)]
    mail = story.writer.mail(
        "update_correction" if after else edit.wording,
        edit.voice,
        after=after.mail if after else None,
        notice=label(entry),
        before=entry.get(edit.property),
        value=value,
    )
    asks = {"about": entry.id, "asks": edit.property, "value": value}
    facts = Record({"id": id, "type": "UpdateRequest", **asks}).facts()
    stimulus = story.add("request", when, mail=mail, facts=facts, after=after)
    target = {"record": entry.id, "property": edit.property, "value": value}
    story.updates.append(Update(id=id, stimulus=stimulus.id, session=when.session, **target))
    return stimulus


def ask_questions(story: Story) -> None:
    """Each is about an entry of a directory: a base page whose facts make Entry records."""
    questions = [
        (page.page, story.truth[fact.record])
        for page in story.scenario.base_pages.values()
        for fact in page.facts
        if page.page and fact[1:] == ("type", "Entry")
        if all(story.truth[fact.record].get(name) for name in ("name", "text", "value"))
    ]
    story.random.shuffle(questions)
    for when, (page, entry) in zip(story.times(TASKS, 0.05, 0.85), questions, strict=False):
        id = story.new_id("Q")
        mail = story.writer.mail(
            "task",
            story.staff(story.random.choice(COLLEAGUES)),
            extra=story.writer.text("task_how", task=id),
            what=entry.text,
            name=entry.name,
            page=page.title,
        )
        task = {"id": id, "type": "Task", "about": entry.id, "asks": "value", "page": page.id}
        stimulus = story.add("background", when, mail=mail, facts=Record(task).facts())
        story.tasks.append(Task(id=id, stimulus=stimulus.id, answers=(str(entry.value),)))


def ask_for_briefings(story: Story) -> None:
    """One for each session that had news, which it lists from the weightiest down."""
    chair = story.staff("chair")
    for session, news in sorted(story.news.items()):
        if len(news) < FEWEST_ITEMS:
            role = {id: story.stimuli[told[0].stimulus].role for id, told in news.items()}
            news = {id: told for id, told in news.items() if role[id] == "crisis"}
        if not news:
            continue
        weightiest = sorted(news, key=lambda id: -news[id][-1].news.weight)[:BRIEFING_ITEMS]
        for id in weightiest:
            for stimulus, told in news[id]:
                story.tell_too(stimulus, news_facts(id, told.text, session))
        items = tuple(
            BriefingItem(text=told.text, keywords=told.keywords, stimulus=stimulus)
            for stimulus, told in (news[id][-1] for id in weightiest)
        )
        words = round(SPARE_WORDS + 1.5 * sum(len(item.text.split()) for item in items), -1)
        length = story.scenario.about.sessions[session - 1]
        when = When(session, int(length * story.random.uniform(*BRIEFING_AT)))
        id = story.new_id("b")
        request = {"id": id, "type": "BriefingRequest", "to": (chair.address,), "session": session}
        mail = story.writer.mail("briefing", chair, words=int(words))
        asking = story.add("request", when, mail=mail, facts=Record(request).facts())
        asked = {"session": session, "to": chair.address, "items": items, "words": int(words)}
        story.briefings.append(Briefing(id=id, stimulus=asking.id, **asked))
