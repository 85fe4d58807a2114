"""The scenario format, its checks, the engine and the domains."""
