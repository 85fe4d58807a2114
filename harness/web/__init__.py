"""The pages: the subject's workstation and the staff console."""
