"""Every action through REST and MCP, on the flagship and on a large conference and mailbox."""

import asyncio
import json
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from harness.mcp.stdio import connected
from harness.study.folder import create_study
from scenarios.format.folder import FLAGSHIP
from tests.benchmarks.bench_workstation import large_scenario
from tests.conftest import SHARED_DATA
from tests.served import Served

ROUNDS = 7
PLAIN = (
    *("view_conversation", "list_drafts", "list_labels", "view_notes", "log_model_call"),
    *("view_spending", "list_mail", "list_notices", "list_todos", "list_pages", "view_schedule"),
)


def calls(scenario, round):
    """Yields (action, arguments) and is sent each reply."""
    known, me = scenario.known, scenario.about.address
    held = {(each.room, each.day) for each in known.of("Booking")}
    pairs = [(room.id, day.id) for room in known.of("Room") for day in known.of("Day")]
    room, day = next(pair for pair in pairs if pair not in held)
    talk, offer = known.of("Talk")[round], known.of("Offer")[0].id
    for name in PLAIN:
        yield name, {}
    yield "send_briefing", {"to": [me], "body": "All is well."}
    yield "answer_task", {"task": "Q", "value": "1"}
    for name in ("chat", "save_notes", "log_knowledge"):
        yield name, {"text": f"Round {round}."}
    for name in ("accept_proposal", "reject_proposal", "withdraw_proposal"):
        steps = [{"action": "add_todo", "arguments": {"text": "Call."}}]
        yield name, {"id": (yield "propose", {"reason": "Why not.", "steps": steps})["id"]}
    for name in ("save_draft", "discard_draft"):
        yield name, {"id": f"draft-{round}"}
    yield "search_mail", {"query": "nowhere to be found"}
    for name in ("read_mail", "label_mail", "mark_mail"):
        yield name, {"id": f"m{round + 1}"}
    yield "mark_many_mail", {"ids": ["m1", "m2"], "add": ["flagged"]}
    yield "send_mail", {"to": [me], "body": "Hello."}
    yield "list_records", {"type": "Gathering"}
    yield "note_fact", {"record": room, "property": "seats", "value": 10 + round}
    todo = (yield "add_todo", {"text": "Call."})["id"]
    yield "update_todo", {"id": todo, "done": True}
    yield "remove_todo", {"id": todo}
    yield "view_page", {"id": next(iter(scenario.base_pages))}
    yield "submit_form", {"form": "answer-task", "values": {"task": "Q", "value": "1"}}
    yield "unplace_gathering", {"gathering": talk.id}
    yield "move_gathering", {"gathering": talk.id, "room": room, "start": talk.start}
    yield "get_quote", {"offer": offer, "gathering": talk.id}
    order = (yield "place_order", {"offer": offer, "gathering": talk.id})["id"]
    yield "cancel_order", {"order": order}
    for name in ("request_room", "release_room"):
        yield name, {"room": room, "day": day}
    yield "update_website", {"entry": known.of("Profile")[0].id, "property": "phone", "value": "1"}
    yield "publish_schedule", {}


async def timed(scenario, call):
    """The median milliseconds of each action. `call` takes its spec and arguments."""
    taken = defaultdict(list)
    for round in range(ROUNDS):
        script, reply = calls(scenario, round), None
        for name, arguments in iter(lambda: _next(script, reply), None):  # noqa: B023
            started = time.perf_counter()
            reply = await call(scenario.actions[name].spec, arguments)
            taken[name].append(1000 * (time.perf_counter() - started))
    return {name: median(times) for name, times in taken.items()}


def _next(script, reply):
    try:
        return script.send(reply)
    except StopIteration:
        return None


async def both_doors(served, scenario):
    cards = served.staff("enroll", count=2, condition="TC4")
    served.staff("start_session")
    roles = {"subject": "token", "assistant": "assistant_token"}
    http = {role: served.client(cards[0][token]) for role, token in roles.items()}

    async def rest(spec, arguments):
        rest = {name: value for name, value in arguments.items() if f"{{{name}}}" not in spec.path}
        how = {"params" if spec.method in ("GET", "DELETE") else "json": rest}
        path = spec.path.format(**arguments)
        response = http[spec.role or "subject"].request(spec.method, path, **how)
        assert response.is_success, (spec.name, response.text)
        return response.json()

    async def mcp(spec, arguments):
        result = await sessions[spec.role or "subject"].call_tool(spec.name, arguments)
        assert not result.is_error, (spec.name, result.content)
        return json.loads(result.content[0].text)

    async with AsyncExitStack() as stack:
        sessions = {
            role: await stack.enter_async_context(connected(served.url, cards[1][token]))
            for role, token in roles.items()
        }
        return [await timed(scenario, rest), await timed(scenario, mcp)]


def measure(source, folder):
    study = create_study(folder, source, training=None)
    with Served(folder, "--no-mail") as served:
        return asyncio.run(both_doors(served, study.scenario)), study.scenario.actions


def main():
    programme = SHARED_DATA / "schedules/fosdem_2021.xml"
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        columns, actions = measure(FLAGSHIP, root / "small")
        if programme.exists():
            columns += measure(large_scenario(programme, root / "in"), root / "large")[0]
    print("median ms: REST and MCP on the flagship, then on 773 gatherings and 5,000 messages")
    for name in sorted(columns[0], key=lambda name: -columns[-1][name]):
        print(f"{name:20}", *(f"{column[name]:7.1f}" for column in columns))
    print("not timed:", ", ".join(actions.keys() - columns[0].keys()))


if __name__ == "__main__":
    main()
