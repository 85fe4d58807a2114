"""Forms, scripted rules and their templates."""

import contextlib

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ontology.records import Fact
from scenarios.domain import parse_action
from scenarios.engine.actor import SUBJECT, Actor
from scenarios.engine.refusals import Refused
from scenarios.engine.run import Run
from scenarios.format.folder import load_scenario
from scenarios.format.sandbox import TemplateFault
from scenarios.format.templates import evaluate, fill, fill_fact
from tests.scenarios.desk import desk


def begin(scenario):
    run = Run(scenario)
    run.start_session()
    return run


def act(run, time, name, actor=SUBJECT, **arguments):
    run.wait_until(time)
    return run.act(actor, parse_action(run.scenario, name, arguments), time)


def replies(run, rule, until=1800):
    """When each of a rule's messages arrived, and the message."""
    run.wait_until(until)
    ids = [id for id in run.state.delivered if id.startswith(f"{rule}:")]
    return [(run.state.delivered[id].working_time, run.mailbox.brought_by(id)) for id in ids]


@pytest.fixture
def run():
    return begin(load_scenario("help-desk"))


def test_a_form_applies_its_effects_and_its_reply_comes_after_the_delay(run):
    act(run, 10, "submit_form", form="lend", values={"person": "tanaka"})
    assert [(loan.about, loan.cost) for loan in run.state.truth.of("Loan")] == [("tanaka", 40)]
    [(time, mail)] = replies(run, "loan-ready")
    assert (time, mail.subject) == (40, "Laptop ready for Emi Tanaka")


def test_a_form_refuses_what_it_requires_against(run):
    act(run, 10, "submit_form", form="lend", values={"person": "tanaka"})
    with pytest.raises(Refused, match="Emi Tanaka already has a laptop"):
        act(run, 11, "submit_form", form="lend", values={"person": "tanaka"})
    assert len(run.state.truth.of("Loan")) == len(replies(run, "loan-ready")) == 1


def test_mail_fires_a_rule_only_so_many_times_and_stays_text(run):
    for time in (10, 11):
        act(run, time, "send_mail", to="Ruth <WHITLOCK@harrow-vale.example>", subject="{{ 7*7 }}")
    [(time, mail)] = replies(run, "whitlock-is-busy")
    assert (time, mail.subject) == (70, "Re: {{ 7*7 }}")
    assert run.mailbox[mail.in_reply_to].folder == "sent"


def test_only_the_subjects_first_opening_fires_a_rule(run):
    run.wait_until(5)
    id = run.mailbox.brought_by("payroll-soaked").id
    act(run, 10, "read_mail", Actor("assistant"), id=id)
    act(run, 20, "read_mail", id=id)
    act(run, 30, "read_mail", id=id)
    assert [time for time, _ in replies(run, "moreau-saw-the-receipt")] == [140]


@pytest.mark.parametrize(("routed", "times"), [(False, [1200]), (True, [])])
def test_a_deadline_fires_only_if_it_is_missed(run, routed, times):
    if routed:
        act(run, 10, "submit_form", form="route", values={"ticket": "T-101", "team": "media"})
    assert [time for time, _ in replies(run, "okafor-chases")] == times


def test_a_delay_runs_on_into_the_next_session(run):
    act(run, 1790, "submit_form", form="lend", values={"person": "tanaka"})
    run.end_session(1800)
    run.start_session()
    assert [time for time, _ in replies(run, "loan-ready")] == [1820]


ODD_FORM = """
- id: odd
  title: Odd
  fields:
    - {name: record, required: false}
    - {name: items, required: false}
    - {name: value, required: false}
    - {name: n, type: integer, required: false}
    - {name: day, type: datetime, required: false}
  effects:
    - ["{{ form.record }}", "{{ form.items }}", "{{ form.value }}"]
    - [ana, time, "{{ 10 / form.n | default(1) }}"]
    - [ana, text, "{{ form.day }}"]
"""
ODD_RULE = """
- id: echo
  form: odd
  send:
    mail: {from: a@b.c, subject: "{{ form.value }}", html: "<p>{{ form.value }}</p>"}
    facts: [[ben, session, "{{ form.n if form.n != 13 else 'unlucky' }}"]]
"""


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    offered = ("stimuli.yaml", "[edit-notice]", "[edit-notice, odd]")
    edits = (("forms.yaml", ODD_FORM), ("rules.yaml", ODD_RULE), offered)
    return desk(tmp_path_factory.mktemp("odd"), *edits)


def submit(run, **values):
    act(run, 30, "submit_form", form="odd", values={"record": "ana", "items": "name"} | values)


@settings(max_examples=300)
@given(
    record=st.sampled_from(["ana", "ben", "closing", "new", "", "x" * 300]),
    items=st.sampled_from(["type", "id", "name", "about", "session", "__dict__", ""]),
    value=st.sampled_from(["Person", "Note", "ben", "", None, 1.5, True]) | st.text(),
    n=st.sampled_from([None, 0, 3, 13, 10**400, "1e999", "x"]),
    day=st.sampled_from([None, None, "0001-01-01T00:00", "2027-06-14T09:00Z", 12, "12"]),
)
def test_no_values_crash_the_engine_or_break_the_ontology(odd, record, items, value, n, day):
    run = begin(odd)
    with contextlib.suppress(Refused):
        submit(run, record=record, items=items, value=value, n=n, day=day)
    run.wait_until(600)
    truth = run.state.truth
    assert not [p for each in truth.values() for p in odd.vocabulary.problems(each, truth)]
    msgspec.json.encode(run.events)


def test_a_record_that_another_refers_to_cannot_be_deleted(odd):
    with pytest.raises(Refused, match="while a Task refers to it"):
        submit(begin(odd), record="ben", items="type")


def test_a_refusal_does_not_hint_at_hidden_records(odd):
    with pytest.raises(Refused) as raised:
        submit(begin(odd), record="ask-closin")
    assert "ask-closing" not in str(raised.value)


def test_a_subjects_text_stays_text_in_headers_and_html(odd):
    run = begin(odd)
    submit(run, value="<b>\nBcc: x")
    [(_, mail)] = replies(run, "echo", 600)
    assert (mail.subject, mail.html) == ("<b> Bcc: x", "<p>&lt;b&gt;\nBcc: x</p>")


def test_a_failing_rule_costs_the_subject_nothing(odd):
    run = begin(odd)
    submit(run, value="Ana R", n=13)
    assert run.state.truth["ana"].name == "Ana R"
    assert replies(run, "echo", 600) == []


@pytest.mark.parametrize(
    "source",
    [
        "{{ 9 ** 9 ** 9 }}",
        "{{ 'a' * 999999999 }}",
        "{{ '%999999999d' % 1 }}",
        "{{ 'a' | center(999999999) }}",
        "{{ text | replace('a', text) }}",
        "{{ text | join(text) }}",
        "{{ text" + " ~ text" * 200 + " }}",
        "{{ [" + "text," * 200 + "] }}",
        "{% for a in text %}{% for b in text %}{% endfor %}{% endfor %}",
        "{% for a in text %}" + "x" * 1000 + "{% endfor %}",
        "{% for a in [text] recursive %}{{ loop([a]) }}{% endfor %}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{% set a = text %}",
        "{% include 'secret' %}",
        "{{ " + "(" * 3000 + "1" + ")" * 3000 + " }}",
    ],
    ids=lambda source: source[:30],
)
def test_a_template_cannot_run_away(source):
    with pytest.raises(TemplateFault):
        fill(source, {"text": "a" * 100_000})


@pytest.mark.parametrize("source", ["text.__class__", "text.ljust", "text['format']", "range"])
def test_a_template_cannot_reach_python(source):
    assert evaluate(source, {"text": "a"}) is None


def test_templates_do_ordinary_work(run):
    names = {"records": run.state.truth, "form": {"n": 3, "body": "x" * 1_000_000}}
    listing = "{% for t in records.of('Team')[:2] %}{{ loop.index }} {{ t.name }};{% endfor %}"
    assert fill(listing, names) == "1 Networks;2 Accounts;"
    assert fill("{{ form.n * 0.1 }} {{ 'A b' | lower | replace(' ', '-') }}", names) == "0.3 a-b"
    assert evaluate("records.of('Ticket') | sum(attribute='urgency')", names) == 5
    assert len(fill("> {{ form.body | trim }}", names)) == 1_000_002
    assert fill_fact(Fact("a", "b", "{{ form.n * 2 }}"), names).value == 6
