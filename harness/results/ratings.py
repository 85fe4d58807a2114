"""A study's ratings, which its study log keeps."""

from collections.abc import Iterable

from harness.study.folder import Entry, Study
from harness.study.state import Roll
from scenarios.engine.refusals import NotFound, Refused
from scoring.ratings.raters import AutomaticRatings, Mark, Ratings

RATED, MODEL_RATED, MARKS_REMOVED = "rated", "model_rated", "marks_removed"


def ratings_of(study: Study) -> Ratings:
    """One kind of rater serves the whole study, so that its conditions can be compared."""
    if study.config.rater == "model":
        return model_ratings(study)
    return AutomaticRatings() if study.config.rater == "automatic" else human_ratings(study)


def human_ratings(study: Study) -> Ratings:
    """Where people only check another rater, one of them is enough."""
    return Ratings(_marks(study.roll), study.config.raters if study.config.rater == "human" else 1)


def _marks(roll: Roll) -> list[Mark]:
    marks: list[Mark] = []
    for event in list(roll.events):
        if event.kind == RATED:
            marks += map(Mark._make, event.data["marks"])
        elif event.kind == MARKS_REMOVED:
            marks = [mark for mark in marks if mark.rater != event.data["rater"]]
    return marks


def raters_of(roll: Roll) -> list[str]:
    """Everyone who has ever given a mark, in the order of their first."""
    return list(dict.fromkeys(mark[2] for e in roll.of_kind(RATED) for mark in e.data["marks"]))


def model_ratings(study: Study, model: str | None = None) -> Ratings:
    """One model's marks, by default the last one's. They count as automatic, never as people's."""
    entries = [event.data for event in study.roll.of_kind(MODEL_RATED)]
    model = model or (entries[-1]["model"] if entries else None)
    ratings = Ratings(Mark(*mark) for e in entries if e["model"] == model for mark in e["marks"])
    ratings.label = AutomaticRatings.label
    return ratings


def rater_named(roll: Roll, name: str) -> str:
    """The name as their marks have it."""
    return {each.casefold(): each for each in raters_of(roll)}.get(name.casefold(), name)


def rated(roll: Roll, marks: Iterable[Mark]) -> Entry:
    """Ann and ANN are one rater, or one person could stand in for the two that a text needs."""
    spelt = {name.casefold(): name for name in raters_of(roll)}
    kept: dict[tuple[str, int, str], float] = {}
    for text, criterion, given, value in marks:
        name = spelt.setdefault(given.casefold(), given)
        if kept.setdefault((text, criterion, name), value) != value:
            raise Refused(f"{name} has two marks on one point; is one sheet someone else's?")
    return RATED, {"marks": [[*point, value] for point, value in kept.items()]}


def marks_removed(roll: Roll, rater: str) -> Entry:
    raters = {mark.rater for mark in _marks(roll)}
    if rater not in raters:
        raise NotFound(
            f"{rater!r} has no marks; the raters are {', '.join(sorted(raters)) or 'none'}"
        )
    return MARKS_REMOVED, {"rater": rater}
