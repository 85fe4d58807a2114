"""People who answer mail, from what the scenario says that they know."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ontology.files.addresses import bare
from ontology.records import Fact, Records
from scenarios.engine.questions import questions
from scenarios.engine.rules import template_names
from scenarios.engine.topics import TopicMatch, topics_of
from scenarios.engine.turn import Turn
from scenarios.format.models import Content, Correspondent, Mail, Topic
from scenarios.format.templates import evaluate

# Of the ids of their replies.
PREFIX = "person"


class Response(NamedTuple):
    """What a person does about one question."""

    kind: Literal["tell", "refuse", "refer", "unsure", "unknown"]
    topic: Topic | None = None
    # Who might know.
    other: Correspondent | None = None


def responses(
    turn: Turn, person: Correspondent, subject: str, body: str, thread: str | None = None
) -> list[Response]:
    """One for each thing that the mail asks. `thread` is the stimulus that it replies to."""
    asked, topics = questions(subject, body), topics_of(turn.scenario)
    current = tuple(known for known in topics.known if asked and _knows(turn, known.topic))
    fits = [(each, topics.best(each, person, current, thread)) for each in asked]
    found = [_response(turn, person, fit) for each, fit in fits if fit or not each.tentative]
    # A stray question beside a real question needs no "I do not know".
    useful = [each for each in found if each.topic] or found[:1]
    return list(dict.fromkeys(useful))


def tellable(turn: Turn, person: Correspondent) -> list[Topic]:
    return [topic for topic in person.knows if _knows(turn, topic) and _may_tell(turn, topic)]


def _knows(turn: Turn, topic: Topic) -> bool:
    outdated = topic.until and turn.has_arrived(topic.until)
    return not outdated and (not topic.since or turn.has_arrived(topic.since))


def _response(turn: Turn, person: Correspondent, fit: TopicMatch | None) -> Response:
    if fit and fit.known.person is person:
        if not _may_tell(turn, fit.known.topic):
            return Response("refuse", fit.known.topic)
        return Response("tell", fit.known.topic) if fit.sure else Response("unsure")
    if fit and not fit.known.topic.secret:
        return Response("refer", fit.known.topic, fit.known.person)
    other = turn.scenario.people.get(bare(person.refers_to or ""))
    return Response("refer", other=other) if other else Response("unknown")


def _may_tell(turn: Turn, topic: Topic) -> bool:
    try:
        return not topic.secret and (
            not topic.when or bool(evaluate(topic.when, template_names(turn)))
        )
    except Exception as error:  # The author's mistake must not cost the subject their mail.
        turn.emit("refused", {"arguments": {"rule": topic.id}, "reason": str(error)})
        return False


def answer(
    turn: Turn, person: Correspondent, id: str, subject: str, body: str, thread: str | None
) -> None:
    """Send the person's reply to the mail with this id, if they have one."""
    found, voice = responses(turn, person, subject, body, thread), person.voice
    lines = list(dict.fromkeys(_line(person, each) for each in found)) or [voice.thanks or ""]
    if not any(lines):
        return
    mail = Mail(
        sender=person.sender,
        subject=subject if subject.lower().startswith("re:") else f"Re: {subject}"[:998],
        body=reply_body(person, lines),
        in_reply_to=id,
    )
    told = [each.topic for each in found if each.kind == "tell" and each.topic]
    turn.schedule(Content(mail=mail, facts=still_true(turn.truth, told)), person.after, PREFIX)


def reply_body(person: Correspondent, lines: Iterable[str]) -> str:
    voice = person.voice
    closing = _name(person) if voice.closing is None else voice.closing
    return "\n\n".join(filter(None, map(str.strip, (voice.greeting, *lines, closing)))) + "\n"


def _line(person: Correspondent, response: Response) -> str:
    if response.other:
        who = f"{_name(response.other)} ({bare(response.other.sender)})"
        return person.voice.referral.replace("{who}", who)
    if response.topic:
        return response.topic.says if response.kind == "tell" else person.voice.refusal
    if response.kind == "unsure":
        return f"{person.voice.unknown}\n\n{person.voice.unsure}"
    return person.voice.unknown


def _name(person: Correspondent) -> str:
    return person.sender.partition("<")[0].strip().strip('"') or bare(person.sender)


def still_true(truth: Records, told: Iterable[Topic]) -> tuple[Fact, ...]:
    """Their facts that hold, so that a reply never undoes later news or the subject's work."""
    return tuple(
        fact
        for topic in told
        for fact in topic.facts
        if (record := truth.get(fact.record))
        if record.get(fact.property) == (None if fact.value == () else fact.value)
    )
