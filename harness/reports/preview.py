"""A scenario as one page for its author: the timeline, every message and the answers."""

from collections import Counter
from typing import get_args

from markdown_it import MarkdownIt
from markupsafe import Markup

from harness.reports.page import page, render
from scenarios.format.models import Role, Stimulus
from scenarios.format.scenario import Scenario


def preview(scenario: Scenario) -> str:
    about, contents = scenario.about, scenario.contents
    timed = [moment.what for moment in scenario.timeline if isinstance(moment.what, Stimulus)]
    sessions = [
        (number, length, [stimulus for stimulus in timed if stimulus.session == number])
        for number, length in enumerate(about.sessions, 1)
    ]
    # Raw HTML stays text, and no picture is fetched.
    markdown = MarkdownIt("js-default").disable("image")
    body = render(
        "preview.html",
        about=about,
        contents=contents,
        base=scenario.base,
        sessions=sessions,
        roles=[role for role in get_args(Role) if any(s.role == role for s in timed)],
        classes=Counter(record.type for record in scenario.truth.values()).most_common(),
        markdown=lambda text: Markup(markdown.render(text)),
        clock=lambda seconds: f"{int(seconds) // 60}:{int(seconds) % 60:02}",
    )
    return page(about.title, body, "Scenario preview", about.description)
