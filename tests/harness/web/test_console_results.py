"""Results, rating and the timeline through the API and the command line, while a study runs."""

import csv
import io
import json

import httpx
import pytest

from harness.study.conditions import Condition
from harness.study.folder import create_study
from tests.served import Served

BOSS = ["whitlock@harrow-vale.example"]


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """Twelve subjects have each sent a briefing, and the first of two sessions is over."""
    folder = tmp_path_factory.mktemp("results") / "study"
    conditions = {"A": Condition(), "B": Condition()}
    settings = {"training": None, "assignment": "individual", "contrasts": ("A-B",), "seed": 3}
    create_study(folder, "help-desk", conditions=conditions, **settings).close()
    with Served(folder, "--no-mail") as server:
        cards = server.staff("enroll", count=12)
        server.staff("start_session")
        for number, card in enumerate(cards):
            with server.client(card["token"]) as client:
                client.get("/mail/m1").raise_for_status()
                client.post("/briefings", json={"to": BOSS, "body": f"News {number}"})
                if number % 3:
                    values = {"ticket": "T-101", "team": "network"}
                    client.post("/forms/route", json={"values": values}).raise_for_status()
        server.staff("end_session")
        server.staff("start_session")
        yield server


def member(served, name, role):
    return served.client(served.staff("add_staff", name=name, role=role)["token"])


def test_the_api_gives_the_scores_of_the_command_line_and_no_verdict_yet(served, radar, tmp_path):
    radar("score", served.folder, "--out", tmp_path / "scores.csv")
    with member(served, "Eve", "evaluator") as client:
        sheet = client.get("/reports/scores.csv").content.decode("utf-8-sig")
        assert sheet.splitlines() == (tmp_path / "scores.csv").read_text().splitlines()
        look = client.get("/reports/quicklook.html", timeout=200)
    radar("report", served.folder, "--out", tmp_path)
    assert look.content == (tmp_path / "quicklook.html").read_bytes()
    assert "No verdict: sessions are still to run" in look.text
    assert "script-src" not in look.headers["content-security-policy"]


def test_each_rater_has_an_order_of_their_own_that_outlasts_their_marks(served):
    def order(client):
        return [text["id"] for text in client.post("/staff/get_rating_queue").json()]

    with member(served, "Kim", "rater") as kim, member(served, "Lee", "rater") as lee:
        first = order(kim)
        assert sorted(first) == sorted(order(lee))
        assert first not in (order(lee), sorted(first))
        points = len(kim.post("/staff/get_rating_queue").json()[0]["criteria"])
        for marks, status in (([1] * (points + 1), 422), ([1] * points, 200)):
            reply = kim.post("/staff/mark_text", json={"text": first[0], "marks": marks})
            assert reply.status_code == status
        assert order(kim) == first
        assert kim.post("/staff/get_rating_queue").json()[0]["marks"] == [1] * points
        assert {m for t in lee.post("/staff/get_rating_queue").json() for m in t["marks"]} == {None}


def test_a_sheet_from_the_console_comes_back_marked_and_serves_as_anchors(served, radar, tmp_path):
    token = served.staff("add_staff", name="Max", role="evaluator")["token"]
    ours = {"X-Radar-Console": "1"}
    with httpx.Client(base_url=f"{served.url}/console", headers=ours, timeout=60) as browser:
        browser.post("/sign-in", json={"token": token})
        blank = browser.get("/sheets/rating").content.decode("utf-8-sig")
        rows, marked = list(csv.DictReader(io.StringIO(blank))), io.StringIO()
        writer = csv.DictWriter(marked, rows[0])
        writer.writeheader()
        writer.writerows(row | {"mark": "yes", "rater": "Max"} for row in rows)
        assert {row["rater"] for row in rows} == {""}
        kept = browser.post("/sheets/rating?name=marked.csv", content=marked.getvalue())
        assert kept.json() == len(rows)
        browser.post("/sheets/rating?name=b.csv", content=marked.getvalue().replace(",Max", ",Mia"))
        (tmp_path / "anchors.csv").write_bytes(browser.get("/sheets/anchors").content)
    assert "12" in radar("rate", "anchors", served.folder, tmp_path / "anchors.csv").stdout
    drift = json.loads(radar("rate", "drift", served.folder, "--json").stdout)
    assert [(r["anchors"], r["drift"]) for r in drift if r["rater"] == "Max"] == [(12, 0)]


def test_a_moment_holds_what_had_happened_by_then_and_nothing_later(served, radar):
    steps = json.loads(radar("timeline", served.folder, "S002", "--json").stdout)
    (routed,) = (at for at, step in enumerate(steps) if "form: Route a ticket, " in step["text"])

    def team_at(step):
        asked = {"subject": "S002", "position": step["position"], "page": "tickets"}
        return served.staff("view_moment", **asked)["page"]["tables"][0]["rows"][0][-1]

    assert (team_at(steps[routed - 1]), team_at(steps[routed])) == (None, "network")
    first = json.loads(radar("timeline", served.folder, "S002", "--at", 1).stdout)
    assert [mail["flags"] for mail in first["folders"]["inbox"]] == [[]] * 4
    assert first["folders"]["sent"] == []
