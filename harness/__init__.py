"""The service, the command line and everything that runs a study."""
