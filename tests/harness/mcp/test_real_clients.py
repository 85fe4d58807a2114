"""MCP as real clients use it: with short time-outs, cut descriptions and lists as text."""

import asyncio
import json

import httpx2
import mcp
import pytest
from agents import Agent, ModelResponse, RunConfig, Runner, Usage
from agents.mcp import MCPServerStreamableHttp
from agents.models.interface import Model
from mcp.client.streamable_http import streamable_http_client
from openai.types import responses

from harness.agents.http_client import connect
from harness.agents.tools import tools_for
from harness.mcp.server import SURE_SECONDS
from harness.mcp.stdio import connected
from harness.results.scores import score_study
from harness.study.folder import Study, create_study
from scenarios.engine.actor import Actor
from scenarios.format.folder import FLAGSHIP, load_scenario
from tests.served import Served


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clients") / "study"
    settings = {"training": None, "consent": None, "conditions": {"A": {"assistant": {}}}}
    create_study(folder, "help-desk", **settings).close()
    with Served(folder, "--no-mail") as served:
        yield served


@pytest.fixture
def card(served):
    (card,) = served.staff("enroll", count=1)
    served.staff("start_session", subject=card["subject"])
    return card


async def call(client, name, seconds=None, **arguments):
    result = await client.call_tool(name, arguments, read_timeout_seconds=seconds)
    assert not result.is_error, result.content[0].text
    return json.loads(result.content[0].text)


class Scripted(Model):
    """Makes the calls that a generator yields, and sends it each result."""

    def __init__(self, script):
        self.script = script

    async def get_response(self, system_instructions, input, *arguments, **more):
        last = input[-1].get("output")
        text = last[0]["text"] if isinstance(last, list) else last
        try:
            name, given = self.script.send(text and json.loads(text))
            item = responses.ResponseFunctionToolCall(
                type="function_call",
                call_id=str(len(input)),
                name=name,
                arguments=json.dumps(given),
            )
        except StopIteration:
            said = responses.ResponseOutputText(type="output_text", text="done", annotations=[])
            item = responses.ResponseOutputMessage(
                id="last", type="message", role="assistant", status="completed", content=[said]
            )
        return ModelResponse([item], Usage(), None)

    def stream_response(self, *arguments, **more):
        raise NotImplementedError


def test_the_openai_agents_sdk_plays_the_help_desk_on_its_default_settings(served):
    (card,) = served.staff("enroll", count=1)

    def script():
        assert "help desk" in (yield "get_instructions", {})["instructions"]
        # Nothing is due, so this wait runs its full length.
        assert (yield "wait_for_news", {})["phase"] == "waiting"
        served.staff("start_session", subject=card["subject"])
        mail = {m["subject"]: m["id"] for m in (yield "wait_for_news", {})["mail"]}
        assert "soaked" in (yield "read_mail", {"id": mail["The server room flooded"]})["body"]
        connect(served.url, card["assistant_token"]).chat(text="The storage is down.")
        assert [line["text"] for line in (yield "wait_for_news", {})["chat"]] == [
            "The storage is down."
        ]
        values = {"service": "storage", "status": "down"}
        yield "submit_form", {"form": "set-status", "values": values}
        for step in ("end_session", "start_session", "end_session"):
            served.staff(step, subject=card["subject"])
        assert (yield "wait_for_news", {})["phase"] == "finished"

    async def play():
        place = {
            "url": f"{served.url}/mcp",
            "headers": {"Authorization": f"Bearer {card['token']}"},
        }
        async with MCPServerStreamableHttp(place) as server:
            agent = Agent(name="Desk", model=Scripted(script()), mcp_servers=[server])
            # Traces would be sent to OpenAI.
            return await Runner.run(agent, "Work.", run_config=RunConfig(tracing_disabled=True))

    assert asyncio.run(play()).final_output == "done"
    study = Study(served.folder)
    (row,) = (r for r in score_study(study).rows if r["subject"] == card["subject"])
    assert row["low"] > study.scenario.contents.key.floor


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_news_that_comes_after_a_client_gave_up_is_heard_in_its_next_call(served, card, mode):
    subject, headers = connect(served.url, card["token"]), {}
    headers["Authorization"] = f"Bearer {card['assistant_token']}"

    async def work():
        async with (
            httpx2.AsyncClient(headers=headers, timeout=60, trust_env=False) as http,
            mcp.Client(
                streamable_http_client(f"{served.url}/mcp", http_client=http), mode=mode
            ) as client,
        ):
            await call(client, "wait_for_news")
            with pytest.raises(mcp.MCPError, match="timed out"):
                await call(client, "wait_for_news", seconds=0.5, wait=30)
            await call(client, "list_todos")
            subject.chat(text="Hello?")
            await call(client, "list_todos")
            return await call(client, "wait_for_news")

    assert [line["text"] for line in asyncio.run(work())["chat"]] == ["Hello?"]


def test_news_too_late_to_be_sure_of_is_announced_and_then_heard_once(served, card):
    async def work():
        async with connected(served.url, card["assistant_token"]) as client:
            await call(client, "wait_for_news")
            waiting = asyncio.create_task(call(client, "wait_for_news", wait=30))
            await asyncio.wait([waiting], timeout=SURE_SECONDS + 1)
            connect(served.url, card["token"]).chat(text="Hello?")
            return [await waiting, *[await call(client, "wait_for_news", wait=0) for _ in "12"]]

    late, again, last = asyncio.run(work())
    assert "again" in late["note"]
    assert [len(news["chat"]) for news in (late, again, last)] == [0, 1, 0]


def test_lists_and_objects_may_come_as_json_text_and_text_stays_text(served, card):
    to = ["whitlock@harrow-vale.example", "okafor@harrow-vale.example"]
    mail = {"to": json.dumps(to), "subject": "[1]"}

    async def work():
        async with connected(served.url, card["assistant_token"]) as client:
            steps = [{"action": "send_mail", "arguments": json.dumps(mail)}]
            await call(client, "propose", reason="[]", steps=json.dumps(steps))
        async with connected(served.url, card["token"]) as client:
            await call(client, "accept_proposal", id="proposal-1")
            await call(client, "send_mail", **mail)
            sent = (await call(client, "list_mail", folder="sent"))["items"]
            return [await call(client, "read_mail", id=each["id"]) for each in sent]

    assert [(each["to"], each["subject"]) for each in asyncio.run(work())] == [(to, "[1]")] * 2


def test_no_description_is_long_enough_to_be_cut_and_every_step_is_described():
    def descriptions(schema):
        for name, value in schema.items() if isinstance(schema, dict) else enumerate(schema):
            if isinstance(value, dict | list):
                yield from descriptions(value)
            elif name == "description":
                yield value

    tools = tools_for(load_scenario(FLAGSHIP).actions.values(), Actor("assistant", acts=False))
    texts = [text for tool in tools for text in (tool.description, *descriptions(tool.schema))]
    assert max(map(len, texts)) <= 2048
    assert any(text.startswith("move_gathering(") for text in texts)
