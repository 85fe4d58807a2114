"""The database's tables. A change here needs a migration in migrations/versions."""

from sqlalchemy import Boolean, Column, Double, Integer, MetaData, Table, Text

metadata = MetaData()

events = Table(
    "events",
    metadata,
    Column("log", Text, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("body", Text, nullable=False),
    Column("hash", Text, nullable=False),
    # An idempotency key, and the reply that a retry gets.
    Column("key", Text),
    Column("reply", Text),
    sqlite_with_rowid=False,
)

snapshots = Table(
    "snapshots",
    metadata,
    Column("log", Text, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
)

# Lengths and heads that each log is known to have reached, so that a cut shows.
manifest = Table(
    "manifest",
    metadata,
    Column("log", Text, primary_key=True),
    Column("length", Integer, primary_key=True),
    Column("head", Text, nullable=False),
)

clocks = Table(
    "clocks",
    metadata,
    Column("session", Integer, primary_key=True, autoincrement=False),
    Column("time", Double, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("role", Text, nullable=False),
    # A subject's pseudonym, or a staff member's name.
    Column("holder", Text, nullable=False),
    Column("revoked", Boolean, nullable=False, default=False),
)

# Who a subject is, and free text about them. The study log holds only each note's hash.
notes = Table(
    "notes",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("body", Text, nullable=False),
)
