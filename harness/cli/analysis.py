"""radar analyze and radar power"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

from harness.cli.commands import Commands
from harness.cli.options import EVALUATE, Json, Seed, Texts, print_json, write_text
from ontology.files.errors import InputError
from scoring.analysis.plan import Plan, amended, parse_margin, parse_years

if TYPE_CHECKING:
    from harness.reports.sheet import Sheet
    from scoring.analysis.results import Analysis

app = Commands(EVALUATE)

Pooled = Annotated[bool, Option("--pooled", help="Assume equal variances: classical ANOVA.")]
column = partial(Option, metavar="COLUMN")


@dataclass(frozen=True)
class PlanOptions:
    """What both `radar analyze` and `radar report` can state in place of the plan."""

    measure: Annotated[str | None, column(help="What to test in place of the score.")] = None
    log: Annotated[bool, Option("--log", help="Test the logarithm, and give ratios.")] = False
    contrast: Annotated[
        Texts, Option(metavar="A-B", help="In place of H1 to H3: A-B or N=(A-B)-(C-D). Repeatable.")
    ] = None
    crossed: Annotated[Texts, column(help="A factor of the design. Repeat for more.")] = None
    baseline: Annotated[
        str | None, column(help="Rest the verdicts on tests adjusted for this.")
    ] = None
    covariate: Annotated[Texts, column(help="Adjust for this column (ANCOVA).")] = None
    factor: Annotated[Texts, column(help="Test this column, as exploratory.")] = None
    margin: Annotated[
        str | None, Option(metavar="M|LOW:HIGH", help="Test for equivalence within these bounds.")
    ] = None
    years: Annotated[str | None, Option(metavar="A,B,C", help="The years, oldest first.")] = None
    pooled: Pooled = False

    def amend(self, plan: Plan, conditions: Sequence[str], **more: Any) -> Plan:
        more |= vars(self) | {"margin": parse_margin(self.margin), "years": parse_years(self.years)}
        more |= {"covariates": more.pop("covariate"), "factors": more.pop("factor")}
        return amended(plan, conditions, more.pop("contrast") or (), **more)


@app.command()
def analyze(
    scores: Annotated[Path, Argument(help="A score table (CSV or xlsx), or a study.")],
    stated: PlanOptions,
    floor: Annotated[float | None, Option(help="The score of doing nothing.")] = None,
    reference: Annotated[float | None, Option(help="The reference plan's score.")] = None,
    unit: Annotated[
        Literal["subject"] | None, Option(help="If subjects were assigned one by one.")
    ] = None,
    paired: Annotated[bool, Option("--paired", help="Each took every condition.")] = False,
    welch: Annotated[bool, Option("--welch", help="Do not pool, whatever the study says.")] = False,
    seed: Seed = 0,
    json: Json = False,
) -> None:
    """Test whether the conditions differ, and whether they changed over the years."""
    table, plan = _scores(scores)
    design = {"unit": unit, "paired": paired, "welch": welch, "seed": seed}
    plan = stated.amend(plan, table.levels("condition"), floor=floor, reference=reference, **design)
    from scoring.analysis.analyze import analyze

    found = analyze(table, plan)
    if stated.crossed and found.effects and all(effect.reason for effect in found.effects):
        raise InputError(f"--crossed gives no test: {found.effects[0].reason}", scores)
    print_json(found) if json else _describe(found)


@app.command()
def power(
    effect: Annotated[float | None, Option(help="The difference to find, in SDs.")] = None,
    design: Annotated[
        Literal["between", "crossover", "factorial", "interaction", "cases"] | None,
        Option(help="A factorial is sized for a main effect, or else for its interaction."),
    ] = None,
    correlation: Annotated[
        float | None, Option(help="Between a person's scores, or with their baseline.")
    ] = None,
    cases: Annotated[int | None, Option(help="For each person; 10 by default.")] = None,
    sd_ratio: Annotated[float | None, Option(help="One side's SD over the other's.")] = None,
    pooled: Pooled = False,
    icc: Annotated[float | None, Option(help="How alike a cohort's subjects are.")] = None,
    cohort_size: Annotated[int | None, Option(help="10 by default; 1 for none.")] = None,
    conditions: Annotated[int | None, Option(help="4 by default.")] = None,
    sd: Annotated[float | None, Option(help="Puts the effect in points of score.")] = None,
    dropout: Annotated[float | None, Option(help="The share expected to leave.")] = None,
    pilot: Annotated[
        Path | None,
        Option(help="Take what is not stated from these scores. The effect is in points."),
    ] = None,
    cohorts: Annotated[int | None, Option(help="What can this many per condition find?")] = None,
    power: Annotated[float, Option(help="The chance of finding the effect.")] = 0.8,
    alpha: Annotated[float, Option(help="The two-sided level.")] = 0.05,
    contrasts: Annotated[
        int | None, Option(help="How many share that level; 3 by default.")
    ] = None,
    out: Annotated[Path | None, Option(help="Write the curves to this HTML file.")] = None,
    json: Json = False,
) -> None:
    """Work out how many cohorts and subjects a study needs."""
    from harness.reports import results, sentences
    from scoring.analysis.power import design_of, needs

    piloted = None
    if pilot:
        from scoring.analysis.analyze import analyze

        piloted = analyze(*_pilot(pilot)).years[-1]
    stated = {"effect": effect, "icc": icc, "cohort_size": cohort_size, "conditions": conditions}
    stated |= {"sd": sd, "dropout": dropout, "power": power, "alpha": alpha, "contrasts": contrasts}
    stated |= {"correlation": correlation, "cases": cases, "sd_ratio": sd_ratio}
    found = needs(design_of(piloted, design=design, pooled=pooled or None, **stated), cohorts)
    advice = sentences.advice(found)
    if pilot and effect is None:
        advice.append(
            "A pilot's own effect is a rough guess: state the least that matters with --effect."
        )
    if out:
        from harness.reports.writing import power_page

        write_text(out, power_page(found, advice))
    print_json(found) if json else _show(*advice, results.power(found))


def _scores(source: Path) -> tuple[Any, Any]:
    """The scores in a table or a study, and the plan that comes with them."""
    from scoring.analysis.scores import read_scores

    if not source.is_dir():
        # Reading is mostly Arrow's work, outside the GIL, so SciPy can load meanwhile.
        with ThreadPoolExecutor(1) as pool:
            pool.submit(import_module, "scoring.analysis.analyze")
            return read_scores(source), Plan()
    from harness.reports.studies import as_planned
    from harness.study.folder import Study

    with closing(Study(source)) as study:
        return as_planned(study)


def _pilot(source: Path) -> tuple[Any, Any]:
    if not source.is_dir():
        return _scores(source)
    from harness.results.scores import score_pilot
    from harness.study.folder import Study

    with closing(Study(source)) as study:
        return score_pilot(study).planned()


def _describe(analysis: "Analysis") -> None:
    from harness.reports import results, sentences

    scale = sentences.Scale.of(analysis)
    parts: list[str | Sheet] = ["The subjects are simulated." * analysis.simulated]
    for year in analysis.years:
        parts.append(f"== {year.year} ==" if year.year else "")
        parts += [
            f"{found.name} {found.verdict}. {scale.claim(found)} {scale.grounds(found)}"
            for found in year.hypotheses
        ]
        parts += [*sentences.perceived(year, scale), results.effects(year, scale)]
        parts += [results.conditions(year, scale), sentences.anova(year), sentences.variance(year)]
        if year is analysis.years[-1]:
            parts += [results.pairs(year, scale), results.outcomes(year), results.order(year)]
            parts += [results.classical(year), results.checks(year)]
            parts += [results.ancova(year, scale), results.factors(year)]
        if year.ancova and year.ancova.reason:
            parts.append(f"There is no ANCOVA: {year.ancova.reason}.")
        if any(flow.analysed < flow.enrolled for flow in year.flow):
            parts += [results.flow(year), results.bounds(year, scale), *sentences.fragile(year)]
    parts += [results.deltas(analysis, scale), results.gains(analysis, scale)]
    parts.append(results.two_way(analysis))
    if analysis.two_way and not analysis.two_way.type2:
        parts.append(f"There is no condition × year ANOVA: {analysis.two_way.reason}.")
    _show(*parts, *(f"Note: {note}" for note in analysis.notes))


def _show(*parts: "str | Sheet") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 120
    if console.options.ascii_only:
        console.file.reconfigure(errors="replace")  # type: ignore[attr-defined]
    for part in filter(None, parts):
        if isinstance(part, str):
            console.print(part, end="\n\n")
            continue
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for name in part.columns:
            table.add_column(
                name, justify="right" if part.numeric(name) else "left", overflow="fold"
            )
        for row in part.texts():
            table.add_row(*row)
        console.print(f"{part.title}. {part.caption}", style="bold")
        console.print(table, "")
