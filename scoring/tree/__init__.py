"""The scoring tree: its format, its weights, the score and its explanation."""
