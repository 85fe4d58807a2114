"""The pages at which a subject, or a person assisting one, works."""
