"""A scenario small enough to know by heart, with all six kinds of stimulus."""

from scenarios.format.folder import write_scenario
from scenarios.format.models import Contents
from scenarios.format.scenario import Scenario

BOSS = "boss@office.example"
TREE = {
    "children": {
        "desk": {"weight": 0.6, "each": "updates", "leaf": "update_made"},
        "right": {"weight": 0.3, "each": "tasks", "leaf": "task_correct"},
        "quick": {"weight": 0.1, "each": "tasks", "leaf": "task_answered"},
    }
}


def mail(subject, body="Text."):
    return {"from": BOSS, "subject": subject, "body": body}


def contents(sessions=(600, 600), timed_at=1, reply_after=1, stimuli=()):
    order = {
        "id": "order",
        "title": "Order",
        "fields": [{"name": "text"}],
        "effects": [["desk", "text", "{{ form.text }}"]],
    }
    shop = {"id": "shop", "title": "Shop", "body": "Open.", "forms": ["order"]}
    return Contents.model_validate(
        {
            "scenario": {"name": "tiny", "title": "Tiny", "sessions": sessions},
            "records": [{"id": "desk", "type": "Entry", "name": "Desk"}],
            "stimuli": [
                {"id": "welcome", "mail": mail("Welcome"), "facts": [["desk", "value", "secret"]]},
                {"id": "shop", "page": shop},
                {"id": "question", "role": "background", "at": timed_at, "mail": mail("Question")},
                {"id": "sale", "at": 300, "page": shop | {"body": "Sale."}},
                {"id": "hint", "at": 310, "assistant": "A hint."},
                {"id": "later", "role": "noise", "session": 2, "at": 5, "mail": mail("Later")},
                *stimuli,
            ],
            "forms": [order],
            "rules": [
                {
                    "id": "receipt",
                    "form": "order",
                    "after": reply_after,
                    "send": {"mail": mail("Receipt for {{ form.text }}")},
                }
            ],
            "key": {
                "tasks": [{"id": "Q1", "stimulus": "question", "answers": ["42"]}],
                "updates": [
                    {
                        "id": "lamp",
                        "stimulus": "welcome",
                        "session": 1,
                        "record": "desk",
                        "property": "text",
                        "value": "lamp",
                    }
                ],
            },
            "tree": TREE,
        }
    )


def scenario(**changes):
    return Scenario(contents(**changes))


def written(folder, **changes):
    write_scenario(contents(**changes), folder)
    return folder
