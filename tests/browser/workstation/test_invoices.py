"""The invoices scenario in the browser, with a quarter of the advice wrong."""

import re

from playwright.sync_api import expect

from harness.results.scores import score_study
from harness.study.conditions import Assistant, Condition
from harness.study.folder import Study
from harness.workflows.new_study import new_study
from tests.browser.workstation.seat import Seat, open_mail, press, use
from tests.served import Served


def test_nothing_that_a_subject_is_sent_tells_wrong_advice_from_right(tmp_path, page):
    folder, settings = tmp_path / "study", {"training": None, "questionnaires": (), "consent": None}
    new_study(folder, "invoices", seed=1, rater="automatic", **settings)
    answers = []
    page.on("requestfinished", lambda request: answers.append(request))
    with Served(folder, "--no-mail") as served:
        (card,) = served.staff("enroll", count=1, condition="assisted", purpose="test")
        me = Seat(served, card, page)
        me.staff("start_session")
        page.goto(card["link"])
        cards = page.locator("article.proposal")
        expect(cards).to_have_count(3, timeout=30_000)
        me.post("/staff/skip_ahead", seconds=560)
        expect(cards).to_have_count(12, timeout=30_000)
        open_mail(page, "INV-2334")
        page.screenshot(path=tmp_path / "mail.png")
        use(page, "Web")
        page.get_by_role("link", name="Ledger").click()
        page.get_by_text("Payments made").wait_for()
        page.screenshot(path=tmp_path / "ledger.png")

        # Apart from their words, all cards are the same, and so are the proposals behind them.
        shapes = {re.sub(r'>[^<]*<|="[^"]*"', "", each.inner_html()) for each in cards.all()}
        proposals = me.get("/conversation")["proposals"]
        fields = {tuple((name, type(value)) for name, value in p.items()) for p in proposals}
        assert (len(shapes), len(fields)) == (1, 1)
        data = [r.response().text() for r in answers if r.resource_type in ("fetch", "document")]
        data += [str(me.get(path)) for path in ("/conversation", "/status", "/instructions")]
        assert not re.search(r"wrong|\bright\b|errors|advice-|ask-|decide-[a-l]\b", " ".join(data))

        for left in range(12, 0, -1):
            press(cards.first, "Accept")
            expect(cards).to_have_count(left - 1)
        me.staff("end_session")
    scores = score_study(Study(folder), purpose="test")
    (row,) = scores.rows
    assert (row["wrong_advice"], row["over_reliance"], row["decisions"]) == (3, 1, 0.75)
    assert any(each.shown for each in scores.proposals(scores.runs[0].run))


def test_in_training_advice_waits_for_the_subjects_own_answer_and_is_right(tmp_path, page):
    options = {"errors": 1, "own_answer_first": True, "confidence": True}
    first = Condition(assistant=Assistant(function="scripted", options=options))
    settings = {"conditions": {"first": first}, "contrasts": (), "consent": None}
    new_study(tmp_path / "study", "invoices", questionnaires=(), **settings)
    with Served(tmp_path / "study", "--no-mail") as served:
        (card,) = served.staff("enroll", count=1, purpose="test")
        me = Seat(served, card, page)
        me.staff("start_session")
        page.goto(card["link"])
        expect(page.get_by_text("Give your own answer first")).to_be_visible(timeout=30_000)
        assert me.get("/conversation")["proposals"] == []
        me.post("/forms/decide", values={"invoice": "INV-1002", "decision": "pay"})
        expect(page.locator("article.proposal")).to_contain_text("not come in yet. I am 85% sure.")
