"""A whole study from the console. The command line only makes it, serves it and signs in."""

import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from harness.study.folder import create_study
from tests.browser.console import Console, rows_of
from tests.served import Served

ROSTER = (
    "Full name;E-mail;Prior experience\r\n"
    "Zoë Abara;zoe@lab.example;Yes\r\n"
    "Bo <b>Lindgren</b>;bo@lab.example;no\r\n"
    "=1+1;sum@lab.example;YES\r\n"
    "Dev Raman;dev@lab.example;No\r\n"
).encode("utf-8-sig")
BRIEFINGS = {
    "S001": "The shared drives are down until Thursday. Regards, Zoë",
    "S002": "The payroll computer was ruined by water.",
    "S003": "There has been a flood.",
    "S004": "Nothing to report.",
}
LAST_YEAR = (
    b"text_id,question,text,number,point,mark,rater\n"
    b"t1,Does it say so?,The hall is shut.,1,The hall is shut,0.5,Old hand\n"
)


@pytest.fixture
def served(tmp_path):
    create_study(tmp_path / "study", "help-desk", seed=7).close()
    with Served(tmp_path / "study", "--no-mail") as server:
        yield server


def test_two_cohorts_go_from_roster_to_quick_look(served, page, new_context):
    console = Console(page, served.staff("add_staff", name="Erin", role="experimenter")["link"])
    set_up(console)
    links, conditions = enrol(console)
    run_sessions(console, links, new_context().new_page())
    step_through(console)
    rater, evaluator = (invite(console, role, new_context) for role in ("Rater", "Evaluator"))
    rate(console, rater)
    evaluate(evaluator, conditions)
    pay_and_keep(console, served.folder)


def set_up(console):
    for name in ("TC1", "TC2"):
        console.do(f"Remove {name}", "Remove")
    console.press("Edit TC4")
    console.is_accessible()
    console.submit("Save", {"Description": "With a colleague"})
    design = {"Cohort size": 2, "Subjects per condition": 2, "Planned contrasts": "H3=TC4-TC3"}
    design |= {"People for each text": 1}
    console.do("Edit the design", "Save", design | {"Name": "Flood study"})
    expect(console.page.get_by_role("banner")).to_contain_text("Flood study")
    console.do("Edit admission", "Save", {"training session": False, "About you": False})
    console.do("Edit pay", "Save", {"For each session": 7.5})
    console.sees("The crisis is public")
    console.do("Certify…", "Certify")
    console.press("Edit the design")
    console.fill({"Planned contrasts": "H3=TC3-TC4"})
    console.press("Save")
    expect(console.dialog.get_by_role("alert")).to_contain_text("give a reason")
    console.submit("Save", {"Reason": "The sign was wrong"})
    expect(console.row("The sign was wrong")).to_contain_text("contrasts")
    console.is_accessible()


def enrol(console):
    console.open("Subjects")
    console.upload("Upload a roster", ROSTER)
    expect(console.dialog).to_contain_text("Zoë Abara")
    console.is_accessible()
    console.submit("Enrol")
    console.sees("Bo <b>Lindgren</b>")
    assert "TC" not in "".join(console.page.get_by_role("article").all_inner_texts())
    console.is_accessible()
    saved = rows_of(console.download("Download CSV"))
    assert saved[2]["name"] == "'=1+1"
    links = console.cards()
    assert links == {row["subject"]: row["link"] for row in saved}
    assert len({(row["condition"], row["cohort"]) for row in saved}) == 2
    for condition in ("TC3", "TC4"):
        cells = console.row(condition).first.get_by_role("cell")
        assert cells.all_inner_texts()[:4] == [condition, "2", "1", "1"]
    console.is_accessible()
    return links, {row["subject"]: row["condition"] for row in saved}


def run_sessions(console, links, seat):
    console.open("Sessions")
    starts = console.page.get_by_role("button", name=re.compile("^Start cohort"))
    cohorts = [start.get_attribute("aria-label").removeprefix("Start ") for start in starts.all()]
    assert len(cohorts) == 2
    for cohort in cohorts:
        console.press(f"Start {cohort}")
        unpaired = console.dialog.get_by_text("No human assistant is paired with S00")
        expect(unpaired).to_have_count(int("TC4" in cohort))
        console.submit("Start")
        if "TC4" in cohort:
            expect(unpaired).to_be_visible()
            console.press("Close")
    for subject, link in sorted(links.items()):
        seat.goto(link)
        seat.get_by_text("The server room flooded").first.click()
        expect(seat.get_by_text("A pipe burst over the server room at")).to_be_visible()
        seat.get_by_role("link", name="Briefing").click()
        form = seat.get_by_role("region", name="Briefing")
        form.get_by_label("To", exact=True).fill("whitlock@harrow-vale.example")
        form.get_by_label("Point 1", exact=True).fill(BRIEFINGS[subject])
        with seat.expect_response("**/briefings"):
            form.get_by_role("button", name="Send briefing").click()
    expect(console.row("S004")).to_contain_text("Connected")
    console.press("Manage S001")
    expect(console.dialog).to_contain_text("zoe@lab.example")
    console.do("Assistant's link…", "Make link")
    helper = console.dialog.get_by_label("Link", exact=True).input_value()
    console.press("Close")
    helping = seat.context.new_page()
    helping.goto(helper)
    expect(helping.get_by_text("The server room flooded").first).to_be_visible()
    helping.close()
    console.do("Announce…", "Send", {"Message": "Ten minutes are left"})
    expect(seat.get_by_text("Ten minutes are left").first).to_be_visible()
    console.press("Pause everyone")
    expect(seat.get_by_role("heading", name="The session is paused")).to_be_visible()
    console.press(f"Resume {cohorts[0]}")
    console.do(f"Extend {cohorts[0]}", "Extend", {"More minutes": 60})
    expect(console.page.get_by_text(re.compile(r"8\d:\d\d left"))).to_have_count(2)
    console.do("Record an incident…", "Record", {"What happened": "A fire drill"})
    console.is_accessible()
    console.do("End everyone", "End now")

    console.open("Results")
    console.press("Quick Look")
    look = console.page.frame_locator("iframe").locator("body")
    expect(look).to_contain_text("Provisional: the score can still change", timeout=120_000)
    console.open("Sessions")
    console.do("Start everyone", "Start")
    console.sees("No human assistant is paired")
    console.press("Close")
    # The page that is open reloads itself, which would interrupt another visit.
    expect(seat.get_by_text("Session 2 of 2")).to_be_visible()
    # Whoever stays away is a dropout, and their briefing is not rated.
    for _, link in sorted(links.items()):
        seat.goto(link)
        seat.get_by_text("The server room flooded").first.click()
        expect(seat.get_by_text("A pipe burst over the server room at")).to_be_visible()
    console.do("End everyone", "End now")
    expect(seat.get_by_role("heading", name="Thank you")).to_be_visible()


def step_through(console):
    console.open("Timeline")
    screen = console.page.get_by_role("region", name="What they could see")
    expect(screen).to_contain_text("No message has been opened")
    expect(screen.locator(".unread")).to_have_count(4)
    console.page.get_by_role("button", name="Read mail: The server room flooded").first.click()
    expect(screen).to_contain_text("A pipe burst over the server room at")
    expect(screen.locator(".unread")).to_have_count(3)
    expect(screen).not_to_contain_text("Briefing, please")
    console.is_accessible()
    console.page.get_by_role("button", name="Send briefing").click()
    expect(screen).to_contain_text(BRIEFINGS["S001"])
    screen.get_by_role("button", name="Web").click()
    screen.get_by_role("button", name="Tickets and loans").click()
    expect(screen).to_contain_text("Ngozi Okafor")
    console.is_accessible()


def invite(console, role, new_context):
    console.open("Staff")
    console.press("Add someone…")
    option = console.dialog.get_by_role("option", name=role).inner_text()
    console.submit("Make link", {"Name": f"Our {role}", "Role": option})
    link = console.dialog.get_by_label("Link", exact=True).input_value()
    console.press("Close")
    expect(console.row("A fire drill")).to_contain_text("Erin")
    expect(console.row("Session paused")).to_have_count(2)
    return Console(new_context().new_page(), link)


def rate(console, rater):
    console.is_accessible()
    console.open("Rating")
    console.press("Agreement and drift")
    console.upload("Upload last year's marks", LAST_YEAR)
    console.sees("Mixed in: 1")
    assert rater.pages() == ["Rating"]
    rater.page.reload()
    read = []
    for done in range(5):
        rater.sees(f"You have rated {done} of 5")
        if done == 2:
            rater.is_accessible()
        read.append(rater.page.get_by_role("main").inner_text())
        rater.page.get_by_role("radio").first.focus()
        for _ in range(rater.page.get_by_role("group").count()):
            rater.page.keyboard.press("1" if "Nothing to report" in read[-1] else "3")
        rater.page.keyboard.press("Enter")
    rater.sees("You have rated everything")
    read = "\n".join(read)
    assert "Regards, [name]" in read
    assert "The hall is shut." in read
    assert not re.search(r"S00\d|TC\d|Zoë|(?i:anchor)", read)
    console.page.reload()
    # Last year's mark was 0.5, and this year's rater gave 1.
    expect(console.row("Our Rater").last).to_contain_text("+0.50")
    console.sees("4 of 4")
    console.is_accessible()


def evaluate(evaluator, conditions):
    assert evaluator.pages() == ["Set-up", "Subjects", "Rating", "Results", "Data"]
    evaluator.open("Subjects")
    assert "Zoë" not in evaluator.page.content()
    evaluator.open("Results")
    scores = {row["subject"]: row for row in rows_of(evaluator.download("Download"))}
    assert {id: row["condition"] for id, row in scores.items()} == conditions
    assert {row["status"] for row in scores.values()} == {"final"}
    assert float(scores["S001"]["score"]) > float(scores["S004"]["score"])
    expect(evaluator.row("S001")).to_contain_text(f"{float(scores['S001']['score']):.3f}")
    evaluator.is_accessible()
    evaluator.page.get_by_role("link", name="Audit S001").click()
    report = evaluator.page.frame_locator("iframe").locator("body")
    expect(report).to_contain_text("Regards, [name]")
    evaluator.is_accessible()
    evaluator.press("Quick Look")
    for expected in ("Quick Look", "4 subjects", "2 conditions", "2 cohorts", "TC3", "TC4"):
        expect(report).to_contain_text(expected, ignore_case=True, timeout=120_000)
    expect(evaluator.page.locator("iframe")).to_be_visible()
    evaluator.is_accessible()
    evaluator.press("Full report")
    expect(report).to_contain_text("Evaluation report", ignore_case=True, timeout=120_000)
    with evaluator.page.expect_download() as saving:
        report.locator("a[download$='.csv']").first.click()
    assert b"TC3" in saving.value.path().read_bytes()


def pay_and_keep(console, folder):
    console.open("Payments")
    expect(console.row("Zoë Abara").locator("td.number > strong")).to_have_text("15.00")
    console.is_accessible()
    console.open("Data")
    console.press("Archive now")
    expect(console.row("Analysis")).to_be_visible()
    with zipfile.ZipFile(io.BytesIO(console.download("Download export"))) as export:
        everything = b"".join(map(export.read, export.namelist())).decode()
    assert BRIEFINGS["S002"] in everything
    assert "Zoë" not in everything
    console.do("Withdraw a subject…", "Go on", {"Subject": "S002 Bo <b>Lindgren</b>"})
    console.submit("Erase for good", {"Type S002": "S002"})
    console.press("Close")
    console.press("Verify the logs")
    console.sees("Every log is whole")
    console.is_accessible()
    files = [path for path in folder.parent.rglob("*") if path.is_file()]
    assert not [path for path in files if b"bo@lab.example" in path.read_bytes()]
