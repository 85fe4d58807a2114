"""The planner: the conference's page in the workstation."""
