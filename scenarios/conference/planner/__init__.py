"""The reference planner: the best schedule that it can find on the final truth."""
