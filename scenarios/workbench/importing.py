"""From a folder in WorkBench's layout to an ordinary scenario with its recorded runs."""

import ast
import re
import shutil
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ontology.files.errors import InputError
from ontology.files.tables import Row, read_grid, read_table, write_table
from ontology.files.yaml import read_yaml, write_yaml
from scenarios.format.folder import load_scenario
from scenarios.format.recordings import ANSWERS, RecordedWork, write_recording
from scenarios.format.scenario import Scenario
from scenarios.workbench.calls import IDS, Replay, failure

OFFICE = Path(__file__).with_name("office.yaml")
FILES = {
    "Email": "emails.csv",
    "Event": "calendar_events.csv",
    "Customer": "customer_relationship_manager_data.csv",
    "ProjectTask": "project_tasks.csv",
    "Visit": "analytics_data.csv",
}
COLUMNS = {
    "correspondent": ["sender/recipient"],
    "sent": ["sent_datetime"],
    "box": ["inbox/outbox"],
}
TASKS = "_queries_and_answers.csv"
_CALL = re.compile(r'\{\s*"action"')
_WORDS = re.compile(r"""'output': ('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")""")


def import_workbench(source: Path, out: Path) -> dict[str, Any]:
    """Fill `out`, wholly or not at all, and give the counts."""
    with TemporaryDirectory() as folder:
        counts = _import(source, draft := Path(folder, "scenario"))
        shutil.copytree(draft, out, dirs_exist_ok=True, copy_function=shutil.copyfile)
    return counts


def _import(source: Path, out: Path) -> dict[str, Any]:
    data = source / "data" if (source / "data").is_dir() else source
    task_files = sorted(data.glob(f"processed/queries_and_answers/*{TASKS}"))
    if not task_files:
        layout = "data/processed/queries_and_answers, as at its commit 42f1b6dc"
        raise InputError(f"a folder must be in WorkBench's layout, with {layout}", source)
    _write_office(data, out)
    office = _load_office(data, out)
    cases: list[dict[str, Any]] = []
    families: dict[str, str] = {}
    runs: dict[str, list[RecordedWork]] = {ANSWERS: []}
    for file in task_files:
        domain, ids = file.name.removesuffix(TASKS), dict[str, list[str]]()
        for number, row in enumerate(read_table(file, ("query", "answer", "base_template")), 1):
            id = f"{domain}-{number}"
            ids.setdefault(row["query"], []).append(id)
            family = families.setdefault(row["base_template"], f"{domain}-t{len(families) + 1}")
            answer = _played(office, row, "answer")
            runs[ANSWERS].append(RecordedWork(id, steps=tuple(answer.steps)))
            cases.append(_case(id, family, row["query"], answer))
        # By name, so that the latest of a model's runs stands.
        results = sorted(data.glob(f"results/{domain}/*.csv"))
        for name, path in {_name(path): path for path in results}.items():
            runs.setdefault(name, []).extend(_recorded(office, path, ids))
    if not cases:
        raise InputError("the files here hold no tasks", task_files[0].parent)
    write_yaml(out / "cases.yaml", cases)
    floor = round(sum(not case["end_state"] for case in cases) / len(cases), 4)
    write_yaml(out / "key.yaml", {"floor": floor, "reference": 1.0})
    for name, lines in runs.items():
        write_recording(out, name, lines)
    for licence in source.glob("LICENSE*"):
        (out / licence.name).write_bytes(licence.read_bytes())
    counts = {"records": len(office.known), "cases": len(cases), "families": len(families)}
    return counts | {"recordings": {name: len(lines) for name, lines in runs.items()}}


def _write_office(data: Path, out: Path) -> None:
    parts, addresses = read_yaml(OFFICE), set[str]()
    (out / "records").mkdir(parents=True)
    for table in parts["tables"]:
        if (cls := table["class"]) not in FILES:
            continue
        names = [field["name"] for field in table["fields"]]
        needed = [IDS[cls], *names] if cls in IDS else names
        rows = read_table(data / "processed" / FILES[cls], needed, COLUMNS)
        lines = []
        for number, row in enumerate(rows, 1):
            id = f"{cls.lower()}-{row[IDS[cls]].lstrip('0') or 0 if cls in IDS else number}"
            lines.append([id, *(_with_breaks(row[name]) for name in names)])
            addresses |= {
                row[n] for n in ("correspondent", "participant_email", "assigned_to_email")
            }
        if cls == "ProjectTask":
            # Its tools give a task only to somebody who has one.
            table["fields"][1]["choices"] = sorted(set(rows.column("assigned_to_email")))
        table["file"] = f"records/{cls.lower()}.csv"
        write_table(out / table["file"], ["id", *names], lines)
    for directory in data.glob("raw/email_addresses.csv"):
        addresses |= {row[0] for row in read_grid(directory).rows}
    parts["records"] = [
        {"id": f"colleague-{number}", "type": "Colleague", "address": address}
        for number, address in enumerate(sorted(a for a in addresses if "@" in a), 1)
    ]
    for part, content in parts.items():
        write_yaml(out / f"{part}.yaml", content)


def _load_office(data: Path, out: Path) -> Scenario:
    """A fault is told of the user's file, since our copy goes. Only their columns are alike."""
    try:
        return load_scenario(out)
    except InputError as error:
        if name := {cls.lower(): FILES[cls] for cls in FILES}.get(Path(error.file or "").stem):
            column = (error.place or "").partition(", ")[2]
            raise InputError(error.cause, data / "processed" / name, column) from None
        raise


def _with_breaks(text: str) -> str:
    return text.replace("\\n", "\n")


def _name(results: Path) -> str:
    return re.sub(r"_\d{4}-\d\d-\d\d_[\d-]+$", "", results.stem)


def _case(id: str, family: str, query: str, answer: Replay) -> dict[str, Any]:
    steps, end_state = answer.steps, list[dict[str, Any]]()
    for name, record in answer.run.state.truth.changes.items():
        was = answer.office.truth.get(name)
        if record is None:
            end_state += [{"id": name, "type": None}] if was else []
        elif new := {p: value for _, p, value in record.facts() if not was or was.get(p) != value}:
            end_state.append({"id": name, **new})
    case: dict[str, Any] = {"id": id, "family": family, "request": _with_breaks(query)}
    case["end_state"] = end_state
    if any(step.action == "submit_form" for step in steps):
        case["reference"] = [{"action": s.action, "with": s.arguments} for s in steps]
    return case


def _recorded(office: Scenario, path: Path, ids: dict[str, list[str]]) -> Iterator[RecordedWork]:
    left = {query: iter(same) for query, same in ids.items()}
    # Later versions of the same files head the first column `task`.
    for row in read_table(path, ("query", "function_calls"), {"query": ["task"]}):
        # A run on tasks that have since been reworded has nothing to be checked against.
        if id := next(left.get(row["query"], iter(())), None):
            steps = tuple(_played(office, row, "function_calls").steps)
            # WorkBench counts such a run as wrong, whatever it did.
            steps += (failure(f"The run ended: {row['error']}"),) if row["error"] else ()
            # At its limit of steps the agent's library answers for the model, with the error.
            says = _words(row["full_response"])
            yield RecordedWork(id, says="" if says == row["error"] else says, steps=steps)


def _words(response: str) -> str:
    """The model's last words, out of the wrapping that its agent sometimes left on them."""
    found = _WORDS.search(response)
    words = str((found and _literal(found[1])) or "").strip()
    wrapped: Any = _literal(words) if words.startswith("{") else None
    final = isinstance(wrapped, dict) and wrapped.get("action") == "Final Answer"
    words = str(wrapped.get("action_input", "")) if final else words
    # A call that was never run says nothing to a person.
    words = "" if _CALL.match(words) else words
    # JSON writes an emoji as two halves, which Python leaves apart.
    return words.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _literal(text: str) -> Any:
    with suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return ast.literal_eval(text)
    return None


def _played(office: Scenario, row: Row, column: str) -> Replay:
    # Python warns of each odd backslash that it parses.
    with warnings.catch_warnings(action="ignore"):
        calls = _literal(row[column] or "[]")
        if not isinstance(calls, list) or not all(isinstance(call, str) for call in calls):
            raise row.error(column, "this should be a list of calls, each in quotes")
        return Replay(office, calls)
