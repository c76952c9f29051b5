"""A bank's SQL tables, and the format number that says which releases can read it."""

from sqlite3 import Connection

APPLICATION_ID = int.from_bytes(b"BJ51")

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
    f"PRAGMA application_id = {APPLICATION_ID}",
    "PRAGMA user_version = 1",
)

_TEXT, _NUMBER, _NONE = (str,), (int,), (type(None),)
# What each column of each SQL table may hold. A backup is these rows, so their order is frozen.
PARTS: dict[str, tuple[tuple[type, ...], ...]] = {
    "ledger": (_NUMBER, _TEXT, _NUMBER, _NUMBER, _NUMBER, _TEXT + _NONE, _NUMBER + _NONE, _NUMBER + _NONE),
    "tables": (_TEXT, _NUMBER, _TEXT, _TEXT + _NONE, _TEXT, _TEXT, _NUMBER, _TEXT + _NONE),
    "shoes": (_TEXT, _NUMBER, _TEXT, _TEXT, _TEXT, _TEXT),
    "calls": (_TEXT, _NUMBER, _NUMBER, _TEXT),
}


def create_schema(sql: Connection) -> None:
    for statement in _SCHEMA:
        sql.execute(statement)


def read_format(sql: Connection) -> int:
    return int(sql.execute("PRAGMA user_version").fetchone()[0])


def require_format(sql: Connection, version: int) -> None:
    """Upgrade a bank that is about to hold something new, so that older releases refuse it as newer.

    Every format so far has the same tables, so the number is all that changes.
    """
    if version > read_format(sql):
        sql.execute(f"PRAGMA user_version = {version:d}")
