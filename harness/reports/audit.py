"""One score as a page: where the points went, and the tree down to each leaf's evidence."""

import re
from collections.abc import Mapping
from datetime import datetime

from harness.reports.page import page, render
from harness.results.evidence import ID
from scoring.tree.explain import Explained

MAYBE_QUOTED = re.compile(rf"('?)({ID.pattern})\1")
MOMENT = re.compile(r"\b\d{4}-\d\d-\d\dT\d\d:\d\d(?::00)?(?![\w:+])")


def audit_page(
    root: Explained,
    title: str,
    subtitle: str = "",
    rater: str = "human",
    simulated: bool = False,
    log: Mapping[int, str] | None = None,
    names: Mapping[str, str] | None = None,
) -> str:
    """`log` says in a line what happened at each position that the evidence names, and `names`
    what to show in place of ids."""

    def named(text: str) -> str:
        return MAYBE_QUOTED.sub(lambda id: quoted.get(id[2], id[0]), MOMENT.sub(_spoken, text))

    def about(node: Explained, text: str) -> str:
        # A task's evidence quotes answers, which must stand as they were given.
        return text if node.rule.startswith("task_") else named(text)

    quoted = {id: f"“{name}”" for id, name in (names or {}).items()}
    body = render("audit.html", root=root, rater=rater, log=log or {}, named=named, about=about)
    return page(title, body, kind="Score audit", subtitle=subtitle, simulated=simulated)


def _spoken(found: re.Match[str]) -> str:
    try:
        return f"{datetime.fromisoformat(found[0]):%a %d %b %Y %H:%M}"
    except ValueError:  # A subject may have typed it.
        return found[0]
