"""Paragraphs, tables and figures, shown on a page or in a terminal."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from markupsafe import Markup

from harness.reports.figures import Drawing
from harness.reports.page import render
from harness.reports.sheet import Sheet, download


@dataclass(frozen=True)
class Paragraph:
    text: str
    style: Literal["heading", "text", "note", "muted"] = "text"


# A figure is drawn only for a page, so a command in a terminal never loads matplotlib.
Part = Paragraph | Sheet | Callable[[], Drawing]


@dataclass
class Exhibits:
    """Numbers a page's tables and figures as they appear, and keeps them to be saved."""

    simulated: bool = False
    sheets: list[Sheet] = field(default_factory=list)
    drawings: list[Drawing] = field(default_factory=list)

    def table(self, sheet: Sheet) -> str:
        if not sheet:
            return ""
        # A table is copied into papers, away from the page's own label.
        saved = replace(sheet, title=f"{sheet.title} (simulated)") if self.simulated else sheet
        self.sheets.append(saved)
        files = {"csv": download(saved.csv()), "tex": download(saved.latex())}
        return render("exhibit.html", sheet=sheet, number=len(self.sheets), files=files)

    def figure(self, drawing: Drawing | None) -> str:
        if not drawing:
            return ""
        self.drawings.append(drawing)
        return render("exhibit.html", sheet=None, drawing=drawing, number=len(self.drawings))

    def parts(self, parts: Iterable[Part], level: int = 3) -> Markup:
        def show(part: Part) -> str:
            if not isinstance(part, Paragraph):
                return self.table(part) if isinstance(part, Sheet) else self.figure(part())
            tag = f"h{level}" if part.style == "heading" else "p"
            return Markup('<{0} class="{1}">{2}</{0}>').format(tag, part.style, part.text)

        return Markup("\n").join(map(show, parts))


def as_text(parts: Iterable[Part]) -> str:
    blocks = []
    for part in parts:
        if isinstance(part, Paragraph):
            blocks.append(part.text + f"\n{'=' * len(part.text)}" * (part.style == "heading"))
        elif isinstance(part, Sheet) and part:
            blocks.append(part.text())
    return "\n\n".join(blocks)
