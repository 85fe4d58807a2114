"""Tables that pdflatex sets within the page, whatever their labels hold."""

import re
import unicodedata
from collections.abc import Sequence
from textwrap import wrap

HEADER_WIDTH, CELL_WIDTH = 10, 32
# A float cannot break, so a longer table goes on in another.
LINES_A_PAGE = 32

_MATHS = {"−": "-", "×": r"\times", "≥": r"\geq", "≤": r"\leq", "≠": r"\neq", "≈": r"\approx"}
_MATHS |= {"→": r"\to", "±": r"\pm", "′": "'", "²": "^2", "³": "^3", "µ": r"\mu", "°": r"^\circ"}
_MATHS |= {
    letter: "\\" + unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
    for letter in "αβγδεζηθικλμνξπρστυφχψω"
}
_MATHS |= {letter: _MATHS[letter.lower()].title() for letter in "ΓΔΘΛΞΠΣΦΨΩ"}
_ESCAPES = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "–": "--",
    "[": "{[}",
    "*": "{*}",
    **{mark: f"${mark}$" for mark in "<>|"},
    **{mark: f"\\{mark}" for mark in "&%$#_{}"},
    **{mark: f"${command}$" for mark, command in _MATHS.items()},
}
# What LaTeX's default fonts have, once a letter is taken apart from its accent.
_SETTABLE = re.compile("[ -~ßæÆøØœŒłŁ£§€—‘’“”…][\u0300-\u0304\u0306-\u0308\u030a-\u030c\u0327]?")


def latex_table(
    caption: str, columns: Sequence[str], numeric: Sequence[bool], rows: Sequence[Sequence[str]]
) -> str:
    sides = ["r" if each else "l" for each in numeric]
    head = _row([wrap(name, HEADER_WIDTH, break_long_words=False) for name in columns], sides, "b")
    pages, used = [list[str]()], 0
    for row in rows:
        cells = [wrap(cell, CELL_WIDTH) for cell in row]
        if pages[-1] and used + max(map(len, cells)) > LINES_A_PAGE:
            pages, used = [*pages, []], 0
        pages[-1].append(_row(cells, sides, "t"))
        used += max(1, *map(len, cells))
    lines = [r"% Needs \usepackage{booktabs,graphicx}"]
    for number, page in enumerate(pages):
        lines += [r"\clearpage"] * bool(number) + [r"\begin{table}", r"\centering\small"]
        lines.append("Continued.\\par" if number else rf"\caption{{{_escaped(caption)}}}")
        lines.append(r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%")
        lines += [rf"\begin{{tabular}}{{{''.join(sides)}}}", r"\toprule", head, r"\midrule", *page]
        lines += [r"\bottomrule", r"\end{tabular}}", r"\end{table}"]
    return "\n".join([*lines, ""])


def _row(cells: Sequence[Sequence[str]], sides: Sequence[str], align: str) -> str:
    def stacked(lines: Sequence[str], side: str) -> str:
        text = r"\\".join(map(_escaped, lines))
        opening = rf"\begin{{tabular}}[{align}]{{@{{}}{side}@{{}}}}"
        return rf"{opening}{text}\end{{tabular}}" if len(lines) > 1 else text

    return " & ".join(map(stacked, cells, sides)) + r" \\"


def _escaped(text: str) -> str:
    return "".join(map(_character, unicodedata.normalize("NFC", " ".join(text.split()))))


def _character(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    european = character <= "ž" or character in "€—‘’“”…"
    if european and _SETTABLE.fullmatch(unicodedata.normalize("NFD", character)):
        return character
    code = f"U+{ord(character):04X}"
    # XeLaTeX and LuaLaTeX can set it, given a font. pdflatex would stop.
    return rf"\ifdefined\Umathcode {character}\else{{[{code}]}}\fi{{}}" * character.isprintable()
