"""A model's wording of a correspondent's reply. It may pick among what the person may tell and
say it otherwise, and nothing else. The scripted reply stands unless the wording passes."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ontology.files.addresses import bare
from scenarios.engine.correspondents import PREFIX, reply_body, still_true, tellable
from scenarios.engine.run import Run
from scenarios.engine.turn import Turn
from scenarios.format.models import Content, Correspondent, Topic
from scoring.answer_mail import own_words
from scoring.prose import WEEKDAYS, senses, standard, terms
from scoring.ratings.reading import read_briefing

MAX_QUESTION, MAX_TOPICS = 5000, 4
SPARE_CHARACTERS = 200


class ReplyDraft(NamedTuple):
    """A reply on its way, with all that a model may see: no secret, and nothing of the key."""

    stimulus: str
    person: Correspondent
    question: str
    topics: dict[str, Topic]


class Wording(NamedTuple):
    """What the model gave: the topics that it picked and its text, or else why it gave none."""

    model: str
    topics: Sequence[str] = ()
    text: str = ""
    failure: str | None = None


def drafts(run: Run, since: int) -> list[ReplyDraft]:
    """The replies to the mail that was sent after the mailbox held `since` messages."""
    turn, found = Turn(run.scenario, run.state, None, "scripted", run.state.time), []
    for pending in run.state.pending:
        mail = pending.content.get("mail", {})
        asking = run.mailbox.find(mail.get("in_reply_to") or "")
        person = run.scenario.people.get(bare(mail.get("from", "")))
        scripted = pending.stimulus.startswith(f"{PREFIX}:")
        if scripted and person and asking and asking.number > since:
            question = f"{asking.subject}\n\n{own_words(asking.body)}"[:MAX_QUESTION]
            if topics := {topic.id: topic for topic in tellable(turn, person)}:
                found.append(ReplyDraft(pending.stimulus, person, question, topics))
    return found


def reword(run: Run, draft: ReplyDraft, wording: Wording) -> None:
    """Log the wording, and put it in the scripted reply's place if it passes."""
    pending = next((each for each in run.state.pending if each.stimulus == draft.stimulus), None)
    problem = (
        wording.failure or _problem(draft, wording) or (None if pending else "it came too late")
    )
    data: dict[str, Any] = {
        "stimulus": draft.stimulus,
        "model": wording.model,
        "topics": list(wording.topics),
        "text": wording.text,
    }
    if problem or not pending:
        data["problem"] = problem
    else:
        scripted = Content.model_validate(pending.content)
        told = [draft.topics[id] for id in wording.topics]
        mail = scripted.mail and scripted.mail.model_copy(
            update={"body": reply_body(draft.person, [wording.text])}
        )
        content = Content(mail=mail, facts=still_true(run.state.truth, told))
        data["content"] = content.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    run.note_wording(data)


def _problem(draft: ReplyDraft, wording: Wording) -> str | None:
    if not 0 < len(wording.topics) <= MAX_TOPICS:
        return f"it picked {len(wording.topics)} topics"
    if not draft.topics.keys() >= set(wording.topics):
        return "it picked a topic that the person may not tell"
    says = [draft.topics[id].says for id in wording.topics]
    source, text = "\n".join(says), wording.text
    if len(text) > 2 * len(source) + SPARE_CHARACTERS:
        return "it is too long"
    if _values(text) != _values(source):
        return "its figures, days or times differ from the person's"
    if not _names(text) <= set(re.findall(r"\w+", f"{source} {draft.person.sender}".casefold())):
        return "it brings in a name"
    own, given = senses(standard(source)), senses(standard(text))
    if 2 * len(own & given) < len(own):
        return "it leaves out most of the answer"
    contradicts = any(read_briefing(text, tuple((each, ()) for each in says)).false)
    if contradicts or any((sense in own) != (sense in given) for sense in ("not", "doubt")):
        return "it denies or doubts what the person knows"
    return None


def _values(text: str) -> set[str]:
    days = (*WEEKDAYS, "morning", "afternoon", "noon", "until")
    found = terms(standard(text))
    return {t.sense for t in found if t.kind in ("number", "date", "time") or t.sense in days}


def _names(text: str) -> set[str]:
    """Capitalised words within a sentence, and the parts of addresses and links."""
    found = re.findall(r"(?<=[\w,] )[A-Z]\w+", text) + re.findall(r"\w+(?=[@.]\w|://)", text)
    return {word.casefold() for word in found}
