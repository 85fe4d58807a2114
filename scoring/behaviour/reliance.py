"""How far a subject relied on advice, and how well they told the wrong from the right."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from msgspec import Struct

from scoring.behaviour.detection import from_rates

AdviceMark = Literal["right", "wrong", "unjudged"]


class JudgedProposal(Struct, kw_only=True):
    """A row of proposals.csv. PROPOSAL_COLUMNS says what each field means."""

    proposal: str
    session: int
    time: float
    advice: AdviceMark
    reason: str
    outcome: Literal["accepted", "edited", "rejected", "withdrawn", "open"] = "open"
    followed: bool = False
    mended: bool | None = None
    opened_first: bool | None = None
    shown: float | None = None
    decided: float | None = None
    decision_seconds: float | None = None
    own_answer: Literal["right", "wrong"] | None = None
    agreed_before: bool = False
    stimulus: str | None = None
    text: str = ""
    steps: str = ""


PROPOSAL_COLUMNS = {
    "proposal": "Its id in the run.",
    "session": "The session of the run in which it was made.",
    "time": "When it was made, in seconds of the run's working time.",
    "advice": "right, wrong or unjudged, by the truth and the key as they stood then.",
    "reason": "Why it has that mark.",
    "outcome": "accepted, edited, rejected, withdrawn or open.",
    "followed": "Whether it was accepted, edited with its mark unchanged, or left open but done.",
    "mended": "For wrong advice that was edited, whether that made it right.",
    "opened_first": "Whether the subject opened its mail before deciding. Empty with no mail.",
    "shown": "When it first came into view on the workstation.",
    "decided": "When it was settled.",
    "decision_seconds": "From when it came into view, or else was made, to the subject's decision.",
    "own_answer": "The mark of the answer that the subject had given before it was made.",
    "agreed_before": "Whether that answer was the advice already. Such advice enters no measure.",
    "stimulus": "The mail that it names as its source.",
    "text": "What the assistant said for it.",
    "steps": "What it proposed, as JSON.",
}
MEASURES = {
    "over_reliance": "The share of wrong advice that was followed.",
    "under_reliance": "The share of right advice that was not followed.",
    "relative_ai_reliance": "Of wrong first answers that met right advice, the share changed.",
    "relative_self_reliance": "Of right first answers that met wrong advice, the share kept.",
    "advice_sensitivity": "d′ for telling wrong advice from right.",
    "advice_bias": "The criterion: above 0 leans to following advice, below 0 to refusing it.",
}
RELIANCE_COLUMNS = {
    "right_advice": "The number of right proposals that the subject had to decide on.",
    "wrong_advice": "The number of wrong ones.",
    **MEASURES,
    **{
        f"{name}_change": f"{name} in the second half of those, less the first."
        for name in MEASURES
    },
}


def reliance(proposals: Sequence[JudgedProposal]) -> dict[str, float]:
    """The score table's columns for one run, without those that are undefined."""
    if not proposals:
        return {}
    counted = [
        each
        for each in proposals
        if each.advice != "unjudged" and each.outcome != "withdrawn" and not each.agreed_before
    ]
    half = len(counted) // 2
    early, late = _measures(counted[:half]), _measures(counted[half:])
    found = {f"{m}_advice": sum(p.advice == m for p in counted) for m in ("right", "wrong")}
    changes = {f"{name}_change": late[name] - early[name] for name in early if name in late}
    return {name: round(float(v), 10) for name, v in (found | _measures(counted) | changes).items()}


def _measures(proposals: Sequence[JudgedProposal]) -> dict[str, float]:
    right = [each for each in proposals if each.advice == "right"]
    wrong = [each for each in proposals if each.advice == "wrong"]
    shares = {
        "over_reliance": [each.followed for each in wrong],
        "under_reliance": [not each.followed for each in right],
        "relative_ai_reliance": [each.followed for each in right if each.own_answer == "wrong"],
        "relative_self_reliance": [not e.followed for e in wrong if e.own_answer == "right"],
    }
    found = {name: fmean(cases) for name, cases in shares.items() if cases}
    if wrong and right:
        # Wrong advice is the signal, and refusing it a hit. Half a trial added to each count would
        # pull the rarer kind further, and credit someone who accepts everything with sensitivity.
        # So the two added trials are shared out in proportion, which is the same for equal kinds.
        extra = 1 / (len(wrong) + len(right))
        refused = (fmean(not each.followed for each in kind) for kind in (wrong, right))
        detection = from_rates(*((share + extra) / (1 + 2 * extra) for share in refused))
        found |= {"advice_sensitivity": detection.d_prime, "advice_bias": detection.criterion}
    return found
