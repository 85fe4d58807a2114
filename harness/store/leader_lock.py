"""A PostgreSQL lock that one worker holds until its connection ends or falls silent."""

from contextlib import suppress

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import DBAPIError

from harness.store.logs import SILENCE

# Such locks are the database's own, and each study has a database to itself.
_TRY = text("SELECT pg_try_advisory_lock(1)")
# Before version 14 there is no such setting.
_BOUNDED = text(
    f"SELECT set_config(name, '{SILENCE}', false) FROM pg_settings "
    "WHERE name = 'idle_session_timeout'"
)


class LeaderLock:
    def __init__(self, engine: Engine):
        self._engine = engine.execution_options(isolation_level="AUTOCOMMIT")
        self._connection: Connection | None = None

    def take(self) -> bool:
        """Whether this worker holds it now."""
        try:
            if self._connection is None:
                self._connection = self._engine.connect()
                self._connection.execute(_BOUNDED)
            return bool(self._connection.scalar(_TRY))
        except DBAPIError:
            self.drop()
            return False

    def drop(self) -> None:
        if self._connection:
            # Back in the pool, the connection would keep the lock.
            with suppress(DBAPIError):
                self._connection.invalidate()
            self._connection.close()
            self._connection = None
