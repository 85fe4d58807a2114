"""The IMAP and SMTP adapter."""
