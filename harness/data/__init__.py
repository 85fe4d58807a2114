"""Verifying, archiving, exporting and erasing a study's data."""
