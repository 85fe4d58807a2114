"""Pairwise judgements as a table: labels along the top and down the side, one file a judge."""

from collections.abc import Sequence
from pathlib import Path

from ontology.files.errors import InputError
from ontology.files.tables import Grid, read_grid
from scoring.tree.ahp import Judgement, Priorities, priorities
from scoring.wording import plain

NOT_JUDGED = ("", "-", "?", "na", "n/a")


def weigh(files: Sequence[Path]) -> Priorities:
    """The priorities that these judges' matrices give together."""
    labels: dict[str, str] = {}
    judgements: list[Judgement] = []
    for file in dict.fromkeys(files):
        grid = read_grid(file, wanted=lambda row: sum(map(bool, row)) > 1)
        judgements += _read(grid, file, labels)
    try:
        return priorities(list(labels.values()), judgements)
    except InputError as error:
        file_names = error.file or ", ".join(map(str, files))
        raise InputError(error.cause, file_names, error.place) from None


def _read(grid: Grid, file: Path, labels: dict[str, str]) -> list[Judgement]:
    """One judge's judgements. New labels join `labels`, by their plain spelling."""
    top, left = _corner(grid, file)
    header, body = list(grid.rows[top]), grid.rows[top + 1 :]
    sides = {plain(_cell(row, left)) for row in body} - {""}
    tops = set(map(plain, header)) - {""}
    # Without a cell in the corner, the header starts one column early.
    if plain(_cell(header, left)) in sides:
        header.insert(left, "")
    columns: dict[int, str] = {}
    for at in range(max(map(len, [header, *body]))):
        name = plain(_cell(header, at))
        judged = any(_is_number(_cell(row, at)) for row in body if plain(_cell(row, left)) in tops)
        # Any other column is a margin, or holds remarks.
        if at == left or not (name in sides or (judged and (name or at > left))):
            continue
        if not name or name in columns.values():
            cause = f"two columns are named {header[at]}" if name else "a column has no label"
            raise grid.error(top, at, cause)
        columns[at] = name
        labels.setdefault(name, header[at])

    judgements = []
    seen: set[str] = set()
    for r, row in enumerate(body, top + 1):
        label = plain(_cell(row, left))
        if label not in columns.values():
            if len(seen) == len(columns):  # Notes or totals under the matrix.
                continue
            names = ", ".join(header[at] for at in columns)
            raise grid.error(r, left, f"the row's label, {label!r}, is not one of {names}")
        if label in seen:
            raise grid.error(r, left, f"two rows are named {row[left]}")
        seen.add(label)
        for c, column in columns.items():
            if plain(_cell(row, c)) not in NOT_JUDGED and (times := grid.number(r, c)) is not None:
                place = f"line {grid.lines[r]}, column {labels[column]}"
                judgements.append(Judgement(labels[label], labels[column], times, str(file), place))
    if missing := [labels[column] for column in columns.values() if column not in seen]:
        raise InputError(f"the matrix has no row for {', '.join(missing)}", file)
    return judgements


def _corner(grid: Grid, file: Path) -> tuple[int, int]:
    """The header's row and the labels' column, past any title and empty margin."""
    for top, header in enumerate(grid.rows[:20]):
        names = {plain(cell) for cell in header if cell}
        if sum(map(bool, header)) > 1 and not all(map(_is_number, header)):
            below = grid.rows[top + 1 :]
            found = [
                len(names & {plain(_cell(row, at)) for row in below})
                for at in range(max(map(len, below), default=0))
            ]
            if any(found):
                return top, found.index(max(found))
    raise InputError("a matrix needs the same labels along its top and down its side", file)


def _cell(row: Sequence[str], at: int) -> str:
    return row[at] if at < len(row) else ""


def _is_number(cell: str) -> bool:
    return cell != "" and not cell.strip("0123456789/.,")
