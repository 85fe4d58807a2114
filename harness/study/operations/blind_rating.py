"""Rating one text at a time, as the console does, with anchors mixed in."""

from functools import partial
from hashlib import sha256
from typing import TYPE_CHECKING, Annotated
from weakref import WeakKeyDictionary

from msgspec import Struct
from pydantic import Field

from harness.results.anchors import ANCHORED, MAX_ANCHORS, Anchor, Drift, anchors_of, drifts
from harness.results.blinding import scrubbed_texts
from harness.results.ratings import human_ratings, rated, rater_named
from harness.results.scores import score_study
from harness.results.worker import aside
from harness.study.access import Caller
from harness.study.folder import Study
from harness.study.operation import Operation, operation
from scenarios.engine.refusals import NotFound, Refused
from scoring.ratings.raters import Mark, Ratings, Text
from scoring.ratings.sheet import Agreement, agreement

if TYPE_CHECKING:
    from harness.runtime.live import Live

# How many criteria each text that was handed out has, so that a mark needs no scoring.
_handed_out: WeakKeyDictionary[Study, dict[str, int]] = WeakKeyDictionary()


class Queued(Struct, frozen=True):
    id: str
    question: str
    body: str
    criteria: list[str]
    # The caller's own, so far.
    marks: list[float | None]


def _queue(study: Study, rater: str) -> list[Queued]:
    ratings, spelt = human_ratings(study), rater_named(study.roll, rater)
    texts = [*((each.text, each.body) for each in anchors_of(study.roll)), *scrubbed_texts(study)]
    queue = {text.id: _queued(text, body, ratings, spelt) for text, body in texts}

    # Sorting on a hash keeps a rater's order as it was when more texts come in.
    def lot(each: Queued) -> bytes:
        return sha256(f"{study.config.seed}/{rater}/{each.id}".encode()).digest()

    return sorted(queue.values(), key=lot)


def _queued(text: Text, body: str, ratings: Ratings, rater: str) -> Queued:
    marks = [point.get(rater) for point in ratings.marks(text)]
    return Queued(text.id, text.question, body, [each.text for each in text.criteria], marks)


@operation("experimenter", "evaluator", "rater", writes=False)
class GetRatingQueue(Operation):
    """The texts to rate and the anchors, in a random order of your own, with your marks."""

    async def run(self, live: "Live", caller: Caller) -> list[Queued]:
        queue = await aside(live, _queue, caller.holder)
        _handed_out[live.study] = {each.id: len(each.criteria) for each in queue}
        return queue


# It takes its own turn, so that sessions never wait while it looks for the text.
@operation("experimenter", "evaluator", "rater", writes=False)
class MarkText(Operation):
    """Give your marks on one text of your queue. They replace any that you gave it before."""

    text: str
    marks: list[Annotated[float, Field(ge=0, le=1)]] = Field(max_length=1000)
    """One for each criterion, from 0 (no) to 1 (yes)."""

    async def run(self, live: "Live", caller: Caller) -> None:
        if self.text not in _handed_out.get(live.study, ()):
            await GetRatingQueue().run(live, caller)
        points = _handed_out[live.study].get(self.text)
        if points is None:
            raise NotFound("this text is no longer to be rated: its writer replaced it or left")
        if len(self.marks) != points:
            raise Refused(f"this text takes {points} marks")
        marks = [Mark(self.text, n, caller.holder, value) for n, value in enumerate(self.marks, 1)]
        entry = rated(live.study.roll, marks)
        await live.in_turn(partial(live.record, caller, self.spec.name, [entry]))


@operation("experimenter", "evaluator")
class SetAnchors(Operation):
    """Mix an earlier study's rated texts into every queue, in place of any given before."""

    anchors: list[Anchor] = Field(max_length=MAX_ANCHORS)

    async def run(self, live: "Live", caller: Caller) -> int:
        unique = {anchor.text.id: anchor.model_dump() for anchor in self.anchors}
        data = {"count": len(unique), "note": list(unique.values())}
        await live.record(caller, self.spec.name, [(ANCHORED, data)])
        return len(unique)


class RatingStatus(Struct, frozen=True):
    # Whose marks the scores use: human, automatic or model.
    rater: str
    agreement: Agreement
    anchors: int
    drift: list[Drift]


def rating_status(study: Study) -> RatingStatus:
    ratings, anchors = human_ratings(study), anchors_of(study.roll)
    found = agreement(score_study(study).texts().values(), ratings)
    return RatingStatus(study.config.rater, found, len(anchors), drifts(anchors, ratings))


@operation("experimenter", "evaluator", writes=False)
class GetRatingStatus(Operation):
    """What is left to rate, how well raters agree, and how far each drifts on the anchors."""

    async def run(self, live: "Live", caller: Caller) -> RatingStatus:
        return await aside(live, rating_status)
