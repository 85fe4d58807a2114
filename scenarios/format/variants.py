"""Seeded variants of a scenario that has no generator: the same work with other answers."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from ontology.files.errors import InputError
from ontology.files.yaml import error_at
from ontology.vocabulary import did_you_mean
from scenarios.checks.reference import with_reference
from scenarios.format.models import Contents, Deadline, Step, Stimulus, Variants
from scenarios.format.scenario import Scenario
from scenarios.format.soundness import mistakes

# What holds the scenario's machinery, not its story.
_FIXED = frozenset(
    (
        *("format", "domain", "sessions", "start", "date", "session", "at", "after", "times"),
        *("role", "folder", "base64", "content_type", "weight", "judgements", "words", "action"),
    )
)
Timed = TypeVar("Timed", Stimulus, Step, Deadline)


def variant(scenario: Scenario, seed: int, place: int | None = None) -> Contents:
    """With a `place`, it is one of a series whose seeds and places count up together. No row of
    `replace` comes twice in a series until its group has run out."""
    contents, plan = scenario.contents, scenario.contents.variants
    file = (scenario.folder or Path()) / "variants.yaml"
    if plan == Variants():
        raise InputError("say here what a seed may vary; docs/scenarios.md shows how", file)
    random = Random(f"{scenario.about.name}/{seed}")
    _require_used(contents, file)
    dropped = [id for d in plan.draw for id in random.sample(d.of, len(d.of) - d.keep)]
    contents = without(_reordered(contents, plan.reorder, random), dropped)
    contents = _jittered(contents, plan.jitter, random)
    words: dict[str, str] = {}
    for number, rows in enumerate(plan.replace):
        if place is None:
            row = random.choice(rows)
        else:
            deck = list(dict.fromkeys(rows))
            Random(f"{scenario.about.name}/{seed - place}/{number}").shuffle(deck)
            row = deck[place % len(deck)]
        words |= zip(rows[0], row, strict=True)
    for rows in plan.shuffle:
        for old, new in zip(rows, random.sample(rows, len(rows)), strict=True):
            words |= zip(old, new, strict=True)
    data = _story(contents)
    data = _reworded(data, words, _any_of(words)) if words else data
    # Records keep their places in tables, or the order would give the answers away.
    places = {record["id"]: place for place, record in enumerate(contents.records)}
    moved = enumerate(data.get("records", ()))
    data["records"] = [r for _, r in sorted(moved, key=lambda p: places.get(p[1]["id"], p[0]))]
    name = scenario.about.name
    origin = {"variant_of": name, "seed": seed} | ({} if place is None else {"place": place})
    data["scenario"] |= {"name": f"{name}-{seed}", "origin": origin}
    made = Contents.model_validate(data)
    for mistake in mistakes(Scenario(made, folder=scenario.folder)):
        raise InputError(f"seed {seed} breaks {mistake.place[0]}.yaml: {mistake.cause}", file)
    return with_reference(made, scenario.folder)


def without(contents: Contents, stimuli: Collection[str]) -> Contents:
    """The scenario as if these stimuli had never been written."""

    def kept(entries: Any, field: str = "stimulus") -> tuple[Any, ...]:
        return tuple(entry for entry in entries if getattr(entry, field) not in stimuli)

    def unthreaded(content: Any) -> Any:
        if not (content.mail and content.mail.in_reply_to in stimuli):
            return content
        mail = content.mail.model_copy(update={"in_reply_to": None})
        return content.model_copy(update={"mail": mail})

    def current(topics: Any) -> tuple[Any, ...]:
        return tuple(
            t.model_copy(update={"until": None}) if t.until in stimuli else t for t in topics
        )

    key, about = contents.key, contents.scenario
    briefings = [b.model_copy(update={"items": kept(b.items)}) for b in kept(key.briefings)]
    asked = {
        "tasks": kept(key.tasks),
        "updates": kept(key.updates),
        "briefings": tuple(briefing for briefing in briefings if briefing.items),
    }
    rules = kept(contents.rules, "opened")
    people = [p.model_copy(update={"knows": kept(p.knows, "since")}) for p in contents.people]
    inferred = tuple(id for id in about.inferred if id not in stimuli)
    parts = {
        "scenario": about.model_copy(update={"inferred": inferred, "lessons": kept(about.lessons)}),
        "stimuli": tuple(map(unthreaded, kept(contents.stimuli, "id"))),
        "people": tuple(p.model_copy(update={"knows": current(p.knows)}) for p in people),
        "rules": tuple(rule.model_copy(update={"send": unthreaded(rule.send)}) for rule in rules),
        "key": key.model_copy(update=asked),
        "advice": kept(contents.advice),
        "reference": tuple(s for s in kept(contents.reference, "because") if not s.derived),
    }
    return contents.model_copy(update=parts)


def _story(contents: Contents) -> dict[str, Any]:
    options: Any = {"by_alias": True, "exclude_defaults": True, "exclude": {"variants"}}
    return contents.model_dump(mode="json", **options)


def _any_of(words: Collection[str]) -> re.Pattern[str]:
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)")


def _require_used(contents: Contents, file: Path) -> None:
    """A misspelt word would leave a variant half changed."""
    plan, story = contents.variants, _story(contents)
    groups = [("replace", n, rows[:1]) for n, rows in enumerate(plan.replace)]
    groups += [("shuffle", n, rows) for n, rows in enumerate(plan.shuffle)]
    text = str(story).replace("\\n", " ")
    seen: set[str] = set()
    for part, number, rows in groups:
        for word in (word for row in rows for word in row):
            if word in seen:
                raise error_at(file, (part, number), f"{word!r} is varied twice")
            seen.add(word)
            if _reworded(story, {word: "0" if word != "0" else "1"}, _any_of([word])) == story:
                hint = did_you_mean(word, set(re.findall(r"[\w-]+", text)))
                raise error_at(file, (part, number), f"the scenario never says {word!r}{hint}")


def _reworded(value: Any, words: Mapping[str, str], pattern: re.Pattern[str]) -> Any:
    if isinstance(value, str):
        return pattern.sub(lambda found: words[found[0]], value)
    if isinstance(value, list):
        return [_reworded(item, words, pattern) for item in value]
    if isinstance(value, dict):
        # A record's properties are all story, whatever they are called.
        fixed = () if "id" in value and "type" in value else _FIXED
        return {k: v if k in fixed else _reworded(v, words, pattern) for k, v in value.items()}
    if type(value) in (int, float) and re.fullmatch(
        r"-?\d+(\.\d+)?", new := words.get(f"{value:.15g}", "")
    ):
        return float(new) if "." in new else int(new)
    return value


def _reordered(contents: Contents, groups: Iterable[Sequence[str]], random: Random) -> Contents:
    """They trade places in the list too, which is the order of those that arrive together."""
    stimuli = {stimulus.id: stimulus for stimulus in contents.stimuli}
    for group in groups:
        drawn = random.sample([stimuli[id] for id in group], len(group))
        for id, other in zip(group, drawn, strict=True):
            stimuli[id] = other.model_copy(update=stimuli[id].model_dump(include={"session", "at"}))
    return contents.model_copy(update={"stimuli": tuple(stimuli.values())})


def _jittered(contents: Contents, jitter: float, random: Random) -> Contents:
    """Stimuli, deadlines and reference steps move together, and keep their order."""
    deadlines = [rule.deadline for rule in contents.rules if rule.deadline]
    everything: list[Any] = [*contents.stimuli, *contents.reference, *deadlines]
    moves: dict[tuple[int, float | None], float] = {}
    for session, length in enumerate(contents.scenario.sessions, 1):
        times = sorted({one.at for one in everything if one.session == session and one.at})
        reach = [min(jitter, time / 2, (length - time) / 2) for time in times]
        drawn = [round(t + random.uniform(-r, r), 1) for t, r in zip(times, reach, strict=True)]
        moves |= zip([(session, time) for time in times], sorted(drawn), strict=True)

    def moved(one: Timed) -> Timed:
        return one.model_copy(update={"at": moves.get((one.session, one.at), one.at)})

    rules = [
        r.model_copy(update={"deadline": r.deadline and moved(r.deadline)}) for r in contents.rules
    ]
    parts = {
        "stimuli": tuple(moved(stimulus) for stimulus in contents.stimuli),
        "reference": tuple(moved(step) for step in contents.reference),
        "rules": tuple(rules),
    }
    return contents.model_copy(update=parts)
