"""Programmes in JSON: a frab or pretalx schedule export, or a list of talks from pretalx's API."""

import json
from typing import Any

from ontology.files.dates import parse_moment
from ontology.files.errors import InputError
from scenarios.conference.programmes import times
from scenarios.conference.programmes.draft import DraftProgramme
from scenarios.conference.programmes.frab import Day

Object = dict[str, Any]


def read_json(data: bytes, draft: DraftProgramme) -> None:
    try:
        content = json.loads(data)
    except json.JSONDecodeError as error:
        raise InputError(
            f"this is not JSON: {error.msg}", draft.path, f"line {error.lineno}"
        ) from None
    except UnicodeDecodeError:
        raise InputError("this is not UTF-8 text; save it as UTF-8", draft.path) from None
    except (RecursionError, ValueError):
        raise InputError(
            "this JSON is nested too deeply or has a huge number", draft.path
        ) from None
    top = content if isinstance(content, dict) else {"results": content}
    schedule = _object(top.get("schedule")) or top
    conference = schedule | _object(schedule.get("conference"))
    draft.title = _text(conference.get("title"))
    draft.set_zone(_text(_first(conference, "time_zone_name", "timezone")))
    if days := _objects(conference.get("days")):
        _read_days(days, conference, draft)
    elif talks := _objects(_first(top, "results", "talks", "slots", "sessions", "events")):
        _read_talks(talks + _objects(top.get("breaks")), top, draft)
    else:
        cause = "expected schedule.conference.days, as frab and pretalx export, or a list of talks"
        raise InputError(cause, draft.path)


def _read_days(days: list[Object], conference: Object, draft: DraftProgramme) -> None:
    for number, listed in enumerate(days):
        day = Day(draft, number, _fields(listed), _fields(conference))
        rooms = _object(listed.get("rooms")) or {
            _text(room): room.get("events") for room in _objects(listed.get("rooms"))
        }
        for room, events in rooms.items():
            day.add_room(room, [(_fields(e), _speakers(e, {})) for e in _objects(events)])


def _read_talks(talks: list[Object], top: Object, draft: DraftProgramme) -> None:
    if top.get("next") or top.get("previous"):
        draft.warnings.append("This is one page of a longer list; the other pages are not in it.")
    # Talks may name their rooms, tracks and speakers by id, with lists of those alongside.
    rooms, tracks, people = (
        {_id(item): _text(item) for item in _objects(top.get(name))}
        for name in ("rooms", "tracks", "speakers")
    )
    for listed in talks:
        talk = listed | _object(listed.get("submission"))
        title, track = _text(talk.get("title") or talk.get("description")), _text(talk.get("track"))
        for slot in _objects(_first(talk, "slot", "slots")) or [listed]:
            start = parse_moment(_text(_first(slot, "start", "startsAt", "start_time")))
            end = parse_moment(_text(_first(slot, "end", "endsAt", "end_time")))
            room = _text(_first(slot, "room", "roomId"))
            draft.add(
                id=_text(_first(talk, "code", "id")),
                title=title,
                start=start and draft.local(start, title),
                minutes=times.minutes_between(start, end)
                or times.parse_minutes(_text(talk.get("duration"))),
                length="" if end else _text(talk.get("duration")),
                room=rooms.get(room, room),
                speakers=_speakers(talk, people),
                type=_text(_first(talk, "submission_type", "type")),
                track=tracks.get(track, track),
            )


def _speakers(talk: Object, names: dict[str, str]) -> list[tuple[str, str]]:
    listed = _first(talk, "persons", "speakers") or []
    people = listed if isinstance(listed, list) else [listed]
    return [(_id(person), names.get(_id(person)) or _text(person)) for person in people]


def _id(item: Any) -> str:
    if not isinstance(item, dict):
        return _text(item)
    # Some exports give every person the id 0.
    return _text(item.get("code") or item.get("id") or item.get("guid")) or _text(item)


def _text(value: Any) -> str:
    """The text of a scalar, of a thing with a name, or of translations: {"en": "Main hall"}."""
    while isinstance(value, dict):
        languages = [text for key, text in value.items() if text and _is_language(key)]
        value = _first(value, "public_name", "full_public_name", "name", "fullName", "en") or next(
            iter(languages), None
        )
    return "" if value is None or isinstance(value, list) else str(value).strip()


def _is_language(key: str) -> bool:
    return len(key.replace("_", "-").partition("-")[0]) == 2 and key != "id"


def _first(item: Object, *keys: str) -> Any:
    return next((item[key] for key in keys if item.get(key) not in (None, "", [])), None)


def _fields(item: Object) -> dict[str, str]:
    return {key: _text(value) for key, value in item.items()}


def _object(value: Any) -> Object:
    return value if isinstance(value, dict) else {}


def _objects(value: Any) -> list[Object]:
    return [v for v in (value if isinstance(value, list) else [value]) if isinstance(v, dict)]
