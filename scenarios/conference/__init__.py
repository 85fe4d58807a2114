"""The flagship domain: replanning a conference."""
