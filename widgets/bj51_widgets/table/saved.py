"""The exhibit's tables, which keep each visitor's bank between visits."""

import time

from bj51 import Bank, Error, Table
from bj51.errors import either, quote
from bj51.money import jbits
from bj51.saving import backup
from bj51_widgets.old_panel import Message, State
from bj51_widgets.table import settings
from bj51_widgets.table.widget import TableWidget
from bj51_widgets.visitors import visitor_folder

_SPOTS = {"main": 2, "classic": 1, "daily": 2}
_PROGRESS_SECONDS = 0.5


class SavedTable(TableWidget):
    """The table "main", "classic" or "daily" of the visitor whose browser shows it. All share one bank."""

    script = "table/saved.js"

    def __init__(self, name: str = "main") -> None:
        if not isinstance(name, str) or name not in _SPOTS:
            raise Error(f"The exhibit's tables are {either(map(repr, _SPOTS))}, not {quote(name)}.")
        self._name = name
        self._bank: Bank | None = None
        self._offered: backup.Backup | None = None  # checked, and waiting for the visitor's yes
        self._backup_note: str | None = None
        self._progress_at = 0.0
        super().__init__(spots=_SPOTS[name])

    @property
    def table(self) -> Table:
        if self._bank is None:
            raise Error("This table opens once a browser shows it. Display the widget, then ask again.")
        return self._table

    def __repr__(self) -> str:
        return f"Your saved {self._name} table. Run this notebook to play it."

    def _handle(self, message: Message) -> None:
        if self._bank is None and message.text("do") != "hello":
            raise Error("You are not seated yet. Reload the page.")
        super()._handle(message)

    def _do_hello(self, message: Message) -> None:
        path = visitor_folder(message) / "bank.db"
        if self._bank is None:
            bank = Bank(path)
            self._seat(Table(bank=bank, name=self._name))
            self._bank = bank
            self._keep_visitors_day(message)
        elif path.absolute() != self._bank.path:
            raise Error("This table is another visitor's. Reload, or run the cell again, for your own.")
        super()._do_hello(message)

    def _do_setting(self, message: Message) -> None:
        if self._name != "classic":
            raise Error("Only the classic table has settings.")
        rules = settings.changed(self._table.rules, message.text("name"), message.text("value"))
        self._table.change_rules(rules)

    def _do_backup(self, message: Message) -> None:
        self._download(message, "blackjack51.bj51", backup.pack(self._table.bank))

    def _do_check_backup(self, message: Message) -> None:
        self._offered = None
        try:
            self._offered = backup.unpack(b"".join(message.buffers), self._show_progress)
        except Error as error:
            self._backup_note = str(error)  # beside the button, which is far below the table's own alert
            return
        self._backup_note = (
            f"That backup holds {jbits(self._offered.balance_cents)} and {self._offered.rounds:,} "
            f"round{'s' * (self._offered.rounds != 1)}. Restoring it replaces your bank of "
            f"{jbits(self._table.bank.balance_cents)} and the play at all your tables here."
        )

    def _do_restore(self, message: Message) -> None:
        wanted = message.get("confirmed", bool)
        if wanted and self._offered is None:
            raise Error("Choose a backup file first.")
        if wanted and self._offered:
            backup.restore(self._table.bank, self._offered)
            self._table.refresh()
            self._seat(self._table)
        self._offered, self._backup_note = None, "Restored." if wanted else "Nothing was changed."

    def _show_progress(self, done: int, rounds: int) -> None:
        if time.monotonic() - self._progress_at > _PROGRESS_SECONDS:
            self._progress_at = time.monotonic()
            self._backup_note = f"Checking round {done:,} of {rounds:,}…"
            self._publish()

    def _describe(self) -> State:
        if self._bank is None:
            return {"felt": None}
        return {
            **super()._describe(),
            "settings": settings.describe(self._table.rules) if self._name == "classic" else None,
            "backup": {"note": self._backup_note, "asking": bool(self._offered), "limit": backup.MOST_BYTES},
        }
