"""radar staff"""

from typing import Any

from harness.cli.deriving import Derived, derived_group
from harness.cli.staffing import local_time, print_table


def _show_staff(rows: Any, _: Any) -> None:
    print_table(("name", "role"), rows) if rows else print("Nobody has a staff token.")


def _show_log(rows: Any, _: Any) -> None:
    for row in rows:
        about = row["subjects"]
        row["note"] = row["note"] or row["data"].get("amounts")
        row["subjects"] = " ".join(about) if len(about) < 4 else f"{len(about)} subjects"
        row["time"] = local_time(row["wall_time"])
        why = row["data"].get("why")
        row["status"] = row["data"].get("status") if why in (None, "staff") else why
    print_table(("position", "time", "actor", "kind", "status", "subjects", "note"), rows)


app = derived_group(
    "staff",
    "Give and revoke staff access, and read the study log.",
    {
        "add": Derived(
            "add_staff", lambda new, _: print("{name}, {role}: {link}".format_map(new)), ("name",)
        ),
        "revoke": Derived(
            "revoke_staff",
            lambda _, given: print(f"{given['name']}'s token no longer works."),
            ("name",),
        ),
        "list": Derived("list_staff", _show_staff),
        "log": Derived("get_study_log", _show_log, fixed={"after": 0, "limit": 1_000_000}),
    },
)
