"""The actions that every scenario has. A module here is found by itself."""
