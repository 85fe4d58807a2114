"""A batch: agents or assistants over scenarios and seeds, in a folder that a rerun completes."""

import inspect
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct, structs

from harness.agents.assistant import load
from harness.agents.recorded import recording_in
from harness.agents.transcript import model_calls
from harness.processes import Died, Worker
from harness.simulation.budget import Budget
from harness.simulation.runner import Job, preloaded, run_jobs
from harness.simulation.simulation import Simulated, Trial
from harness.study.conditions import Condition
from ontology.files.drafts import replacing
from ontology.files.errors import InputError
from ontology.files.tables import write_table
from scenarios.advice.proposals import judged_proposals
from scenarios.checks.reference import score_run
from scenarios.engine.events import Event
from scenarios.format.scenario import CASE_COLUMNS, Scenario
from scoring.analysis.reliability import pass_k
from scoring.behaviour.reliance import PROPOSAL_COLUMNS, RELIANCE_COLUMNS, JudgedProposal, reliance
from scoring.tree.score import column_of

SETTINGS, SPENT = "batch.json", "spent.txt"
LABELS = ("subject", "condition", "scenario", "seed", "kind", "status", "rater", "score")
RUN_COLUMNS = ("subject", "outcome", "provider_failures", "actions", "refused", "detail", "log")
# What a run's logged model calls add up to.
USAGE = ("cost", "input_tokens", "output_tokens", "cached_tokens", "retries", "malformed", "cut")
_encoder = msgspec.json.Encoder()


class Result(Struct, frozen=True):
    # None if a provider kept failing, or the budget ran out.
    score: float | None
    nodes: dict[str, float]
    # done, crash, step limit, time limit, provider or budget.
    outcome: str
    detail: str
    provider_failures: int
    actions: int
    refused: int
    # `model_calls`, and the sums of USAGE. Empty without any.
    usage: dict[str, float] = {}
    # The share of the time in which the assistant, if there was one, was not out.
    uptime: float = 1.0
    proposals: list[JudgedProposal] = []


class Entry(NamedTuple):
    condition: str
    scenario: str
    seed: int
    kind: str
    # Of its log and its result, without the suffix.
    path: Path
    # Its `case` and `family`, if it is one.
    case: tuple[str, ...] = ()


@dataclass(frozen=True)
class Batch:
    runs: list[tuple[Entry, Result]]
    # How many were there already.
    kept: int

    def summary(self) -> list[dict[str, Any]]:
        rows = []
        for condition in dict.fromkeys(entry.condition for entry, _ in self.runs):
            results = [result for entry, result in self.runs if entry.condition == condition]
            scores = [result.score for result in results if result.score is not None]
            usage = Counter[str]()
            for result in results:
                usage.update(result.usage)
            tries = [
                (entry.scenario, result.score)
                for entry, result in self.runs
                if (entry.condition, entry.kind) == (condition, "agent")
                and result.score is not None
            ]
            rows.append(
                {
                    "condition": condition,
                    "scored": len(scores),
                    "mean": sum(scores) / len(scores) if scores else None,
                    "outcomes": dict(Counter(result.outcome for result in results)),
                    "provider_failures": sum(result.provider_failures for result in results),
                    "first_fault": next((r.detail for r in results if r.detail), None),
                    "usage": dict(usage),
                    "pass_k": pass_k(tries),
                }
            )
        return rows


def run_batch(
    scenarios: Sequence[Scenario],
    conditions: Mapping[str, Trial],
    seeds: Sequence[int],
    out: Path,
    progress: Callable[[int, int], None] = lambda done, total: None,
    workers: int | None = None,
    scheduler: str | None = None,
    concurrency: int | None = None,
    budget: float | None = None,
) -> Batch:
    """Each condition's trial is a pattern, whose seed is filled in."""
    if budget and scheduler:
        raise InputError("--budget cannot follow runs on a cluster; leave out --scheduler")
    named, account = _named(scenarios), Budget(budget, out.resolve() / SPENT) if budget else None
    kinds = [Job(each, trial, _measure) for each in scenarios for trial in conditions.values()]
    for job in kinds:
        # So that a mistake is told before the folder is made.
        if assistant := job.trial.condition.assistant:
            assistant.options_in(job.scenario, 0)
        job.trial.options_in(job.scenario)
    terms = _terms(conditions) if workers == 0 else _terms_apart(conditions, preloaded(kinds))
    _claim(out, {"scenario": {n: s.hash for n, s in named.items()}, "condition": terms})
    jobs = {}
    for condition, trial in conditions.items():
        kind = "simulated" if trial.by_person else "agent"
        limits = replace(trial.limits, budget=account)
        for name, scenario in named.items():
            # A recording may hold only some of the cases.
            recorded = scenario.request and recording_in(trial.agent)
            if recorded and not trial.options_in(scenario)["work"]:
                continue
            folder = out / "runs" / file_name(condition) / file_name(name)
            folder.mkdir(parents=True, exist_ok=True)
            for seed in seeds:
                entry = Entry(condition, name, seed, kind, folder / str(seed), scenario.case_labels)
                drawn = replace(trial, seed=f"{name}/{seed}", limits=limits, place=seed - 1)
                drawn = replace(drawn, condition=trial.condition.fitted(scenario))
                jobs[entry] = Job(scenario, drawn, _measure)
    results = {entry: found for entry in jobs if (found := _earlier(entry.path))}
    kept, waiting = len(results), [entry for entry in jobs if entry not in results]
    if account:
        # So that the conditions have the same seeds when the money runs out.
        waiting.sort(key=lambda entry: (not jobs[entry].trial.function, entry.seed, entry.scenario))
        # What earlier commands spent, if they had no budget.
        earlier = sum(result.usage.get("cost", 0) for result in results.values())
        account.pay(max(0, earlier - (account.limit - account.left)))
    progress(kept, len(jobs))
    finished = run_jobs([jobs[entry] for entry in waiting], workers, scheduler, concurrency)
    for index, (result, log) in finished:
        entry = waiting[index]
        entry.path.with_suffix(".jsonl").write_bytes(log)
        # Last, so that a run with a result has its whole log.
        entry.path.with_suffix(".json").write_bytes(_encoder.encode(result))
        results[entry] = result
        progress(len(results), len(jobs))
    batch = Batch([(entry, results[entry]) for entry in jobs], kept)
    _write_tables(batch, out, {name for name, t in conditions.items() if t.condition.assistant})
    return batch


def _measure(run: Simulated) -> tuple[Result, bytes]:
    return result_of(run), _encoder.encode_lines(run.events)


def result_of(run: Simulated) -> Result:
    calls = [data for *_, data in model_calls(run.events)]
    sums = {name: round(sum(call.get(name, 0) for call in calls), 9) for name in USAGE}
    scored = None if run.void else score_run(run)
    kinds, fault = Counter(event.kind for event in run.events), run.faults[-1:]
    return Result(
        score=round(scored.value, 10) if scored else None,
        nodes={column_of(p): round(v, 10) for p, v in scored.flat().items()} if scored else {},
        outcome=fault[0].kind if fault else "done",
        detail=(fault[0].detail or str(fault[0])) if fault else "",
        provider_failures=run.retries + run.stopped_by("provider"),
        actions=kinds["acted"],
        refused=kinds["refused"],
        usage={"model_calls": len(calls)} | sums if calls else {},
        uptime=round(1 - run.state.time_out / (run.state.elapsed or 1), 4),
        proposals=judged_proposals(run.scenario, run.events),
    )


def read_log(path: Path) -> list[Event]:
    try:
        return msgspec.json.Decoder(Event).decode_lines(path.read_bytes())
    except msgspec.DecodeError as error:
        raise InputError(f"this is not a run's log: {error}", path) from None


def _earlier(path: Path) -> Result | None:
    """One that was cut off, or that a provider spoiled, is run again."""
    with suppress(FileNotFoundError, msgspec.DecodeError):
        result = msgspec.json.decode(path.with_suffix(".json").read_bytes(), type=Result)
        return result if result.score is not None else None
    return None


def finished_runs(
    out: Path, scenarios: Sequence[Scenario], name: str, condition: Condition
) -> Iterator[tuple[Scenario, Path]]:
    """The logs of a condition's scored runs, unless it or a scenario has changed since."""
    if not (out / SETTINGS).exists():
        return
    terms = msgspec.json.decode((out / SETTINGS).read_bytes())
    then = terms["condition"].get(name)
    if not then or Condition(**then["tools and options"][0]) != condition:
        return
    for label, scenario in _named(scenarios).items():
        folder = out / "runs" / file_name(name) / file_name(label)
        for log in sorted(folder.glob("*.jsonl")):
            if terms["scenario"].get(label) == scenario.hash and _earlier(log):
                yield scenario, log


def _named(scenarios: Sequence[Scenario]) -> dict[str, Scenario]:
    """Variants of one scenario may share its name, and are then told apart by their hashes.
    Each case counts as a scenario."""
    counts = Counter(name for name, _ in {(s.about.name, s.hash) for s in scenarios})
    named = {}
    for whole in scenarios:
        name = whole.about.name + (f"-{whole.hash[:8]}" if counts[whole.about.name] > 1 else "")
        for each in [whole.case(id) for id in whole.cases] or [whole]:
            named[f"{name}#{each.case_id}" if each.request else name] = each
    return named


def file_name(label: str) -> str:
    return re.sub(r"[^\w.-]", "-", label)


def _terms(conditions: Mapping[str, Trial]) -> dict[str, Any]:
    terms = {}
    for name, trial in conditions.items():
        module = inspect.getmodule(load(trial.function, trial.home)) if trial.function else None
        source = getattr(module, "__file__", None)
        terms[name] = {
            "code": source and sha256(Path(source).read_bytes()).hexdigest(),
            "tools and options": [trial.condition.model_dump(), dict(trial.options)],
            "parameters": trial.parameters.model_dump() if trial.by_person else None,
            "limits": {k: v for k, v in asdict(trial.limits).items() if k != "budget"},
        }
    return terms


def _terms_apart(conditions: Mapping[str, Trial], preload: tuple[str, ...]) -> Any:
    """Finding the code imports it, which may end the process or take gigabytes."""
    functions = [trial.function for trial in conditions.values() if trial.function]
    if not functions:
        return _terms(conditions)
    with closing(Worker(preload)) as worker:
        worker.give(None, partial(_terms, conditions))
        try:
            return worker.answer()[1]
        except Died:
            names = " or ".join(map(str, functions))
            raise InputError(f"cannot load {names}: importing it ends the process") from None


def _claim(out: Path, terms: dict[str, dict[str, Any]]) -> None:
    """More seeds, scenarios or conditions may be added. What was run must not have changed."""
    path, terms = out / SETTINGS, msgspec.json.decode(_encoder.encode(terms))
    if path.exists():
        for part, earlier in msgspec.json.decode(path.read_bytes()).items():
            for name in earlier.keys() & terms[part].keys():
                if _as_now(earlier[name], terms[part][name]) != terms[part][name]:
                    cause = f"the {part} {name} has changed since this batch began"
                    cause += " (its files, options or limits); use a new --out"
                    raise InputError(cause, out)
            terms[part] = earlier | terms[part]
    elif out.exists() and (out.is_file() or any(out.iterdir())):
        raise InputError("this is neither an empty folder nor a batch; choose a new one", out)
    out.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    draft.write_bytes(msgspec.json.format(_encoder.encode(terms)))
    draft.replace(path)


def _as_now(terms: Any, now: Any) -> Any:
    """A setting that a later release brought, left at its default, is no change."""
    if isinstance(terms, str):
        return terms
    if now["parameters"] is None:
        # The simulated person's have no bearing on an agent.
        terms = terms | {"parameters": None}
    condition, options = terms["tools and options"]
    return terms | {"tools and options": [Condition(**condition).model_dump(mode="json"), options]}


def _write_tables(batch: Batch, out: Path, assisted: set[str]) -> None:
    scores, runs, proposals = [], [], []
    used = ("model_calls", *USAGE) if any(result.usage for _, result in batch.runs) else ()
    cases = CASE_COLUMNS if any(entry.case for entry, _ in batch.runs) else ()
    for entry, result in batch.runs:
        subject = f"{entry.condition}/{entry.scenario}/{entry.seed}"
        status = "excluded" if result.score is None else "final"
        labels = subject, *entry[:4], status, "automatic", result.score
        cost = {"model_cost": result.usage.get("cost", 0)} if used else {}
        uptime = {"assistant_uptime": result.uptime if entry.condition in assisted else None}
        relied = dict.fromkeys(RELIANCE_COLUMNS) | reliance(result.proposals) if assisted else {}
        row = dict(zip(LABELS, labels, strict=True))
        row |= dict(zip(cases, entry.case or (None, None), strict=False))
        scores.append(row | cost | relied | uptime | result.nodes)
        proposals += [row | structs.asdict(each) for each in result.proposals]
        log = entry.path.with_suffix(".jsonl").relative_to(out).as_posix()
        detail = result.detail.strip().rpartition("\n")[2]
        counts = result.provider_failures, result.actions, result.refused
        usage = (result.usage.get(name, 0) for name in used)
        runs.append((subject, result.outcome, *counts, detail, log, *usage))
    with replacing(out) as draft:
        write_table(draft / "scores.csv", list({name: 0 for row in scores for name in row}), scores)
        write_table(draft / "runs.csv", (*RUN_COLUMNS, *used), runs)
        if assisted:
            columns = (*LABELS[:4], *cases, *PROPOSAL_COLUMNS)
            rows = ([row[name] for name in columns] for row in proposals)
            write_table(draft / "proposals.csv", columns, rows)
