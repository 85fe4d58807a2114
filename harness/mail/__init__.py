"""The IMAP and SMTP door."""
