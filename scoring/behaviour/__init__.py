"""Traces, detection, learning curves and model testing, on event tables."""
