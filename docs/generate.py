"""Writes docs/reference/ from the code. Run it with `make docs`."""

import importlib
import inspect
import json
import pkgutil
import re
from collections.abc import Iterator
from dataclasses import is_dataclass
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import typer.main
from pydantic import BaseModel, NaiveDatetime
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from harness.cli.main import build
from harness.data import dictionary
from harness.simulation.parameters import Parameters
from harness.study.config import Config
from ontology.records import Value
from scenarios.domain import find_domain
from scenarios.engine.action import core_actions
from scenarios.format.models import Contents
from scenarios.format.parts import to_seconds
from scoring.leaves import GENERIC

FOLDER = Path(__file__).parent / "reference"
PYTHON_NAMES = {
    "harness.agents.client": ["Client", "ProviderError"],
    "harness.agents.http_client": ["connect"],
    "harness.agents.news": ["News"],
    "harness.agents.games": ["Game"],
    "scenarios.domain": ["Domain", "DomainPage"],
    "scoring.leaf": ["leaf", "Case", "Finding"],
    "scoring.analysis.scores": ["read_scores"],
    "scoring.analysis.plan": ["Plan"],
    "scoring.analysis.analyze": ["analyze"],
    "scoring.behaviour.alignment": ["align"],
    "scoring.behaviour.detection": ["from_rates"],
    "scoring.behaviour.equivalence": ["compare"],
    "scoring.behaviour.fitting": ["fit", "Effort"],
    "scoring.behaviour.likelihood": ["likelihoods"],
    "scoring.behaviour.model": ["Runs", "samples_of"],
}
TYPE_WORDS = {
    str: "text",
    int: "whole number",
    float: "number",
    Decimal: "number",
    bool: "true or false",
    datetime: "date and time",
    NaiveDatetime: "date and time",
}
COLUMNS = {
    "scores.csv": dictionary.SCORES,
    "proposals.csv": dictionary.PROPOSALS,
    "events.csv": dictionary.EVENTS,
    "subjects.csv": dictionary.SUBJECTS,
    "study_log.csv": dictionary.STUDY_LOG,
    "people.csv": dictionary.PEOPLE,
}
PACKAGES = ("harness", "scenarios", "scoring", "ontology")
BOUNDS = {"ge": "at least", "gt": "above", "le": "at most", "lt": "below"}
DURATIONS = "A length of time is a number of seconds, or is written like `45s`, `20m` or `1h30m`."


def table(heads: list[str], rows: list[list[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows] if rows else []
    cells = ([" ".join(cell.split()).replace("|", r"\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def own_doc(thing: Any) -> str:
    """Never an inherited docstring, nor the signature that a dataclass makes up for one."""
    text = inspect.cleandoc(thing.__doc__ or "")
    return "" if text.startswith(f"{getattr(thing, '__name__', '')}(") else text


def shown(default: Any) -> str:
    value = to_jsonable_python(default)
    if value in (None, "", [], {}):
        return ""
    return f"`{value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}`"


def commands(command: Any, path: str) -> Iterator[str]:
    """The section of each command below this one, in the order of `--help`."""
    for name in command.list_commands(None):
        inner = command.get_command(None, name)
        if inner.hidden:
            continue
        yield f"{'#' * (len(path.split()) + 1)} {path} {name}"
        yield inspect.cleandoc(inner.help or "")
        rows = [parameter(each) for each in inner.params if not getattr(each, "hidden", False)]
        yield table(["argument or option", "default", "meaning"], rows)
        if hasattr(inner, "commands"):
            yield from commands(inner, f"{path} {name}")


def parameter(given: Any) -> list[str]:
    value = given.metavar or given.name.upper()
    if given.param_type_name == "argument":
        name = value.removesuffix("...") + "..." * (given.nargs == -1)
    else:
        name = " / ".join([*given.opts, *given.secondary_opts]) + f" {value}" * (not given.is_flag)
    meaning = given.help or ""
    if get_origin(kind := given.type_descriptor.annotation) is Literal:
        meaning += f" It takes {type_words(kind, [])}."
    return [f"`{name}`", "required" if given.required else shown(given.default), meaning]


def type_words(kind: Any, models: list[type[BaseModel]]) -> str:
    """Models that are met for the first time join `models`, and so get a section."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind in (Value, Value | None):
        return "value"
    if origin is Annotated:
        timed = any(getattr(part, "func", None) is to_seconds for part in parts)
        return "length of time" if timed else type_words(parts[0], models)
    if origin is Literal:
        return " or ".join(f"`{part}`" for part in parts)
    if origin in (Union, UnionType):
        words = (type_words(part, models) for part in parts if part is not NoneType)
        return " or ".join(dict.fromkeys(words))
    if origin is dict:
        return f"names, each with ({type_words(parts[1], models)})"
    if origin is tuple and parts[-1] is not ...:
        return f"[{', '.join(type_words(part, models) for part in parts)}]"
    if origin in (tuple, list):
        return f"list of ({type_words(parts[0], models)})"
    if inspect.isclass(kind) and issubclass(kind, BaseModel):
        if kind not in models:
            models.append(kind)
        return f"[{kind.__name__}](#{kind.__name__.lower()})"
    if hasattr(kind, "_fields"):
        return f"[{', '.join(kind._fields)}]"
    return TYPE_WORDS.get(kind, "any value")


def setting(name: str, field: FieldInfo, models: list[type[BaseModel]]) -> list[str]:
    kind = type_words(field.rebuild_annotation(), models)
    # Brackets are needed only around a choice.
    kind = re.sub(r"(?<= )\(((?:(?! or )[^()]|\(#\w+\))*)\)", r"\1", kind)
    for limit in field.metadata if kind != "length of time" else ():
        kind += "".join(
            f", {words} {getattr(limit, bound):,}"
            for bound, words in BOUNDS.items()
            if hasattr(limit, bound)
        )
    default = field.get_default(call_default_factory=True)
    if field.is_required():
        default = "required"
    elif isinstance(default, BaseModel):
        default = ""
    else:
        listed = isinstance(default, tuple)
        default = shown([getattr(each, "id", each) for each in default] if listed else default)
    return [f"`{field.alias or name}`", kind, default, field.description or ""]


def settings(root: type[BaseModel]) -> Iterator[str]:
    models = [root]
    for model in models:
        if model is not root:
            yield f"## {model.__name__}"
            yield own_doc(model)
        rows = [setting(name, field, models) for name, field in model.model_fields.items()]
        yield table(["key", "takes", "default", "meaning"], rows)


def signature(name: str, thing: Any) -> str:
    text = re.sub(r"\b(?:[a-z_]\w*\.)+(?=[A-Za-z])|~", "", str(inspect.signature(thing)))
    text = re.sub(r"<function (\w+) at \w+>", r"\1", text)
    return name + re.sub(r"^\(self(, )?", "(", text)


def declared_fields(thing: Any) -> str:
    """A record's fields as the source has them, since their comments say what they mean."""
    if not (is_dataclass(thing) or hasattr(thing, "__struct_fields__")):
        return ""
    source = inspect.getsource(thing)
    fields = re.findall(r"(?m)^    (?:# .*|\w+: .*)", source.partition("\n    def ")[0])
    return "\n".join([f"class {thing.__name__}:", *fields])


def python_names() -> Iterator[str]:
    for module, names in PYTHON_NAMES.items():
        yield f"## {module}"
        for name in names:
            thing = pkgutil.resolve_name(f"{module}:{name}")
            yield f"### {name}"
            if not (inspect.isclass(thing) and issubclass(thing, BaseException)):
                yield f"```python\n{declared_fields(thing) or signature(name, thing)}\n```"
            yield own_doc(thing)
            rows = [
                [f"`{signature(key, member) if callable(member) else key}`", own_doc(member)]
                for key, member in (vars(thing) if inspect.isclass(thing) else {}).items()
                if key[0] != "_"
                and key not in getattr(thing, "__dataclass_fields__", ())
                and (inspect.isfunction(member) or isinstance(member, property))
            ]
            yield table(["member", "meaning"], rows)


def actions() -> Iterator[str]:
    for title, group in (
        ("In every scenario", core_actions()),
        ("In the conference", find_domain("conference").actions),
    ):
        yield f"## {title}"
        rows = [
            [
                f"`{each.spec.name}`",
                ", ".join(
                    f"**{name}**" if field.is_required() else name
                    for name, field in each.model_fields.items()
                ),
                f"`{each.spec.method} {each.spec.path}`",
                each.spec.tool or "",
                own_doc(each),
            ]
            for each in group
        ]
        yield table(["action", "arguments", "route", "tool", "what it does"], rows)


def leaf_parameters(function: Any) -> str:
    return ", ".join(
        f"**{name}**"
        if given.default is given.empty
        else f"{name} {shown(given.default or None)}".strip()
        for name, given in inspect.signature(function).parameters.items()
        if given.kind is given.KEYWORD_ONLY
    )


def leaves() -> Iterator[str]:
    for title, group in (
        ("In every scenario", GENERIC),
        ("In the conference", find_domain("conference").leaves),
    ):
        yield f"## {title}"
        rows = [
            [
                f"`{name}`",
                leaf_parameters(each.function),
                "an amount" if each.is_measure else "0 to 1",
                own_doc(each.function),
            ]
            for name, each in group.items()
        ]
        yield table(["leaf", "`with`, and defaults", "gives", "rule"], rows)


def columns() -> Iterator[str]:
    for file, meanings in COLUMNS.items():
        yield f"## {file}"
        yield table(["column", "meaning"], [[f"`{name}`", meanings[name]] for name in meanings])


def limits() -> Iterator[str]:
    """Each `MAX_` constant, and all of a limits.py, under what its module says that it does."""
    root = FOLDER.parents[1]
    for path in (path for name in PACKAGES for path in sorted((root / name).rglob("*.py"))):
        prefix = "(?:MAX_)?" if path.stem == "limits" else "MAX_"
        pattern = rf"(?m)^(?:# (.*)\n)?({prefix}([A-Z_]+)) = [^#\n]*(?:# (.*))?"
        # A report's constants say how much it shows, and refuse nothing.
        if "reports" in path.parts[-2:] or not (
            found := re.findall(pattern, path.read_text("utf-8"))
        ):
            continue
        name = ".".join(path.relative_to(root).with_suffix("").parts)
        module = importlib.import_module(name)
        yield f"## {name}"
        yield own_doc(module).partition("\n\n")[0]
        rows = [
            [words.lower().replace("_", " "), f"{value:,}", beside or above]
            for above, constant, words, beside in found
            if isinstance(value := getattr(module, constant), int | float)
        ]
        yield table(["limit", "at most", "note"], rows)


def page(title: str, introduction: str, parts: Iterator[str]) -> str:
    note = "<!-- Written by `make docs`. To change this page, change the code. -->"
    return "\n\n".join(filter(None, [note, f"# {title}", introduction, *parts])) + "\n"


def pages() -> dict[str, str]:
    return {
        "commands.md": page(
            "Commands",
            "Every command also explains itself, as in `radar init --help`.",
            commands(typer.main.get_command(build()), "radar"),
        ),
        "settings.md": page(
            "Study settings",
            "These are the keys of `study.yaml`. One that is left out has its default. "
            + DURATIONS,
            settings(Config),
        ),
        "scenario-format.md": page(
            "The scenario format",
            "A scenario is a folder. Each key of the first table is one YAML file in it, so "
            "`stimuli` is `stimuli.yaml`. [Scenarios](../scenarios.md) has examples. "
            "A value is a text, a number, true or false, or a list of those. " + DURATIONS,
            settings(Contents),
        ),
        "actions.md": page(
            "Actions",
            "Each action is a method of the Python client, an MCP tool and a route under "
            "`/api/v1`. Arguments in bold are required.",
            actions(),
        ),
        "leaves.md": page(
            "Leaves",
            "These are the checks that a [scoring tree](../scoring.md) can name. Parameters in "
            "bold are required, and a leaf that gives an amount needs a `value` function.",
            leaves(),
        ),
        "columns.md": page(
            "Columns",
            "These are the columns of a study's score table and of its export.",
            columns(),
        ),
        "simulated-subject.md": page(
            "The simulated subject's parameters",
            "These are the keys of the file that `radar simulate --parameters` takes.",
            settings(Parameters),
        ),
        "limits.md": page(
            "Limits",
            "These are the limits of size and number, under the module that applies each. "
            "The length of a text is in characters.",
            limits(),
        ),
        "python.md": page(
            "The Python API",
            "These are the names that the manual and the examples use, by their module.",
            python_names(),
        ),
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for file, text in pages().items():
        (FOLDER / file).write_text(text, encoding="utf-8", newline="\n")
