"""Charts in one style, as SVG that sits inside a page."""

import io
import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup, escape

# Okabe and Ito's colour-blind-safe palette. Markers differ too, for print in grey.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
MARKERS = ("o", "s", "^", "D", "v", "P", "X", "*")
INK, MUTED, RULE = "#1b2430", "#566170", "#dde2e8"

_STYLE: Any = {
    "font.family": "sans-serif",
    "font.sans-serif": ["Arial", "Helvetica", "Liberation Sans", "DejaVu Sans"],
    "font.size": 9.5,
    "text.color": INK,
    "text.parse_math": False,  # a label may hold a dollar sign
    "axes.edgecolor": MUTED,
    "axes.labelcolor": MUTED,
    "axes.linewidth": 0.6,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "grid.color": RULE,
    "grid.linewidth": 0.6,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "legend.frameon": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "radar",
}
_lock = threading.RLock()  # matplotlib's settings are global


@dataclass(frozen=True)
class Drawing:
    name: str  # of its file
    title: str
    caption: str
    svg: str


def look_of(series: int) -> dict[str, Any]:
    return {"color": COLOURS[series % len(COLOURS)], "marker": MARKERS[series % len(MARKERS)]}


@contextmanager
def chart(width: float = 8, height: float = 3.2, **subplots: Any) -> Iterator[Any]:
    """Axes in the reports' style, sized in inches. Call `drawing` before the block ends."""
    import matplotlib
    from matplotlib.figure import Figure

    with _lock, matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        # Text stays text, so the browser finds the glyphs that matplotlib's fonts lack.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield Figure((width, height), layout="constrained").subplots(**subplots)


def drawing(name: str, title: str, caption: str, axes: Any) -> Drawing:
    text = io.StringIO()
    metadata = dict.fromkeys(["Date", "Creator", "Format", "Type"])
    axes.figure.savefig(text, format="svg", metadata=metadata)
    svg = text.getvalue().split("<svg", 1)[1]
    # Group ids repeat from one figure to the next, and the style element would reach the page.
    svg = re.sub(r'(?<=<g) id="[^"]*"|<style.*?</style>', "", svg)
    label = escape(f"{title}. {caption}")
    element = f'<svg role="img" aria-label="{label}" stroke-linejoin="round"{svg}'
    return Drawing(name, title, caption, Markup(element))
