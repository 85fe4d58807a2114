"""A scenario's check, and two side by side, as text for a terminal."""

from collections.abc import Sequence

from scenarios.checks.fairness import Report

MOST_LINES = 25
_HEADLINE = ("sessions", "minutes", "records", "stimuli")


def check_text(report: Report) -> str:
    coverage = report.coverage
    scores = [("overall", report.floor, report.reference)]
    scores += [(_indented(path), node.floor, node.reference) for path, node in report.nodes.items()]
    unchanged = ", ".join(cls.name for cls in coverage.classes if not cls.changed)
    costs = sorted(report.perturbations, key=lambda one: -one.cost)
    simulated = [(name, one.mean, one.se, one.headroom) for name, one in report.simulated.items()]
    blocks = [
        f"{report.name} ({', '.join(f'{name} {report.counts[name]}' for name in _HEADLINE)})",
        _table([("", "floor", "reference", "headroom"), *((n, a, b, b - a) for n, a, b in scores)]),
        _table([("simulated subjects", "mean", "SE", "headroom"), *simulated]) if simulated else "",
        f"Coverage: breadth {coverage.breadth:.0%} of {len(coverage.classes)} classes, "
        f"depth {coverage.depth:.1f} properties a class"
        + (f"\n  never changed: {unchanged}" if unchanged else ""),
        _list("The cost of ignoring", [f"{one.cost:.3f}  {one.stimulus}" for one in costs]),
        _list("Shortcuts", [f"{one.score:.3f}  {one.name}" for one in report.shortcuts]),
        _list("To keep it consistent", report.steps),
        _list("To pilot", report.pilots),
        _list("Warnings", report.warnings),
        _list("Problems", report.problems),
        _conclusion(report),
    ]
    return "\n\n".join(filter(None, blocks))


def _conclusion(report: Report) -> str:
    if not report.ok:
        return "Not fit to run"
    if report.unmet:
        return (
            f"It runs, but the reference run misses {len(report.unmet)} of the requests, "
            "so subjects may be unable to do all the work. See the warnings."
        )
    return "OK"


def compare_text(a: Report, b: Report) -> str:
    first, second = _measures(a), _measures(b)
    rows: list[Sequence[object]] = [("", a.name, b.name, "difference")]
    for name in first | second:
        x, y = first.get(name), second.get(name)
        rows.append((name, x, y, None if x is None or y is None else y - x))
    blocks = [
        _table(rows),
        *(_list(f"Problems of {report.name}", report.problems) for report in (a, b)),
        _list(f"To pilot in {b.name}", b.pilots),
    ]
    return "\n\n".join(filter(None, blocks))


def _measures(report: Report) -> dict[str, float]:
    top = {path: node for path, node in report.nodes.items() if "/" not in path}
    return {
        "floor": report.floor,
        **{f"  {path} floor": node.floor for path, node in top.items()},
        "reference": report.reference,
        **{f"  {path} reference": node.reference for path, node in top.items()},
        "headroom": report.headroom,
        "breadth": report.coverage.breadth,
        "depth": report.coverage.depth,
        "dearest to ignore": max((one.cost for one in report.perturbations), default=0.0),
        **report.counts,
    }


def _indented(path: str) -> str:
    return "  " * (path.count("/") + 1) + path.rpartition("/")[2]


def _table(rows: Sequence[Sequence[object]]) -> str:
    def cell(value: object) -> str:
        return f"{value:z.3f}" if isinstance(value, float) else "-" if value is None else str(value)

    cells = [[cell(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join([name.ljust(widths[0]), *map(str.rjust, rest, widths[1:])])
        for name, *rest in cells
    )


def _list(title: str, lines: Sequence[str]) -> str:
    shown = list(lines[:MOST_LINES])
    if len(lines) > MOST_LINES:
        shown.append(f"and {len(lines) - MOST_LINES} more, which --json lists")
    return "\n  ".join([f"{title}:", *shown]) if lines else ""
