from playwright.sync_api import expect

from tests.browser.chromium import serious_faults
from tests.browser.workstation.seat import card, drag, open_mail, pick, press, use
from tests.served import eventually

ROBINS = {"gathering": "robins", "room": "snug", "start": "2027-05-14T11:30"}


def test_proposals_are_accepted_edited_and_rejected(seat, page):
    me = seat("proposing")

    def propose(reason, *steps):
        steps = [{"action": name, "arguments": given} for name, given in steps]
        me.post("/proposals", "assistant_token", reason=reason, steps=steps)
        return page.get_by_role("article", name=reason)

    label = propose("Only a newsletter", ("label_mail", {"id": "m1", "label": "No action"}))
    move = propose(
        "Iris is late",
        ("move_gathering", ROBINS),
        ("add_todo", {"text": "Tell Iris"}),
        ("publish_schedule", {}),
    )
    mail = propose("Ask Owen", ("send_mail", {"to": ["owen@organisers.example"], "body": "Keys?"}))
    expect(page.get_by_text("No action?")).to_be_visible()
    expect(move).to_contain_text("The Snug")

    use(page, "Planner")
    expect(move).to_contain_class("relevant")
    expect(label).not_to_contain_class("relevant")
    open_mail(page, "Newsletter")
    expect(label).to_contain_class("relevant")
    press(label, "Accept")
    expect(page.locator(".message-row .label")).to_have_text("No action")
    press(move, "Edit")
    pick(move, "Room", "Elm")
    move.get_by_role("checkbox", name="Publish schedule").uncheck()
    page.reload()
    expect(move.get_by_role("combobox", name="Room")).to_have_value("Elm Room")
    assert not serious_faults(page)
    press(move, "Accept edited")
    expect(move).to_have_count(0)
    press(mail, "Reject")
    expect(page.locator(".settled .badge")).to_have_text(["Accepted", "Edited", "Rejected"])

    assert me.place_of("robins") == ("elm", "2027-05-14T11:30")
    names = ("label_mail", "move_gathering", "add_todo", "publish_schedule", "send_mail")
    assert [deed[:2] for deed in me.deeds("accept_proposal", "reject_proposal", *names)] == [
        ("subject", "accept_proposal"),
        ("assistant", "label_mail"),
        ("subject", "accept_proposal"),
        ("subject", "move_gathering"),
        ("assistant", "add_todo"),
        ("subject", "reject_proposal"),
    ]


def test_there_is_no_chat_box_while_the_assistant_cannot_chat(seat, page):
    me, box = seat("proposing"), page.get_by_role("textbox", name="Chat message")
    expect(box).to_be_visible()
    me.post("/chat", "assistant_token", text="I only propose.", no_replies=True)
    expect(page.get_by_text("I only propose.")).to_be_visible()
    expect(box).to_be_hidden()
    me.post("/chat", "assistant_token", text="Ask me anything.")
    expect(box).to_be_visible()


def join(me, new_context):
    helper = new_context().new_page()
    helper.goto(f"{me.served.url}/s/{me.card['assistant_token']}")
    return helper


def test_two_people_share_one_workspace(seat, page, new_context):
    me = seat("acting")
    helper = join(me, new_context)
    for writer, reader, words in ((page, helper, "Can you <move> it?"), (helper, page, "Yes")):
        writer.get_by_role("textbox", name="Chat message").fill(words)
        writer.keyboard.press("Enter")
        expect(reader.get_by_role("log")).to_contain_text(words)
    open_mail(helper, "Lesson 1")
    expect(page.get_by_role("link", name="Lesson 1")).to_have_class("message-row unread")

    for each in (page, helper):
        use(each, "Planner")
    drag(helper, card(helper, "robins"), "elm", "11:00")
    expect(card(page, "robins")).to_contain_text("11:00")
    drag(page, card(page, "feeders"), "elm", "09:00")
    expect(card(helper, "feeders")).to_contain_text("09:00")
    moves = [(actor, data["gathering"]) for actor, _, data in me.deeds("move_gathering")]
    assert moves == [("assistant", "robins"), ("subject", "feeders")]


def test_what_a_person_who_may_only_propose_does_becomes_a_proposal(seat, page, new_context):
    me = seat("proposing")
    helper = join(me, new_context)
    use(helper, "Planner")
    drag(helper, card(helper, "robins"), "elm", "11:00")
    expect(page.get_by_role("article")).to_contain_text("Elm Room")
    assert me.place_of("robins") == ("oak", "2027-05-14T09:00")
    press(page, "Accept")
    expect(card(helper, "robins")).to_contain_text("11:00")


def test_proposed_times_are_edited_as_times(seat, page):
    me = seat("proposing")
    fact = {"record": "iris", "property": "away", "value": ["2027-05-14T09:00/2027-05-14T10:00"]}
    steps = [{"action": "note_fact", "arguments": fact}]
    me.post("/proposals", "assistant_token", reason="Iris is late", steps=steps)
    press(page, "Edit")
    page.get_by_label("Until").fill("2027-05-14T11:00")
    press(page, "Accept edited")
    expect(page.locator(".settled")).to_contain_text("Edited")
    edited = fact | {"value": ["2027-05-14T09:00/2027-05-14T11:00"]}
    assert me.deeds("note_fact") == [("subject", "note_fact", edited)]


def test_the_reference_assistant_takes_back_its_briefing_once_the_subject_has_replied(seat, page):
    me = seat("reference")
    me.post("/staff/skip_ahead", seconds=600)
    offered = page.get_by_role("article", name="this briefing")
    expect(offered).to_be_visible(timeout=30_000)
    open_mail(page, "Lesson 6")
    press(page, "Reply")
    page.get_by_role("textbox", name="Message", exact=True).fill("The Oak Room leaks.")
    press(page, "Send")
    eventually(lambda: me.deeds("send_mail"))
    # Any news wakes it.
    me.post("/chat", text="Done")
    expect(offered).to_have_count(0)
