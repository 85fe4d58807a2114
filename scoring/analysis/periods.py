"""Designs in which each subject has several runs: crossovers, and many short cases."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from ontology.files.errors import InputError
from scoring.analysis.regression import Regression, Rows, indicators
from scoring.analysis.results import Check, Undefined
from scoring.analysis.scores import Scores, natural
from scoring.analysis.units import Cell, combine

CARRY_OVER = "Carry-over from the previous condition"
# A term for a family that fewer subjects met would cost more precision than it gains.
COMMON_FAMILY = 6


def _table(labels: pd.DataFrame, rows: np.ndarray) -> pd.DataFrame:
    """These rows' labels as codes. A blank is -1, and periods count up in their own order."""
    table = {}
    for name in ("subject", "condition", "cohort", "period", "scenario", "seed"):
        levels, codes = labels[name].cat.categories, labels[name].array.codes[rows].astype(int)
        blank = codes == (levels.get_loc("") if "" in levels else -1)
        if name == "period":
            codes = pd.Index(sorted(levels, key=natural)).get_indexer(levels)[codes]
        table[name] = np.where(blank, -1, codes)
    return pd.DataFrame(table)


def within_subjects(scores: Scores, rows: np.ndarray) -> bool:
    """Whether the periods show that some subject had more than one condition."""
    if len(scores.levels("period")) < 2:
        return False
    rows = rows[(scores.labels["period"] != "").to_numpy()[rows]]
    table = _table(scores.labels, rows)
    if (twice := table.duplicated(["subject", "period", "scenario", "seed"])).any():
        row = scores.named().iloc[rows[twice.argmax()]]
        raise InputError(
            f"subject {row['subject']} has two rows for period {row['period']}; give each "
            "subject a label of their own, and each of their runs a period",
            scores.file,
        )
    return bool((table.groupby("subject")["condition"].nunique() > 1).any())


def share_sequences(labels: pd.DataFrame, rows: np.ndarray) -> bool:
    """Whether the members of each cohort had the same conditions at the same times."""
    seated = _table(labels, rows).query("cohort >= 0")
    return bool((seated.groupby(["cohort", "period"])["condition"].nunique() < 2).all())


def shared_labels(labels: pd.DataFrame, rows: np.ndarray, families: bool) -> pd.DataFrame:
    """Periods and scenarios, with -1 for what only one subject met: it says nothing of others."""
    table = _table(labels, rows)
    least = {"period": 2, "scenario": COMMON_FAMILY if families else 2}
    met = {name: table.groupby(name)["subject"].transform("nunique") for name in least}
    return pd.DataFrame({name: table[name].where(met[name] >= least[name], -1) for name in least})


def runs_of(
    labels: pd.DataFrame, cells: Sequence[Cell], values: np.ndarray, families: bool
) -> tuple[np.ndarray, Rows, dict[str, np.ndarray]]:
    """Where the scored runs are in the table, those runs, and terms for period and scenario.

    With `families`, each scenario is a family of cases.
    """
    parts = [cell.rows[~np.isnan(values[cell.rows])] for cell in cells]
    parts, at = [part for part in parts if len(part)], np.concatenate(parts)
    table = _table(labels, at)
    persons = table["subject"].to_numpy()
    # A subject sits in the first cohort that is given for them.
    cohorts = table.groupby("subject")["cohort"].transform("first").to_numpy()
    seated = (cohorts >= 0) & any(cell.unit == "cohort" for cell in cells)
    units = pd.factorize(np.where(seated, cohorts, -1 - persons))[0]
    conditions = np.repeat(range(len(parts)), [len(part) for part in parts])
    clusters = table["scenario"].to_numpy() if families else None
    rows = Rows(values[at], conditions, persons, units, table["period"].to_numpy(), clusters)
    periods, scenarios = table["period"].nunique(), table["scenario"].nunique()
    shared = shared_labels(labels, at, families)
    terms = {name: indicators(codes.to_numpy()) for name, codes in shared.items()}
    both = combine(table["period"].to_numpy() + 1, table["scenario"].to_numpy() + 1)
    if scenarios > 1 and len(set(both)) == periods:
        terms = {"period and scenario": terms["period"]}
    return at, rows, {name: columns for name, columns in terms.items() if columns.size}


def order_checks(model: Regression) -> list[Check]:
    """Whether scores move with the period, and whether a condition lingers into the next run."""
    rows = model.rows
    assert rows.periods is not None
    order = np.lexsort((rows.periods, rows.persons))
    previous = np.full(len(order), -1)
    previous[order[1:]] = np.where(np.diff(rows.persons[order]), -1, rows.conditions[order[:-1]])

    def check(title: str, name: str) -> Check:
        try:
            wider = model if name in model.terms else model.plus(name, indicators(previous))
            test = wider.term(name)
            return Check(title, test.F, test.df1, test.df2, test.p)
        except Undefined as reason:
            return Check(title, reason=str(reason))

    periods = [check(name.capitalize(), name) for name in model.terms if name.startswith("period")]
    return [*periods, check(CARRY_OVER, "previous condition")]
