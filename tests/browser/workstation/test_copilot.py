"""A language model as the assistant, from the subject's browser to a scripted provider."""

import json
import threading

import pytest
from playwright.sync_api import expect

from harness.agents.transcript import exchanges, model_calls
from harness.study.conditions import Assistant, Condition
from harness.study.folder import Study, create_study
from tests import tiny
from tests.browser.chromium import serious_faults
from tests.browser.console import Console
from tests.browser.workstation.seat import open_mail, press
from tests.providers import Failure, MockProvider, Reply, calling
from tests.served import Served, eventually

pytest.importorskip("pydantic_ai")
LISTING = calling("list_mail")
OUT = "Your assistant is not available"


@pytest.fixture(scope="module")
def provider():
    with MockProvider() as running:
        yield running


@pytest.fixture(scope="module")
def served(tmp_path_factory, provider):
    root = tmp_path_factory.mktemp("copilot")
    conditions = {
        name: Condition(assistant=Assistant(**provider.options(protocol, only_when_asked=True)))
        for name, protocol in {"asked": "chat", "unused": "chat", "anthropic": "anthropic"}.items()
    }
    conditions["eager"] = Condition(assistant=Assistant(**provider.options()))
    settings = {"training": None, "questionnaires": (), "assignment": "individual"}
    scenario = tiny.written(root / "scenario")
    create_study(root / "study", scenario, conditions=conditions, **settings).close()
    with Served(root / "study", "--no-mail") as server:
        yield server


@pytest.fixture
def sit(seat, provider):
    seats = []

    def take(condition, script):
        provider.requests.clear()
        provider.script = script
        seats.append(seat(condition))
        return seats[-1]

    yield take
    for each in seats:
        each.staff("end_session")


def ask(page, text):
    page.get_by_role("textbox", name="Chat message").fill(text)
    page.keyboard.press("Enter")


def replies(me):
    return [data for *_, data in me.deeds("log_model_call") if "reply" in data]


def said(me):
    return [data["text"] for actor, _, data in me.deeds("chat") if actor == "assistant"]


def test_a_reply_streams_as_safe_markdown_and_the_conversation_is_remembered(sit, page, provider):
    go_on = threading.Event()

    def pieces():
        yield "**Yes**, pay"
        go_on.wait(60)
        yield " it. <img src=x onerror=document.title=1> [More](https://example.com/)"

    me = sit("asked", lambda request: Reply("It is due." if "Why?" in request.last else pieces()))
    open_mail(page, "Welcome")
    assert not provider.requests
    ask(page, "Should I pay?")
    pane = page.get_by_role("complementary", name="Assistant")
    expect(pane.locator(".writing strong")).to_have_text("Yes")
    expect(pane.get_by_text("Working…")).to_be_visible()
    assert not serious_faults(page)
    assert said(me) == []
    go_on.set()
    expect(pane.get_by_role("log")).to_contain_text("Yes, pay it. <img src=x")
    expect(pane.locator(".writing")).to_be_hidden()
    expect(pane.locator("img, a[href]")).to_have_count(0)

    ask(page, "Why?")
    expect(pane.get_by_role("log")).to_contain_text("It is due.")
    question, answer, _ = (message["content"] for message in provider.requests[1].messages[-3:])
    assert "Should I pay?" in question
    assert "mail/m1" in question
    assert answer.startswith("**Yes**, pay it.")


def test_stop_ends_a_reply_and_what_was_seen_is_logged(sit, page, provider):
    def pieces():
        yield "Once upon a time"
        provider.closed.wait()

    me = sit("anthropic", lambda request: Reply("Fine." if "Short" in request.last else pieces()))
    ask(page, "Tell me a story")
    expect(page.locator(".writing")).to_contain_text("Once upon a time")
    press(page, "Stop")
    expect(page.locator(".writing")).to_be_hidden()
    ask(page, "Shorter")
    expect(page.get_by_role("log")).to_contain_text("Fine.")
    assert said(me) == ["Once upon a time …", "Fine."]
    assert [data.get("stopped") for *_, data in me.deeds("log_model_call")] == [True, None]
    study = Study(me.served.folder)
    _, second = exchanges(model_calls(study.logs.events(me.id)))
    assert "Once upon a time" in json.dumps(second.messages)
    study.close()


def test_a_call_that_the_sessions_end_cuts_off_is_logged(sit, page, provider):
    def pieces():
        yield "Once upon a time"
        provider.closed.wait()

    me = sit("asked", lambda request: Reply(pieces()))
    ask(page, "Tell me a story")
    expect(page.locator(".writing")).to_contain_text("Once upon a time")
    me.staff("end_session")
    (call,) = eventually(lambda: replies(me))
    assert (call["reply"], call["stopped"], said(me)) == ("Once upon a time", True, [])
    me.staff("start_session")
    expect(page.get_by_text("Session 2 of")).to_be_visible()


def test_an_outage_shows_and_the_question_is_answered_on_the_return(sit, page, provider):
    me = sit("asked", lambda request: Failure("rate", retry_after=1))
    ask(page, "Are you there?")
    expect(page.get_by_text(OUT)).to_be_visible()
    eventually(lambda: len(provider.requests) > 4)
    provider.script = lambda request: Reply("I am back.")
    expect(page.get_by_role("log")).to_contain_text("I am back.")
    expect(page.get_by_text(OUT)).to_be_hidden()
    assert said(me) == ["I am back."]


def test_a_model_that_only_calls_tools_is_asked_for_words(sit, page):
    sit("asked", lambda r: Reply("I looked.") if r.body["tool_choice"] == "none" else LISTING)
    ask(page, "Any mail?")
    expect(page.get_by_role("log")).to_contain_text("I looked.")


def test_a_rejected_question_does_not_spoil_the_next(sit, page):
    def script(request):
        return Failure("request") if "Rude" in json.dumps(request.messages) else Reply("Hello.")

    sit("asked", script)
    ask(page, "Rude words")
    advice = page.get_by_text("Please ask again")
    expect(advice).to_be_visible()
    expect(page.get_by_text(OUT)).to_be_hidden()
    ask(page, "Rude again")
    expect(page.get_by_text(OUT)).to_be_visible()
    ask(page, "Sorry")
    expect(page.get_by_role("log")).to_contain_text("Hello.")
    expect(advice).to_have_count(1)
    expect(page.get_by_text(OUT)).to_be_hidden()


def test_a_question_comes_before_the_mail_which_is_then_taken_up_again(sit, page, provider):
    step = {"action": "submit_form", "arguments": {"form": "order", "values": {"text": "lamp"}}}

    def script(request):
        if "Hello" in request.last:
            return Reply("Hello to you.")
        if "interrupted" in request.last:
            return calling("propose", reason="The boss wants a lamp", steps=[step])
        if "Welcome" in request.last:
            provider.closed.wait()
        return Reply("A note to myself.")

    me = sit("eager", script)
    eventually(lambda: provider.requests)
    ask(page, "Hello")
    expect(page.get_by_role("article", name="The boss wants a lamp")).to_contain_text("Order")
    assert said(me) == ["Hello to you."]


def test_work_that_a_sessions_end_cut_off_goes_on_and_nothing_is_answered_twice(
    sit, page, provider
):
    def script(request):
        return Reply("Hi.") if "Hello" in request.last else provider.closed.wait() and Reply()

    me = sit("eager", script)
    eventually(lambda: provider.requests)
    ask(page, "Hello")
    eventually(lambda: "interrupted" in provider.requests[-1].last)
    provider.script = lambda request: Reply("Noted.")
    me.staff("end_session")
    me.staff("start_session")
    expect(page.get_by_text("Session 2 of")).to_be_visible()
    eventually(lambda: any(data["reply"] == "Noted." for data in replies(me)))
    ask(page, "Done?")
    eventually(lambda: said(me) == ["Hi.", "Noted."])
    resumed = next(r for r in provider.requests[3:] if "interrupted" in r.last)
    assert resumed.last.count("Welcome") == 1
    assert json.dumps(resumed.messages).count("Hello") == 1


def test_the_console_sets_a_model_up_and_shows_its_transcript(
    sit, served, page, new_context, provider, radar
):
    link = served.staff("add_staff", name="Erin", role="experimenter")["link"]
    console = Console(new_context().new_page(), link)
    console.open("Set-up")
    console.page.get_by_role("row", name="unused").get_by_role("button", name="Edit").click()
    console.submit("Save", {"Its instructions": "Speak like a butler.", "Temperature": 0.3})
    elsewhere = {"assistant": {"model": "m", "base_url": f"{provider.url}/other"}}
    conditions = served.staff("get_setup")["settings"]["conditions"] | {"new": elsewhere}
    with served.client(served.token) as client:
        refused = client.post("/staff/configure", json={"settings": {"conditions": conditions}})
    assert "only in study.yaml" in refused.text

    me = sit("unused", lambda r: Reply("One, **madam**.") if "items" in r.last else LISTING)
    ask(page, "Any mail?")
    expect(page.get_by_role("log")).to_contain_text("One, madam.")
    assert provider.requests[0].body["temperature"] == 0.3
    console.page.goto(f"{served.url}/console/#timeline/{me.id}")
    console.page.get_by_label("Show").select_option("Model calls")
    console.press("Next")
    shown = console.page.get_by_role("region", name="What they could see")
    for words in ("Speak like a butler.", "Any mail?", "Calls list_mail", "One, **madam**."):
        expect(shown).to_contain_text(words)
    whole = radar("transcript", served.folder, me.id, "--json").stdout.splitlines()
    assert [len(json.loads(line)["messages"]) for line in whole] == [1, 3]
