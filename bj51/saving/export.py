"""A table's settled rounds as JSON, for replay, or as CSV, for a spreadsheet."""

import csv
import io
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from bj51.atomic import replace_text
from bj51.cards import total
from bj51.errors import Error
from bj51.game.events import ShoeStarted
from bj51.game.round import Hand
from bj51.history import LoggedRound, read_logged
from bj51.saving import codec, store
from bj51.saving.database import Database

FORMAT = "bj51-history"
FORMAT_VERSION = 1
_COLUMNS = (
    "round spot hand cards total decisions stake_cents insurance_cents outcome net_cents "
    "dealer dealer_total receipts"
)


def history(database: Database, name: str) -> dict[str, Any]:
    """The JSON export. It leaves out the open round, and each secret seed that still holds a card."""
    with database.transaction() as sql:
        state, rounds = _settled(database, name)
        seeds, last_receipt = store.read_shoe_seeds(sql, name), store.read_last_receipt(sql)
    started = [event.number for logged in rounds for event in logged.events if isinstance(event, ShoeStarted)]
    in_use = started[-1:]
    if state.round.open:
        ((_, events),) = store.read_rounds(database, name, state.round_number, state.round_number)
        if any(isinstance(event, ShoeStarted) and not event.continuation for event in events):
            in_use = []  # the open round began on a fresh shoe
    setup = state.setup
    return {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "table": name,
        "seed": setup.seed,
        "stack": [str(card) for card in setup.stack],
        "shoe": [str(card) for card in setup.first_shoe],
        "shoes": [{"number": n, "seed": setup.seed if n in in_use else seeds[n]} for n in started],
        "last_receipt": last_receipt,
        "rounds": [round_record(logged) for logged in rounds],
    }


def export_text(database: Database, name: str, suffix: str) -> str:
    if suffix == ".csv":
        return _csv_text(_settled(database, name)[1])
    head = history(database, name)
    rounds = ",\n".join(json.dumps(record) for record in head.pop("rounds"))
    return f'{json.dumps(head)[:-1]}, "rounds": [\n{rounds}\n]}}\n'  # a line for each round


Progress = Callable[[int, int], None]


def export_chunks(database: Database, name: str, suffix: str, progress: Progress | None) -> Iterator[bytes]:
    yield export_text(database, name, suffix).encode()


def write_export(database: Database, name: str, path: Path) -> None:
    if path.suffix.lower() not in (".json", ".csv"):
        raise Error(f"An export's name must end in .json or .csv, and {path.name!r} does not.")
    if database.path and path.resolve() == database.path.resolve():
        raise Error(f"{path} is the bank itself. Export to another file.")
    text = export_text(database, name, path.suffix.lower())
    try:
        replace_text(path, text)
    except OSError as error:
        raise Error(f"Cannot write {path}: {error.strerror}. Name a file in a writable folder.") from None


def _settled(database: Database, name: str) -> tuple[store.TableState, list[LoggedRound]]:
    with database.transaction():
        state = store.read_table(database, name)
        if state is None:
            raise database.damaged(f"the table {name!r} is missing")
        return state, read_logged(database, name, 1, state.rounds_settled)


def round_record(logged: LoggedRound) -> dict[str, Any]:
    return {
        "number": logged.number,
        "dealer": [str(card) for card in logged.dealer],
        "dealer_total": total(logged.dealer).points,
        "hands": [_hand_record(hand, codec.format_of(logged.round.rules)) for hand in logged.hands],
        "net_cents": logged.net_cents,
        "receipts": logged.receipts,
        "ledger": [
            {"receipt": entry.receipt, "kind": entry.kind, "cents": entry.cents, "spot": entry.spot}
            for entry in logged.entries
        ],
        "events": [codec.encode_event(event) for event in logged.events],
    }


def _hand_record(hand: Hand, version: int) -> dict[str, Any]:
    points, soft = hand.total
    record = {
        "spot": hand.spot,
        "cards": [str(card) for card in hand.cards],
        "total": points,
        "soft": soft,
        "stake_cents": hand.stake_cents,
        "insurance_cents": hand.insurance_cents,
        "decisions": list(hand.decisions),
        "outcome": hand.outcome,
        "net_cents": hand.net_cents,
    }
    if version >= 2:
        record["peek_cents"] = hand.peek_cents
        record["tickets"] = [
            {"side": ticket.side, "price_cents": ticket.price_cents, "right": ticket.right}
            for ticket in hand.tickets
        ]
    return record


def _csv_text(rounds: list[LoggedRound]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS.split())
    for logged in rounds:
        for place, hand in enumerate(logged.hands):
            writer.writerow(
                [
                    logged.number,
                    hand.spot,
                    sum(other.spot == hand.spot for other in logged.hands[: place + 1]),
                    " ".join(map(str, hand.cards)),
                    hand.total.points,
                    " ".join(hand.decisions),
                    hand.stake_cents,
                    hand.insurance_cents,
                    hand.outcome,
                    hand.net_cents,
                    " ".join(map(str, logged.dealer)),
                    total(logged.dealer).points,
                    " ".join(entry.receipt for entry in logged.entries if entry.spot == hand.spot),
                ]
            )
    return text.getvalue()
