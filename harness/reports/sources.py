"""Evaluations from what a user names: study folders and score tables."""

from collections.abc import Sequence
from pathlib import Path

from harness.reports.costs import cost_and_reliability
from harness.reports.evaluation import Evaluation
from harness.reports.findings import in_order
from scoring.analysis.scores import read_scores


def evaluations_of(
    sources: Sequence[Path], rescore: bool = False, years: Sequence[str] = ()
) -> list[Evaluation]:
    """With `rescore`, every study is scored under the tree of the latest."""
    found = [_study(source) if source.is_dir() else _table(source, sources) for source in sources]
    studies = {s: each for s, each in zip(sources, found, strict=True) if s.is_dir()}
    if not rescore or len({each.hashes["tree"] for each in studies.values()}) < 2:
        return found
    from harness.reports.studies import evaluation_of
    from harness.study.folder import Study

    newest = [each for each in in_order(found, years) if each.hashes][-1].hashes["tree"]
    study = Study(next(s for s, each in studies.items() if each.hashes["tree"] == newest))
    tree = study.scenario.contents.tree
    study.close()
    return [
        each if each.hashes.get("tree", newest) == newest else evaluation_of(source, tree)
        for source, each in zip(sources, found, strict=True)
    ]


def _study(folder: Path) -> Evaluation:
    from harness.reports.studies import evaluation_of

    return evaluation_of(folder)


def _table(path: Path, sources: Sequence[Path]) -> Evaluation:
    # Every study calls its table scores.csv, so there the folder tells them apart.
    alike = sum(source.stem == path.stem for source in sources) > 1
    scores, name = read_scores(path).frame(), path.resolve().parent.name if alike else path.stem
    return Evaluation(scores, name, sections=cost_and_reliability(scores))
