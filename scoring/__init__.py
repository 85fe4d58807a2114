"""The weighted tree that turns a subject's outputs into a score."""
