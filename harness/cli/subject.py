"""radar subject"""

from typing import Any

from harness.cli.deriving import Derived, derived_group
from harness.cli.options import Json, StudyFolder
from harness.cli.staffing import (
    All,
    CardsFile,
    Cohort,
    OneSubject,
    give_cards,
    print_table,
    warn,
    whom,
)

COLUMNS = ("subject", "name", "outside_id", "condition", "cohort", "experience", "status")
BALANCE = ("condition", "subjects", "free", "left", "experience", "cohorts")


def _show_list(rows: Any, _: Any) -> None:
    if not rows:
        print("Nobody is enrolled.")
    shown = (row | row["person"] | {"status": row["state"]} for row in rows)
    print_table((*COLUMNS, "skills", "session", "assistant"), shown)


def _marking(status: str, help: str) -> Derived:
    def show(row: Any, _: Any) -> None:
        print(f"{row['subject']} ({row['condition']}) is now: {row['state'].replace('_', '-')}.")

    return Derived("mark_subject", show, ("subject",), {"status": status}, help)


def _show_pairing(made: Any, _: Any) -> None:
    print(f"For {made['assistant'] or 'the assistant'}, with {made['subject']}: {made['link']}")
    warn(made["warnings"])


app = derived_group(
    "subject",
    "List the subjects and their balance; handle no-shows, exclusions and lost links.",
    {
        "list": Derived("list_subjects", _show_list),
        "balance": Derived("get_balance", lambda rows, _: print_table(BALANCE, rows)),
        "no-show": _marking("no_show", "Free the place of one who did not come."),
        "drop": _marking("dropout", "Record that one has stopped. Their data stays."),
        "exclude": _marking("excluded", "Leave one out of the results. Their data stays."),
        "reinstate": _marking("active", "Make one active again, if their place is still free."),
        "pair": Derived("pair_assistant", _show_pairing, ("subject", "assistant")),
    },
)


@app.command()
def relink(
    study: StudyFolder,
    subject: OneSubject = None,
    cohort: Cohort = None,
    everyone: All = False,
    out: CardsFile = None,
    json: Json = False,
) -> None:
    """Replace lost links. The old ones stop working."""
    give_cards(study, "new_links", out, json, **whom(cohort, subject, everyone))
