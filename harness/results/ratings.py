"""A study's ratings, which its study log keeps."""

from collections.abc import Iterable

from harness.study.folder import Entry, Study
from scoring.ratings.raters import AutomaticRatings, Mark, Ratings

RATED, MODEL_RATED = "rated", "model_rated"


def ratings_of(study: Study) -> Ratings:
    """One kind of rater serves the whole study, so that its conditions can be compared."""
    if study.config.rater == "model":
        return model_ratings(study)
    return AutomaticRatings() if study.config.rater == "automatic" else human_ratings(study)


def human_ratings(study: Study) -> Ratings:
    events = study.roll.of_kind(RATED)
    return Ratings(Mark(*mark) for event in events for mark in event.data["marks"])


def model_ratings(study: Study, model: str | None = None) -> Ratings:
    """One model's marks, by default the last one's. They count as automatic, never as people's."""
    entries = [event.data for event in study.roll.of_kind(MODEL_RATED)]
    model = model or (entries[-1]["model"] if entries else None)
    ratings = Ratings(Mark(*mark) for e in entries if e["model"] == model for mark in e["marks"])
    ratings.label = AutomaticRatings.label
    return ratings


def rated(marks: Iterable[Mark]) -> Entry:
    return RATED, {"marks": [list(mark) for mark in marks]}
