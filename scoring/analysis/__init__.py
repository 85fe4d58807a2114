"""Tests, contrasts, deltas and power, on a score table."""
