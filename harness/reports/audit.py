"""One score as a page: where the points went, and the tree down to each leaf's evidence."""

from collections.abc import Mapping

from harness.reports.page import page, render
from scoring.tree.explain import Explained


def audit_page(
    root: Explained,
    title: str,
    subtitle: str = "",
    rater: str = "human",
    simulated: bool = False,
    log: Mapping[int, str] | None = None,
) -> str:
    """`log` says in a line what happened at each position that the evidence names."""
    body = render("audit.html", root=root, rater=rater, log=log or {})
    return page(title, body, kind="Score audit", subtitle=subtitle, simulated=simulated)
