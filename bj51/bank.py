"""One player's money, which all of their tables share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Self

from bj51.errors import Error, check_path, whole_number
from bj51.game.funds import FRESH_BATCH_CENTS, Funds
from bj51.game.play import Movement
from bj51.history import Entry
from bj51.rules import CENTS_PER_JBIT
from bj51.saving import store
from bj51.saving.database import Database
from bj51.saving.schema import create_schema
from bj51.text.money import jbits

MOST_OPENING_JBITS = 10**12


class Bank:
    """A ledger of every movement of jbits. With a path it keeps itself and its tables in SQLite.

    >>> bank = Bank(opening_jbits=0)
    >>> stop = bank.watch(lambda: print(bank))
    >>> bank.why_not_fresh_batch() or bank.fresh_batch()
    <Bank: 100 jbits>
    >>> bank.fresh_batches()[0].receipt, bank.table_names(), bank.tables_in_play()
    ('R000002', [], [])
    >>> bank.close()
    """

    def __init__(self, path: str | os.PathLike[str] | None = None, opening_jbits: int = 100) -> None:
        opening_cents = whole_number(opening_jbits, "opening_jbits", 0, MOST_OPENING_JBITS) * CENTS_PER_JBIT
        self._watchers: dict[object, Callable[[], object]] = {}
        self._database = Database(None if path in (None, ":memory:") else check_path(path, "A bank's path"))
        try:
            self._open(opening_cents)
        except Error:
            self.close()
            raise

    def _open(self, opening_cents: int) -> None:
        database = self._database
        if database.is_new():
            with database.transaction(write=True) as sql:
                if database.is_new():  # another process may have opened it meanwhile
                    create_schema(sql)
                    store.post(sql, Funds(0), [Movement("opening", opening_cents)])
        with database.transaction() as sql:
            if not store.ledger_adds_up(sql):
                raise database.damaged("its ledger does not add up")

    @property
    def path(self) -> Path | None:
        """Its file, or None if it is in memory."""
        return self._database.path

    @property
    def funds(self) -> Funds:
        """The balance and the casual score, read at one moment."""
        with self._database.transaction() as sql:
            return store.read_funds(sql)

    @property
    def balance_cents(self) -> int:
        return self.funds.balance_cents

    @property
    def casual_score_cents(self) -> int:
        """The total won at the daily table since the last fresh batch."""
        return self.funds.casual_score_cents

    @property
    def minimum_bet_cents(self) -> int:
        """The least that a spot may stake at the daily table."""
        return self.funds.minimum_bet_cents

    @property
    def ledger(self) -> list[Entry]:
        """Every entry, oldest first. Their `cents` add up to the balance."""
        with self._database.transaction() as sql:
            return store.read_ledger(sql)

    def fresh_batches(self) -> list[Entry]:
        """The ledger's fresh batches, oldest first."""
        with self._database.transaction() as sql:
            return store.read_fresh_batches(sql)

    def table_names(self) -> list[str]:
        with self._database.transaction() as sql:
            return store.read_table_names(sql)

    def tables_in_play(self) -> list[str]:
        """The names of its tables that have a round open."""
        with self._database.transaction() as sql:
            return store.read_tables_in_play(sql)

    def why_not_fresh_batch(self) -> str | None:
        """Why a fresh batch cannot be had now, or None if it can."""
        with self._database.transaction():
            funds, in_play = self.funds, self.tables_in_play()
        if not funds.fresh_batch_allowed:
            return (
                f"A fresh batch is for a bank that holds less than the minimum bet of "
                f"{jbits(funds.minimum_bet_cents)}. This one holds {jbits(funds.balance_cents)}."
            )
        if in_play:
            where = " and ".join(f"the table {name!r}" for name in in_play)
            return f"A round is still open at {where}, and it may yet pay. Finish it before a fresh batch."
        return None

    def fresh_batch(self) -> None:
        """Add 100 jbits and reset the casual score, unless `why_not_fresh_batch` has a reason."""
        with self._database.transaction(write=True) as sql:
            if reason := self.why_not_fresh_batch():
                raise Error(reason)
            store.post(sql, Funds(self.balance_cents), [Movement("fresh batch", FRESH_BATCH_CENTS)])
        self._announce()

    def watch(self, watcher: Callable[[], object]) -> Callable[[], None]:
        """Call `watcher` after each change made through this object or its tables. Returns its undoing."""
        key = object()
        self._watchers[key] = watcher

        def unwatch() -> None:
            self._watchers.pop(key, None)

        return unwatch

    def _announce(self) -> None:
        for watcher in tuple(self._watchers.values()):
            watcher()

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        try:
            return f"<Bank: {jbits(self.balance_cents)}>"
        except Error:
            return "<Bank: closed or unreadable>"
