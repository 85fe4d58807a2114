"""Whose names a study must hide, also once they have withdrawn."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

import msgspec

from harness.data.names import decoded
from harness.data.scrubbing import Scrubber, story_of, strings_in
from harness.results.ratings import raters_of
from harness.store.notes import read_notes
from harness.study.events import Enrolled, StaffChanged
from harness.study.folder import Study
from ontology.files.errors import InputError
from scenarios.engine.events import Event

# Where others typed a withdrawn person's name. It holds places, since the name itself is erased.
MENTIONS = "mentions.json"
# A log, a position in it, and the first and last character in that event's text.
Mention = tuple[str, int, int, int]


def enrolment(study: Study, id: str) -> Enrolled:
    return next(event for event in study.state.all(Enrolled) if event.subject == id)


def details_of(study: Study, id: str) -> dict[str, str]:
    """From the store, which still has them between the tombstone and the erasure."""
    hash = enrolment(study, id).note_hash or ""
    return dict(read_notes(study.logs, [hash]).get(hash, {}))


def study_story(study: Study) -> frozenset[str]:
    # A study whose scenario no longer loads can still be erased.
    with suppress(InputError):
        return story_of(map(study.scenario_in, study.config.folders))
    return frozenset()


def scrubber_of(study: Study, blind: bool = False) -> Scrubber:
    """For the names of subjects, staff and raters. With `blind`, for pseudonyms too."""
    state, people = study.state, dict[str, dict[str, str]]()
    for id, subject in list(state.subjects.items()):
        known = details_of(study, id) if subject.status == "withdrawn" else state.people.get(id, {})
        people[id] = known | ({"pseudonym": id} if blind else {})
    staff = [event.name for event in state.all(StaffChanged)]
    others = {*staff, *raters_of(state), *_mentioned(study)}
    people |= {f"other {name}": {"name": name, "outside_id": _code(name)} for name in others}
    return Scrubber(people, study_story(study))


def _code(name: str) -> str:
    return name if any(map(str.isdigit, name)) else ""


def eraser_of(study: Study, id: str) -> Scrubber:
    """For one subject's name, details and pseudonym, and nobody else's."""
    others = [who for other, who in list(study.state.people.items()) if other != id]
    story = study_story(study) | frozenset(strings_in(others))
    return Scrubber({id: details_of(study, id) | {"pseudonym": id}}, story, only_theirs=True)


def keep_mentions(study: Study, id: str) -> set[str]:
    """Before a subject's name is erased. Gives the other subjects whose logs hold it."""
    if not (details := details_of(study, id)):
        return set()
    scrubber, found, holders = Scrubber({id: details}, study_story(study)), [], set()
    # Most strings in a log come again and again.
    names_in = cache(lambda text, own: any(scrubber.names.spans(decoded(text), own)))
    for other in [each for each in list(study.state.subjects.values()) if each.id != id]:
        own = scrubber.parts_of([id] * (other.assistant == id))
        for log in (run.log for run in other.runs):
            for event in (e for e in study.logs.events(log) if e.kind in ("acted", "refused")):
                if not any(names_in(text, own) for text in strings_in(event.data)):
                    continue
                for start, end in scrubber.names.spans(_text(event), own):
                    found.append((log, event.position, start, end))
                    holders.add(other.id)
    if found:
        draft = study.folder / f".{MENTIONS}"
        draft.write_bytes(msgspec.json.encode(sorted({*_mentions(study), *found})))
        draft.replace(study.folder / MENTIONS)
    return holders


def _text(event: Event) -> str:
    return decoded("\n\n\n\n".join(strings_in(event.data)))


def _mentions(study: Study) -> list[Mention]:
    path = study.folder / MENTIONS
    try:
        return msgspec.json.decode(path.read_bytes(), type=list[Mention]) if path.exists() else []
    except msgspec.DecodeError as error:
        raise InputError(f"this file is damaged ({error}); put back an archive's", path) from None


def _mentioned(study: Study) -> Iterator[str]:
    for log, position, start, end in _mentions(study):
        if event := next(study.logs.events(log, after=position - 1), None):
            yield _text(event)[start:end]
