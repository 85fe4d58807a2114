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
        judgements += _read(read_grid(file), file, labels)
    try:
        return priorities(list(labels.values()), judgements)
    except InputError as error:
        file_names = error.file or ", ".join(map(str, files))
        raise InputError(error.cause, file_names, error.place) from None


def _read(grid: Grid, file: Path, labels: dict[str, str]) -> list[Judgement]:
    """One judge's judgements. New labels join `labels`, by their plain spelling."""
    top, left = _corner(grid, file)
    header = grid.rows[top]
    # Without a cell in the corner, the header starts one column early.
    cornerless = header[0] and plain(header[0]) == plain(grid.rows[top + 1][0])
    names = header if cornerless else header[left + 1 :]
    columns = [plain(name) for name in names]
    for position, name in enumerate(columns):
        if not name or name in columns[:position]:
            cause = f"two columns are named {names[position]}" if name else "a column has no label"
            raise grid.error(top, left + 1 + position, cause)
        labels.setdefault(name, names[position])

    judgements = []
    seen: set[str] = set()
    for r, row in enumerate(grid.rows[top + 1 :], top + 1):
        label = plain(row[left]) if len(row) > left else ""
        if label not in columns:
            if len(seen) == len(columns):  # Notes or totals under the matrix.
                continue
            raise grid.error(
                r, left, f"the row's label, {label!r}, is not one of {', '.join(names)}"
            )
        if label in seen:
            raise grid.error(r, left, f"two rows are named {row[left]}")
        if len(row) > left + 1 + len(columns):
            raise grid.error(r, len(row) - 1, f"the row has more than {len(columns)} judgements")
        seen.add(label)
        for c, column in enumerate(columns[: len(row) - left - 1], left + 1):
            if plain(row[c]) not in NOT_JUDGED and (times := grid.number(r, c)) is not None:
                place = f"line {grid.lines[r]}, column {labels[column]}"
                judgements.append(Judgement(labels[label], labels[column], times, str(file), place))
    if missing := [labels[column] for column in columns if column not in seen]:
        raise InputError(f"the matrix has no row for {', '.join(missing)}", file)
    return judgements


def _corner(grid: Grid, file: Path) -> tuple[int, int]:
    """The header's row and the labels' column, past any title and empty margin."""
    starts = [next(c for c, cell in enumerate(row) if cell) for row in grid.rows]
    for top, header in enumerate(grid.rows[:20]):
        names = [plain(cell) for cell in header if cell]
        if len(names) > 1 and not all(map(_is_number, header)):
            for row, left in zip(grid.rows[top + 1 : top + 4], starts[top + 1 :], strict=False):
                if plain(row[left]) in names:
                    return top, left
    raise InputError("a matrix needs the same labels along its top and down its side", file)


def _is_number(cell: str) -> bool:
    return cell != "" and not cell.strip("0123456789/.,")
