"""Append-only, hash-chained logs, with their snapshots and manifest."""

import os
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count, repeat
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, Engine, Executable, Select, Table, exists, func, select, text
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, OperationalError

from harness.store import tables
from harness.store.heads import HeadsFile
from ontology.files.errors import InputError
from scenarios.engine.events import VERSION, Event
from scenarios.engine.state import SNAPSHOT_VERSION

ROWS_A_STATEMENT = 100
# PostgreSQL takes the locks from a worker that is silent for this long, or all would wait for it.
SILENCE = "2s"
# A server may be set to confirm commits before they are on its disk. Ours are not.
_FOR_THIS_COMMIT = (
    f"SELECT set_config('idle_in_transaction_session_timeout', '{SILENCE}', true), "
    "CASE current_setting('synchronous_commit') "
    "WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END"
)
_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Event).decode
# LATERAL with an order keeps the planner to one index lookup a log, whatever its statistics say.
_TAILS = text(
    "SELECT tail.* FROM json_each_text(CAST(:after AS json)) AS known, LATERAL ("
    "SELECT * FROM events WHERE log = known.key AND position > CAST(known.value AS integer) "
    "ORDER BY position) AS tail"
)


class Conflict(Exception):
    """Another writer took the position first. Nothing of this append was stored."""


class Unavailable(OSError):
    """The store did not answer or confirm. Retrying with the same idempotency key is safe."""

    def __str__(self) -> str:
        return f"the study's database is not available: {self.args[0]}"


class Head(NamedTuple):
    """Where a log ends."""

    length: int
    hash: str


class EventRow(NamedTuple):
    log: str
    position: int
    body: str
    hash: str
    key: str | None
    reply: str | None


class Snapshot(NamedTuple):
    position: int
    state: bytes


@dataclass(slots=True)
class Write:
    """What must reach the disk together or not at all."""

    rows: list[EventRow] = field(default_factory=list)
    statements: list[Executable] = field(default_factory=list)
    # New rows of other tables, which go in together after the statements.
    inserts: dict[Table, list[dict[str, Any]]] = field(default_factory=dict)

    def insert(self, table: Table, **values: Any) -> None:
        self.inserts.setdefault(table, []).append(values)

    def add(self, other: "Write") -> None:
        self.statements += other.statements
        for table, rows in other.inserts.items():
            self.inserts.setdefault(table, []).extend(rows)

    def append(
        self, log: str, head: Head, events: Sequence[Event], reply: bytes | None = None
    ) -> Head:
        """Chain events on after `head`. The commit fails if the log has moved past it."""
        now, link = time.time(), head.hash
        for event in events:
            event.wall_time = now
            body = _encode(event)
            kept = reply.decode() if reply and event.key else None
            link = chain(link, body + reply if reply and kept else body)
            self.rows.append(EventRow(log, event.position, body.decode(), link, event.key, kept))
        return Head(head.length + len(events), link)

    def record_head(self, log: str, head: Head) -> None:
        self.insert(tables.manifest, log=log, length=head.length, head=head.hash)

    def snapshot(self, log: str, head: Head, state: bytes) -> None:
        values = {"position": head.length, "version": SNAPSHOT_VERSION, "state": state.decode()}
        self.statements.append(tables.snapshots.insert().values(log=log, **values))
        self.record_head(log, head)


def chain(previous: str, body: bytes) -> str:
    return sha256(previous.encode() + body).hexdigest()


def empty_head(log: str) -> Head:
    """The chain starts from the log's name, so one subject's log cannot pass for another's."""
    return Head(0, chain("", log.encode()))


class Logs:
    def __init__(self, engine: Engine, heads: HeadsFile | None = None):
        self.engine, self._heads = engine, heads
        # Whether other workers may be writing too.
        self.shared = engine.dialect.name == "postgresql"
        self._file = None if self.shared or not heads else Path(str(engine.url.database))
        self._opened = self._file and self._file.stat()
        # A read is one statement, and a transaction around it would take two more round trips.
        self._reading = engine
        if self.shared:
            self._reading = engine.execution_options(isolation_level="AUTOCOMMIT")
        # Rows go to the driver as they are: binding them by name would double a commit's cost.
        mark = "?" if engine.dialect.paramstyle == "qmark" else "%s"
        self._insert = f"INSERT INTO events ({', '.join(EventRow._fields)}) VALUES "
        self._marks = f"({', '.join([mark] * len(EventRow._fields))})"

    def commit(self, writes: Sequence[Write]) -> None:
        # In one order for every worker, so that two racing for positions cannot deadlock.
        rows = sorted((row for write in writes for row in write.rows), key=itemgetter(0, 1))
        self.require_file()
        try:
            with self.engine.begin() as connection:
                if self.shared:
                    connection.exec_driver_sql(_FOR_THIS_COMMIT)
                # Many to a statement: after each one, this thread must win back the GIL.
                for start in range(0, len(rows), ROWS_A_STATEMENT):
                    some = rows[start : start + ROWS_A_STATEMENT]
                    insert = self._insert + ", ".join([self._marks] * len(some))
                    connection.exec_driver_sql(insert, tuple(v for row in some for v in row))
                for write in writes:
                    for statement in write.statements:
                        connection.execute(statement)
                    for table, values in write.inserts.items():
                        connection.execute(table.insert(), values)
        except IntegrityError as error:
            raise Conflict(str(error.orig)) from error
        except DataError:
            # The fault of this write, and no outage.
            raise
        except DBAPIError as error:
            raise Unavailable(error.orig) from error
        if self._heads:
            self._heads.add(row for w in writes for row in w.inserts.get(tables.manifest, ()))

    def require_file(self) -> None:
        """SQLite would go on writing into a file that has been deleted, and confirm it."""
        if self._file and self._opened:
            with suppress(OSError):
                if os.path.samestat(self._file.stat(), self._opened):
                    return
            raise Unavailable(f"{self._file.name} has been moved, replaced or deleted")

    def checkpoint(self) -> None:
        """Move what is in SQLite's write-ahead log into the database's own file."""
        if not self.shared:
            self.query(text("PRAGMA wal_checkpoint(PASSIVE)"))

    def query(self, statement: Executable, values: dict[str, Any] | None = None) -> Sequence[Any]:
        with self._reader() as connection:
            return connection.execute(statement, values).all()

    @contextmanager
    def _reader(self) -> Iterator[Connection]:
        self.require_file()
        try:
            with self._reading.connect() as connection:
                yield connection
        except OperationalError as error:
            raise Unavailable(error.orig) from error

    def rows(self, log: str, after: int = 0, until: int | None = None) -> Sequence[EventRow]:
        return self.query(_between(log, after, until))

    def events(self, log: str, after: int = 0, until: int | None = None) -> Iterator[Event]:
        # The bodies alone, since whole rows would keep the garbage collector busy.
        wanted = _between(log, after, until).with_only_columns(tables.events.c.body)
        with self._reader() as connection:
            bodies = connection.scalars(wanted).all()
        return map(_event, bodies, repeat(log), count(after + 1))

    def size(self, log: str, without: Iterable[str]) -> int:
        """The characters in a log's events, but for those of these kinds."""
        c = tables.events.c
        start = func.substr(c.body, 1, 200)
        wanted = (start.not_like(f'%"kind":"{kind}"%') for kind in without)
        ((size,),) = self.query(select(func.sum(func.length(c.body))).where(c.log == log, *wanted))
        return size or 0

    def tails(self, after: dict[str, int]) -> dict[str, list[EventRow]]:
        """On PostgreSQL, in one query: the rows that these logs have past these positions."""
        found: dict[str, list[EventRow]] = {}
        for row in self.query(_TAILS, {"after": _encode(after).decode()}):
            found.setdefault(row[0], []).append(EventRow(*row))
        return found

    def acted_in(self, logs: Collection[str], session: int | None) -> set[str]:
        """Those of these logs that hold an event of the subject's own in this session, or any."""
        first, any = tables.events.alias(), tables.events.c
        theirs = f'{{"position":%,"session":{session or "%"},"time":%,"actor":"subject"%'
        found = exists().where(any.log == first.c.log, func.substr(any.body, 1, 90).like(theirs))
        wanted = select(first.c.log).where(first.c.log.in_(logs), first.c.position == 1, found)
        return {log for (log,) in self.query(wanted)}

    def keys(self, log: str) -> dict[str, int]:
        """The position at which each idempotency key was used."""
        c = tables.events.c
        return dict(self.query(select(c.key, c.position).where(c.log == log, c.key.is_not(None))))

    def snapshots(self, log: str, limit: int | None = None) -> list[Snapshot]:
        """Newest first. One in another format is passed over: the log replays without it."""
        c = tables.snapshots.c
        wanted = select(c.position, c.state).where(c.log == log, c.version == SNAPSHOT_VERSION)
        found = self.query(wanted.order_by(c.position.desc()).limit(limit))
        return [Snapshot(position, state.encode()) for position, state in found]

    def snapshot_counts(self) -> dict[str, int]:
        log = tables.snapshots.c.log
        return dict(self.query(select(log, func.count()).group_by(log)))

    def names(self) -> list[str]:
        """Every log that has events or is in the manifest."""
        both = select(tables.events.c.log).union(select(tables.manifest.c.log))
        return sorted(name for (name,) in self.query(both))

    def head(self, log: str) -> Head:
        c = tables.events.c
        last = select(c.position, c.hash).where(c.log == log).order_by(c.position.desc())
        return next((Head(*row) for row in self.query(last.limit(1))), empty_head(log))

    def record_heads(self, logs: Iterable[str]) -> None:
        """Put the present end of each log in the manifest, so that a later cut shows."""
        write = Write()
        for log in logs:
            last = self.head(log)
            if last.length and all(each.length < last.length for each in self.recorded_heads(log)):
                write.record_head(log, last)
        self.commit([write])

    def recorded_heads(self, log: str) -> list[Head]:
        c = tables.manifest.c
        return [Head(*row) for row in self.query(select(c.length, c.head).where(c.log == log))]


def _between(log: str, after: int, until: int | None) -> Select[Any]:
    c = tables.events.c
    wanted = select(tables.events).where(c.log == log, c.position > after).order_by(c.position)
    return wanted if until is None else wanted.where(c.position <= until)


def to_event(row: EventRow) -> Event:
    return _event(row.body, row.log, row.position)


def _event(body: str, log: str, position: int) -> Event:
    try:
        event = _decode(body)
    except msgspec.DecodeError as error:
        place = f"log {log}, position {position}"
        raise InputError("the event is damaged; run `radar verify`", place=place) from error
    if event.version > VERSION:
        raise InputError(f"the log {log} is in a newer format; upgrade radar-harness")
    return event
