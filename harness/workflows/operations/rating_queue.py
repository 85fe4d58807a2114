"""Rating one text at a time, as the console does, with anchors mixed in."""

from hashlib import sha256
from typing import Annotated, ClassVar

from msgspec import Struct
from pydantic import Field

from harness.results.anchors import MAX_ANCHORS, Anchor, Drift, anchors_of, drifts
from harness.results.blinding import Dispute, disputes, scrubbed_texts
from harness.results.ratings import human_ratings, rated, rater_named
from harness.results.scores import score_study
from harness.study.access import Caller
from harness.study.events import Anchored
from harness.study.folder import Study
from harness.study.operation import Operation, StudyTurn, operation
from harness.workflows.operations.rating import TextToRate
from scenarios.engine.refusals import NotFound, Refused
from scoring.ratings.raters import Mark
from scoring.ratings.sheet import Agreement, agreement


class Queued(TextToRate, frozen=True):
    # The caller's own, so far.
    marks: list[float | None]


@operation("experimenter", "evaluator", "rater")
class GetRatingQueue(Operation):
    """The texts to rate and the anchors, in a random order of your own, with your marks."""

    def read(self, study: Study, caller: Caller) -> list[Queued]:
        ratings, rater = human_ratings(study), rater_named(study.state, caller.holder)
        anchors = ((each.text, each.body) for each in anchors_of(study.state))
        queue = {
            text.id: Queued(
                text.id,
                text.question,
                body,
                [each.text for each in text.criteria],
                [point.get(rater) for point in ratings.marks(text)],
            )
            for text, body in (*anchors, *scrubbed_texts(study))
        }

        # Sorting on a hash keeps a rater's order as it was when more texts come in.
        def lot(each: Queued) -> bytes:
            return sha256(f"{study.config.seed}/{caller.holder}/{each.id}".encode()).digest()

        return sorted(queue.values(), key=lot)


@operation("experimenter", "evaluator", "rater")
class MarkText(Operation):
    """Give your marks on one text of your queue. They replace any that you gave it before."""

    quick: ClassVar[tuple[str, ...]] = ("read",)
    text: str
    marks: list[Annotated[float, Field(ge=0, le=1)]] = Field(max_length=1000)
    """One for each criterion, from 0 (no) to 1 (yes)."""

    def read(self, study: Study, caller: Caller) -> int | None:
        """How many criteria the text has."""
        if self.text not in study.criteria_counts:
            texts = *score_study(study).texts().values(), *(a.text for a in anchors_of(study.state))
            study.criteria_counts = {text.id: len(text.criteria) for text in texts}
        return study.criteria_counts.get(self.text)

    def decide(self, turn: StudyTurn) -> None:
        if turn.found is None:
            raise NotFound("this text is no longer to be rated: its writer replaced it or left")
        if len(self.marks) != turn.found:
            raise Refused(f"this text takes {turn.found} marks")
        marks = [Mark(self.text, n, turn.holder, value) for n, value in enumerate(self.marks, 1)]
        turn.emit(rated(turn.state, marks))

    def reply(self, turn: StudyTurn) -> None:
        return None


@operation("experimenter", "evaluator")
class SetAnchors(Operation):
    """Mix an earlier study's rated texts into every queue, in place of any given before."""

    anchors: list[Anchor] = Field(max_length=MAX_ANCHORS)

    def decide(self, turn: StudyTurn) -> None:
        unique = {anchor.text.id: anchor.model_dump() for anchor in self.anchors}
        turn.emit(Anchored(len(unique), note=list(unique.values())))

    def reply(self, turn: StudyTurn) -> int:
        return turn.emitted(Anchored)[0].count


class RatingStatus(Struct, frozen=True):
    # Whose marks the scores use: human, automatic or model.
    rater: str
    agreement: Agreement
    anchors: int
    drift: list[Drift]
    disputes: list[Dispute]


@operation("experimenter", "evaluator")
class GetRatingStatus(Operation):
    """What is left to rate, how well raters agree, and how far each drifts on the anchors."""

    def read(self, study: Study, caller: Caller) -> RatingStatus:
        ratings, anchors = human_ratings(study), anchors_of(study.state)
        found = agreement(score_study(study).texts().values(), ratings)
        drift, disputed = drifts(anchors, ratings), disputes(study, found.disputed)
        return RatingStatus(study.config.rater, found, len(anchors), drift, disputed)
