"""Staff operations and the live clock."""
