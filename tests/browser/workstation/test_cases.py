"""A study of cases with recorded advice, as its subjects and its staff meet it."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from harness.study.folder import Study
from harness.workflows.new_study import new_study
from scenarios.format.recordings import RecordedStep, RecordedWork, write_recording
from tests.browser.console import Console
from tests.browser.workstation.seat import Seat, press
from tests.scenarios.office import CASES, write_office
from tests.served import Served

MOVE = RecordedStep("change_record", {"id": "meeting-2", "values": {"room": "Oak"}})


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    """Every case but `nothing` has the same advice."""
    root = tmp_path_factory.mktemp("cases")
    scenario = write_office(root / "office")
    advice = [RecordedWork(id, steps=() if id == "nothing" else (MOVE,)) for id in CASES]
    write_recording(scenario, "model", advice)
    settings = {"questionnaires": (), "consent": None, "payments": {"per_session": 1}, "seed": 1}
    settings |= {"may_finish": True}
    new_study(root / "study", str(scenario), "cases", 5, assistant="recorded:model", **settings)
    with Served(root / "study", "--no-mail") as served:
        yield served


@pytest.fixture
def me(office, page):
    (card,) = office.staff("enroll", count=1, purpose="pilot")
    return Seat(office, card, page)


def runs_of(me):
    with closing(Study(me.served.folder)) as study:
        return study.runs(study.state.subject(me.id))


def begin(me, skipping=0):
    """Open the next session, after leaving out some."""
    me.page.goto("about:blank")
    for _ in range(skipping):
        me.staff("start_session")
        me.staff("end_session")
    me.staff("start_session")
    me.page.goto(me.card["link"])
    expect(me.page.locator(".records tbody tr")).to_have_count(3)


def paid(me):
    (row,) = (row for row in me.served.staff("get_payments") if row["subject"] == me.id)
    return row["base"]


def test_a_table_that_opens_by_itself_is_not_paid_but_saying_done_is(me, page):
    for _ in ("training", "first case"):
        begin(me)
        me.staff("end_session")
    assert paid(me) == "0.00"
    begin(me)
    asked = []
    page.once("dialog", lambda box: (asked.append(box.message), box.accept()))
    press(page, "I am done")
    expect(page.get_by_text("Session 2 is over")).to_be_visible()
    assert asked == ["End this session now? You cannot go back to it."]
    assert paid(me) == "1.00"


def test_a_workspace_never_takes_the_next_cases_desk(me, page):
    begin(me, skipping=1)
    # The page cannot move on without this, so it stays as it is just before it reloads.
    page.route("**/views/lobby", lambda route: route.abort())
    me.staff("end_session")
    me.staff("start_session")
    before, after = page.evaluate(
        """async () => {
          const { desk, refreshDesk } = await import("/workstation/static/core/desk.js");
          const { status } = await import("/workstation/static/core/news.js");
          while (status.value.session !== 2) await status.next();
          await refreshDesk();
          return [document.querySelector(".request").textContent, desk.value.request];
        }"""
    )
    assert before == f"The request: {after}"


def test_the_training_has_a_proposal_whose_editor_offers_the_fields_choices(me, page):
    begin(me)
    card = page.get_by_role("article", name="The choir should be in Oak.")
    press(card, "Edit")
    expect(card.get_by_label("Room").get_by_role("option")).to_have_text(["Choose…", "Elm", "Oak"])
    press(card, "Accept edited")
    expect(page.get_by_role("button", name="2 of 4 done")).to_be_visible()


def test_advice_to_change_nothing_has_nothing_to_edit(me, page):
    while ("assisted", "nothing") not in (
        order := [(run.condition, run.scenario.partition("#")[2]) for run in runs_of(me)]
    ):
        me = Seat(me.served, me.served.staff("enroll", count=1, purpose="pilot")[0], page)
    begin(me, skipping=order.index(("assisted", "nothing")))
    card = page.locator("article.proposal")
    card.wait_for()
    expect(card.get_by_role("button")).to_have_text(["Accept", "Reject"])


def test_totals_are_headed_by_the_fields_labels(me, page):
    begin(me)
    page.get_by_label("Totals").select_option("room")
    heads = ["Room", "Count", "Minutes, sum", "Minutes, mean"]
    expect(page.get_by_role("columnheader")).to_have_text(heads)


def test_the_timeline_shows_what_became_of_the_records(me, page):
    begin(me, skipping=1)
    me.post("/table-records/meeting-2", values={"begins": "2027-06-09T10:30"})
    press(page, "Delete meeting-1")
    expect(page.locator(".records tbody tr")).to_have_count(2)
    console = Console(page, me.served.staff("add_staff", name="Kim", role="experimenter")["link"])
    page.goto(f"{me.served.url}/console/#timeline/{me.id}")
    page.get_by_role("button", name="Change record: meeting-2").click()
    expect(page.get_by_text("Begins: Wed 9 Jun 10:30")).to_be_visible()
    cells = ["Meeting", "meeting-2, changed", "Start: Tue 8 Jun 14:00", "Start: Wed 9 Jun 10:30"]
    expect(page.get_by_role("cell")).to_have_text(cells)
    page.get_by_role("button", name="Delete record: meeting-1").click()
    expect(console.row("meeting-1, deleted")).to_contain_text("Topic: Stand-up")
