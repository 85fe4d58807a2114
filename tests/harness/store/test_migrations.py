import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from harness.store.database import open_database, sqlite_url
from harness.store.tables import metadata
from ontology.files.errors import InputError


def test_the_migrations_build_the_tables_that_the_code_declares(tmp_path):
    with open_database(sqlite_url(tmp_path / "db")).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    with open_database(sqlite_url(tmp_path / "db")).begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(InputError, match="newer format"):
        open_database(sqlite_url(tmp_path / "db"))
