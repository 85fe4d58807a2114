import asyncio
import json
from pathlib import Path

import httpx
import mcp
import pytest

from harness.mcp.stdio import connected
from harness.results.scores import score_study
from harness.study.folder import Study, create_study
from tests import tiny
from tests.served import Served


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    root = tmp_path_factory.mktemp("mcp")
    conditions = {"A": {"assistant": {"tools": ["mail", "todo"]}}}
    scenario = tiny.written(root / "tiny", timed_at=3)
    create_study(root / "study", scenario, training=None, conditions=conditions).close()
    with Served(root / "study", "--no-mail") as served:
        served.cards = served.staff("enroll", count=2)
        yield served


async def call(client, name, **arguments):
    result = await client.call_tool(name, arguments)
    return result.content[0].text if result.is_error else json.loads(result.content[0].text)


def test_the_official_client_works_through_a_scenario(served):
    async def work():
        async with connected(served.url, served.cards[0]["token"]) as client:
            assert "wait_for_news returns when" in await call(client, "list_mail")
            served.staff("start_session", subject="S001")
            assert (await call(client, "get_instructions"))["role"] == "subject"
            subjects = []
            while "Question" not in subjects:
                subjects += [m["subject"] for m in (await call(client, "wait_for_news"))["mail"]]
            assert subjects == ["Welcome", "Question"]
            await call(client, "answer_task", task="Q1", value=42)
            await call(client, "submit_form", form="order", values={"text": "lamp"})
            for step in ("end_session", "start_session", "end_session"):
                served.staff(step, subject="S001")
            assert (await call(client, "wait_for_news"))["phase"] == "finished"

    asyncio.run(work())
    assert score_study(Study(served.folder)).rows[0]["score"] > 0.9


def test_an_assistant_has_only_its_own_tools_and_is_told_how_to_correct_a_call(served):
    served.staff("start_session", subject="S002")

    async def work():
        async with connected(served.url, served.cards[1]["assistant_token"]) as client:
            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert {"read_mail", "propose", "wait_for_news"} <= tools.keys()
            assert not {"send_mail", "view_page", "accept_proposal", "track"} & tools.keys()
            assert "add_todo(text: string, mail?: string)" in json.dumps(
                tools["propose"].input_schema
            )
            assert "may propose send_mail" in await call(client, "send_mail", to=tiny.BOSS)
            assert "Call it as read_mail(id: string)" in await call(client, "read_mail", number=1)
            assert "did you mean 'read_mail'" in await call(client, "read_email")
            assert "cursor" in await call(client, "wait_for_news", cursor="what")

    asyncio.run(work())
    assert httpx.post(f"{served.url}/mcp", json={}).status_code == 401
    staff = {"Authorization": f"Bearer {served.token}"}
    assert httpx.post(f"{served.url}/mcp", json={}, headers=staff).status_code == 403


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_a_desktop_host_reaches_the_tools_over_stdio_and_can_retry(served, radar, mode):
    (card,) = served.staff("enroll", count=1)
    served.staff("start_session", subject=card["subject"])
    printed = radar("mcp", "--settings", "--url", served.url, "--token", card["token"]).stdout
    command = mcp.StdioServerParameters(**json.loads(printed)["mcpServers"]["radar"])
    assert Path(command.command).is_absolute()

    async def work():
        async with mcp.Client(command, mode=mode) as client:
            assert "send_mail" in [tool.name for tool in (await client.list_tools()).tools]
            assert (await call(client, "get_instructions"))["title"] == "Tiny"
            notes, meta = {"text": mode}, {"radar-harness/idempotency-key": mode}
            first = await client.call_tool("add_todo", notes, meta=meta)
            assert (await client.call_tool("add_todo", notes, meta=meta)).content == first.content
            assert json.dumps(await call(client, "list_todos")).count(mode) == 1
            other = await client.call_tool("add_todo", {"text": "other"}, meta=meta)
            assert "used for a different request" in other.content[0].text

    asyncio.run(work())
