"""Taking all of a visitor's play home as a file, and restoring one."""

import gzip
import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bj51 import Bank, Error
from bj51.errors import quote
from bj51.jobs import Report
from bj51.replay import backup
from bj51.text.money import counted, jbits
from bj51.training import practice_record
from bj51_widgets.message import Message
from bj51_widgets.presenter import Presenter, State

_PART_BYTES = 10**6


class Backups:
    """What it has to say goes in its own `note`, beside its buttons, which are far from the table's alert."""

    def __init__(
        self, presenter: Presenter, bank: Bank, folder: Path, on_restore: Callable[[], None]
    ) -> None:
        self._presenter, self._bank, self._folder, self._on_restore = presenter, bank, folder, on_restore
        self._offered: backup.Backup | None = None  # checked, and waiting for the visitor's yes
        self._restored: bool | None = None  # once they have answered
        self._note: str | None = None

    def do_backup(self, message: Message) -> None:
        packed = backup.pack(
            self._bank, self._folder, message.get("course", dict) if "course" in message else {}
        )
        if "plain" in message:  # over plain HTTP, Chromium saves only a few kinds of file, such as JSON
            text = gzip.GzipFile(fileobj=io.BytesIO(packed))
            parts = iter(partial(text.read, _PART_BYTES), b"")
            self._presenter.download(message, "blackjack51-bank.json", parts)
        else:
            self._presenter.download(message, "blackjack51.bj51", packed)
        # A damaged round is best found now, while the bank is still here. A restore in hand comes first.
        if not (self._offered or self._presenter.progress()):
            self._presenter.start_metered_job(
                "Checking your backup…", partial(_check, packed), self._vouch, self._warn
            )

    def do_check_backup(self, message: Message) -> None:
        self._offered = self._restored = self._note = None
        work = partial(_check, b"".join(message.buffers))
        self._presenter.start_metered_job("Checking that file…", work, self._offer, self._refuse)

    def do_restore(self, message: Message) -> None:
        wanted = message.get("confirmed", bool)
        if self._restored is not None:  # the second half of a double click
            return
        if self._offered is None:
            raise Error("Choose a backup file first.")
        if wanted:
            backup.restore(self._bank, self._offered, self._folder)
            self._on_restore()
        self._offered, self._restored = None, wanted
        self._note = "Restored." if wanted else "Nothing was changed."

    def describe(self) -> State:
        return {
            "note": self._question(self._offered) if self._offered else self._note,
            "asking": self._offered is not None,
            "course": self._offered and self._offered.course,  # for the page to keep, once it is restored
            "restored": bool(self._restored),
            "limit": backup.MOST_BYTES,
            "unpacked_limit": backup.MOST_UNPACKED_BYTES,
        }

    def _vouch(self, checked: backup.Backup) -> None:
        self._note = (
            f"Your backup {'can be restored' if checked.emptied else 'is sound'}. It {_holds(checked)}"
        )

    def _warn(self, error: Exception) -> None:
        if not isinstance(error, Error):
            raise error
        self._note = (
            "That backup could not be restored, since your saved play is damaged. "
            "Keep your play here, and tell whoever runs this exhibit."
        )

    def _offer(self, checked: backup.Backup) -> None:
        self._offered = checked

    def _refuse(self, error: Exception) -> None:
        if not isinstance(error, Error):
            raise error
        self._note = error.for_visitor

    def _question(self, offered: backup.Backup) -> str:
        question = (
            f"That backup {_holds(offered)} "
            f"Restoring it replaces your bank of {jbits(self._bank.balance_cents)}, "
            "and the play and the coach’s tally at all your tables here."
        )
        here, there = practice_record.count_answers(self._bank), offered.practice_answers
        if here or there:
            question += f" Its {counted(there, 'practice answer')} will replace your {here:,}."
        if (self._folder / "shoe-record.json").exists():
            question += " It replaces your record of the Shoe drill too."
        if offered.left_out:
            question += f" Its practice record has {counted(offered.left_out, 'damaged line')}, left out."
        if offered.course:
            question += " Its answers in the lessons will replace those in this browser."
        return question


def _holds(checked: backup.Backup) -> str:
    losses = (
        f" A round at the {name} table is damaged, so that table’s log and any open round are left out."
        for name in map(quote, checked.emptied)
    )
    return f"holds {jbits(checked.balance_cents)} and {counted(checked.rounds, 'round')}.{''.join(losses)}"


def _check(data: bytes, report: Report) -> backup.Backup:
    def progress(done: int, rounds: int) -> None:
        report(done / max(rounds, 1), f"Checking round {done:,} of {rounds:,}…")

    return backup.unpack(data, progress)
