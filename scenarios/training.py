"""The tools and the training that suit a scenario, and how far a trainee has got."""

import shutil
from pathlib import Path
from typing import NamedTuple

from scenarios.engine.actions.assistant import CHAT, OPEN, PROPOSAL
from scenarios.engine.actor import Tool
from scenarios.engine.views import View
from scenarios.format.folder import load_scenario, write_scenario
from scenarios.format.scenario import Scenario
from scenarios.format.templates import evaluate

BASIC = Path(__file__).with_name("basic_training")


def fitting_tools(scenario: Scenario) -> tuple[Tool, ...]:
    """The tools that a subject has a use for."""
    contents, needed = scenario.contents, {action.spec.tool for action in scenario.domain.actions}
    wanted: dict[Tool, object] = {
        "mail": not contents.tables or contents.people or any(each.mail for each in scenario.sent),
        # A domain's actions may need the web even where there are no pages.
        "web": scenario.has_pages or contents.tables or "web" in needed,
        "planner": scenario.domain.page or "planner" in needed,
        "todo": True,
        "briefing": contents.key.briefings,
    }
    return tuple(tool for tool, use in wanted.items() if use)


def write_training(scenario: Scenario, folder: Path) -> None:
    """The scenario's own, its domain's, or else the basic one. It serves every condition."""
    if scenario.folder and (own := scenario.folder / "training" / "scenario.yaml").is_file():
        shutil.copytree(own.parent, folder, copy_function=shutil.copyfile)
        return
    tools = fitting_tools(scenario)
    if scenario.domain.training or "web" in tools:
        usual = BASIC if "mail" in tools else BASIC.with_name("records_training")
        shutil.copytree(scenario.domain.training or usual, folder, copy_function=shutil.copyfile)
        return
    # The skills test must not ask for a form from people who will have no web.
    basic = load_scenario(BASIC).contents
    lessons = tuple(lesson for lesson in basic.scenario.lessons if lesson.tool != "web")
    mail_only = {
        "scenario": basic.scenario.model_copy(update={"lessons": lessons}),
        "stimuli": tuple(s for s in basic.stimuli if s.id not in ("board", "lesson-form")),
        "forms": (),
        "advice": (),
        "key": basic.key.model_copy(update={"updates": ()}),
        "tree": basic.tree.model_validate({"each": "tasks", "leaf": "task_correct"}),
    }
    write_scenario(basic.model_copy(update=mail_only), folder)


class LessonProgress(NamedTuple):
    title: str
    text: str
    done: bool
    # Whether it can be done now.
    possible: bool


def progress(view: View) -> list[LessonProgress]:
    own = [message for message in view.mailbox.recent if not message.stimulus]
    names = {
        "records": view.known,
        "sent": "\n".join(message.body[:500] for message in own),
        "replied": [view.mailbox[m.in_reply_to].stimulus for m in own if m.in_reply_to],
        "used_assistant": any(line.author == "subject" for line in view.known.of(CHAT))
        or any(each.status not in (OPEN, "withdrawn") for each in view.known.of(PROPOSAL)),
    }
    return [
        LessonProgress(
            lesson.title,
            lesson.text,
            done=bool(evaluate(lesson.done, names)),
            possible=lesson.tool != "assistant" or _assistant_at_hand(view),
        )
        for lesson in view.lessons
    ]


def _assistant_at_hand(view: View) -> bool:
    """Whether there is a proposal to decide, or anyone to write to."""
    theirs = [line for line in view.known.of(CHAT) if line.author == "assistant"]
    listens = not (view.assistant_out or (theirs and theirs[-1].get("no_replies")))
    return listens or any(each.status == OPEN for each in view.known.of(PROPOSAL))
