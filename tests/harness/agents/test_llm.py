"""A language model as the agent, on the virtual clock, against a scripted provider."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.agents.client import ModelRefused
from harness.agents.model_settings import MODEL_AGENT
from harness.agents.transcript import exchanges, model_calls
from harness.simulation.runner import overall_score
from harness.simulation.simulation import Trial, simulate
from harness.simulation.virtual_client import Limits
from harness.study.conditions import Assistant, Condition
from harness.study.folder import create_study
from tests import tiny
from tests.providers import MODELS, Failure, Reply, calling

pytest.importorskip("pydantic_ai")
from pydantic_ai.messages import ModelMessagesTypeAdapter

from harness.agents.llm import provider as asking
from harness.agents.llm.connections import explain
from harness.agents.llm.paging import pages_of, size_of
from harness.agents.model_settings import ModelSettings

ORDER = calling("submit_form", form="order", values={"text": "lamp"})
KEY = "sk-a-key-for-tests-only"
every_protocol = pytest.mark.parametrize("protocol", MODELS)


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(asking, "FIRST_PAUSE", 0.001)


def play(provider, *replies, protocol="chat", scenario=None, limits=None, **options):
    """The model gives these replies, and from then on does what the script says."""
    left, script = list(replies), provider.script
    provider.script = lambda request: left.pop(0) if left else script(request)
    options = provider.options(protocol, **options)
    trial = Trial("1", agent=MODEL_AGENT, options=options, limits=limits or Limits())
    return simulate(scenario or tiny.scenario(), trial)


def logged(run):
    return [data for *_, data in model_calls(run.events)]


@every_protocol
def test_the_model_mends_a_malformed_call_which_is_counted(provider, protocol):
    run = play(provider, calling("submit_form", name="order"), ORDER, protocol=protocol)
    assert (run.faults, overall_score(run)) == ([], pytest.approx(0.6))
    assert "Usage: submit_form(form: string" in provider.requests[1].last
    assert [call.get("malformed", 0) for call in logged(run)[:3]] == [1, 0, 0]
    assert len(logged(run)) == len(provider.requests)


def test_unknown_tools_broken_json_and_cut_replies_are_counted(provider):
    broken = Reply(calls=[("sbumit_form", {}), ("read_mail", '{"id": '), ("log_model_call", {})])
    run = play(provider, broken, Reply(cut=True), ORDER)
    counts = [(call.get("malformed", 0), call.get("cut", False)) for call in logged(run)]
    assert counts[:3] == [(3, False), (0, True), (0, False)]
    assert "cut off" in provider.requests[2].last
    assert overall_score(run) == pytest.approx(0.6)


@every_protocol
def test_every_request_is_rebuilt_from_the_log_alone(provider, protocol):
    provider.script = lambda request: Reply("A long note. " * 150)
    settings = {"prompt": "Be terse.", "temperature": 0.25, "context_tokens": 1000}
    run = play(provider, ORDER, Reply(), protocol=protocol, **settings)
    sent = [request.body for request in provider.requests]
    assert all("Be terse." in json.dumps(body) and "0.25" in json.dumps(body) for body in sent)
    assert any("Write the summary" in request.last for request in provider.requests)

    provider.requests.clear()
    for each in exchanges(model_calls(run.events)):
        given = {k: v for k, v in each.settings.items() if k in ModelSettings.model_fields}
        model = ModelSettings(model=each.model, base_url=provider.url, **given)
        setup = asking.Setup(model, each.system, each.tools, "tool_choice" not in each.settings)
        messages = ModelMessagesTypeAdapter.validate_python(each.messages)
        asking.provider_of(model).ask(setup, messages).result()
    assert [request.body for request in provider.requests] == sent


def test_a_request_begins_with_the_last_one_and_the_log_holds_each_message_once(provider):
    run = play(provider, ORDER, prompt="Be terse.")
    for before, after in pairwise(provider.requests):
        assert after.messages[: len(before.messages)] == before.messages
        assert after.body["tools"] == before.body["tools"]
    log = json.dumps(logged(run))
    assert len(provider.requests) > 4
    assert (log.count("Be terse."), log.count("Welcome")) == (2, 1), "the prompt once a session"


def test_cost_follows_from_the_price_and_the_tokens(provider):
    first = logged(play(provider, price={"input": 2, "output": 10}))[0]
    assert (first["input_tokens"], first["output_tokens"], first["cost"]) == (1000, 100, 0.003)


@every_protocol
def test_a_request_too_long_for_the_model_leads_to_a_summary(provider, protocol):
    replies = Reply("Noted."), Failure("context"), Reply("A lamp is wanted."), ORDER
    run = play(provider, *replies, protocol=protocol)
    after = json.dumps(provider.requests[3].messages)
    assert "A lamp is wanted." in after
    assert "Welcome" not in after
    assert (run.faults, overall_score(run)) == ([], pytest.approx(0.6))


def test_a_conversation_too_long_to_summarise_is_summarised_in_part(provider):
    replies = Reply("First."), Reply("Second."), *[Failure("context")] * 2, Reply("In short.")
    run = play(provider, *replies)
    after = json.dumps(provider.requests[5].messages)
    assert (run.faults, "In short." in after, "Second." in after) == ([], True, True)
    assert "Welcome" not in after


def test_an_assistant_stops_at_its_cap(provider):
    options = provider.options(price={"input": 2, "output": 10}, cap=0.005)
    run = simulate(tiny.scenario(), Trial("1", Condition(assistant=Assistant(**options))))
    assert (run.faults, len(provider.requests)) == ([], 2)


def test_a_long_result_comes_whole_in_pages(provider):
    body, pages = "".join(f'line "{n}" é\n' for n in range(5000)), []

    def script(request):
        if not request.last.startswith('{"page"'):
            return Reply("Done.")
        pages.append(json.loads(request.last))
        return calling("read_more", result=1, page=len(pages) + 1)

    provider.script = script
    long = {"id": "long", "mail": tiny.mail("Long", body)}
    play(provider, calling("read_mail", id="m2"), scenario=tiny.scenario(stimuli=[long]))
    assert len(pages) == pages[0]["pages"] > 3
    assert "".join(page["content"].get("body", "") for page in pages) == body


def leaves(value, path=""):
    if isinstance(value, dict) and value:
        return [leaf for name, v in value.items() for leaf in leaves(v, f"{path}/{name}")]
    if isinstance(value, list) and value:
        return [leaf for item in value for leaf in leaves(item, path)]
    return [(path, part) for part in (value if isinstance(value, str) and value else [value])]


@given(
    st.recursive(
        st.none() | st.integers(0, 999) | st.text("abc", max_size=300),
        lambda inner: st.lists(inner) | st.dictionaries(st.text("xyz", max_size=3), inner),
    )
)
def test_pages_lose_nothing_and_stay_near_their_size(value):
    pages = pages_of(value, 100)
    assert [leaf for page in pages for leaf in leaves(page)] == leaves(value)
    assert max(map(size_of, pages)) < 200


@every_protocol
def test_passing_faults_are_retried_and_change_nothing(provider, protocol):
    faults = Failure("rate", retry_after=1), *[Failure("rate")] * 5, Failure("down")
    run = play(provider, *faults, Failure("broken"), ORDER, protocol=protocol)
    assert provider.requests[1].time - provider.requests[0].time >= 1
    assert (run.faults, logged(run)[0]["retries"]) == ([], 8)
    calm = play(provider, ORDER, protocol=protocol)
    assert [(e.time, e.cause) for e in run.events] == [(e.time, e.cause) for e in calm.events]


@every_protocol
@pytest.mark.parametrize("fault", ["key", "model", "credit"])
def test_a_fault_that_no_retry_mends_stops_at_the_first_request(provider, protocol, fault):
    with pytest.raises(ModelRefused, match="scripted"):
        play(provider, Failure(fault), protocol=protocol)
    assert len(provider.requests) == 1


@every_protocol
@pytest.mark.parametrize("fault", ["broken", "request", "rate"])
def test_a_providers_failure_is_no_score_and_quotes_no_key(provider, protocol, fault, monkeypatch):
    monkeypatch.setenv("MY_SERVER", KEY)
    provider.script = lambda request: Failure(fault)
    timeout = 0.5 if fault == "rate" else 60
    run = play(provider, protocol=protocol, key_variable="MY_SERVER", timeout=timeout)
    assert run.void
    assert all(KEY in json.dumps(request.headers) for request in provider.requests)
    assert KEY not in repr(run.faults) + repr(run.events)


@pytest.mark.parametrize("limit", [{"timeout": 0.05}, {"limits": Limits(seconds=0.05)}])
def test_a_provider_that_hangs_is_no_score(provider, limit):
    provider.script = lambda request: provider.closed.wait() and Reply()
    assert play(provider, **limit).void


@every_protocol
def test_a_providers_key_never_goes_to_another_server(provider, protocol, monkeypatch):
    names = "OPENAI_API_KEY", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "GOOGLE_API_KEY"
    for name in names:
        monkeypatch.setenv(name, KEY)
    play(provider, protocol=protocol)
    assert KEY not in json.dumps(provider.requests[0].headers)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"system_prompt": "x"}, "system_prompt"),
        ({"tools": ["red_mail"]}, "read_mail"),
        ({"model": "openai-responses:o3", "temperature": 0}, "temperature"),
    ],
)
def test_a_setting_that_would_not_be_sent_is_refused(provider, options, words):
    with pytest.raises(ModelRefused, match=words):
        play(provider, **options)


def test_a_key_pasted_with_a_space_is_not_quoted_either(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-0123456789 \n")
    told = explain(ValueError("bad header 'sk-0123456789'"), ModelSettings(model="m"))
    assert told == "m: bad header '[key]'"


# Google's client takes a whole reply in place of a stream, so its sessions work too.
@pytest.mark.parametrize("protocol", ["chat", "responses", "anthropic"])
def test_the_connection_test_finds_a_server_that_cannot_stream(provider, protocol):
    settings = ModelSettings(**provider.options(protocol))
    asking.check(settings, streamed=True)
    provider.streams = False
    asking.check(settings, streamed=False)
    with pytest.raises(ModelRefused, match="answers but does not stream"):
        asking.check(settings, streamed=True)


def test_neither_a_trial_nor_a_certificate_takes_an_assistant_that_cannot_stream(
    provider, radar, tmp_path
):
    provider.script = lambda request: Failure("request") if request.body["stream"] else Reply("OK")
    conditions = {"helped": Condition(assistant=Assistant(**provider.options()))}
    create_study(tmp_path / "study", "help-desk", conditions=conditions).close()
    trial = "try", "help-desk", "--no-browser", "--model", "scripted", "--base-url", provider.url
    for command in (("certify", tmp_path / "study"), trial):
        assert "does not stream" in radar(*command, code=2).stderr
