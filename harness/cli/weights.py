"""radar weights: from pairwise judgements to weights."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from harness.cli.commands import Commands
from harness.cli.options import EVALUATE, Json, print_json

app = Commands(EVALUATE)


@app.command()
def weights(
    matrices: Annotated[
        list[Path],
        Argument(
            metavar="MATRIX.csv...",
            help="One file a judge. A cell says how many times its row outweighs its column.",
        ),
    ],
    json: Json = False,
) -> None:
    """Turn pairwise judgements into weights (AHP), and check their consistency."""
    from scoring.tree.ahp import ACCEPTABLE_RATIO
    from scoring.tree.ahp_files import weigh

    found = weigh(matrices)
    if json:
        print_json(found)
        return
    for label, weight in found.weights.items():
        print(f"{weight:.4f}  {label}")
    print(
        f"\nλmax {found.lambda_max:.3f}, consistency ratio {found.consistency_ratio:.3f} "
        f"(random index {found.random_index:.2f}, {found.random_index_source})"
    )
    if found.missing_pairs:
        print(f"Pairs not judged: {found.missing_pairs}. They count as consistent in the ratio.")
    if found.doubt:
        print(f"That is above {ACCEPTABLE_RATIO}, so {found.doubt}.")
