"""Showing tests, fits and sweeps of a model."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from harness.reports.exhibits import Paragraph, Part
from harness.reports.figures import COLOURS, RULE, Drawing, chart, drawing
from harness.reports.sentences import p_is, p_value
from harness.reports.sheet import Row, Sheet, number, span
from ontology.files.tables import write_table
from scoring.behaviour.equivalence import ModelTest
from scoring.behaviour.likelihood import Likelihood
from scoring.behaviour.sweep import Sweep

if TYPE_CHECKING:
    from scoring.behaviour.fitting import Fit

VERDICTS = {
    "equivalent": "is equivalent to the people on every mean and spread",
    "undecided": "is not shown to be equivalent to the people, nor to differ; more people, "
    "more runs or a wider margin would decide",
    "different": "differs from the people by more than the margin",
}
MARKS = {"equivalent": "#", "undecided": "?", "different": "."}


def equivalence_parts(name: str, found: ModelTest) -> list[Part]:
    worst = f"the {found.worst.aspect} of {found.worst.measure}, {p_is(found.worst.p)}"
    rows: list[Row] = [
        {
            "Measure": check.measure,
            "Aspect": check.aspect,
            "Verdict": check.verdict,
            "People": number(check.people, _short),
            "Model": number(check.model, _short),
            "90% interval": span(*check.interval, _short) if check.interval else "–",
            "Margin": span(*check.margin, _short),
            "p": number(check.p, p_value),
        }
        for check in found.checks
    ]
    caption = "Means are compared as model − people, spreads (SDs) as model / people."
    return [
        Paragraph(f"{name} {VERDICTS[found.verdict]}. The worst check is {worst}."),
        Sheet("model-test", "The model against the people", rows, caption),
    ]


def likelihood_listing(found: Sequence[Likelihood]) -> Sheet:
    rows: list[Row] = [
        {
            "Model": one.model,
            "Against the best": number(one.log10_against_best, ".1f"),
            "Against the baseline": number(one.log10_against_baseline, ".1f"),
        }
        for one in found
    ]
    caption = "The closest model need not be a right one."
    return Sheet("likelihoods", "Likelihood ratios as powers of ten", rows, caption)


def fit_parts(found: "Fit", unit: str = "") -> list[Part]:
    searched = found.search_rmse
    flattered = "" if searched is None else f" ({_short(searched)} on the search's own)"
    notes = [
        *(f"The data cannot separate {', '.join(group)}." for group in found.inseparable),
        *(
            f"{name} is barely determined, by these data or by this many runs."
            for name in found.undetermined
        ),
        *(f"{name} ended at a bound of its range." for name in found.at_bound),
    ]
    return [
        Paragraph(
            f"RMSE {_short(found.rmse)}{unit} on fresh seeds{flattered}, after {found.runs:,} runs."
        ),
        Sheet.of(
            "parameters",
            "Fitted parameters",
            ["Parameter", "Value", "Uncertainty"],
            [
                [name, number(value, _short), number(found.uncertainty[name], "± {:.2g}".format)]
                for name, value in found.parameters.items()
            ],
        ),
        *(Paragraph(note, "note") for note in notes),
    ]


def means_listing(found: "Fit") -> Sheet:
    rows = [
        (name, number(mean, _short), number(found.predicted[name], _short))
        for name, mean in found.observed.items()
    ]
    return Sheet.of("means", "Means", ["Measure", "Observed", "Model"], rows)


def sweep_parts(found: Sweep) -> list[Part]:
    best = min(found.points, key=lambda point: point.p)
    place = ", ".join(f"{name} = {_short(value)}" for name, value in best.parameters.items())
    across, down, cells = _plane(found)
    rest = " Each cell is the best over the other parameters." * (len(found.grid) > 2)
    rows = [
        [_short(value) if down else "–", *(MARKS[verdict] for verdict in row)]
        for value, row in zip(found.grid[down] if down else [0], cells, strict=True)
    ]
    return [
        Paragraph(
            f"{found.good} of {len(found.points)} points are equivalent to the people. "
            f"The closest is {place} ({p_is(best.p)}, decided by the {best.worst})."
        ),
        Sheet.of(
            "region",
            "The good region",
            ["Parameter", "Range", "Reaches the grid's edge"],
            [
                [name, span(extent.low, extent.high, _short), "yes" if extent.at_edge else "no"]
                for name, extent in found.region.items()
            ],
        ),
        Sheet.of(
            "sweep",
            "Verdicts",
            [f"{down} \\ {across}" if down else across, *(f"{x:.6g}" for x in found.grid[across])],
            rows,
            f"# equivalent, ? undecided, . different.{rest}",
        ),
        partial(_map, found, rest.strip()),
    ]


def write_sweep(path: Path, found: Sweep) -> None:
    rows = ([*one.parameters.values(), one.verdict, one.p, one.worst] for one in found.points)
    write_table(path, [*found.grid, "verdict", "p", "worst"], rows)


def _plane(found: Sweep) -> tuple[str, str, list[list[str]]]:
    """The verdicts over the first two parameters."""
    across, down = [*found.grid, ""][:2]
    best: dict[tuple[float, float], str] = {}
    for point in sorted(found.points, key=lambda point: list(MARKS).index(point.verdict)):
        best.setdefault((point.parameters[across], point.parameters.get(down, 0)), point.verdict)
    cells = [[best[x, y] for x in found.grid[across]] for y in found.grid.get(down, [0])]
    return across, down, cells


def _map(found: Sweep, caption: str) -> Drawing:
    from matplotlib.colors import ListedColormap
    from matplotlib.patches import Patch

    with chart() as axes:
        across, down, cells = _plane(found)
        colours = [COLOURS[0], COLOURS[5], RULE]
        levels = [[list(MARKS).index(verdict) for verdict in row] for row in cells]
        axes.pcolormesh(levels, cmap=ListedColormap(colours), vmin=0, vmax=2, edgecolors="white")
        for axis, name in ((axes.xaxis, across), (axes.yaxis, down)):
            values = found.grid.get(name, [])
            shown = range(0, len(values), 1 + len(values) // 13)
            axis.set_ticks([at + 0.5 for at in shown], [_short(values[at]) for at in shown])
            axis.set_label_text(name)
        axes.figure.legend([Patch(color=c) for c in colours], MARKS, loc="outside right upper")
        return drawing("sweep", "Where the model is equivalent to the people", caption, axes)


def _short(value: float) -> str:
    return number(value, ",.0f" if abs(value) >= 1000 else ".3g").text
