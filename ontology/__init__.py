"""Records and facts, the OWL vocabulary, and the readers that every package shares."""
