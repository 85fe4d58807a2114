"""The operations that need nothing but the study's state."""
