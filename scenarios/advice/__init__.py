"""Advice: what a scenario scripts, and how any assistant's proposals are judged."""
