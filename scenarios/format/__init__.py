"""The scenario folder: its files, and loading, varying and sealing it."""
