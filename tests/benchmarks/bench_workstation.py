"""How fast the pages answer in Chromium: the flagship, against a large conference and mailbox.

The large conference is FOSDEM 2021, or the programme named on the command line, with its mailbox
filled to 5,000 messages. Each figure runs from the input to the frame that shows the result.
"""

import sys
import tempfile
from itertools import cycle
from pathlib import Path
from statistics import median
from time import perf_counter

from harness.study.folder import create_study
from scenarios.conference.generator.importing import import_programme
from scenarios.format.folder import FLAGSHIP, write_scenario
from scenarios.format.models import Stimulus
from tests.browser.chromium import CHROMIUM, launch
from tests.conftest import SHARED_DATA
from tests.served import Served

MESSAGES = 5000
ROUNDS = 15
TARGET = 2
MEASURE = """async (round) => {
  const { place, board, refreshBoard } = await import("/workstation/domains/conference/board.js");
  const one = (selector) => document.querySelector(selector);
  const nth = (selector, n) => [...document.querySelectorAll(selector)].at(n);
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const until = async (test) => { while (!test()) await new Promise((done) => setTimeout(done)); };
  const times = {};
  async function time(name, work) {
    // A random wait, so that inputs fall anywhere between two frames.
    await new Promise((done) => setTimeout(done, 60 + Math.random() * 17));
    const began = performance.now();
    await work();
    await frame();
    times[name] = performance.now() - began;
  }
  const changes = (selector, act) => async () => {
    const before = one(selector)?.textContent;
    act();
    await until(() => one(selector)?.textContent !== before);
  };
  const search = (words) => () => {
    one(".search input").value = words;
    one(".search").requestSubmit();
  };

  await time("mail: open a message", changes(".reader", () => nth(".message-row", round).click()));
  await time("mail: search", changes(".messages", search(`nowhere${round}`)));
  await time("mail: show the inbox", changes(".messages", () => one("[data-key=inbox]").click()));
  await time("planner: show", async () => {
    location.hash = "planner";
    await until(() => !one(".planner").hidden && one(".gathering"));
  });
  const otherDay = nth("[data-day]", (round + 1) % 2);
  await time("planner: change day", changes(".sheet", () => otherDay.click()));
  const row = board.value.rows.get(one(".gathering").dataset.gathering);
  await time("planner: details", changes(".details", () => one(".gathering").click()));
  one(".side-scroll > button").click();
  await time("planner: move, saved and rechecked", async () => {
    if (!(await place(row.id, row.room, row.from + 5))) throw new Error("the move failed");
    await refreshBoard();
  });
  location.hash = "mail";
  return times;
}"""


def large_scenario(programme, folder):
    contents = import_programme(programme).contents
    mails = [stimulus.mail for stimulus in contents.stimuli if stimulus.mail]
    base = sum(1 for stimulus in contents.stimuli if stimulus.mail and stimulus.at is None)
    plain = {"in_reply_to": None, "attachments": (), "folder": "inbox"}
    filler = [
        Stimulus(
            id=f"filler-{n}",
            mail=mail.model_copy(update=plain | {"subject": f"{mail.subject} {n}"}),
        )
        for n, mail in zip(range(MESSAGES - base), cycle(mails))
    ]
    # Nothing is scored here, so any budgets will do in place of a solver's run.
    key = contents.key.model_copy(update={"budgets": {"money": 1, "room_requests": 1}})
    stimuli = (*filler, *contents.stimuli)
    write_scenario(contents.model_copy(update={"stimuli": stimuli, "key": key}), folder)
    return folder


def measure(browser, scenario, folder):
    create_study(folder, scenario, training=None, questionnaires=()).close()
    with Served(folder, "--no-mail") as served:
        (card,) = served.staff("enroll", count=1, condition="TC3", purpose="test")
        served.staff("start_session")
        with served.client(card["token"]) as client:
            client.post("/staff/skip_ahead", json={"seconds": 3600})
            gatherings = len(client.get("/schedule").json()["gatherings"])
            messages = len(client.get("/mail", params={"limit": 10_000}).json()["items"])
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        loads = []
        for _ in range(5):
            page.goto("about:blank")
            began = perf_counter()
            page.goto(card["link"])
            page.locator(".message-row").first.wait_for()
            loads.append((perf_counter() - began) * 1000)
        rounds = [page.evaluate(MEASURE, round) for round in range(ROUNDS)]
        page.close()
    times = {name: median(each[name] for each in rounds) for name in rounds[0]}
    return f"{gatherings} gatherings and {messages:,} messages", {"load": median(loads)} | times


def main():
    programme = Path(sys.argv[1]) if sys.argv[1:] else SHARED_DATA / "schedules/fosdem_2021.xml"
    if CHROMIUM is None or not programme.exists():
        print(f"skipped: this needs Chromium and {programme.name}")
        return
    with tempfile.TemporaryDirectory() as scratch, launch() as browser:
        root = Path(scratch)
        small_size, small = measure(browser, FLAGSHIP, root / "small")
        large_size, large = measure(browser, large_scenario(programme, root / "in"), root / "large")
    print(f"flagship: {small_size}; large: {large_size}; medians in ms")
    print(f"{'':36}{'flagship':>9}{'large':>9}{'ratio':>7}")
    for name in small:
        ratio = large[name] / small[name]
        verdict = "" if ratio <= TARGET else f"  misses the target of {TARGET}"
        print(f"{name:36}{small[name]:9.0f}{large[name]:9.0f}{ratio:7.2f}{verdict}")


if __name__ == "__main__":
    main()
