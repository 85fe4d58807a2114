"""The operations that read files or logs. Those that need only the state are in `study`."""
