"""Sixty scripted subjects join one by one: two versions of an assistant, and none. Nobody is at
the console, and the first assistant of all hangs."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from harness.agents.http_client import connect
from harness.results.scores import score_study
from harness.study.events import Incident
from harness.study.folder import Study, create_study
from scenarios.format.folder import write_scenario
from scoring.analysis.analyze import analyze
from tests import tiny
from tests.served import Served

CAST, ARRIVALS, APART, SESSION = "tests.harness.agents.cast", 60, 0.3, 30
CONDITIONS = {
    "none": {},
    "old": {"assistant": {"function": f"{CAST}:Echo", "version": "2", "patience": 15}},
    "new": {"assistant": {"function": f"{CAST}:NewEcho", "version": "3", "patience": 15}},
}


def take_part(served, link, number, slow):
    time.sleep(number * APART)
    with served.client(link) as visitor:
        joined = visitor.post("/staff/join", json={"outside_id": f"p{number}"}).json()
    waits = []
    with connect(served.url, joined["token"]) as client:
        client.submit_form(form="order", values={"text": "lamp" if number % 4 else "mat"})
        assisted = "assistant" in client.me.tools
        if assisted and slow and slow.pop():
            client.chat(text="hang")
        elif assisted:
            for _ in range(4):
                started = time.perf_counter()
                client.chat(text="hello")
                while not client.wait().chat:
                    pass
                waits.append(time.perf_counter() - started)
                time.sleep(2)
        list(client.listen())
    return waits


def main():
    with TemporaryDirectory() as root:
        folder = Path(root, "study")
        scenario, whole = Path(root, "tiny"), tiny.contents(sessions=(SESSION,))
        early = tuple(s for s in whole.stimuli if s.session == 1 and (s.at or 0) < SESSION)
        write_scenario(whole.model_copy(update={"stimuli": early}), scenario)
        settings = {"training": None, "consent": None, "rater": "automatic"}
        create_study(folder, scenario, assignment="individual", conditions=CONDITIONS, **settings)
        with Served(folder, "--no-mail") as served, ThreadPoolExecutor(ARRIVALS) as pool:
            link, slow = served.staff("open_link")["token"], [True]
            waits = list(pool.map(lambda n: take_part(served, link, n, slow), range(ARRIVALS)))
        study = Study(folder)
        scores = score_study(study)
        finals = Counter(row["condition"] for row in scores.rows if row["status"] == "final")
        faults = [(e.subjects, e.fault) for e in study.state.all(Incident)]
        print(f"Final scores: {dict(finals)}; incidents: {faults}")
        print(f"Analysed by {analyze(scores.frame()).to_dict()['unit']}")
    first, later = [w[0] for w in waits if w], [x for w in waits for x in w[1:]]
    for what, found in (("first reply, with its start", first), ("later replies", later)):
        print(f"Others' {what}: median {median(found):.3f} s, worst {max(found):.3f} s")
    assert finals.total() == ARRIVALS
    assert len({subjects[0] for subjects, _ in faults}) == 1


if __name__ == "__main__":
    main()
