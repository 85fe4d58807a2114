"""Readers of real conference programmes."""

from scenarios.conference.programmes.programme import Entry, Programme, Speaker

__all__ = ["Entry", "Programme", "Speaker"]
