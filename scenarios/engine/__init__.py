"""State, actions, events and views. Pure: no clock, storage or domain."""
