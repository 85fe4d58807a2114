"""One score as a page: where the points went, and the tree down to each leaf's evidence."""

import re
from collections.abc import Mapping

from harness.reports.page import page, render
from scoring.tree.explain import Explained

ID = re.compile(r"('?)(\w+(?:-\w+)*)\1")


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
        return ID.sub(lambda id: f"“{names[id[2]]}”" if names and id[2] in names else id[0], text)

    def reason(node: Explained) -> str:
        # A task's reason quotes the subject's answer, which must stand as they gave it.
        return node.reason if node.rule.startswith("task_") else named(node.reason)

    body = render("audit.html", root=root, rater=rater, log=log or {}, named=named, reason=reason)
    return page(title, body, kind="Score audit", subtitle=subtitle, simulated=simulated)
