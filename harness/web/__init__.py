"""The browser door: the subject's workstation and the staff console."""
