"""radar rate: sheets for people, anchors, and a model as the rater."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from harness.cli.commands import Commands
from harness.cli.options import EVALUATE, Json, StudyFolder, print_json, reply
from harness.cli.progress import progress_bars
from harness.cli.scoring import ForScenario, OtherTree, ScoringOptions, Source, opened
from harness.cli.staffing import ask, print_table, printable
from ontology.files.errors import InputError

if TYPE_CHECKING:
    from scoring.ratings.sheet import Agreement

app = Commands(
    EVALUATE, "rate", "Have people rate briefings and other texts, blind to who wrote them."
)


@app.command()
def sheet(
    source: Source,
    out: Annotated[Path, Option(help="The CSV file to write.")],
    rater: Annotated[
        str | None, Option(help="Fill in this name, and leave out what they have rated.")
    ] = None,
    pending: Annotated[
        bool, Option("--pending", help="Only texts that have no full rating yet.")
    ] = False,
    scenario: ForScenario = None,
    tree: OtherTree = None,
) -> None:
    """Write the texts to rate, in an order that says nothing of subject or condition."""
    from scoring.ratings.raters import Ratings
    from scoring.ratings.sheet import texts_in, write_sheet

    if out.exists():
        raise InputError("this file exists and may hold marks; choose another name", out)
    if (how := ScoringOptions(scenario, tree)).is_study(source):
        from harness.results.blinding import scrubbed_texts
        from harness.results.ratings import human_ratings, rater_named

        with opened(source, tree) as (study, node):
            bodies, ratings = dict(scrubbed_texts(study, node)), human_ratings(study)
            rater = rater and rater_named(study.state, rater)
    else:
        texts = texts_in([how.score_file(source).scored])
        bodies, ratings = {text: text.body for text in texts.values()}, Ratings()
    wanted = [
        text
        for text in bodies
        if not all(rater in marks for marks in ratings.marks(text))
        if not (pending and ratings.means(text))
    ]
    write_sheet(out, wanted, rater or "", bodies)
    print(f"Wrote {out}. Texts to rate: {len(wanted)}. Mark each point from 0 (no) to 1 (yes).")


@app.command("import")
def import_sheets(
    folder: StudyFolder,
    sheets: Annotated[list[Path], Argument(metavar="SHEET...", help="CSV or xlsx.")],
    rater: Annotated[str | None, Option(help="The rater's name.")] = None,
    tree: OtherTree = None,
    json: Json = False,
) -> None:
    """Keep the marks on these sheets in the study log. A fault in any sheet keeps none."""
    from harness.results.scores import score_study
    from harness.workflows.operations.rating import Rate
    from harness.workflows.staff import perform
    from scoring.ratings.sheet import Agreement, read_sheet

    with opened(folder, tree) as (study, node):
        texts, used = score_study(study, node).texts(), study.config.rater == "human"
    marks = [mark._asdict() for path in sheets for mark in read_sheet(path, texts, rater)]
    found = perform(folder, Rate.model_validate({"marks": marks, "tree": node}))
    reply(json, found, f"Marks kept: {len(marks)}.", *_agreed(Agreement(**found), used))


@app.command()
def status(folder: StudyFolder, tree: OtherTree = None, json: Json = False) -> None:
    """Say what is left to rate, and how well the raters agree."""
    from harness.results.blinding import disputes
    from harness.results.ratings import human_ratings
    from harness.results.scores import score_study
    from scoring.ratings.sheet import agreement

    with opened(folder, tree) as (study, node):
        found = agreement(score_study(study, node).texts().values(), human_ratings(study))
        reply(json, found, *_agreed(found, study.config.rater == "human"))
        for each in () if json else disputes(study, found.disputed, node):
            print(f"\n{each.id}: {printable(each.body)}")
            for point, marks in each.points:
                print(f"  {point}: {', '.join(f'{by} {mark:g}' for by, mark in marks.items())}")


@app.command()
def remove(folder: StudyFolder, rater: Annotated[str, Argument(help="The rater's name.")]) -> None:
    """Take all of a rater's marks out of the scores. The study log keeps them."""
    ask(folder, "remove_marks", rater=rater)
    print(f"Removed {rater}'s marks.")


@app.command()
def anchors(
    study: StudyFolder,
    sheet: Annotated[
        Path | None, Argument(help="A filled rating sheet. Left out, anchors are removed.")
    ] = None,
) -> None:
    """Mix an earlier study's rated briefings into the rating page, to show rater drift."""
    from harness.results.anchors import read_anchors

    count = ask(study, "set_anchors", anchors=read_anchors(sheet) if sheet else [])
    print(f"Anchors mixed into the rating page: {count}.")


@app.command()
def drift(study: StudyFolder, json: Json = False) -> None:
    """Compare each rater's marks on the anchors with the earlier ones. Above 0 is more lenient."""
    rows = ask(study, "get_rating_status")["drift"]
    if json:
        return print_json(rows)
    columns = ("rater", "anchors", "then", "now", "drift", "low", "high")
    return print_table(columns, rows) if rows else print("Nobody has rated an anchor yet.")


@app.command("model")
def rate_with_model(
    study: StudyFolder,
    model: Annotated[str, Option(help="As pydantic-ai names it, such as openai:NAME.")],
    base_url: Annotated[str | None, Option(help="A local OpenAI-compatible server.")] = None,
    json: Json = False,
) -> None:
    """Have a language model rate the texts, and compare it with people's marks if there are any."""
    from harness.workflows import model_rating

    with progress_bars() as show:
        found = model_rating.rate_with_model(study, model, base_url, partial(show, "Rating"))
    if json:
        print_json(found)
        return
    print(f"Model-rated: {found.texts - found.pending} of {found.texts}, {found.cached} earlier.")
    if found.shared_points:
        alpha = "undefined" if found.alpha is None else f"{found.alpha:.3f}"
        print(f"Against people on {found.shared_points} points: Krippendorff's alpha {alpha}.")
    else:
        print("No person has rated these texts, so the model's marks are unchecked.")
    print("Scores use these marks when study.yaml says `rater: model`.")


def _agreed(found: "Agreement", used: bool) -> Iterator[str]:
    yield found.sentences()
    yield from (f"  {rater}: {count}" for rater, count in found.raters.items())
    if found.disputed:
        yield f"Raters are far apart on {', '.join(found.disputed)}."
    if not used:
        yield "Scores use the automatic rater until study.yaml says `rater: human`."
