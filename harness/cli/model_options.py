"""The options of the commands that test, fit and sweep a model, and how they are read."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from harness.cli.options import Texts
from ontology.files.errors import InputError

if TYPE_CHECKING:
    from scoring.behaviour.equivalence import Margins
    from scoring.behaviour.model import Bounds, Parameters

MAX_STEPS = 1000
Method = Annotated[Literal["evolution", "annealing"], Option(help="How to search.")]
Points = Annotated[int, Option(min=1, help="How many points the search may try.")]
Hold = Annotated[Texts, Option("--set", metavar="NAME=VALUE", help="Hold a parameter still.")]


@dataclass(frozen=True)
class FitOptions:
    vary: Annotated[Texts, Option(metavar="NAME=LOW:HIGH", help="A parameter's range.")] = None
    hold: Hold = None
    method: Method = "evolution"

    def split(self, usual: "Bounds", known: Collection[str]) -> tuple["Parameters", "Bounds"]:
        """The parameters that are held, and the ranges of those that vary."""
        held = values(self.hold, known)
        free = {name: ends for name, ends in usual.items() if name not in held}
        return held, free | ranges(self.vary, known)


@dataclass(frozen=True)
class MarginOptions:
    margin: Annotated[
        float, Option(help="How far apart means may be, in standard deviations of the people.")
    ] = 1.0
    spread: Annotated[float, Option(help="By what factor standard deviations may differ.")] = 2.0
    within: Annotated[
        Texts,
        Option(metavar="MEASURE=LOW:HIGH", help="Bounds of model − people, in its own units."),
    ] = None

    def margins(self) -> "Margins":
        from ontology.files.tables import column_name
        from scoring.behaviour.equivalence import Margins

        absolute = {column_name(name): ends for name, ends in ranges(self.within).items()}
        return Margins(self.margin, self.spread, absolute)


def settings(texts: Texts, form: str, known: Collection[str] = ()) -> dict[str, tuple[float, ...]]:
    """From options such as `rate=0:1`, with as many numbers as `form` shows."""
    from ontology.files.numbers import parse_number
    from ontology.vocabulary import did_you_mean

    found = {}
    for text in texts or ():
        name, _, numbers = (part.strip() for part in text.partition("="))
        if not name or not numbers or numbers.count(":") != form.count(":"):
            raise InputError(f"write {form}, not {text!r}")
        if known and name not in known:
            hint = did_you_mean(name, known) or f"; there are {', '.join(known)}"
            raise InputError(f"there is no {name!r}{hint}")
        try:
            found[name] = tuple(float(parse_number(part)) for part in numbers.split(":"))
        except ValueError as error:
            raise InputError(str(error), place=text) from error
    return found


def ranges(texts: Texts, known: Collection[str] = ()) -> dict[str, tuple[float, float]]:
    return {name: (v[0], v[1]) for name, v in settings(texts, "NAME=LOW:HIGH", known).items()}


def values(texts: Texts, known: Collection[str] = ()) -> dict[str, float]:
    return {name: v[0] for name, v in settings(texts, "NAME=VALUE", known).items()}


def grid(texts: Texts, known: Collection[str] = ()) -> dict[str, list[float]]:
    found = {}
    for name, (low, high, steps) in settings(texts, "NAME=LOW:HIGH:STEPS", known).items():
        if not (low < high and 2 <= steps <= MAX_STEPS) or steps % 1:
            raise InputError(f"{name} must run from low to high in 2 to {MAX_STEPS:,} steps")
        found[name] = [low + (high - low) * step / (steps - 1) for step in range(int(steps) - 1)]
        found[name].append(high)
    return found
