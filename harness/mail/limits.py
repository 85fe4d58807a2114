"""What IMAP and SMTP take at most."""

MESSAGE_BYTES = 10 * 2**20
# Parsing takes time and memory by the line.
MESSAGE_LINES = 500_000
LINE_BYTES = 2**16
# The literals of one IMAP command, other than the message of an APPEND.
LITERAL_BYTES = 2**16
SEARCH_KEYS = 200
FETCH_ITEMS = 50
RECIPIENTS = 500
# For each of IMAP and SMTP.
CONNECTIONS = 2000
# For both together.
CONNECTIONS_PER_LOGIN = 20
FAILED_LOGINS = 3
# Long enough to type a token.
LOGIN_SECONDS = 180
# RFC 3501 asks for 30 minutes at least.
QUIET_SECONDS = 35 * 60
