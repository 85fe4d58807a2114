"""What is scored: a subject's records and the times of their mail."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec import Struct

from ontology.records import Record


class Delivery(Struct, frozen=True, gc=False):
    """When a stimulus arrived and was first opened by the subject, in seconds of working time."""

    delivered: float
    opened: float | None = None
    positions: tuple[int, ...] = ()
    # The session in which it came, if it was meant for an earlier one.
    carried_to: int | None = None


@dataclass(frozen=True)
class Outputs:
    """One subject's work.

    `sessions` holds, for each session so far, the records that differed from the backstory at
    its end (None for a deleted one). Sent mail, briefings and answers are records too.
    """

    scenario: str
    sessions: tuple[Mapping[str, Record | None], ...]
    deliveries: Mapping[str, Delivery] = field(default_factory=dict)
    # The log positions that changed each record, for evidence.
    positions: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    # Stimuli that a fault of the harness kept from the subject; they leave the denominator.
    withheld: frozenset[str] = frozenset()
    # Seconds of working time, and for how many of them the assistant was out.
    worked: float = 0
    time_out: float = 0
