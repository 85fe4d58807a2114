"""A study's ratings, which its study log keeps."""

from collections.abc import Iterable

from harness.study.events import MarksRemoved, ModelRated, Rated
from harness.study.folder import Study
from harness.study.state import StudyState
from scenarios.engine.refusals import NotFound, Refused
from scoring.ratings.raters import AutomaticRatings, Mark, Ratings


def ratings_of(study: Study) -> Ratings:
    """One kind of rater serves the whole study, so that its conditions can be compared."""
    if study.config.rater == "model":
        return model_ratings(study)
    return AutomaticRatings() if study.config.rater == "automatic" else human_ratings(study)


def human_ratings(study: Study) -> Ratings:
    """Where people only check another rater, one of them is enough."""
    return Ratings(_marks(study.state), study.config.raters if study.config.rater == "human" else 1)


def _marks(state: StudyState) -> list[Mark]:
    marks: list[Mark] = []
    for event in list(state.events):
        if isinstance(event, Rated):
            marks += map(Mark._make, event.marks)
        elif isinstance(event, MarksRemoved):
            marks = [mark for mark in marks if mark.rater != event.rater]
    return marks


def raters_of(state: StudyState) -> list[str]:
    """Everyone who has ever given a mark, in the order of their first."""
    return list(dict.fromkeys(mark[2] for e in state.all(Rated) for mark in e.marks))


def model_ratings(study: Study, model: str | None = None) -> Ratings:
    """One model's marks, by default the last one's. They count as automatic, never as people's."""
    events = study.state.all(ModelRated)
    model = model or (events[-1].model if events else None)
    ratings = Ratings(Mark(*mark) for e in events if e.model == model for mark in e.marks)
    ratings.label = AutomaticRatings.label
    return ratings


def rater_named(state: StudyState, name: str) -> str:
    """The name as their marks have it."""
    return {each.casefold(): each for each in raters_of(state)}.get(name.casefold(), name)


def rated(state: StudyState, marks: Iterable[Mark]) -> Rated:
    """Ann and ANN are one rater, or one person could stand in for the two that a text needs."""
    spelt = {name.casefold(): name for name in raters_of(state)}
    kept: dict[tuple[str, int, str], float] = {}
    for text, criterion, given, value in marks:
        name = spelt.setdefault(given.casefold(), given)
        if kept.setdefault((text, criterion, name), value) != value:
            raise Refused(f"{name} has two marks on one point; is one sheet someone else's?")
    return Rated([(*point, value) for point, value in kept.items()])


def marks_removed(state: StudyState, rater: str) -> MarksRemoved:
    raters = {mark.rater for mark in _marks(state)}
    if rater not in raters:
        raise NotFound(
            f"{rater!r} has no marks; the raters are {', '.join(sorted(raters)) or 'none'}"
        )
    return MarksRemoved(rater)
