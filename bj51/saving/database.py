"""A bank's SQLite file: its schema and version, transactions, and clear errors."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bj51.errors import Error
from bj51.saving.codec import NEWEST_FORMAT

_APPLICATION_ID = int.from_bytes(b"BJ51")
_LOCK_WAIT_SECONDS = 3

_SCHEMA = (
    """CREATE TABLE ledger (
        id INTEGER PRIMARY KEY, kind TEXT NOT NULL, cents INTEGER NOT NULL,
        balance_cents INTEGER NOT NULL CHECK (balance_cents >= 0), casual_score_cents INTEGER NOT NULL,
        table_name TEXT, round INTEGER, spot INTEGER)""",
    "CREATE INDEX ledger_by_round ON ledger (table_name, round)",
    """CREATE TABLE tables (
        name TEXT PRIMARY KEY, version INTEGER NOT NULL, rules TEXT NOT NULL,
        seed TEXT, stack TEXT NOT NULL, first_shoe TEXT NOT NULL,
        position INTEGER NOT NULL, hole TEXT) WITHOUT ROWID""",
    """CREATE TABLE shoes (
        table_name TEXT, number INTEGER, seed TEXT NOT NULL, rules TEXT NOT NULL,
        cards TEXT NOT NULL, held_out TEXT NOT NULL, PRIMARY KEY (table_name, number))""",
    """CREATE TABLE calls (
        table_name TEXT, round INTEGER, version INTEGER, events TEXT NOT NULL,
        PRIMARY KEY (table_name, round, version))""",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    "PRAGMA user_version = 1",
)

_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that program and try again",
    sqlite3.SQLITE_READONLY: "is read-only. Make it and its folder writable, or play on a copy",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Name a file in a folder that exists and is writable",
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full. Free some room and try again",
    sqlite3.SQLITE_IOERR: "could not be read or written. Check the disk and try again",
    sqlite3.SQLITE_NOTADB: "is damaged, or is not a Blackjack 51 bank. Choose another file",
}


def read_format(sql: sqlite3.Connection) -> int:
    return int(sql.execute("PRAGMA user_version").fetchone()[0])


def require_format(sql: sqlite3.Connection, version: int) -> None:
    """Upgrade a bank that is about to hold something new, so that older releases refuse it as newer.

    Every format so far has the same tables, so the number is all that changes.
    """
    if version > read_format(sql):
        sql.execute(f"PRAGMA user_version = {version:d}")


class Database:
    """A connection to one bank, in a file or in memory. It never resets or overwrites a file."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._closed = False
        try:
            self._connection = sqlite3.connect(
                path or ":memory:", timeout=_LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
        except sqlite3.Error as error:
            raise self._explain(error) from None

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        """Everything inside happens whole or not at all. An inner transaction joins the outer one."""
        with self._lock:
            if self._closed:
                raise Error("This bank is closed. Open it again with bj51.Bank(path).")
            connection = self._connection
            if connection.in_transaction:
                yield connection
                return
            try:
                try:
                    connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                    yield connection
                    connection.execute("COMMIT")
                except BaseException:
                    connection.rollback()
                    raise
            except sqlite3.Error as error:
                raise self._explain(error) from None

    def is_new(self) -> bool:
        """True for an empty file. Any file but an empty one or a sound bank is an error."""
        with self.transaction() as sql:
            (application,) = sql.execute("PRAGMA application_id").fetchone()
            (version,) = sql.execute("PRAGMA user_version").fetchone()
            if not (application or version or sql.execute("SELECT 1 FROM sqlite_master").fetchone()):
                if self.path and self.path.stat().st_size == 1:  # SQLite takes one byte for an empty file
                    raise self.problem(_CAUSES[sqlite3.SQLITE_NOTADB])
                return True
            if application != _APPLICATION_ID:
                raise self.problem("is not a Blackjack 51 bank. Choose another file")
            if version > NEWEST_FORMAT:
                raise self.problem(f"has format {version}, newer than this bj51 reads. Upgrade bj51")
            if sql.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self.damaged("it fails SQLite's check")
            return False

    def create_schema(self) -> None:
        with self.transaction(write=True) as sql:
            for statement in _SCHEMA:
                sql.execute(statement)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._connection.close()

    def problem(self, cause: str) -> Error:
        return Error(f"The bank {self.path or 'in memory'} {cause}. Nothing was changed.")

    def damaged(self, sign: object) -> Error:
        return self.problem(f"is damaged ({sign}). Restore a copy, or choose another file")

    def _explain(self, error: sqlite3.Error) -> Error:
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        return self.problem(cause) if cause else self.damaged(error)
