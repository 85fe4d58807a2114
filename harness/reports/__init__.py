"""The Quick Look, the full report and the audit pages."""
