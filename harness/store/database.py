"""Opening a study's database and bringing it up to date."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from ontology.files.errors import InputError, missing_extra

MIGRATIONS = Path(__file__).parent / "migrations"


def open_database(url: str | URL) -> Engine:
    """An SQLite file from `sqlite_url`, or the text of a PostgreSQL URL."""
    if isinstance(url, str):
        engine = _postgresql(url)
    else:
        engine = create_engine(url)
        event.listen(engine, "connect", _configure_sqlite)
    try:
        _migrate(engine)
    except DBAPIError as error:
        # SQLite gives no better reason when it has no room for its index.
        hint = "; is the disk full?" if "disk I/O" in str(error.orig) else ""
        cause = f"cannot open the database: {error.orig}{hint}"
        raise InputError(cause, engine.url.database) from error
    return engine


def _postgresql(url: str) -> Engine:
    scheme, _, rest = url.partition("://")
    if not scheme.startswith("postgres"):
        raise InputError("write it as postgresql://USER@HOST/NAME", "study.yaml", "database")
    try:
        return create_engine(f"postgresql+psycopg://{rest}", connect_args={"connect_timeout": 5})
    except ImportError as error:
        raise missing_extra("PostgreSQL", "postgres") from error
    except (ArgumentError, ValueError) as error:
        raise InputError(f"not a URL: {error}", "study.yaml", "database") from error


def open_read_only(path: Path) -> Engine:
    """A copy that nothing else has open. Not a byte of it changes."""
    query = {"uri": "true", "mode": "ro", "immutable": "1"}
    return create_engine(URL.create("sqlite", database=path.resolve().as_uri(), query=query))


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def _configure_sqlite(connection: Any, _: Any) -> None:
    # FULL: a commit is on disk before it is acknowledged, even if the power fails.
    # macOS keeps that promise only with fullfsync, which other systems pass over.
    for pragma in ("busy_timeout=30000", "journal_mode=WAL", "synchronous=FULL", "fullfsync=ON"):
        connection.execute(f"PRAGMA {pragma}")
    # An erasure counts on every page that is freed being zeroed.
    connection.execute("PRAGMA secure_delete=ON")


def _migrate(engine: Engine) -> None:
    # Revisions are numbered, so the usual case needs no import of Alembic.
    known = sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
    with engine.begin() as connection:
        revision = None
        if inspect(connection).has_table("alembic_version"):
            revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
        if revision == known[-1]:
            return
        if revision and revision not in known:
            raise InputError(
                "this study is in a newer format; upgrade radar-harness", engine.url.database
            )
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")
