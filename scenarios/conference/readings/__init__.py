"""What a mail about the conference might mean, for the reference assistant."""
