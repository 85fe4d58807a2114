"""Runs on the virtual clock."""
