"""The client, simulated subjects and assistants."""
