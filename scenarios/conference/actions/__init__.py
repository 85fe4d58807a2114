"""What a subject can do to the conference, one module to a tool."""
