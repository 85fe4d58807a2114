"""What the study log says of wargaming."""

from collections import Counter
from collections.abc import Iterator

from harness.study.events import Wargamed
from harness.study.folder import Study
from harness.study.state import StudyState
from scenarios.format.folder import folder_hash


def summary(done: Wargamed) -> str:
    people = sum(game.hours for game in done.games if game.player == "person")
    others = sum(game.hours for game in done.games) - people
    counts = Counter(game.crisis or game.scenario for game in done.games)
    kinds = ", ".join(f"{kind} {count}" for kind, count in sorted(counts.items()))
    games = f"{len(done.games)} wargame{'s' * (len(done.games) != 1)}"
    return f"{games} ({kinds}): {people:.1f} hours of people's work and {others:.1f} simulated"


def last_wargame(state: StudyState, folder: str) -> Wargamed | None:
    return next((each for each in state.all(Wargamed)[::-1] if each.folder == folder), None)


def teaching(study: Study) -> Iterator[str]:
    """For each condition that learns: what it has seen, and how much of the test that was."""
    for name, condition in study.config.conditions.items():
        if not (folder := condition.assistant and condition.assistant.learned):
            continue
        done, now = last_wargame(study.state, folder), folder_hash(study.folder / folder)
        if done and done.hash == now:
            yield f"{name} learned from {summary(done)}. {_overlap(done, study)} Hash: {now[:16]}."
        elif done:
            changed = "but the files have changed since they were frozen"
            yield f"{name} learned from {summary(done)}, {changed}."
        elif any((study.folder / folder).glob("*")):
            yield f"What {name} has learned did not come from `radar wargame`. Hash: {now[:16]}."
        else:
            yield f"{name} has had no wargaming, and so has learned nothing."


def _overlap(done: Wargamed, study: Study) -> str:
    origin = study.scenario.about.origin
    if "crisis" not in origin or not all(game.crisis for game in done.games):
        return "None of them was the test's scenario."
    met = any(game.crisis == origin["crisis"] for game in done.games)
    share = {"test": "none", "practice": "all"}.get(str(origin.get("wordings")), "about half")
    wordings = f"{share} of the test's timed mail is worded as in practice"
    had = "It has" if met else "It has never"
    return f"{had} met the test's kind of crisis ({origin['crisis']}); {wordings}."
