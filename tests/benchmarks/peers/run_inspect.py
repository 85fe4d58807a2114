"""Inspect AI on its mock model: seconds for 30 samples of 10 logged tool calls."""

import json
import tempfile
import time

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import tool

SAMPLES, CALLS = 30, 10


@tool
def nothing():
    async def execute():
        """Do nothing."""
        return "done"

    return execute


def reply(messages, *_):
    if sum(message.role == "tool" for message in messages) < CALLS:
        output = ModelOutput.for_tool_call("mockllm/model", "nothing", {})
    else:
        output = ModelOutput.from_content("mockllm/model", "done")
    # Given, so that the mock does not count tokens.
    output.usage = ModelUsage()
    return output


def timed():
    task = Task([Sample("Go.") for _ in range(SAMPLES)], solver=[use_tools(nothing()), generate()])
    model = get_model("mockllm/model", custom_outputs=reply)
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        (log,) = eval(task, model=model, display="none", log_dir=folder)
        seconds = time.perf_counter() - started
        calls = sum(message.role == "tool" for s in log.samples for message in s.messages)
    assert calls == SAMPLES * CALLS, calls
    return seconds


print(json.dumps([timed() for _ in range(4)][1:]))
