import csv
import re

from playwright.sync_api import expect

from tests.browser.chromium import serious_faults
from tests.browser.workstation.seat import card, drag, open_mail, pick, press, use
from tests.served import eventually


def test_timed_mail_appears_and_a_reply_joins_its_thread(seat, page):
    me = seat()
    open_mail(page, "Lesson 2")
    press(page, "Reply")
    page.keyboard.type('<answer task="Q1">555-0177</answer>')
    pick(page, "Cc", "Owen")
    assert not serious_faults(page)
    page.keyboard.press("Control+Enter")
    expect(page.locator(".thread")).to_contain_text(["", "You"])

    ((_, _, sent),) = me.deeds("send_mail")
    (_, _, read) = me.deeds("read_mail")[0]
    assert sent["to"] == ["Maya Brandt <maya@organisers.example>"]
    assert sent["cc"] == ["Owen Pryce <owen@organisers.example>"]
    assert sent["in_reply_to"] == read["id"]
    assert sent["body"].startswith('<answer task="Q1">555-0177</answer>\n\nOn Mon 3 May')
    use(page, "Planner")
    wanted = {("mail_announced", read["id"]), ("mail_left", read["id"]), ("tool", "planner")}
    eventually(lambda: wanted <= set(me.tracked()))
    assert len(me.deeds("read_mail", "list_mail", "view_schedule")) == 1


def test_mail_is_searched_filed_and_made_a_todo(seat, page):
    me = seat()
    page.get_by_role("searchbox", name="Search mail").fill("wren")
    expect(page.locator(".message-row")).to_have_count(1)
    open_mail(page, "Newsletter")
    page.keyboard.press("t")
    expect(page.get_by_role("button", name="On your list")).to_be_visible()
    press(page.locator(".toolbar"), "Move to trash")
    expect(page.get_by_text("No message has all those words")).to_be_visible()
    press(page, "Undo")
    expect(page.locator(".message-row")).to_have_count(1)
    use(page, "To-do")
    page.get_by_role("checkbox", name="Newsletter").click()
    expect(page.locator(".done .words")).to_have_value("<img src=x> Newsletter")
    assert not serious_faults(page)
    assert [data["query"] for *_, data in me.deeds("search_mail")] == ["wren"]


def test_markup_in_mail_runs_and_loads_nothing(seat, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    seat()
    open_mail(page, "<img src=x> Newsletter")
    assert page.locator(".letter .prose").inner_html() == (
        '<p>Spring is <b>here</b></p><a rel="noopener noreferrer">More</a>'
    )
    page.get_by_text("counts.csv").click()
    expect(page.get_by_role("row", name="Wren 11")).to_be_visible()
    assert not serious_faults(page)
    assert not [url for url in asked if url.endswith(("pixel.gif", "/x"))]


def test_a_form_says_why_it_was_refused_and_keeps_what_was_typed(seat, page):
    me = seat()
    use(page, "Web")
    page.get_by_role("link", name="Rooms").click()
    form = page.get_by_role("form", name="Request a room")
    press(page, "Choose Oak Room")
    press(page.get_by_role("dialog"), "Request a room")
    release = page.get_by_role("form", name="Release a room")
    expect(release.get_by_role("combobox", name="Room")).to_have_value("")
    pick(form, "Day", "Friday")
    press(form, "Submit")
    expect(form.get_by_role("status")).to_contain_text("You have already booked Oak Room")
    assert not serious_faults(page)
    pick(form, "Room", "Elm")
    press(form, "Submit")
    expect(page.get_by_role("row", name="Elm Room Friday 14 May pending")).to_be_visible()
    assert len(me.deeds("view_page")) == 1


def test_the_planner_moves_by_mouse_and_keyboard_and_undoes(seat, page):
    me = seat()
    use(page, "Planner")
    drag(page, card(page, "robins"), "oak", "10:45")
    expect(card(page, "feeders")).to_have_accessible_name(
        "Feeders that foil squirrels. Oak Room, 10:30–11:15. "
        "Oak Room also has A year with robins then"
    )
    assert me.place_of("robins") == ("oak", "2027-05-14T10:45")
    assert not serious_faults(page)

    card(page, "robins").focus()
    for key in ("Space", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(card(page, "feeders")).not_to_contain_class("hard")
    eventually(lambda: me.place_of("robins") == ("elm", "2027-05-14T11:00"))
    expect(card(page, "robins")).to_be_focused()

    card(page, "robins").drag_to(page.get_by_role("region", name="Unplaced"))
    expect(page.get_by_role("region", name="Unplaced")).to_contain_text("A year with robins")
    eventually(lambda: me.place_of("robins") == (None, None))
    for _ in range(3):
        page.keyboard.press("Control+z")
    expect(page.get_by_text("Website up to date")).to_be_visible()
    eventually(lambda: me.place_of("robins") == ("oak", "2027-05-14T09:00"))


def test_a_lifted_gathering_shows_the_warnings_that_the_move_would_bring(seat, page):
    me = seat()
    me.post("/facts", record="elm", property="seats", value=30)
    use(page, "Planner")
    card(page, "robins").focus()
    for key in ("Space", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator(".ghost")).to_have_text("09:00–09:45Not booked")
    me.post("/rooms/elm/requests", day="friday")
    me.post("/staff/skip_ahead", seconds=11)
    page.keyboard.press("ArrowDown")
    # 30 seats for 35 people is over two thirds, so the talk could go ahead.
    expect(page.locator(".ghost.soft")).to_have_text("09:15–10:00Few seats")
    assert me.place_of("robins") == ("oak", "2027-05-14T09:00")


def test_the_planner_warns_of_news_only_once_it_is_noted(seat, page):
    me = seat()
    me.post("/staff/skip_ahead", seconds=61)
    open_mail(page, "Lesson 3")
    use(page, "Planner")
    expect(card(page, "robins")).not_to_contain_class("hard")

    press(page, "Note a change")
    pick(page, "Which one", "Oak")
    expect(page.get_by_label("Until")).to_have_value("2027-05-14T13:00")
    assert not serious_faults(page)
    press(page, "Save")
    expect(page.locator(".gathering.hard")).to_have_count(3)

    card(page, "coffee-break").click()
    press(page, "Order")
    expect(page.get_by_text("The Beanery · 35 people · pending")).to_be_visible()
    expect(page.locator(".details")).to_contain_text("It lacks Coffee until the vendor confirms")
    assert not serious_faults(page)
    with page.expect_download() as download:
        press(page, "schedule.csv")
    with download.value.path().open(encoding="utf-8-sig") as file:
        first = next(csv.DictReader(file))
    assert (first["title"], first["speakers"]) == ("A year with robins", "Iris Novak")
    assert first["warnings"].startswith("Oak Room is closed")


def test_a_condition_has_only_its_tools(seat, page):
    seat("mail only")
    open_mail(page, "Lesson 1")
    expect(page.get_by_role("navigation", name="Tools").get_by_role("link")).to_have_count(1)
    expect(page.get_by_role("button", name="To-do")).to_have_count(0)
    expect(page.get_by_role("complementary")).to_have_count(0)


def test_a_link_that_does_not_work_says_so(served, page):
    for token in ("mistyped", ""):
        page.goto(f"{served.url}/s/{token}")
        expect(page.get_by_role("heading", name="This link does not work")).to_be_visible()


def test_a_remote_subject_joins_keeps_their_own_time_and_can_return(served, page):
    link = served.staff("open_link", purpose="test")["link"] + "visitor-1"
    page.goto(link)
    assert not serious_faults(page)
    press(page, "Continue")
    press(page, "Begin session 1")
    press(page, "+5 min")
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"1[0-4]:"))
    own = page.url
    page.goto(link)
    page.wait_for_url(own)
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "I am done")
    expect(page.get_by_role("heading", name="Thank you")).to_be_visible()


def test_a_forward_carries_its_attachments_and_a_new_one(seat, page, tmp_path):
    me = seat()
    (tmp_path / "Größe.bin").write_bytes(b"\x00\xff")
    open_mail(page, "Newsletter")
    press(page, "Forward")
    pick(page, "To", "Owen")
    page.locator("[type=file]").set_input_files(tmp_path / "Größe.bin")
    expect(page.locator(".chip")).to_have_count(2)
    press(page, "Send")
    ((_, _, sent),) = eventually(lambda: me.deeds("send_mail"))
    assert sent["subject"] == "Fwd: <img src=x> Newsletter"
    assert [part["name"] for part in sent["attachments"]] == ["counts.csv", "Größe.bin"]
    assert sent["attachments"][1]["base64"] == "AP8="
