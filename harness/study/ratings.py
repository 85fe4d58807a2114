"""A study's ratings, which its study log keeps."""

from collections.abc import Iterable

from harness.study.folder import Entry, Study
from scoring.ratings import AutomaticRatings, Mark, Ratings

RATED = "rated"


def ratings_of(study: Study) -> Ratings:
    """One kind of rater serves the whole study, so that its conditions can be compared."""
    return AutomaticRatings() if study.config.rater == "automatic" else human_ratings(study)


def human_ratings(study: Study) -> Ratings:
    events = study.roll.of_kind(RATED)
    return Ratings(Mark(*mark) for event in events for mark in event.data["marks"])


def rated(marks: Iterable[Mark]) -> Entry:
    return RATED, {"marks": [list(mark) for mark in marks]}
