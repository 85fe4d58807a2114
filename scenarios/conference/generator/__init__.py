"""Backstories and crises for the conference, drawn from a seed."""

from scenarios.conference.generator.drawing import generate
from scenarios.conference.generator.importing import import_programme

__all__ = ["generate", "import_programme"]
