"""Backstories and crises for the conference, drawn from a seed."""
