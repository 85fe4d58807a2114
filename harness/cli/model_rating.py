"""radar rate model"""

from functools import partial
from typing import Annotated

import typer

from harness.cli.options import Json, StudyFolder, print_json
from harness.cli.progress import progress_bars
from harness.cli.rating import app as group


@group.command("model")
def rate_with_model(
    study: StudyFolder,
    model: Annotated[str, typer.Option(help="As pydantic-ai names it, such as openai:NAME.")],
    base_url: Annotated[str | None, typer.Option(help="A local OpenAI-compatible server.")] = None,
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
