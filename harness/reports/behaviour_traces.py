"""Showing an alignment of two traces, and the transitions within traces."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate, islice
from typing import TYPE_CHECKING, Any

from harness.reports.behaviour_parts import (
    CaptionedTable,
    Part,
    Picture,
    Words,
    as_html,
    number,
    p_value,
    share,
)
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
    parts: list[Part] = [
        Words(
            f"{share(found.share_matched)} of the longer trace is matched: "
            f"{share(found.share_of_observed)} of what was observed, and "
            f"{share(found.share_of_predicted)} of what was predicted."
        ),
        CaptionedTable(
            "A miss was observed but not predicted, a false alarm the reverse. "
            "An item out of order counts as one of each.",
            ["Hits", "Misses", "False alarms", "Out of order", "Uncodable"],
            [
                [
                    found.hits,
                    found.misses,
                    found.false_alarms,
                    len(found.out_of_order),
                    found.uncodable,
                ]
            ],
            labels=0,
        ),
    ]
    if found.matches:
        parts += [
            Picture(
                "Time warping: each dot is a hit. Where the line is flat, the observed trace "
                "spends longer than predicted; where it is steep, it skips or hurries.",
                partial(_warping, found),
            ),
            Picture(
                "Cumulative hits: the share of the observed trace that each code of the "
                "prediction accounts for (bars), and their running total (line).",
                partial(_cumulative, found),
            ),
        ]
    return [
        *parts,
        Words("What the data support", "heading"),
        Words(f"{len(support) - len(unseen)} of the {len(support)} predicted codes have a hit."),
        CaptionedTable(
            _first("Best supported", len(support) - len(unseen)),
            ["Code", "Predicted", "Observed", "Hits", "Running share of observed"],
            [
                [name(part), part.predicted, part.observed, part.hits, share(total / coded)]
                for part, total in zip(support[:MAX_ROWS], totals, strict=False)
                if part.hits
            ],
        ),
        CaptionedTable(
            _first("Without support", len(unseen)),
            ["Code", "Predicted", "Observed elsewhere"],
            [[name(part), part.predicted, part.observed] for part in unseen[:MAX_ROWS]],
        ),
        CaptionedTable(
            _first("Confusions: what came in place of what", len(confusions)),
            ["Observed", "Predicted", "Times"],
            [
                [c.observed or "(nothing)", c.predicted or "(nothing)", c.count]
                for c in confusions[:MAX_ROWS]
            ],
            labels=2,
        ),
    ]


def alignment_page(found: Alignment, names: tuple[str, str], simulated: bool = False) -> str:
    from harness.reports.page import page, render

    lines = side_by_side(found)
    shown = list(islice(lines, MAX_LINES))
    more = sum(1 for _ in lines)
    table = render("behaviour_traces.html", lines=shown, more=more, names=names, clock=_clock)
    subtitle = f"Observed: {names[0]}. Predicted: {names[1]}."
    body = as_html(alignment_parts(found), 2) + table
    return page(" against ".join(names), body, "Trace", subtitle, simulated)


def transition_parts(found: "Transitions") -> list[Part]:
    cells = sorted(found.cells, key=lambda cell: (cell.p is None, -abs(cell.z or 0)))
    overall = f"G² = {found.g_squared:.1f}, df = {found.df}, p {p_value(found.p)}"
    return [
        Words(
            f"At lag {found.lag}, does one code depend on the one before? "
            + (overall if found.p is not None else "There are too few transitions to test")
            + "."
        ),
        CaptionedTable(
            _first("Furthest from chance", len(cells), 2 * MAX_ROWS),
            ["Given", "Then", "Count", "By chance", "Probability", "z", "p (Holm)"],
            [
                [
                    c.given,
                    c.then,
                    c.count,
                    number(c.expected, ".1f"),
                    number(c.probability),
                    number(c.z),
                    p_value(c.p),
                ]
                for c in cells[: 2 * MAX_ROWS]
            ],
            labels=2,
        ),
        Words("The tests are about these traces, not about people in general.", "small"),
    ]


def _first(caption: str, count: int, shown: int = MAX_ROWS) -> str:
    return caption if count <= shown else f"{caption} (the first {shown} of {count:,})"


def _clock(time: float | str | None) -> str:
    if not isinstance(time, float | int):
        return ""
    return f"{time:.3g} s" if time < 60 else f"{int(time // 60)}:{int(time % 60):02}"


def _warping(found: Alignment, axes: Any) -> None:
    from harness.reports.figures import COLOURS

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


def _cumulative(found: Alignment, axes: Any) -> None:
    from harness.reports.figures import COLOURS

    parts = [part for part in found.support() if part.hits]
    shares = [100 * part.hits / (found.hits + found.misses) for part in parts]
    ranks = range(1, len(parts) + 1)
    if len(parts) <= MAX_ROWS:
        axes.bar(ranks, shares, color=COLOURS[5])
        axes.set_xticks(ranks, [part.code[:24] for part in parts], rotation=30, ha="right")
    else:
        axes.fill_between(ranks, shares, step="mid", color=COLOURS[5])
        axes.set_xlabel("Codes, best supported first")
    axes.plot(ranks, list(accumulate(shares)), ".-" if len(parts) < 60 else "-", color=COLOURS[0])
    axes.set(ylim=(0, 103), ylabel="Observed items matched (%)")
    axes.grid(axis="y")
