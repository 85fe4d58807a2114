"""A PostgreSQL lock that one worker holds until its connection ends."""

from contextlib import suppress

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import DBAPIError

# Such locks are the database's own, and each study has a database to itself.
_TRY = text("SELECT pg_try_advisory_lock(1)")


class Baton:
    def __init__(self, engine: Engine):
        self._engine = engine.execution_options(isolation_level="AUTOCOMMIT")
        self._connection: Connection | None = None

    def take(self) -> bool:
        """Whether this worker holds it now."""
        try:
            self._connection = self._connection or self._engine.connect()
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
