"""radar session"""

from datetime import datetime
from typing import Any

from harness.cli.deriving import Derived, derived_group
from harness.cli.staffing import local_time, warn


def _show(done: Any, given: dict[str, Any]) -> None:
    if given["at"]:
        verb = done["operation"].removesuffix("_session")
        when = local_time(datetime.fromisoformat(done["at"]).timestamp())
        print(f"Plan {done['plan']}: {verb} at {when}, if `radar serve` is running then.")
        return
    for row in done:
        session = f"session {row['session']}" if row["session"] else "training"
        clock = f"{row['time'] / 60:.1f} of {row['length'] / 60:g} minutes"
        print(f"{row['cohort']}: {session} {row['status']} at {clock}")
    warn(done[0]["warnings"])


VERBS = ("start", "pause", "resume", "extend", "end")
app = derived_group(
    "session",
    "Start, pause, extend and end sessions, now or at a set time.",
    {verb: Derived(f"{verb}_session", _show, fixed={"meant": None}) for verb in VERBS}
    | {
        "cancel": Derived(
            "cancel_plan",
            lambda plan, _: print(f"Cancelled plan {plan['plan']}: {plan['operation']}."),
            ("plan",),
        ),
        "announce": Derived(
            "announce", lambda told, _: print(f"Subjects told: {len(told['subjects'])}."), ("text",)
        ),
    },
)
