"""Every staff operation over HTTP, and every page of the console in Chromium.

Meanwhile another client keeps asking for /healthz. Its longest wait shows how long the server
could have delivered nothing.
"""

import gc
import re
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

import httpx

from harness.study.folder import create_study
from harness.web.console.routes import HERE
from harness.workflows.staff import operations
from tests.benchmarks.simulated import SIZES, pass_as_people, require_all, simulated
from tests.browser.chromium import CHROMIUM, launch
from tests.served import Served

CROWD = 1000
TOMORROW = (datetime.now(UTC) + timedelta(days=1)).isoformat()
ANSWERS = {"computer_use": "Over 4 hours", "planning": 1, "english": 1}


def marks(got):
    return [
        {"text": text["id"], "criterion": n + 1, "rater": "Ann", "value": 1}
        for text in got["texts_to_rate"]
        for n in range(len(text["criteria"]))
    ]


def anchors(got):
    return [
        {name: text[name] for name in ("question", "body", "criteria")}
        | {"marks": [1] * len(text["criteria"])}
        for text in got["texts_to_rate"][:50]
    ]


def first_text(got):
    text = got["get_rating_queue"][0]
    return {"text": text["id"], "marks": [1] * len(text["criteria"])}


# In order: a name, its arguments, and perhaps the earlier reply whose token calls it. Arguments
# may be worked out from the replies so far. A name with # is a page.
RESULTS = (
    *("get_scores", "analyze", "get_payments", "verify_logs", "texts_to_rate", "get_rating_queue"),
    ("power", {"pilot": True, "effect": 0.05, "icc": 0.1}),
    ("get_audit", {"subject": "S001"}),
    ("get_timeline", {"subject": "S001"}),
    (
        "view_moment",
        lambda got: {"subject": "S001", "position": got["get_timeline"][-1]["position"]},
    ),
    ("mark_text", first_text),
    ("rate", lambda got: {"marks": marks(got)}),
    ("keep_model_marks", lambda got: {"model": "none", "marks": marks(got)}),
    ("set_anchors", lambda got: {"anchors": anchors(got)}),
    "get_rating_status",
    *("#timeline", "#rating", "#rating/status", "#payments", "#results", "#results/audit/S001"),
    *("#results/quicklook", "#results/report", "archive", "export"),
    ("withdraw", {"subject": "S002"}),
)
RUNNING = (
    # With no assistants to host, whose own work would be most of what is measured.
    ("enroll", lambda got: {"count": got["size"], "condition": "TC3"}),
    ("enroll, one more", {"count": 1, "condition": "TC2"}),
    *("get_setup", "certify", "list_subjects", "get_balance", "new_links"),
    ("configure", {"settings": {"year": "Y1"}, "amend": "A test"}),
    ("pair_assistant", lambda got: {"subject": got["enroll, one more"][0]["subject"]}),
    *(
        "start_session",
        "monitor",
        "monitor, again",
        "#sessions",
        "#subjects",
        "#setup",
        "#data",
        "#staff",
    ),
    ("announce", {"text": "Hello"}),
    ("record_incident", {"text": "A test"}),
    *("pause_session", "resume_session"),
    ("extend_session", {"minutes": 5}),
    ("pause_session, for later", {"at": TOMORROW}),
    ("cancel_plan", lambda got: {"plan": got["pause_session, for later"]["plan"]}),
    ("mark_subject", {"subject": "S001", "status": "excluded", "reason": "A test"}),
    "end_session",
    ("add_staff", {"name": "Bo", "role": "rater"}),
    *("list_staff", "get_study_log"),
    ("revoke_staff", {"name": "Bo"}),
    ("open_link", {"purpose": "test"}),
    ("join", {"outside_id": "visitor"}, "open_link"),
    *((name, {}, "join") for name in ("get_standing", "give_consent")),
    ("answer_questionnaire", {"questionnaire": "background", "answers": ANSWERS}, "join"),
    *((name, {}, "join") for name in ("begin_session", "skip_ahead", "finish_session")),
    ("close_link", {"purpose": "test"}),
)
# From the click until nothing is loading and the frame that shows it is drawn.
VISIT = """async (hash) => {
  const pause = () => new Promise((done) => setTimeout(done, 5));
  await new Promise((done) => {
    addEventListener("hashchange", done, { once: true });
    location.hash = hash;
  });
  while (document.querySelector("main .waiting")) await pause();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return document.querySelector("main > .row > .notice.bad, .framed .notice")?.textContent;
}"""


def rows(steps):
    for step in steps:
        yield (step, {}, None) if isinstance(step, str) else (*step, None)[:3]


def watched(probe, work, *arguments, **options):
    """The result of the work, its seconds, and a future of the probe's longest wait."""
    done = Event()

    def ask():
        worst = probe.get("/healthz").elapsed
        while not done.wait(0.005):
            worst = max(worst, probe.get("/healthz").elapsed)
        return worst.total_seconds()

    with ThreadPoolExecutor() as pool:
        worst, began = pool.submit(ask), time.perf_counter()
        try:
            return work(*arguments, **options), time.perf_counter() - began, worst
        finally:
            done.set()


def measure(browser, folder, size, steps):
    got = {"size": size}
    # This process's own pauses must not pass for the server's.
    gc.disable()
    with Served(folder) as served, httpx.Client(base_url=served.url, timeout=600) as client:
        me, page = served.staff("add_staff", name="Ann", role="experimenter"), browser.new_page()
        page.goto(f"{me['link']}#staff")
        page.locator("main .card").first.wait_for()
        for name, arguments, who in rows(steps):
            if name.startswith("#"):
                trouble, seconds, worst = watched(client, page.evaluate, VISIT, name)
                assert not trouble, (name, trouble)
            else:
                reply, seconds, worst = watched(
                    client,
                    client.post,
                    f"/api/v1/staff/{name.partition(',')[0]}",
                    json=arguments(got) if callable(arguments) else arguments,
                    headers={"Authorization": f"Bearer {got.get(who, me)['token']}"},
                )
                assert reply.is_success, (name, reply.text)
                got[name] = reply.json()
            yield name, f"{seconds * 1000:9.0f}{worst.result() * 1000:5.0f}"
        page.close()
    gc.enable()


def main():
    names = [name for name, _, _ in rows((*RESULTS, *RUNNING))]
    called = [name.partition(",")[0] for name in names if name[0] != "#"]
    require_all("operations", [each.spec.name for each in operations().values()], called)
    pages = re.findall(r'\["(\w+)", .*Page\]', (HERE / "static/main.js").read_text("utf-8"))
    require_all("pages", pages, [name[1:].partition("/")[0] for name in names if name[0] == "#"])
    if not CHROMIUM:
        raise SystemExit("this benchmark needs Chromium")
    found = defaultdict(str)
    with TemporaryDirectory() as scratch:
        for size in (*SIZES, CROWD):
            folder, steps = Path(scratch) / f"study-{size}", RUNNING
            if size == CROWD:
                create_study(folder, seed=1, training=None).close()
            else:
                pass_as_people(simulated(folder, size))
                steps = (*RESULTS, *RUNNING)
            with launch() as browser:
                for name, figures in measure(browser, folder, size, steps):
                    found[name] += figures
    print("ms taken, and the longest wait of another client meanwhile, with")
    print("{} and {} simulated subjects (`enroll` adds as many),".format(*SIZES), end=" ")
    print(f"and with {CROWD:,} enrolled:")
    for name, figures in found.items():
        print(f"  {name:26}{figures}")


if __name__ == "__main__":
    main()
