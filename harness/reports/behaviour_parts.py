"""The parts of a finding about behaviour, which a terminal and a page can both show."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Words:
    text: str
    kind: Literal["heading", "text", "note", "small"] = "text"


@dataclass(frozen=True)
class CaptionedTable:
    caption: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    labels: int = 1  # the first columns hold words, the rest numbers
    kind = "listing"


@dataclass(frozen=True)
class Picture:
    """Drawn only for a page, so a command in a terminal never loads matplotlib."""

    caption: str
    draw: Callable[[Any], None]
    size: tuple[float, float] = (8, 3.2)
    kind = "picture"

    def svg(self) -> str:
        from harness.reports.figures import chart, svg

        with chart(*self.size) as axes:
            self.draw(axes)
            return svg(axes.figure, self.caption)


Part = Words | CaptionedTable | Picture


def as_html(parts: Iterable[Part], level: int = 3) -> str:
    from harness.reports.page import render

    return render("behaviour.html", parts=parts, level=level)


def as_text(parts: Iterable[Part]) -> str:
    blocks = []
    for part in parts:
        if isinstance(part, Words):
            rule = "\n" + "=" * len(part.text) if part.kind == "heading" else ""
            blocks.append(part.text + rule)
        elif isinstance(part, CaptionedTable) and part.rows:
            rows = [list(map(str, row)) for row in (part.columns, *part.rows)]
            widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
            forms = [f"{'<' if at < part.labels else '>'}{n}" for at, n in enumerate(widths)]
            lines = ("  ".join(map(format, row, forms)).rstrip() for row in rows)
            blocks.append("\n".join([part.caption, *lines]))
    return "\n\n".join(blocks)


def number(value: float | None, form: str = ".2f") -> str:
    return "–" if value is None else format(value, f"z{form}").replace("-", "−", value < 0)


def share(value: float | None) -> str:
    return number(value, ".0%")


def p_value(p: float | None) -> str:
    return "<.001" if p is not None and p < 0.001 else number(p, ".3f").removeprefix("0")
