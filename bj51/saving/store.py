"""How the ledger, tables, shoes and rounds are written to a bank's database and read back."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import groupby, starmap
from sqlite3 import Connection
from typing import Any, NamedTuple

from bj51.cards import CARD_BY_TEXT, Card
from bj51.game.events import Event
from bj51.game.funds import Funds
from bj51.game.play import Movement, Play
from bj51.game.round import Round, fold
from bj51.game.shoe import Setup, Shoe
from bj51.history import Entry, LoggedRound
from bj51.rules import Rules
from bj51.saving import codec
from bj51.saving.database import Database
from bj51.saving.schema import PARTS, PRACTICE_FORMAT, PRACTICE_PARTS, parts_of, read_format, require_format

_INSERT = {part: f"INSERT INTO {part} VALUES ({', '.join('?' * len(row))})" for part, row in PARTS.items()}
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class TableState(NamedTuple):
    setup: Setup
    rules: Rules  # for the next deal
    round: Round  # the open round, or else the last one
    round_number: int = 0
    version: int = 0
    shoe: Shoe | None = None  # None before the first deal

    @property
    def rounds_settled(self) -> int:
        return self.round_number - self.round.open


def read_funds(sql: Connection) -> Funds:
    query = "SELECT balance_cents, casual_score_cents FROM ledger ORDER BY id DESC LIMIT 1"
    return Funds(*sql.execute(query).fetchone() or (0, 0))


def ledger_adds_up(sql: Connection) -> bool:
    return bool(sql.execute("SELECT sum(cents) FROM ledger").fetchone() == (read_funds(sql).balance_cents,))


def post(
    sql: Connection,
    funds: Funds,
    movements: Iterable[Movement],
    table: str | None = None,
    round_: int | None = None,
) -> Funds:
    """Write an entry for each movement, on top of `funds`."""
    balance, score = funds
    for kind, cents, spot in movements:
        balance += cents
        sql.execute(_INSERT["ledger"], (None, kind, cents, balance, score, table, round_, spot))
    return Funds(balance, score)


def read_ledger(sql: Connection) -> list[Entry]:
    return _entries(sql, "ORDER BY id")


def read_fresh_batches(sql: Connection) -> list[Entry]:
    return _entries(sql, "WHERE table_name IS NULL AND round IS NULL AND kind = 'fresh batch' ORDER BY id")


def _entries(sql: Connection, which: str, *values: object) -> list[Entry]:
    rows = sql.execute(
        f"SELECT id, kind, cents, balance_cents, table_name, round, spot FROM ledger {which}", values
    )
    return [Entry(receipt_id(number), *rest) for number, *rest in rows]


def read_last_receipt(sql: Connection) -> str:
    return receipt_id(sql.execute("SELECT max(id) FROM ledger").fetchone()[0])


def read_table_names(sql: Connection) -> list[str]:
    return [name for (name,) in sql.execute("SELECT name FROM tables ORDER BY name")]


def read_tables_in_play(sql: Connection) -> list[str]:
    """Those whose last call did not settle its round."""
    last_call = "SELECT events FROM calls WHERE table_name = name ORDER BY round DESC, version DESC LIMIT 1"
    query = f"""SELECT name FROM tables WHERE ({last_call}) NOT LIKE '%"settled"%' ORDER BY name"""
    return [name for (name,) in sql.execute(query)]


def read_version_and_funds(sql: Connection, name: str) -> tuple[int | None, Funds]:
    """What every call needs, in one query. The version is None if there is no such table."""
    version, *funds = sql.execute(
        "SELECT (SELECT version FROM tables WHERE name = ?), balance_cents, casual_score_cents"
        " FROM ledger ORDER BY id DESC LIMIT 1",
        (name,),
    ).fetchone()
    return version, Funds(*funds)


def write_table(sql: Connection, name: str, state: TableState) -> None:
    """Create a table, or change its rules. Its rounds and shoes are written by `write_play`."""
    setup = state.setup
    require_format(sql, codec.format_of(state.rules))
    settings = (rules_text(state.rules), setup.seed, _text(setup.stack), _text(setup.first_shoe))
    changed = "ON CONFLICT (name) DO UPDATE SET version = excluded.version, rules = excluded.rules"
    sql.execute(f"{_INSERT['tables']} {changed}", (name, state.version, *settings, 0, None))


def write_play(sql: Connection, name: str, state: TableState, play: Play) -> None:
    """Append one call. `state` is the table after it."""
    for shoe in play.new_shoes:
        row = (name, shoe.number, shoe.seed, rules_text(shoe.rules), _text(shoe.cards), _text(shoe.held_out))
        sql.execute(_INSERT["shoes"], row)
    events = f"[{','.join(starmap(_event_text, play.noted))}]"
    sql.execute(_INSERT["calls"], (name, state.round_number, state.version, events))
    shoe = play.shoe
    sql.execute(
        "UPDATE tables SET version = ?, position = ?, hole = ? WHERE name = ?",
        (state.version, shoe.position, shoe.hole and shoe.hole.text, name),
    )


def read_table(database: Database, name: str) -> TableState | None:
    with _reading(database) as sql:
        query = "SELECT version, rules, seed, stack, first_shoe, position, hole FROM tables WHERE name = ?"
        if not (row := sql.execute(query, (name,)).fetchone()):
            return None
        version, rules, seed, stack, first_shoe, position, hole = row
        setup, rules = Setup(seed, _cards(stack), _cards(first_shoe)), _rules(rules)
        (number,) = sql.execute("SELECT max(round) FROM calls WHERE table_name = ?", (name,)).fetchone()
        if number is None:
            return TableState(setup, rules, Round(rules), version=version)
        ((_, events),) = read_rounds(database, name, number, number)
        round_, shoe = fold(events), _last_shoe(sql, name, position, hole)
        hole_is_down = round_.open and len(round_.dealer_arrivals) > 1
        if hole_is_down != bool(hole) or not 0 < position <= len(shoe.cards):
            raise ValueError("the shoe does not fit the round")
        return TableState(setup, rules, round_, number, version, shoe)


def read_rounds(database: Database, name: str, first: int, last: int) -> list[tuple[int, tuple[Event, ...]]]:
    """The number and events of rounds `first` to `last`, oldest first."""
    query = (
        "SELECT round, events FROM calls WHERE table_name = ? AND round BETWEEN ? AND ?"
        " ORDER BY round, version"
    )
    with _reading(database) as sql:
        return [
            (number, tuple(codec.decode_event(record) for _, text in calls for record in json.loads(text)))
            for number, calls in groupby(sql.execute(query, (name, first, last)), key=lambda row: row[0])
        ]


def read_logged(database: Database, name: str, first: int, last: int) -> list[LoggedRound]:
    """Rounds `first` to `last` of a table, oldest first."""
    of_rounds = "WHERE table_name = ? AND round BETWEEN ? AND ? ORDER BY round, id"
    entries = defaultdict(list)
    with database.transaction() as sql:
        for entry in _entries(sql, of_rounds, name, first, last):
            entries[entry.round].append(entry)
        rounds = read_rounds(database, name, first, last)
    return [LoggedRound(number, events, tuple(entries[number])) for number, events in rounds]


def read_shoe_seeds(sql: Connection, name: str, first: int, last: int) -> list[tuple[int, str]]:
    query = "SELECT number, seed FROM shoes WHERE table_name = ? AND number BETWEEN ? AND ? ORDER BY number"
    return sql.execute(query, (name, first, last)).fetchall()


def read_format_of_shoes(database: Database, name: str, count: int) -> int:
    """The oldest format that holds the rounds dealt from a table's first `count` shoes."""
    query = "SELECT DISTINCT rules FROM shoes WHERE table_name = ? AND number < ?"
    with _reading(database) as sql:
        return _format_of(sql.execute(query, (name, count)))


def read_format_of_bank(database: Database) -> int:
    """The oldest format that holds everything in the bank."""
    with _reading(database) as sql:
        practised = any(next(read_rows(sql, part), None) for part in PRACTICE_PARTS)
        of_play = _format_of(sql.execute("SELECT rules FROM tables UNION SELECT rules FROM shoes"))
        return max(of_play, PRACTICE_FORMAT) if practised else of_play


def read_rows(sql: Connection, part: str) -> Iterator[tuple[Any, ...]]:
    """One of `PARTS`, as it is stored. A bank too old to have that part has no rows of it."""
    return sql.execute(f"SELECT * FROM {part}") if part in parts_of(read_format(sql)) else iter(())


def write_row(sql: Connection, part: str, row: Sequence[object]) -> None:
    """In place of any with the same key."""
    sql.execute(_INSERT[part].replace("INSERT", "REPLACE"), row)


def replace_rows(database: Database, rows: Mapping[str, Sequence[Sequence[Any]]]) -> None:
    """Replace all of `PARTS`. A table that was here stays, if only undealt, and its version moves on."""
    with database.transaction(write=True) as sql:
        before = sql.execute("SELECT name, version, rules, seed, stack, first_shoe FROM tables").fetchall()
        if any(rows[part] for part in PRACTICE_PARTS):
            require_format(sql, PRACTICE_FORMAT)
        for part in parts_of(read_format(sql)):
            sql.execute(f"DELETE FROM {part}")
            sql.executemany(_INSERT[part], rows[part])
        moved_on = "ON CONFLICT (name) DO UPDATE SET version = max(version + 1, excluded.version)"
        for name, version, *settings in before:
            sql.execute(f"{_INSERT['tables']} {moved_on}", (name, version + 1, *settings, 0, None))
        require_format(sql, read_format_of_bank(database))


def _format_of(rows: Iterable[tuple[str]]) -> int:
    return max((codec.format_of(_rules(text)) for (text,) in rows), default=1)


@contextmanager
def _reading(database: Database) -> Iterator[Connection]:
    with database.transaction() as sql:
        try:
            yield sql
        except (AttributeError, LookupError, TypeError, ValueError):
            raise database.damaged("a saved round cannot be read") from None


def _last_shoe(sql: Connection, name: str, position: int, hole: str | None) -> Shoe:
    query = "SELECT number, seed, rules, cards, held_out FROM shoes WHERE table_name = ? ORDER BY number DESC"
    number, seed, rules, cards, held_out = sql.execute(f"{query} LIMIT 1", (name,)).fetchone()
    face_down = CARD_BY_TEXT[hole] if hole else None
    return Shoe(number, seed, _rules(rules), _cards(cards), _cards(held_out), position, face_down)


def receipt_id(number: int) -> str:
    return f"R{number:06}"


def _text(cards: Iterable[Card]) -> str:
    return " ".join([card.text for card in cards])


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(CARD_BY_TEXT[word] for word in text.split())


@lru_cache(maxsize=4096)  # most events recur: there are only so many cards, seats and outcomes
def _event_text(kind: type[Event], *fields: Any) -> str:
    return _to_json(codec.encode_event(kind(*fields)))


@cache
def rules_text(rules: Rules) -> str:
    return _to_json(codec.encode_rules(rules))


def _rules(text: Any) -> Rules:
    return codec.decode_rules(json.loads(text))
