"""What staff can do to a study. A module here is found by itself."""
