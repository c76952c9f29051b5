"""Whether a bank's rows are ones that play could have left. Every round is replayed to find out."""

from dataclasses import replace
from itertools import accumulate
from typing import Any

from bj51.bank import Bank
from bj51.errors import quote
from bj51.game.events import Dealt, HoleDealt, ShoeStarted
from bj51.game.funds import FRESH_BATCH_CENTS
from bj51.jobs import OnProgress
from bj51.replay.checking import check_export
from bj51.replay.outline import Export
from bj51.saving import store
from bj51.saving.export import SettledPlay
from bj51.saving.records import UNSOUND
from bj51.saving.schema import fits
from bj51.table import Table

Rows = dict[str, list[list[Any]]]


class Unsound(ValueError):
    """A check failed, and its message says which."""


def load_and_check(scratch: Bank, rows: Rows, progress: OnProgress | None) -> tuple[Rows, list[str]]:
    """The rows that may be restored, and the tables whose rounds are not among them, since one is damaged.

    It plays on in `scratch`, which is then good only for its practice record.
    """
    for part in rows:
        if not all(fits(part, row) for row in rows[part]):
            raise Unsound(f"a row of its {part} has the wrong form")
    store.replace_rows(scratch._database, rows)
    names, damaged = scratch.table_names(), []
    _check_ledger(rows["ledger"])
    for name in names:
        try:
            _check_table(Table(bank=scratch, name=name), progress)
        except (AssertionError, *UNSOUND):
            damaged.append(name)
    if damaged:
        rows = _without_rounds(rows, damaged)
        store.replace_rows(scratch._database, rows)
        for name in damaged:  # its own row may be what was wrong
            _check_table(Table(bank=scratch, name=name), None)
    _check_nothing_is_stray(rows, names)
    return rows, damaged


def _without_rounds(rows: Rows, names: list[str]) -> Rows:
    """Those tables as before their first deal, since each round builds on the last.

    The ledger adds up by itself, so it keeps their money, in entries that belong to no round.
    """
    return rows | {
        "tables": [[*row[:6], 0, None] if row[0] in names else row for row in rows["tables"]],
        "ledger": [[*row[:6], None, row[7]] if row[5] in names else row for row in rows["ledger"]],
        "shoes": [row for row in rows["shoes"] if row[0] not in names],
        "calls": [row for row in rows["calls"] if row[0] not in names],
    }


def _check_ledger(ledger: list[list[Any]]) -> None:
    numbers, kinds, cents, balances, scores, tables, _, _ = zip(*ledger, strict=True)
    if list(numbers) != list(range(1, len(ledger) + 1)) or list(accumulate(cents)) != list(balances):
        raise Unsound("its ledger does not add up")
    outside = [
        (kind, amount) for kind, amount, table in zip(kinds, cents, tables, strict=True) if table is None
    ]
    if kinds[0] != "opening" or set(outside[1:]) - {("fresh batch", FRESH_BATCH_CENTS)} or min(scores) < 0:
        raise Unsound("its ledger has an entry that no play explains")


def _check_nothing_is_stray(rows: Rows, names: list[str]) -> None:
    rounds = {(name, round_) for name, round_, *_ in rows["calls"]}
    versions = {name: version for name, version, *_ in rows["tables"]}
    if (
        not {(row[5], row[6]) for row in rows["ledger"] if None not in row[5:7]} <= rounds
        or not {row[0] for row in rows["shoes"]} <= {name for name, _ in rounds} <= set(names)
        or not all(version <= versions[name] for name, _, version, _ in rows["calls"])
        or not all(0 <= version < 2**50 for version in versions.values())
    ):
        raise Unsound("some of it belongs to no table")


def _check_table(table: Table, progress: OnProgress | None) -> None:
    state, database = table._state, table._database
    if shoe := state.shoe:
        shuffled = replace(state.setup, seed=shoe.seed).start(shoe.number, shoe.rules, shoe.held_out)
        if shuffled.cards != shoe.cards or shoe.position != _drawn_from_last_shoe(table):
            raise Unsound(f"the shoe of table {quote(table.name)} is not the one that was shuffled")
    while actions := table.view.actions:  # finished here, the open round is replayed with the rest
        table.act("stand" if "stand" in actions else "decline")
    if table.view.round.open:
        raise Unsound(f"the open round of table {quote(table.name)} cannot go on")
    export = Export(SettledPlay(database, table.name, disclose_every_seed=True).members)
    if difference := check_export(export, progress).difference:
        raise Unsound(f"table {quote(table.name)}: {difference.rstrip('.')}")


def _drawn_from_last_shoe(table: Table) -> int:
    drawn = 0
    for number in range(table._state.round_number, 0, -1):
        ((_, events),) = store.read_rounds(table._database, table.name, number, number)
        for event in reversed(events):
            if isinstance(event, ShoeStarted):
                return drawn
            drawn += isinstance(event, Dealt | HoleDealt)
    return drawn
