"""Readers of real conference programmes."""

from scenarios.conference.programmes.files import read_programme
from scenarios.conference.programmes.programme import Programme, ProgrammeEntry, Speaker

__all__ = ["Programme", "ProgrammeEntry", "Speaker", "read_programme"]
