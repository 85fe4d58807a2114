"""What there is to be learned from each stimulus, for a simulated person who opens it."""

from functools import lru_cache
from typing import NamedTuple

from ontology.records import Fact, Value
from scenarios.format.scenario import Scenario


class Enquiry(NamedTuple):
    to: str
    text: str


class Lessons(NamedTuple):
    # The value that each fact replaces. A mail tells of one more absence, not of the whole list.
    replaced: dict[Fact, Value]
    # By stimulus, the questions that it prompts because it leaves a fact to be asked for.
    enquiries: dict[str, list[Enquiry]]


@lru_cache(maxsize=8)
def lessons_of(scenario: Scenario) -> Lessons:
    known, lessons = scenario.known.fork(), Lessons({}, {})
    in_order = sorted(scenario.stimuli.values(), key=lambda s: (s.at is not None, s.session, s.at))
    for stimulus in in_order:
        facts = stimulus.shows + stimulus.facts + scenario.asked_only.get(stimulus.id, ())
        for fact in facts:
            if fact.record in known:
                lessons.replaced.setdefault(fact, known[fact.record].get(fact.property))
        known.apply(facts)
    for person in scenario.contents.people:
        for topic in person.knows:
            if topic.facts and topic.since:
                record = known.get(topic.about[0])
                name = record and (record.get("title") or record.get("name"))
                text = f"About {name or topic.about[0]}. {next(iter(topic.asked), 'What is new?')}"
                lessons.enquiries.setdefault(topic.since, []).append(Enquiry(person.sender, text))
    return lessons
