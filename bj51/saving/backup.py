"""A whole bank with its tables as one file, to take elsewhere. Unlike an export, it holds the shoes."""

import gzip
import io
import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate
from sqlite3 import Connection
from typing import Any

from bj51.bank import Bank
from bj51.errors import Error, quote
from bj51.game.events import Dealt, HoleDealt, ShoeStarted
from bj51.replay import replay
from bj51.saving import store
from bj51.saving.export import history
from bj51.stakes import FRESH_BATCH_CENTS
from bj51.table import Table

FORMAT = "bj51-backup"
FORMAT_VERSION = 1
MOST_BYTES = 8 * 10**6
MOST_UNPACKED_BYTES = 64 * 10**6
_TOO_LARGE = f"the limit is {MOST_BYTES // 10**6} MB, or {MOST_UNPACKED_BYTES // 10**6} MB unpacked"

_TEXT, _NUMBER, _NONE = (str,), (int,), (type(None),)
# The database's tables, and what each of their columns may hold.
_COLUMNS: dict[str, tuple[tuple[type, ...], ...]] = {
    "ledger": (_NUMBER, _TEXT, _NUMBER, _NUMBER, _NUMBER, _TEXT + _NONE, _NUMBER + _NONE, _NUMBER + _NONE),
    "tables": (_TEXT, _NUMBER, _TEXT, _TEXT + _NONE, _TEXT, _TEXT, _NUMBER, _TEXT + _NONE),
    "shoes": (_TEXT, _NUMBER, _TEXT, _TEXT, _TEXT, _TEXT),
    "calls": (_TEXT, _NUMBER, _NUMBER, _TEXT),
}
Rows = dict[str, list[list[Any]]]
Progress = Callable[[int, int], None]


@dataclass(frozen=True, repr=False)
class Backup:
    """A backup that has passed every check."""

    rows: Rows
    balance_cents: int
    rounds: int


def pack(bank: Bank) -> bytes:
    with bank._database.transaction() as sql:
        rows = {name: sql.execute(f"SELECT * FROM {name}").fetchall() for name in _COLUMNS}
    text = json.dumps({"format": FORMAT, "version": FORMAT_VERSION, **rows}, separators=(",", ":")).encode()
    packed = gzip.compress(text, compresslevel=6, mtime=0)
    if len(text) > MOST_UNPACKED_BYTES or len(packed) > MOST_BYTES:
        raise Error(f"This bank is too large for a backup: {_TOO_LARGE}. Copy its database file instead.")
    return packed


def unpack(data: bytes, progress: Progress | None = None) -> Backup:
    """Read a backup and replay all of it in a scratch bank. `progress` is told (rounds done, of all)."""
    rows = _read_rows(data)
    try:
        with Bank() as scratch:
            with scratch._database.transaction(write=True) as sql:
                _write_rows(sql, rows)
                names = store.read_table_names(sql)
            balance_cents = scratch.balance_cents
            _check_ledger(rows["ledger"])
            for name in names:
                _check_table(Table(bank=scratch, name=name), progress)
            _check_nothing_is_stray(rows, names)
    except (AssertionError, LookupError, OverflowError, TypeError, ValueError) as error:
        # A difference found by the checks below is worth telling; a failure to read is not.
        detail = f" ({error})" if isinstance(error, _Unsound) else ""
        raise Error(
            f"That backup is damaged or edited{detail}. Download it again. Nothing was changed."
        ) from None
    return Backup(rows, balance_cents, len({(name, round_) for name, round_, *_ in rows["calls"]}))


def restore(bank: Bank, backup: Backup) -> None:
    """Replace everything in `bank`, in one transaction. Table objects and tabs that are open become stale."""
    with bank._database.transaction(write=True) as sql:
        before = sql.execute("SELECT * FROM tables").fetchall()
        _write_rows(sql, backup.rows)
        for name, version, *setup, _, _ in before:
            sql.execute("INSERT OR IGNORE INTO tables VALUES (?, ?, ?, ?, ?, ?, 0, NULL)", (name, 0, *setup))
            sql.execute("UPDATE tables SET version = max(version, ?) + 1 WHERE name = ?", (version, name))
    bank._announce()


class _Unsound(ValueError):
    pass


def _read_rows(data: bytes) -> Rows:
    if len(data) > MOST_BYTES:
        raise Error(f"That file is too large to be a backup: {_TOO_LARGE}.")
    packed = data.startswith(b"\x1f\x8b")  # some browsers unpack a download
    try:
        text = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_UNPACKED_BYTES + 1) if packed else data
    except (EOFError, OSError, zlib.error):
        raise Error("That backup is cut short or damaged. Download it again. Nothing was changed.") from None
    if len(text) > MOST_UNPACKED_BYTES:
        raise Error(f"That file is too large to be a backup: {_TOO_LARGE}.")
    try:
        document = json.loads(text)
    except (RecursionError, ValueError):
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Error("That is not a whole Blackjack 51 backup. Choose the .bj51 file that you downloaded.")
    if document.get("version") != FORMAT_VERSION:
        raise Error(f"That backup has format {quote(document.get('version'))}. It needs a newer bj51.")
    return {name: document.get(name) for name in _COLUMNS}  # type: ignore[misc]


def _write_rows(sql: Connection, rows: Rows) -> None:
    for name, columns in _COLUMNS.items():
        for row in rows[name]:
            if not all(type(value) in kinds for value, kinds in zip(row, columns, strict=True)):
                raise _Unsound(f"a row of its {name} has the wrong form")
        sql.execute(f"DELETE FROM {name}")
        sql.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(columns))})", rows[name])


def _check_ledger(ledger: list[list[Any]]) -> None:
    numbers, kinds, cents, balances, scores, tables, _, _ = zip(*ledger, strict=True)
    if list(numbers) != list(range(1, len(ledger) + 1)) or list(accumulate(cents)) != list(balances):
        raise _Unsound("its ledger does not add up")
    outside = [
        (kind, amount) for kind, amount, table in zip(kinds, cents, tables, strict=True) if table is None
    ]
    if kinds[0] != "opening" or set(outside[1:]) - {("fresh batch", FRESH_BATCH_CENTS)} or min(scores) < 0:
        raise _Unsound("its ledger has an entry that no play explains")


def _check_nothing_is_stray(rows: Rows, names: list[str]) -> None:
    rounds = {(name, round_) for name, round_, *_ in rows["calls"]}
    versions = {name: version for name, version, *_ in rows["tables"]}
    if (
        not {(row[5], row[6]) for row in rows["ledger"] if row[5] is not None} <= rounds
        or not {row[0] for row in rows["shoes"]} <= {name for name, _ in rounds} <= set(names)
        or not all(version <= versions[name] for name, _, version, _ in rows["calls"])
        or not all(0 <= version < 2**50 for version in versions.values())
    ):
        raise _Unsound("some of it belongs to no table")


def _check_table(table: Table, progress: Progress | None) -> None:
    state, database = table._state, table._database
    if shoe := state.shoe:
        shuffled = replace(state.setup, seed=shoe.seed).start(shoe.number, shoe.rules, shoe.held_out)
        if shuffled.cards != shoe.cards or shoe.position != _drawn_from_last_shoe(table):
            raise _Unsound(f"the shoe of table {quote(table.name)} is not the one that was shuffled")
    while actions := table.view.actions:  # finished here, the open round is replayed with the rest
        table.act("stand" if "stand" in actions else "decline")
    if table.view.round.open:
        raise _Unsound(f"the open round of table {quote(table.name)} cannot go on")
    export = history(database, table.name)
    with database.transaction() as sql:
        seeds = store.read_shoe_seeds(sql, table.name)
    export["shoes"] = [{"number": number, "seed": seed} for number, seed in seeds.items()]
    if difference := replay(export, progress).difference:
        raise _Unsound(f"table {quote(table.name)}: {difference.rstrip('.')}")


def _drawn_from_last_shoe(table: Table) -> int:
    drawn = 0
    for number in range(table._state.round_number, 0, -1):
        ((_, events),) = store.read_rounds(table._database, table.name, number, number)
        for event in reversed(events):
            if isinstance(event, ShoeStarted):
                return drawn
            drawn += isinstance(event, Dealt | HoleDealt)
    return drawn
