"""The radar command. Modules import heavy libraries inside their commands."""
