"""One served study on the small training conference, in which each test seats its own subject."""

import shutil

import pytest

from harness.study.conditions import PRESETS, Assistant, Condition
from harness.study.folder import create_study
from ontology.files.yaml import read_yaml, write_yaml
from scenarios.format.folder import find_scenario
from tests.browser.workstation.seat import Seat
from tests.served import Served

CONDITIONS = {
    "alone": Condition(),
    "mail only": Condition(tools=("mail",)),
    "proposing": Condition(assistant=Assistant(kind="person")),
    "acting": Condition(assistant=Assistant(kind="person", acts=True)),
    "reference": PRESETS["TC1"],
}
MARKED_UP = {
    "from": "Eve Lark <eve@birds.example>",
    "subject": "<img src=x> Newsletter",
    "body": "Spring is here",
    "html": '<p style="color:red" onclick="document.title=1">Spring is <b>here</b></p>'
    '<script>document.title=1</script><img src="/pixel.gif"><a href="/elsewhere">More</a>',
    "attachments": [{"name": "counts.csv", "text": "Bird,Seen\nRobin,4\nWren,11\n"}],
}


@pytest.fixture(scope="package")
def served(tmp_path_factory):
    root = tmp_path_factory.mktemp("workstation")
    scenario = shutil.copytree(find_scenario("training"), root / "scenario")
    stimuli = read_yaml(scenario / "stimuli.yaml")
    write_yaml(scenario / "stimuli.yaml", [{"id": "newsletter", "mail": MARKED_UP}, *stimuli])
    settings = {"training": None, "questionnaires": (), "assignment": "individual"}
    create_study(root / "study", scenario, conditions=CONDITIONS, **settings).close()
    with Served(root / "study", "--no-mail") as server:
        yield server


@pytest.fixture
def seat(served, page):
    """Enrols a subject, starts their session and opens their link."""

    def take(condition="alone"):
        (card,) = served.staff("enroll", count=1, condition=condition, purpose="test")
        served.staff("start_session", subject=card["subject"])
        page.goto(card["link"])
        return Seat(served, card, page)

    return take
