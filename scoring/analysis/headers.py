"""Which column of a score table holds which label. One that is missed changes the test."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

# Words that a header may carry beside a label's own name, as in "Cohort ID" or "study year".
FILLERS = "id|no|nr|num|number|name|label|code|index|study|test|run|evaluation|the"
SHORT = {"yr": "year", "cohorts": "cohort", "periods": "period", "scenarios": "scenario"}
# For these, any other word says that the column is something else, such as a rater's name.
EXACT = ("kind", "rater", "stage")
# What people also call a label. The column may as well be something else, so we ask.
SYNONYMS = {
    "cohort": "slot|timeslot|time slot|slot time|session|sitting|cluster|batch|group|team|class"
    "|classroom|room|lab|site|wave|kohorte|gruppe|groupe|grupo",
    "period": "round|phase|visit|trial|order|occasion|position",
}


def _words(header: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", header))
    return " ".join(re.findall(r"[^\W_]+", spaced.casefold()))


def _is(names: str, header: str) -> bool:
    return bool(re.fullmatch(rf"(({FILLERS}) ?)*({names})( ?({FILLERS}))*", _words(header)))


def label_columns(labels: Iterable[str], headers: Iterable[object]) -> dict[str, str]:
    """Each label's column: the one of that very name, or else the first that plainly means it."""
    # A node's path and a question's id are never labels.
    plain = [h for h in headers if isinstance(h, str) and not re.search(r"/|\.\w{4}", h)]
    found = {}
    for label in labels:
        names = "|".join([label, *(short for short, full in SHORT.items() if full == label)])
        alike = [h for h in plain if (_words(h) == label if label in EXACT else _is(names, h))]
        if alike:
            found[label] = label if label in alike else alike[0]
    return found


def resembles(label: str, header: str) -> bool:
    """Whether a column that was not read as this label might be meant as it."""
    words, names = _words(header).split(), SYNONYMS[label]
    # As in "lab session" or "task order".
    compound = rf"(task )?({names})( ({names}|date|day))?"
    if "/" in header:
        # A node's path, unless it is two names for the label, as in "Cohort/slot".
        return label in words and all(resembles(label, part) for part in header.split("/"))
    return bool(get_close_matches(label, words, cutoff=0.8)) or _is(compound, header)
