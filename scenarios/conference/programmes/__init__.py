"""Readers of real conference programmes."""
