"""What raters and evaluators read of subjects' words. A signature would tell who wrote them."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from harness.data.people import scrubber_of
from harness.results.ratings import human_ratings
from harness.results.scores import score_study
from harness.study.folder import Study
from scoring.ratings.raters import Text
from scoring.ratings.sheet import texts_in
from scoring.tree.nodes import Node


def scrubbed_texts(study: Study, tree: Node | None = None) -> list[tuple[Text, str]]:
    """Each text to rate, in the order of their ids, with its body as a rater reads it."""
    writers: dict[Text, list[str]] = defaultdict(list)
    for each, scored in score_study(study, tree).counted():
        for text in texts_in([scored]).values():
            writers[text] += [each.subject.id, each.subject.assistant or ""]
    scrubber = scrubber_of(study, blind=True)
    found = [(text, scrubber.scrub(text.body, ids)) for text, ids in writers.items()]
    return sorted(found, key=lambda pair: pair[0].id)


class Dispute(Struct, frozen=True):
    """A text on which raters are far apart, as they read it."""

    id: str
    body: str
    # Each point, with its marks by rater.
    points: list[tuple[str, dict[str, float]]]


def disputes(study: Study, ids: Sequence[str], tree: Node | None = None) -> list[Dispute]:
    ratings, found = human_ratings(study), {}
    for text, body in scrubbed_texts(study, tree) if ids else ():
        marks = zip(text.criteria, ratings.marks(text), strict=True)
        found[text.id] = Dispute(text.id, body, [(each.text, dict(by)) for each, by in marks])
    return [found[id] for id in ids if id in found]
