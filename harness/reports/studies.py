"""From a study's folder to what its reports are written from."""

from contextlib import closing
from dataclasses import replace
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import msgspec
import pandas as pd

from harness.reports.assistants import assistants
from harness.reports.behaviour import Behaviour
from harness.reports.behaviour_logs import logs_of
from harness.reports.conduct import conduct
from harness.reports.evaluation import Evaluation, Section
from harness.reports.findings import prepared
from harness.results.changes import changes_under_way
from harness.results.scores import StudyScores, score_outputs, score_study
from harness.simulation.assistant_alone import runs_alone
from harness.study.design import plan_of
from harness.study.folder import Study
from ontology.files.errors import InputError
from scoring.analysis.plan import Plan
from scoring.analysis.scores import Scores
from scoring.ratings.raters import AutomaticRatings
from scoring.ratings.sheet import agreement
from scoring.tree.nodes import Node


def evaluation_of(folder: Path, tree: Node | None = None, full: bool = True) -> Evaluation:
    """Scored under the study's own tree, unless another is given. The Quick Look needs no more
    than what is there without `full`."""
    with closing(Study(folder)) as study:
        return _evaluation(study, tree, full)


def as_planned(study: Study) -> tuple[Scores, Plan]:
    """The table and the plan that a study is analysed by, as in its reports."""
    return prepared([_evaluation(study, None, full=False)])


def _evaluation(study: Study, tree: Node | None, full: bool) -> Evaluation:
    config, scenario, scores = study.config, study.scenario, score_study(study, tree)
    if not scores.runs:
        cause = "no subjects to report on; pilot and test subjects never enter the results"
        raise InputError(cause, study.folder)
    behaviour, texts, frame = Behaviour(logs_of(study)), scores.texts().values(), scores.frame()
    # With several runs each, an answer belongs to its run and a subject has no one way of working.
    several = "period" in frame
    said = frame[["subject", *["period"] * several, *scores.questions]]
    return Evaluation(
        scores=frame,
        name=config.name,
        year=config.year,
        order=config.order,
        scenario=scenario.about.title,
        hashes={
            "scenario": scenario.hash,
            "backstory": _hash(scenario.contents.records),
            "tree": _hash(scores.tree.model_dump(mode="json", exclude_defaults=True)),
        },
        seeds={"study": config.seed},
        versions={name: version(name) for name in ("radar-harness", "numpy", "scipy")},
        floor=scores.floor_and_reference[0],
        reference=scores.floor_and_reference[1],
        conditions={name: condition.description for name, condition in config.conditions.items()},
        plan=replace(plan_of(config), notes=changes_under_way(study)),
        sessions_to_run=scores.sessions_to_run,
        has_texts=bool(texts),
        rating=agreement(texts, scores.ratings) if texts and scores.rater == "human" else None,
        covariates=scores.covariates(),
        assistant_alone=_assistant_alone(scores),
        sessions=scores.session_frame() if full else None,
        questionnaire=said if scores.questions else None,
        usage=None if several else behaviour.usage(),
        sections=_sections(study, behaviour, frame) if full else (),
    )


def _sections(study: Study, behaviour: Behaviour, scores: pd.DataFrame) -> list[Section]:
    helpers = assistants(study, behaviour.conditions, scores)
    return [*helpers, Section("Behaviour", behaviour.parts()), conduct(study)]


def _assistant_alone(scores: StudyScores) -> pd.DataFrame:
    """Scored as the subjects are. Raters see none of its texts, so any are rated automatically."""
    rows = []
    for condition, seed, run in runs_alone(scores.study):
        scenario, outputs, rater = run.scenario, run.outputs(), scores.rater
        scored = score_outputs(scenario, outputs, scores.ratings, scores.other_tree)
        if scored.provisional:
            rater = "automatic"
            scored = score_outputs(scenario, outputs, AutomaticRatings(), scores.other_tree)
        rows.append((condition, scenario.about.name, seed, rater, round(scored.value, 10)))
    return pd.DataFrame(rows, columns=["condition", "scenario", "seed", "rater", "score"])


def _hash(value: object) -> str:
    return sha256(msgspec.json.encode(value, order="sorted")).hexdigest()
