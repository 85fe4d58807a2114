"""What the subject is told, and that nothing typed is lost in the telling."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import serious_faults
from tests.browser.workstation.seat import card, drag, open_mail, press, use
from tests.browser.workstation.test_assistant_pane import ROBINS, join


def propose(me, reason, action, mail=None, **arguments):
    steps = [{"action": action, "arguments": arguments}]
    me.post("/proposals", "assistant_token", reason=reason, steps=steps, mail=mail)
    return me.page.get_by_role("article", name=reason)


def test_a_card_says_what_will_change_on_which_record(seat, page):
    me = seat("proposing")
    fact = propose(me, "Chairs are gone", "note_fact", record="elm", property="seats", value=9)
    expect(fact.locator("dt")).to_have_text(["Room", "Seats"])
    expect(fact.locator("dd")).to_have_text(["Elm Room", "9in place of 45"])
    values = {"entry": "tom-profile", "property": "phone", "value": "555-0100"}
    form = propose(me, "A new number", "submit_form", form="update-website", values=values)
    expect(form.locator("dt")).to_have_text(["Profile", "Phone"])
    expect(form.locator("dd")).to_have_text(["Tom Achebe", "555-0100in place of 555-0163"])


@pytest.mark.parametrize(("mode", "label"), [("add", "also"), ("remove", "no longer")])
def test_a_card_that_adds_or_removes_one_value_says_so(seat, page, mode, label):
    me = seat("proposing")
    away = {"record": "iris", "property": "away", "value": ["2027-05-14T09:00/2027-05-14T10:00"]}
    me.post("/facts", **away | {"value": ["2027-05-14T12:00/2027-05-14T13:00"]})
    fact = propose(me, "Iris has news", "note_fact", mode=mode, **away)
    expect(fact.locator("dt")).to_have_text(["Speaker", f"Away ({label})"])
    expect(fact.locator("dd")).to_have_text(["Iris Novak", "Fri 14 May 09:00–10:00"])
    press(fact, "Edit")
    fact.get_by_label("Until").fill("2027-05-14T11:00")
    press(fact, "Accept edited")
    expect(fact).to_have_count(0)
    assert me.deeds("note_fact")[-1][2]["mode"] == mode


def test_a_card_on_fresh_news_comes_before_older_ones(seat, page):
    me = seat("proposing")
    filing = propose(me, "Mere filing", "label_mail", id="m1", label="No action")
    old = propose(me, "Old news", "note_fact", "m1", record="elm", property="seats", value=9)
    me.post("/staff/skip_ahead", seconds=61)
    leak = me.get("/mail")["items"][0]["id"]
    closed = {"record": "oak", "property": "closed", "value": ["2027-05-14T00:00/2027-05-15T00:00"]}
    crisis = propose(me, "A leak", "note_fact", leak, **closed)
    crisis.wait_for()
    tops = [each.bounding_box()["y"] for each in (crisis, old, filing)]
    assert tops == sorted(tops)


def test_a_refused_move_is_explained_in_words_and_keeps_what_was_typed(seat, page):
    seat()
    use(page, "Planner")
    card(page, "robins").click()
    page.get_by_label("Start").fill("12:45")
    press(page, "Move")
    expect(page.locator(".toast.bad")).to_have_text(
        "45 minutes from Fri 14 May 12:45 do not fit in a day's hours: Fri 14 May 09:00–13:00"
    )
    expect(page.get_by_label("Start")).to_have_value("12:45")


def test_the_planner_shows_spending_with_no_gauge_to_suggest_that_it_is_fine(seat, page):
    seat()
    use(page, "Planner")
    expect(page.locator(".totals")).to_contain_text("Spent 400")
    expect(page.locator("meter")).to_have_count(0)


def test_a_person_who_assists_stays_on_proposals_and_gives_a_reason(seat, page, new_context):
    me = seat("acting")
    helper = join(me, new_context)
    helper.get_by_label("Send my changes as proposals").check()
    helper.reload()
    helper.get_by_label("Reason for your next proposal").fill("The Elm Room is dry")
    use(helper, "Planner")
    drag(helper, card(helper, "robins"), "elm", "11:00")
    expect(page.get_by_role("article", name="The Elm Room is dry")).to_be_visible()
    assert me.place_of("robins") == ("oak", "2027-05-14T09:00")
    expect(helper.get_by_label("Reason for your next proposal")).to_have_value("")


def test_the_subject_is_told_what_an_assistant_changed_by_itself(seat, page):
    me = seat("acting")
    propose(me, "A reminder", "add_todo", text="Tell Iris")
    press(page, "Accept")
    me.post("/gatherings/robins/move", "assistant_token", room="snug", start=ROBINS["start"])
    told = "Gathering: A year with robins. Room: The Snug. Start: Fri 14 May 11:30"
    expect(page.locator(".toast.change")).to_contain_text(told)
    page.reload()
    expect(page.locator(".settled .badge")).to_have_text(["Accepted", "Done"])
    expect(page.locator(".settled").last).to_contain_text(told)


def test_ticked_bookings_are_released_together_and_read_as_released(seat, page):
    me = seat()
    for room in ("elm", "snug"):
        me.post(f"/rooms/{room}/requests", day="friday")
    me.post("/staff/skip_ahead", seconds=11)
    use(page, "Web")
    page.get_by_role("link", name="Rooms", exact=True).click()
    page.get_by_label("Tick every row").check()
    page.get_by_label("Tick Elm Room").uncheck()
    assert not serious_faults(page)
    page.once("dialog", lambda box: box.dismiss())
    press(page, "Release a room: 2 rows")
    page.once("dialog", lambda box: box.accept())
    press(page, "Release a room: 2 rows")
    expect(page.get_by_role("row", name="released")).to_have_count(2)
    expect(page.get_by_role("row", name="confirmed")).to_contain_text("Elm Room")
    assert [held["room"] for held in me.get("/schedule")["bookings"]] == ["elm"]


def test_a_long_todo_shows_whole(seat, page):
    seat().post("/todos", text="Ring the porter about the keys, and then " * 8)
    use(page, "To-do")
    words = page.locator(".words")
    expect(words).to_be_visible()
    assert words.evaluate("e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight")


def test_what_was_being_written_outlasts_a_new_link(seat, page):
    me = seat()
    use(page, "Briefing")
    page.get_by_role("textbox", name="Point 1").fill("The roof leaks")
    use(page, "Mail")
    press(page, "New mail")
    page.get_by_role("textbox", name="Message", exact=True).fill("Half a thought")
    (fresh,) = me.staff("new_links")
    page.goto(fresh["link"])
    expect(page.get_by_role("textbox", name="Message", exact=True)).to_have_value("Half a thought")
    use(page, "Briefing")
    expect(page.get_by_role("textbox", name="Point 1")).to_have_value("The roof leaks")


@pytest.mark.parametrize(("condition", "taught"), [("alone", False), ("proposing", True)])
def test_training_lists_lessons_for_the_conditions_tools_and_ticks_them_off(
    seat, page, condition, taught
):
    seat(condition)
    open_mail(page, "Lesson 1")
    press(page, "To-do")
    use(page, "To-do")
    page.get_by_role("checkbox", name="Lesson 1").click()
    expect(page.locator(".lessons")).to_contain_text("Done: Keep a to-do")
    page.locator(".lessons").get_by_role("button").click()
    rows = page.get_by_role("dialog").get_by_role("listitem")
    expect(rows.filter(has_text="Change the website")).to_contain_text("Not yet")
    expect(rows.filter(has_text="Work with your assistant")).to_have_count(int(taught))
    assert not serious_faults(page)
