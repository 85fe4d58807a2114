"""Showing an alignment of two traces, and the transitions within traces."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate, islice
from typing import TYPE_CHECKING, Any

from harness.reports.exhibits import Exhibits, Paragraph, Part
from harness.reports.figures import COLOURS, Drawing, chart, drawing
from harness.reports.page import page, render
from harness.reports.sentences import p_is, p_value
from harness.reports.sheet import COUNT, SHARE, Row, Sheet, number
from scoring.behaviour.alignment import Alignment, Support
from scoring.behaviour.trace import UNCODABLE

if TYPE_CHECKING:
    from scoring.behaviour.transitions import Transitions

SIDES = ("observed", "predicted")
LINE_COLUMNS = [
    "result",
    *(side + end for side in SIDES for end in ("_item", "", "_time", "_note")),
]
MAX_LINES, MAX_ROWS = 5000, 15


def alignment_json(found: Alignment) -> dict[str, Any]:
    names = (
        "matches hits misses false_alarms uncodable out_of_order missed unsupported "
        "share_matched share_of_observed share_of_predicted"
    )
    tables = {"confusions": found.confusions(), "support": found.support()}
    return {name: getattr(found, name) for name in names.split()} | tables


def side_by_side(found: Alignment) -> Iterator[dict[str, Any]]:
    traces = (found.observed, found.predicted)
    elsewhere = [{pair[side] for pair in found.out_of_order} for side in (0, 1)]
    for line in found.lines():
        row: dict[str, Any] = dict.fromkeys(LINE_COLUMNS, "") | {"hit": line.hit}
        results = []
        for side, (name, at) in enumerate(zip(SIDES, line[:2], strict=True)):
            if at is None:
                continue
            code, time, note = traces[side][at]
            row |= {name: code, f"{name}_item": at, f"{name}_time": time, f"{name}_note": note}
            result = "out of order" if at in elsewhere[side] else ("miss", "false alarm")[side]
            results.append("uncodable" if code == UNCODABLE else result)
        yield row | {"result": "hit" if line.hit else " | ".join(results)}


def alignment_parts(found: Alignment) -> list[Part]:
    support = found.support()
    unseen = sorted((part for part in support if not part.hits), key=lambda part: part.observed)
    notes = {item.code: item.note for item in found.predicted}

    def name(part: Support) -> str:
        note = notes[part.code] if part.predicted == 1 else ""
        return f"{part.code} ({note})" if note else part.code

    coded = found.hits + found.misses
    totals = accumulate(part.hits for part in support)
    confusions = [c for c in found.confusions() if c.observed != c.predicted]
    counts = found.hits, found.misses, found.false_alarms
    parts: list[Part] = [
        Paragraph(
            f"{number(found.share_matched, SHARE)} of the longer trace is matched: "
            f"{number(found.share_of_observed, SHARE)} of what was observed, and "
            f"{number(found.share_of_predicted, SHARE)} of what was predicted."
        ),
        Sheet.of(
            "alignment",
            "The alignment",
            ["Hits", "Misses", "False alarms", "Out of order", "Uncodable"],
            [(*counts, len(found.out_of_order), found.uncodable)],
            "A miss was observed but not predicted, a false alarm the reverse. "
            "An item out of order counts as one of each.",
        ),
    ]
    if found.matches:
        parts += [partial(_warping, found), partial(_cumulative, found)]
    return [
        *parts,
        Paragraph("What the data support", "heading"),
        Paragraph(
            f"{len(support) - len(unseen)} of the {len(support)} predicted codes have a hit."
        ),
        Sheet.of(
            "supported",
            _first("Best supported", len(support) - len(unseen)),
            ["Code", "Predicted", "Observed", "Hits", "Running share of observed"],
            [
                [name(part), part.predicted, part.observed, part.hits, number(total / coded, SHARE)]
                for part, total in zip(support[:MAX_ROWS], totals, strict=False)
                if part.hits
            ],
        ),
        Sheet.of(
            "unsupported",
            _first("Without support", len(unseen)),
            ["Code", "Predicted", "Observed elsewhere"],
            [[name(part), part.predicted, part.observed] for part in unseen[:MAX_ROWS]],
        ),
        Sheet.of(
            "confusions",
            _first("Confusions: what came in place of what", len(confusions)),
            ["Observed", "Predicted", "Times"],
            [
                [c.observed or "(nothing)", c.predicted or "(nothing)", c.count]
                for c in confusions[:MAX_ROWS]
            ],
        ),
    ]


def alignment_page(found: Alignment, names: tuple[str, str], simulated: bool = False) -> str:
    lines = side_by_side(found)
    shown = list(islice(lines, MAX_LINES))
    more = sum(1 for _ in lines)
    table = render("behaviour_traces.html", lines=shown, more=more, names=names, clock=_clock)
    subtitle = f"Observed: {names[0]}. Predicted: {names[1]}."
    body = Exhibits(simulated).parts(alignment_parts(found), 2) + table
    return page(" against ".join(names), body, "Trace", subtitle, simulated)


def transition_parts(found: "Transitions") -> list[Part]:
    cells = sorted(found.cells, key=lambda cell: (cell.p is None, -abs(cell.z or 0)))
    overall = "There are too few transitions to test"
    if found.p is not None:
        overall = f"G² = {found.g_squared:.1f}, df = {found.df}, {p_is(found.p)}"
    rows: list[Row] = [
        {
            "Given": cell.given,
            "Then": cell.then,
            "Count": number(cell.count, COUNT),
            "By chance": number(cell.expected, ".1f"),
            "Probability": number(cell.probability),
            "z": number(cell.z),
            "p (Holm)": number(cell.p, p_value),
        }
        for cell in cells[: 2 * MAX_ROWS]
    ]
    return [
        Paragraph(f"At lag {found.lag}, does one code depend on the one before? {overall}."),
        Sheet("transitions", _first("Furthest from chance", len(cells), 2 * MAX_ROWS), rows),
        Paragraph("The tests are about these traces, not about people in general.", "muted"),
    ]


def _first(caption: str, count: int, shown: int = MAX_ROWS) -> str:
    return caption if count <= shown else f"{caption} (the first {shown} of {count:,})"


def _clock(time: float | str | None) -> str:
    if not isinstance(time, float | int):
        return ""
    return f"{time:.3g} s" if time < 60 else f"{int(time // 60)}:{int(time % 60):02}"


def _warping(found: Alignment) -> Drawing:
    with chart() as axes:
        matches = found.matches[:: 1 + len(found.matches) // 2000]
        places = []
        for side, trace in enumerate((found.observed, found.predicted)):
            times = [item.time for item in trace if item.time is not None]
            unit, size = ("minutes", 60) if max(times, default=0) > 600 else ("seconds", 1)
            timed = len(times) == len(trace)
            scale = [time / size for time in times] if timed else range(len(trace))
            places.append([scale[pair[side]] for pair in matches])
            axis = (axes.xaxis, axes.yaxis)[side]
            axis.set_label_text(f"{SIDES[side].capitalize()} ({unit if timed else 'item'})")
            axis.get_major_locator().set_params(integer=not timed)
            # The axes cover the whole traces, so that unmatched ends show.
            axes.update_datalim(
                [(scale[0],) * 2, (scale[-1],) * 2], updatex=not side, updatey=bool(side)
            )
        axes.plot(*places, "o-", color=COLOURS[0], markersize=3, linewidth=0.8)
        axes.grid()
        caption = (
            "Each dot is a hit. Where the line is flat, the observed trace spends longer than "
            "predicted; where it is steep, it skips or hurries."
        )
        return drawing("warping", "Time warping", caption, axes)


def _cumulative(found: Alignment) -> Drawing:
    with chart() as axes:
        parts = [part for part in found.support() if part.hits]
        shares = [100 * part.hits / (found.hits + found.misses) for part in parts]
        ranks = range(1, len(parts) + 1)
        if len(parts) <= MAX_ROWS:
            axes.bar(ranks, shares, color=COLOURS[5])
            axes.set_xticks(ranks, [part.code[:24] for part in parts], rotation=30, ha="right")
        else:
            axes.fill_between(ranks, shares, step="mid", color=COLOURS[5])
            axes.set_xlabel("Codes, best supported first")
        axes.plot(
            ranks, list(accumulate(shares)), ".-" if len(parts) < 60 else "-", color=COLOURS[0]
        )
        axes.set(ylim=(0, 103), ylabel="Observed items matched (%)")
        axes.grid(axis="y")
        caption = (
            "The share of the observed trace that each code of the prediction accounts for (bars), "
            "and their running total (line)."
        )
        return drawing("hits", "Cumulative hits", caption, axes)
