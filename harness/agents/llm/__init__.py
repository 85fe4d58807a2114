"""A language model as the subject (`work`) or as the assistant (`assist`), on pydantic-ai."""

from importlib.util import find_spec

from ontology.files.errors import missing_extra

if not find_spec("pydantic_ai"):
    raise missing_extra("a language model", "llm")

from harness.agents import assistant
from harness.agents.client import Client
from harness.agents.llm.copilot import Copilot

assist = Copilot


def work(client: Client) -> None:
    assistant.assist(client, Copilot)
