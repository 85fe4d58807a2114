import os
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from ontology.files.yaml import read_yaml, write_yaml
from tests.browser.console import Console
from tests.browser.workstation.seat import press, use
from tests.served import Served

FILES = {
    "scenario": {"name": "dogs", "title": "Dogs", "domain": "kennel", "sessions": ["9m"]},
    "records": [{"id": "rex", "type": "Entry", "name": "Rex", "value": "hungry"}],
    "tree": {"sparql": "ASK {}"},
}


def test_another_domain_brings_its_page_to_the_workstation_and_the_timeline(
    tmp_path, monkeypatch, new_context
):
    installed = tmp_path / "kennel-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: kennel\nVersion: 1\n")
    (installed / "entry_points.txt").write_text("[radar_harness.domains]\nkennel = kennel:DOMAIN\n")
    monkeypatch.setenv("PYTHONPATH", f"{tmp_path}{os.pathsep}{Path(__file__).parent}")
    (tmp_path / "dogs").mkdir()
    for name, content in FILES.items():
        write_yaml(tmp_path / "dogs" / f"{name}.yaml", content)
    init = ["init", tmp_path / "study", "--scenario", tmp_path / "dogs", "--no-training"]
    subprocess.run([sys.executable, "-m", "harness", *init], check=True)
    config = read_yaml(tmp_path / "study" / "study.yaml")
    bare = {"conditions": {"alone": {}}, "questionnaires": [], "consent": None, "contrasts": []}
    write_yaml(tmp_path / "study" / "study.yaml", config | bare)

    with Served(tmp_path / "study", "--no-mail") as served:
        (card,) = served.staff("enroll", count=1, purpose="test")
        served.staff("start_session")
        page, asked = new_context().new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(card["link"])
        use(page, "Kennel")
        press(page, "Rex is hungry")
        expect(page.get_by_role("button", name="Rex is fed")).to_be_visible()
        expect(page.locator(".kennel")).to_have_css("padding", "17px")
        assert not [url for url in asked if "conference" in url]

        link = served.staff("add_staff", name="Erin", role="experimenter")["link"]
        console = Console(new_context().new_page(), link)
        console.page.goto(f"{served.url}/console/#timeline/{card['subject']}")
        console.page.get_by_role("button", name="Feed dog: Rex").click()
        expect(console.row("Rex")).to_contain_text("fed")
