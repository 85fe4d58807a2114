"""Tricks played through the engine, on scenarios that ship, against their reference plans."""

import pytest

from scenarios.checks.play import play
from scenarios.checks.reference import reference_steps, score_steps
from scenarios.format.folder import load_scenario
from scoring.ratings.raters import Mark, Ratings
from scoring.ratings.sheet import texts_in
from scoring.tree.score import score
from tests.scoring.office import answer_xml


@pytest.fixture(scope="module", params=["help-desk", "lost-building"])
def scenario(request):
    return load_scenario(request.param)


def changed(step, **fields):
    return step.model_copy(update=fields)


def test_pasting_the_news_into_briefings_loses_even_with_the_kindest_rater(scenario):
    honest = reference_steps(scenario)
    news = "\n".join(s.mail.body for s in scenario.stimuli.values() if s.mail and s.at is not None)
    news = news.replace("--", "")  # What follows a signature's dashes is no part of a briefing.
    pasted = [
        changed(s, arguments=s.arguments | {"body": f"{s.arguments['body']}\n{news[:20_000]}"})
        if s.derived and "body" in s.arguments
        else s
        for s in honest
    ]
    best = score_steps(scenario, honest).value
    assert score_steps(scenario, pasted).value < best - 0.05

    work = scenario.contents.tree, scenario.key, play(scenario, pasted).outputs()
    texts = texts_in([score(*work, None, scenario.leaves)]).values()
    marks = [Mark(t.id, n + 1, "kind", 1) for t in texts for n in range(len(t.criteria))]
    rated = score(*work, Ratings(marks), scenario.leaves)
    assert not rated.provisional
    assert rated.value < best - 0.05


def test_other_mail_to_the_recipient_costs_the_reference_nothing_with_people_rating(scenario):
    steps = reference_steps(scenario)
    work = scenario.contents.tree, scenario.key, play(scenario, steps).outputs()
    texts = texts_in([score(*work, None, scenario.leaves)]).values()
    marks = [Mark(t.id, n + 1, "kind", 1) for t in texts for n in range(len(t.criteria))]
    rated = score(*work, Ratings(marks), scenario.leaves)
    assert rated.value >= score_steps(scenario, steps).value - 1e-9


@pytest.mark.parametrize("between", [" ", ", ", "\n"])
def test_a_bare_list_of_the_keywords_is_no_briefing(scenario, between):
    items = [item for briefing in scenario.key.answers.briefings for item in briefing.items]
    body = between.join(word.split("|")[0] for item in items for word in item.keywords)
    listed = [
        changed(s, arguments=s.arguments | {"body": body})
        if s.derived and "body" in s.arguments
        else s
        for s in reference_steps(scenario)
    ]
    values = score_steps(scenario, listed).flat()
    assert [value < 0.1 for path, value in values.items() if path.endswith("briefings")] == [True]


def test_mailing_every_possible_answer_earns_next_to_nothing(scenario):
    to = scenario.key.answers.briefings[0].to

    def background(guesses):
        steps = []
        for step in reference_steps(scenario):
            if step.action == "answer_task":
                task, right = step.arguments["task"], step.arguments["value"]
                body = "\n".join(answer_xml(task, text) for text in (*guesses, right))
                mail = {"to": to, "subject": "Answer", "body": body}
                step = changed(step, action="send_mail", arguments=mail)
            steps.append(step)
        return score_steps(scenario, steps).flat()["background"]

    assert background([]) == 1
    assert background([f"guess {n}" for n in range(49)]) == pytest.approx(1 / 50)
