"""Scripted rules. Only an action or a deadline sets one off, so they cannot loop."""

from typing import Any

from scenarios.engine.turn import Turn
from scenarios.format import Content, Rule
from scenarios.templates import expression, fill, fill_fact


def template_names(turn: Turn, **given: Any) -> dict[str, Any]:
    state = turn.state
    return {
        "records": turn.truth,
        "opened": state.opened.keys(),
        "session": state.session,
        "time": turn.time,
        **given,
    }


def trigger(turn: Turn, kind: str, target: str, **given: Any) -> None:
    for rule in turn.scenario.rules.get((kind, target), ()):
        fire(turn, rule, **given)


def fire(turn: Turn, rule: Rule, **given: Any) -> None:
    if rule.times and turn.state.counts.get(f"{rule.id}:", 0) >= rule.times:
        return
    names = template_names(turn, **given)
    try:
        if rule.when and not expression(rule.when)(names):
            return
        draft = rule.send.model_dump(exclude={"facts", "shows"}, exclude_defaults=True)
        content = Content(
            **fill(draft, names),
            facts=tuple(fill_fact(fact, names) for fact in rule.send.facts),
            shows=tuple(fill_fact(fact, names) for fact in rule.send.shows),
        )
    except Exception as error:
        # The author's mistake must cost the subject neither their action nor later stimuli.
        turn.emit("refused", {"arguments": {"rule": rule.id}, "reason": repr(error)})
        return
    turn.schedule(content, rule.after, rule.id)


def note_opened(turn: Turn, stimulus: str | None) -> None:
    """An assistant's read is not the subject's opening."""
    if stimulus and turn.actor.role == "subject" and stimulus not in turn.state.opened:
        turn.emit("opened", {"stimulus": stimulus})
        trigger(turn, "opened", stimulus)
