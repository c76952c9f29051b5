"""A table's settled rounds as JSON, for replay, or as CSV, for a spreadsheet. Both stream."""

import csv
import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection

from bj51.errors import Error, on_disk, quote
from bj51.game.events import ShoeStarted
from bj51.history import LoggedRound
from bj51.jobs import OnProgress
from bj51.saving import store
from bj51.saving.atomic import replace_bytes
from bj51.saving.codec import Record
from bj51.saving.database import Database
from bj51.saving.export_format import FORMAT, csv_columns, csv_rows, round_record
from bj51.saving.json_stream import Members, in_chunks, write_object

_BATCH = 100  # rounds or shoes read in one transaction


class SettledPlay:
    """A table's settled rounds as they stood at one moment. Others may use the bank between batches."""

    def __init__(self, database: Database, name: str, disclose_every_seed: bool = False) -> None:
        self._database, self._name = database, name
        with database.transaction() as sql:
            state = store.read_table(database, name)
            if state is None:
                raise database.damaged(f"the table {name!r} is missing")
            self._setup, self._rounds = state.setup, state.rounds_settled
            since = store.read_rounds(database, name, self._rounds + 1, state.round_number)
            started = [event for _, events in since for event in events if isinstance(event, ShoeStarted)]
            self._shoes = state.shoe.number + 1 - len(started) if state.shoe else 0
            # A secret seed is kept back while its shoe may still hold a card, or the open round's hole card.
            finished = any(not event.continuation for event in started)
            self._shoe_in_use = None if finished or disclose_every_seed else self._shoes - 1
            self.version = store.read_format_of_shoes(database, name, self._shoes)
            self._last_receipt = store.read_last_receipt(sql)
            self._last_round = self._read_last_round()

    def members(self, progress: OnProgress | None = None) -> Members:
        """The JSON export's keys and values."""
        setup = self._setup
        yield "format", FORMAT
        yield "version", self.version
        yield "table", self._name
        yield "seed", setup.seed
        yield "stack", [str(card) for card in setup.stack]
        yield "shoe", [str(card) for card in setup.first_shoe]
        yield "shoes", self._shoe_records()
        yield "last_receipt", self._last_receipt
        yield "rounds", map(round_record, self.rounds(progress))

    def rounds(self, progress: OnProgress | None = None) -> Iterator[LoggedRound]:
        for first in range(1, self._rounds + 1, _BATCH):
            last = min(first + _BATCH - 1, self._rounds)
            with self._same_history():
                batch = store.read_logged(self._database, self._name, first, last)
            yield from batch
            if progress:
                progress(last, self._rounds)

    def _shoe_records(self) -> Iterator[Record]:
        for first in range(0, self._shoes, _BATCH):
            with self._same_history() as sql:
                seeds = store.read_shoe_seeds(sql, self._name, first, min(first + _BATCH, self._shoes) - 1)
            for number, seed in seeds:
                yield {"number": number, "seed": self._setup.seed if number == self._shoe_in_use else seed}

    @contextmanager
    def _same_history(self) -> Iterator[Connection]:
        """Play only adds rounds, but a restore replaces them, and half of each history would be neither."""
        with self._database.transaction() as sql:
            if self._read_last_round() != self._last_round:
                raise Error("A backup was restored while this export was being made. Export again.")
            yield sql

    def _read_last_round(self) -> list[LoggedRound]:
        return store.read_logged(self._database, self._name, self._rounds, self._rounds)


def export_chunks(database: Database, name: str, suffix: str, progress: OnProgress | None) -> Iterator[bytes]:
    if suffix not in (".json", ".csv"):
        raise Error(f"An export is '.json' or '.csv', not {quote(suffix)}.")
    settled = SettledPlay(database, name)
    if suffix == ".csv":
        return in_chunks(_csv_text(settled, progress))
    return in_chunks(write_object(settled.members(progress), a_line_each="rounds"))


def write_export(database: Database, name: str, path: Path) -> None:
    if path.suffix.lower() not in (".json", ".csv"):
        raise Error(f"An export's name must end in .json or .csv, and {path.name!r} does not.")
    if database.path and path.resolve() == database.path.resolve():
        raise Error(f"{path} is the bank itself. Export to another file.")
    with on_disk(f"Cannot write {path}", "Name a file in a writable folder."):
        replace_bytes(path, export_chunks(database, name, path.suffix.lower(), None))


def _csv_text(settled: SettledPlay, progress: OnProgress | None) -> Iterator[str]:
    text = io.StringIO()
    writer = csv.DictWriter(text, csv_columns(settled.version), extrasaction="ignore")
    writer.writeheader()
    for logged in settled.rounds(progress):
        writer.writerows(csv_rows(logged))
        yield text.getvalue()
        text.seek(0)
        text.truncate()
    yield text.getvalue()
