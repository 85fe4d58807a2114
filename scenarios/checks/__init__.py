"""Whether a scenario that loads is a fair test, and how hard it is."""
