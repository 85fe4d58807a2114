"""The shell, stylesheet and templates that every report page shares."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("harness.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def render(template: str, /, **values: Any) -> Markup:
    """Fill in a file of the templates folder. Values are escaped unless they are Markup."""
    return Markup(_templates().get_template(template).render(values))


def page(title: str, body: str, kind: str = "", subtitle: str = "", simulated: bool = False) -> str:
    """One self-contained HTML file. `body` is HTML; `kind` is the small line above the title."""
    values = {"title": title, "kind": kind, "subtitle": subtitle, "simulated": simulated}
    return str(render("page.html", body=Markup(body), **values))
