"""Having a language model rate a study's texts, and checking it against people."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from harness.agents.client import ProviderError
from harness.agents.rater import rate
from harness.results.blinding import scrubbed_texts
from harness.results.ratings import human_ratings, model_ratings
from harness.study.folder import Study
from harness.workflows.operations.rating import KeepModelMarks
from harness.workflows.staff import perform
from ontology.files.errors import InputError
from scoring.ratings.raters import Mark, Ratings
from scoring.ratings.sheet import agreement


@dataclass(frozen=True)
class ModelRating:
    texts: int
    # Rated earlier by this model, and so not sent again.
    cached: int
    # The model's reply could not be read.
    pending: int
    # Points that people marked too, and Krippendorff's alpha between their mean and the model.
    shared_points: int
    alpha: float | None


def rate_with_model(
    folder: Path, model: str, base_url: str | None, progress: Callable[[int, int], None]
) -> ModelRating:
    with closing(Study(folder)) as study:
        bodies = dict(scrubbed_texts(study))
        texts = list(bodies)
        earlier, people = model_ratings(study, model), human_ratings(study)
    # One person's marks are enough to check the model against.
    people.needed = 1
    means = {text.id: earlier.means(text) for text in texts}
    waiting = [text for text in texts if means[text.id] is None]
    try:
        for done, text in enumerate(waiting, 1):
            means[text.id] = rate(text, bodies[text], {"model": model, "base_url": base_url})
            progress(done, len(waiting))
    except ProviderError as error:
        raise InputError(f"{model} failed: {error}; the marks so far are kept") from error
    finally:
        new = [m._asdict() for text in waiting for m in _marks(text.id, model, means[text.id])]
        # A model that has rated nothing must not displace the last one.
        if any(means.values()):
            perform(folder, KeepModelMarks.model_validate({"model": model, "marks": new}))
    ours = [mark for text in texts for mark in _marks(text.id, "model", means[text.id])]
    theirs = [mark for text in texts for mark in _marks(text.id, "people", people.means(text))]
    found = agreement(texts, Ratings(ours + theirs))
    pending = sum(marks is None for marks in means.values())
    cached = len(texts) - len(waiting)
    return ModelRating(len(texts), cached, pending, found.shared_points, found.alpha)


def _marks(text: str, rater: str, values: list[float] | None) -> list[Mark]:
    return [Mark(text, number, rater, value) for number, value in enumerate(values or (), 1)]
