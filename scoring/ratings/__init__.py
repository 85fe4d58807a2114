"""Texts that need a rater, and the sheets on which they are rated."""
