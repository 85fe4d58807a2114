"""For `inspect eval`: 200 samples that call a tool for as long as the provider asks."""

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import tool


@tool
def list_todos():
    async def execute():
        """List the to-dos."""
        return "[]"

    return execute


@task
def waiting():
    samples = [Sample("Work. " * 1800) for _ in range(200)]
    return Task(samples, solver=[use_tools(list_todos()), generate()])
