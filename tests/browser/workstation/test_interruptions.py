"""Reloads, tabs, pauses and outages lose no typing and repeat no action."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import serious_faults
from tests.browser.workstation.seat import card, drag, open_mail, pick, press, use
from tests.served import eventually


def write(page, text):
    press(page, "New mail")
    page.get_by_role("combobox", name="To").fill("Pryce, Owen <owen@organisers.example>")
    page.get_by_role("textbox", name="Message", exact=True).fill(text)


def test_typing_survives_a_reload_and_shows_in_a_second_tab(seat, page):
    me = seat()
    write(page, "Half a thought")
    use(page, "Briefing")
    page.get_by_role("textbox", name="Point 1").fill("Half a point")
    assert not serious_faults(page)
    use(page, "To-do")
    page.get_by_role("textbox", name="Notes").fill("Half a note")
    page.reload()
    other = page.context.new_page()
    other.goto(page.url)
    for tab in (page, other):
        expect(tab.get_by_role("textbox", name="Message")).to_have_value("Half a thought")
        expect(tab.get_by_role("textbox", name="Notes")).to_have_value("Half a note")
        use(tab, "Briefing")
        expect(tab.get_by_role("textbox", name="Point 1")).to_have_value("Half a point")
    press(other, "Send")
    expect(page.get_by_role("region", name="Write mail")).to_be_hidden()
    ((_, _, sent),) = eventually(lambda: me.deeds("send_mail"))
    assert sent["to"] == ['"Pryce, Owen" <owen@organisers.example>']
    eventually(lambda: me.get("/notes") == {"text": "Half a note"})


def test_typing_in_the_planner_survives_a_reload_and_a_pause(seat, page):
    me = seat()
    use(page, "Planner")
    page.get_by_label("Find a gathering").fill("robins")
    card(page, "robins").click()
    page.get_by_label("Start").fill("11:20")
    page.locator(".planner-bar").get_by_role("button", name="Note a change").click()
    page.get_by_label("It is about a").select_option("Person")
    pick(page, "Which one", "Iris")
    page.get_by_label("Until").fill("2027-05-14T11:00")
    page.reload()
    expect(page.get_by_label("Until")).to_have_value("2027-05-14T11:00")
    me.staff("pause_session")
    expect(page.get_by_role("dialog")).to_be_hidden()
    me.staff("resume_session")
    press(page.get_by_role("dialog"), "Save")
    ((_, _, noted),) = eventually(lambda: me.deeds("note_fact"))
    assert (noted["record"], noted["value"]) == ("iris", ["2027-05-14T09:00/2027-05-14T11:00"])
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.reload()
    expect(page.get_by_label("Start")).to_have_value("11:20")
    expect(page.get_by_label("Find a gathering")).to_have_value("robins")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_closed_draft_is_there_on_another_computer(seat, page, new_context):
    me = seat()
    write(page, "To be continued")
    press(page, "Close")
    elsewhere = new_context().new_page()
    elsewhere.goto(me.card["link"])
    elsewhere.get_by_role("button", name="Drafts").click()
    elsewhere.get_by_role("button", name="To Pryce, Owen").click()
    expect(elsewhere.get_by_role("textbox", name="Message")).to_have_value("To be continued")
    press(elsewhere, "Send")
    page.get_by_role("button", name="Drafts").click()
    expect(page.get_by_text("Nothing here")).to_be_visible()


def test_more_tabs_than_connections_all_get_news(seat, page):
    me = seat()
    use(page, "Mail")
    tabs = [page.context.new_page() for _ in range(7)]
    for tab in tabs:
        tab.goto(me.card["link"] + "#todo")
        tab.get_by_role("heading", name="Notes").wait_for()
    # Nothing more is logged after this, so a held connection would stay held.
    eventually(lambda: me.tracked().count(("tool", "todo")) == 7)
    holding = []
    for tab in tabs:
        tab.on("request", lambda request, tab=tab: "wait=" in request.url and holding.append(tab))
    me.post("/todos", text="Seen everywhere")
    for tab in tabs:
        expect(tab.locator(".words")).to_have_value("Seen everywhere")
    eventually(lambda: page.wait_for_timeout(10) or holding)
    assert len(set(holding)) == 1


def test_work_done_offline_arrives_once_and_in_order_though_the_page_was_closed(seat, page):
    me = seat()
    use(page, "Planner")
    card(page, "robins").wait_for()
    page.context.set_offline(True)
    drag(page, card(page, "robins"), "elm", "11:00")
    drag(page, card(page, "robins"), "elm", "12:00")
    use(page, "Mail")
    write(page, "Sent from a tunnel")
    press(page, "Send")
    expect(page.get_by_text("No connection. 3 changes will be sent")).to_be_visible()
    assert not me.deeds("move_gathering", "send_mail")
    context = page.context
    page.close()
    context.set_offline(False)
    for _ in range(2):
        context.new_page().goto(me.card["link"])
    eventually(lambda: me.deeds("send_mail"))
    deeds = me.deeds("move_gathering", "send_mail")
    assert [data.get("start", "mail")[-8:] for *_, data in deeds] == [
        "11:00:00",
        "12:00:00",
        "mail",
    ]


def test_an_action_whose_reply_was_lost_is_not_repeated(seat, page):
    me = seat()

    def lose_reply(route):
        route.fetch()
        route.abort()

    page.route("**/api/v1/mail", lose_reply, times=2)
    write(page, "Once")
    # Only the third try gets its reply.
    with page.expect_response("**/api/v1/mail", timeout=60_000) as reply:
        press(page, "Send")
    assert reply.value.ok
    assert len(me.deeds("send_mail")) == 1


def test_the_page_outlasts_a_crash_of_the_server(seat, page, served):
    me = seat()
    use(page, "To-do")
    served.kill()
    page.get_by_role("textbox", name="New to-do").fill("Carry on")
    press(page, "Add")
    expect(page.get_by_text("No connection. 1 change")).to_be_visible()
    served.start()
    expect(page.locator(".words")).to_have_value("Carry on")
    expect(page.get_by_text("No connection")).to_be_hidden()
    assert len(me.deeds("add_todo")) == 1


def test_the_clock_is_the_servers_and_a_pause_hides_the_work(seat, page):
    page.clock.install()
    me = seat()
    open_mail(page, "Lesson 1")
    write(page, "Before the pause")
    # As when a laptop wakes: the page's own clocks have jumped and the server's has not.
    page.clock.fast_forward("10:00")
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"1[5-9]:"))
    me.staff("pause_session")
    expect(page.get_by_role("heading", name="The session is paused")).to_be_visible()
    expect(page.get_by_role("heading", name="Lesson 1")).to_be_hidden()
    me.staff("announce", text="Back in <two> minutes")
    expect(page.get_by_role("main").get_by_text("Back in <two> minutes")).to_be_visible()
    assert not serious_faults(page)
    me.staff("resume_session")
    expect(page.get_by_role("textbox", name="Message")).to_have_value("Before the pause")
    page.evaluate("dispatchEvent(new Event('blur'))")
    eventually(lambda: page.wait_for_timeout(100) or ("focus_lost", "") in me.tracked())


def test_a_reinstated_subject_is_told_that_the_rest_of_their_session_is_to_come(seat, page):
    me = seat()
    me.staff("mark_subject", status="excluded", reason="The wrong row")
    me.staff("mark_subject", status="active", reason="A mistake")
    expect(page.get_by_role("heading", name="Next: the rest of session 1")).to_be_visible()
    expect(page.get_by_text("is over")).to_have_count(0)


def test_an_address_that_names_no_message_is_asked_for_once(seat, page):
    me = seat()
    page.goto("about:blank")
    asked = []
    page.on("request", lambda request: request.url.endswith("/m999") and asked.append(request))
    page.goto(me.card["link"] + "#mail/m999")
    expect(page.get_by_text("There is no message")).to_be_visible()
    expect(page.get_by_role("link", name="Lesson 2")).to_be_visible()
    assert len(asked) == 1


@pytest.mark.parametrize("held", ["views/lobby", "views/desk", "conference/page.js"])
@pytest.mark.parametrize(
    ("operation", "heading"), [("pause_session", "is paused"), ("end_session", "Thank you")]
)
def test_a_session_that_stops_while_the_page_loads_is_shown_as_stopped(
    seat, page, held, operation, heading
):
    requests = []
    page.route(f"**/{held}", lambda route: requests.append(route), times=1)
    me = seat()
    eventually(lambda: page.wait_for_timeout(10) or requests)
    me.staff(operation)
    requests[0].continue_()
    expect(page.get_by_role("heading", name=heading)).to_be_visible()
    if operation == "pause_session":
        me.staff("resume_session")
        open_mail(page, "Lesson 1")


@pytest.mark.parametrize("lost", ["views/lobby", "views/desk", "conference/board.js"])
def test_a_request_that_is_lost_while_the_page_loads_is_made_again(seat, page, lost):
    page.route(f"**/{lost}", lambda route: route.abort(), times=1)
    seat()
    use(page, "Planner")
    expect(card(page, "robins")).to_be_visible()


def test_news_of_mail_neither_takes_an_undo_away_nor_outlasts_the_session(seat, page):
    # Without the page's long timers, no message goes by itself.
    page.add_init_script("{const t = setTimeout; setTimeout = (f, ms) => ms > 2000 || t(f, ms)}")
    me = seat()
    open_mail(page, "Lesson 1")
    page.keyboard.press("e")
    undo = page.get_by_role("button", name="Undo")
    expect(undo).to_be_visible()
    me.post("/staff/skip_ahead", seconds=61)
    news = page.locator(".toast", has_text="Lesson 3")
    expect(news).to_be_visible()
    expect(undo).to_be_visible()
    me.staff("end_session")
    expect(page.get_by_role("heading", name="Thank you")).to_be_visible()
    expect(news).to_be_hidden()


def test_mail_that_arrives_in_the_middle_of_a_click_does_not_take_the_click(seat, page):
    me = seat()
    row, other = (page.get_by_role("link", name=name) for name in ("Lesson 1", "Newsletter"))
    page.get_by_role("link", name="Lesson 2").wait_for()
    kept = other.element_handle()
    row.hover()
    page.mouse.down()
    with page.expect_response(lambda response: "/api/v1/status" in response.url):
        me.post("/staff/skip_ahead", seconds=400)
    page.wait_for_timeout(1000)  # Nothing is to happen meanwhile, so there is no event to wait for.
    page.mouse.up()
    expect(page.locator(".reading").get_by_role("heading", name="Lesson 1")).to_be_visible()
    expect(page.get_by_role("link", name="Lesson 6")).to_be_visible()
    assert kept.evaluate("row => row.isConnected")
