"""Events: the facts in a log. Domains emit only these kinds, so an old log always opens."""

from typing import Any

from msgspec import Struct

VERSION = 2
HARNESS = "harness"

KINDS = {
    "session_started": "A session began, or went on `again`. `seed` keys the random draws.",
    "session_ended": "The session ended at this event's time. It `drops` what was yet to come.",
    "acted": "The action named by `cause` was taken, with the arguments in the data.",
    "refused": "The action named by `cause` was refused: its `arguments` and the `reason`.",
    "delivered": "The `stimulus` arrived. It was `due` at that time, and is `late` past a second. "
    "It is `carried` if it was meant for an earlier session.",
    "deadline": "The deadline of `rule` passed.",
    "scheduled": "A scripted `stimulus` with this `content` is `due` at that working time.",
    "worded": "A `model` gave this `text` for a reply. It has new `content`, or a `problem`.",
    "changed": "These `facts` became true, and the subject knows them.",
    "entered": "The subject noted these `facts`; the truth is unchanged.",
    "mail_sent": "A message went out.",
    "opened": "The subject opened what `stimulus` brought, for the first time.",
    "marked": "The `flags` or the `folder` of a `message` changed.",
    "outage": "The assistant is out for this `reason`, `since` that time; with none, it works.",
}


class Event(Struct, gc=False):
    position: int
    session: int
    # Seconds since the session began, pauses left out.
    time: float
    actor: str
    kind: str
    cause: str
    data: dict[str, Any]
    # The store sets these two.
    wall_time: float = 0
    key: str | None = None
    version: int = VERSION
