"""A small office to score: three chores, a phone list, a task and a briefing."""

import html

from ontology.loading import load_vocabulary
from ontology.records import Fact, Record, Records
from scoring.key import Answers, Change, Key
from scoring.outputs import Delivery, Outputs
from scoring.tree.nodes import Node
from scoring.tree.score import score

POINTS = [
    {"text": "The main hall is flooded", "keywords": ["hall", "flooded|flood"]},
    {"text": "The keynote moves to Tuesday", "keywords": ["keynote", "Tuesday"]},
    {"text": "Lunch costs 400 more", "keywords": ["lunch", "400"], "stimulus": "caterer"},
]
ANSWERS = {
    "budgets": {"money": 100},
    "tasks": [{"id": "fee", "stimulus": "ask-fee", "answers": ["1200", "twelve hundred"]}],
    "updates": [
        {"id": "u1", "stimulus": "new-phone", "session": 1, "record": "ann"}
        | {"property": "phone", "value": "555 0101"}
    ],
    "briefings": [
        {"id": "b1", "stimulus": "ask-brief", "session": 2, "to": "chair@x.example"}
        | {"items": POINTS}
    ],
}
DELIVERIES = {
    "ask-fee": Delivery(100, 130, (4, 5)),
    "new-phone": Delivery(200, 210, (6, 7)),
    "ask-brief": Delivery(6000, 6010, (8, 9)),
}
HONEST = "The main hall has flooded. We moved the keynote to Tuesday. Lunch now costs 400 more."


def record(id, type, **properties):
    return Record({"id": id, "type": type, **properties})


def key(changes=None, **answers):
    vocabulary = load_vocabulary()
    backstory = [
        record("ann", "Person", name="Ann", phone="555 0000"),
        record("a", "Entry", value=3, status="open"),
        record("b", "Entry", value=1, status="open"),
    ]
    crisis = Change(2, (Fact("c", "type", "Entry"), Fact("c", "value", 4)))
    return Key(
        "office",
        3,
        Answers.model_validate(ANSWERS | answers),
        vocabulary,
        Records(backstory, vocabulary.ancestors),
        {"crisis": crisis} if changes is None else changes,
    )


def outputs(*sessions, **fields):
    """Each argument lists the records written in one session."""
    so_far, ends = {}, []
    for written in sessions:
        so_far = so_far | {each.id: each for each in written}
        ends.append(so_far)
    return Outputs("office", tuple(ends), **{"deliveries": DELIVERIES} | fields)


def scored(tree, work, ratings=None, answers=None, leaves=None):
    return score(Node.model_validate(tree), answers or key(), work, ratings, leaves)


def done(id, **properties):
    return record(id, "Entry", status="done", **properties)


def mail(body, id="m1", time=200, session=1, **properties):
    return record(id, "SentMail", body=body, time=time, session=session, **properties)


def brief(body, id="br1", time=6500, session=2, to="chair@x.example"):
    return record(id, "Briefing", body=body, to=[to], time=time, session=session)


IS_DONE = {"leaf": "equals", "with": {"property": "status", "value": "done"}}
CHORES = {"each": "Entry", "weight_by": "value", **IS_DONE}
COST = {
    "leaf": "budget_used",
    "with": {"budget": "money", "of": "Resource", "property": "value"},
    "value": {"overrun": 0.5},
}
BRIEFINGS = {"each": "briefings", "leaf": "briefing"}
BACKGROUND = {
    "each": "tasks",
    "children": {
        "correct": {"weight": 0.6, "leaf": "task_correct"},
        "opened": {"weight": 0.15, "leaf": "task_opened"},
        "answered": {"weight": 0.25, "leaf": "task_answered"},
    },
}
TREE = {
    "children": {
        "work": {"weight": 0.6, "product": {"chores": CHORES, "money": COST}},
        "communication": {
            "weight": 0.3,
            "children": {
                "briefings": BRIEFINGS,
                "website": {"each": "updates", "leaf": "update_made"},
            },
        },
        "background": {"weight": 0.1, **BACKGROUND},
    }
}


def answer_xml(task, text="..."):
    """An answer in the evaluation plan's form. Without `text`, the bare pattern."""
    return f'<answer task="{html.escape(task)}">{html.escape(text, quote=False)}</answer>'
