"""A small scenario of tables and cases."""

from ontology.files.yaml import write_yaml

MEETINGS = """Topic,Start,length,room,host,Remarks
Stand-up,2027-06-07 09:00,15,Elm,ann,x
Budget review,2027-06-08 14:00,60,Elm,bob,
Retro,2027-06-15 10:00,45,,ann,
"""
FIELDS = [
    {"name": "topic"},
    {"name": "begins", "label": "Start", "type": "datetime"},
    {"name": "length", "type": "integer", "minimum": 5},
    {"name": "room", "choices": ["Elm", "Oak"], "required": False},
    {"name": "host", "class": "Person", "required": False},
]
LUNCH = {"topic": "Lunch", "begins": "2027-06-09T12:00", "length": 30}
CASES = {
    "move": ("changing", [{"id": "meeting-2", "room": "Oak"}]),
    "extend": ("changing", [{"id": "meeting-3", "length": 90}]),
    "cancel": ("deleting", [{"id": "meeting-1", "type": None}]),
    "book": ("adding", [{"id": "new", "type": "Meeting", **LUNCH}]),
    "nothing": (None, []),
}


def write_office(folder, meetings=MEETINGS, **parts):
    calendar = {"start": "begins", "minutes": "length"}
    may = ["add", "change", "delete"]
    files = {
        "scenario": {"name": "office", "title": "Office", "sessions": ["10m"]},
        "tree": {"children": {"right": "end_state"}},
        "records": [{"id": n.lower(), "type": "Person", "name": n} for n in ("Ann", "Bob")],
        "tables": [
            {
                "class": "Meeting",
                "fields": FIELDS,
                "may": may,
                "file": "m.csv",
                "calendar": calendar,
            },
            {"class": "Person", "fields": [{"name": "name"}], "may": ["delete"]},
        ],
        "cases": [
            {"id": id, "request": f"Please {id}.", "family": family, "end_state": facts}
            for id, (family, facts) in CASES.items()
        ],
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "m.csv").write_text(meetings)
    for name, content in (files | parts).items():
        write_yaml(folder / f"{name}.yaml", content)
    return folder
