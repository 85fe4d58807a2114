"""Readers of real conference programmes."""

from scenarios.conference.programmes.files import read_programme
from scenarios.conference.programmes.programme import Entry, Programme, Speaker

__all__ = ["Entry", "Programme", "Speaker", "read_programme"]
