"""Reading the answer to a question out of a reply in plain words."""
