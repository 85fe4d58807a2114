"""The first tables."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "events",
        Column("log", Text, primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("body", Text, nullable=False),
        Column("hash", Text, nullable=False),
        Column("key", Text),
        Column("reply", Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "snapshots",
        Column("log", Text, primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("state", Text, nullable=False),
    )
    op.create_table(
        "manifest",
        Column("log", Text, primary_key=True),
        Column("length", Integer, primary_key=True),
        Column("head", Text, nullable=False),
    )
    op.create_table(
        "clocks",
        Column("session", Integer, primary_key=True, autoincrement=False),
        Column("time", Double, nullable=False),
    )
    op.create_table(
        "tokens",
        Column("hash", Text, primary_key=True),
        Column("role", Text, nullable=False),
        Column("holder", Text, nullable=False),
        Column("revoked", Boolean, nullable=False),
    )
    op.create_table(
        "notes",
        Column("hash", Text, primary_key=True),
        Column("body", Text, nullable=False),
    )
