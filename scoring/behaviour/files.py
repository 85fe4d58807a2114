"""The plain tables that the analyses of behaviour read."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from ontology.files.errors import InputError
from ontology.files.tables import Aliases, Row, Table, column_name, read_table
from scoring.behaviour.detection import Counts

LABELS = {"subject": ["participant", "id"], "condition": ["group"]}
# Columns that say whose a row is, and so are no measure.
NOT_MEASURES = (*LABELS, "cohort", "year", "scenario", "seed", "run", "kind", "status", "")
MISSING = {"", "na", "n/a", "nan"}
YES = {"1", "1.0", "yes", "y", "true", "signal", "old", "present"}
NO = {"0", "0.0", "no", "n", "false", "noise", "new", "absent"}


def read_counts(path: Path) -> dict[tuple[str, str], Counts]:
    """By subject and condition, from their counts or from one row a trial."""
    aliases = LABELS | {
        "hits": ["hit"],
        "misses": ["miss"],
        "false_alarms": ["false alarm", "fa"],
        "correct_rejections": ["correct rejection", "cr"],
        "signal": [],
        "response": [],
    }
    table = _read(path, (), aliases)
    trials = {"signal", "response"} <= set(table.columns)
    if not trials and not set(Counts._fields) <= set(table.columns):
        wanted = f"signal and response, or {', '.join(Counts._fields)}"
        raise InputError(f"the table needs the columns {wanted}", path)
    tallies: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for row in table:
        tally = tallies[row["subject"], row["condition"]]
        if trials:
            tally[2 * (not _yes(row, "signal")) + (not _yes(row, "response"))] += 1
        else:
            tally.update({at: _count(row, name) for at, name in enumerate(Counts._fields)})
    return {who: Counts(*(tally[at] for at in range(4))) for who, tally in tallies.items()}


def read_practice(
    path: Path, value: str = "value"
) -> dict[str, dict[str, list[tuple[float, float]]]]:
    """Each subject's (trial, value) points, by condition. Empty values are left out."""
    value = column_name(value)
    table = _read(path, ("trial", value), LABELS)
    found: dict[str, dict[str, list[tuple[float, float]]]] = defaultdict(lambda: defaultdict(list))
    for row in table:
        if (measured := _measured(row, value)) is not None:
            if (trial := row.number("trial")) is None or trial < 1:
                raise row.error("trial", "trials are counted from 1")
            found[row["condition"]][row["subject"]].append((trial, measured))
    return found


def read_samples(path: Path, measures: Sequence[str] = ()) -> dict[str, list[float]]:
    """One row a person or a run, and one column a measure."""
    names = [column_name(name) for name in measures]
    table = _read(path, names, LABELS)
    numeric = (name for name in table.columns if not _holds_words(table, name))
    return {
        name: [value for row in table if (value := _measured(row, name)) is not None]
        for name in names or [name for name in numeric if name not in NOT_MEASURES]
    }


def read_means(path: Path) -> tuple[dict[str, float], dict[str, float] | None]:
    """The observed means by measure, and their standard errors if the table has them."""
    aliases = {"mean": ["value"], "se": ["standard error", "sem"]}
    table = _read(path, ("measure", "mean"), aliases)
    means, errors = {}, {}
    for row in table:
        if not (name := column_name(row["measure"])) or name in means:
            raise row.error("measure", "each row needs a name of its own")
        means[name] = _number(row, "mean")
        if "se" in table.columns:
            errors[name] = _number(row, "se")
            if errors[name] <= 0:
                raise row.error("se", "a standard error must be above 0")
    return means, errors or None


def _read(path: Path, required: Sequence[str], aliases: Aliases) -> Table:
    if not len(table := read_table(path, required, aliases)):
        raise InputError("the table has no rows", path)
    # In a table of means, a measure may well be called "total".
    table.refuse_summaries("subject", *{table.columns[0]} - {"measure"})
    return table


def _measured(row: Row, name: str) -> float | None:
    return None if row[name].lower() in MISSING else row.number(name)


def _holds_words(table: Table, name: str) -> bool:
    """A column of remarks is no measure. One with any number is, so that a typo is refused."""
    cells = [cell for cell in table.column(name) if cell.lower() not in MISSING]
    return all(cell[0].isalpha() for cell in cells)


def _number(row: Row, name: str) -> float:
    if (value := row.number(name)) is None:
        raise row.error(name, "a number is missing")
    return value


def _count(row: Row, name: str) -> int:
    if (value := _number(row, name)) < 0 or value % 1:
        raise row.error(name, f"{row[name]} is not a count; give whole numbers, not rates")
    return int(value)


def _yes(row: Row, name: str) -> bool:
    if (text := row[name].lower()) not in YES | NO:
        raise row.error(name, f"write yes or no, or 1 or 0, not {row[name]!r}")
    return text in YES
