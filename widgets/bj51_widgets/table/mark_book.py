"""The coach's marks on the rounds in a table's log, and its tally of every round that it has marked."""

import math
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from bj51.history import LOG_LENGTH, LoggedRound
from bj51.saving.personal import Fields, PersonalRecord, Tell, sound_entries
from bj51.saving.records import UNSOUND, Record
from bj51.text.money import counted, in_100
from bj51_widgets.presenter import State
from bj51_widgets.table.marks import Mark


class Tally(NamedTuple):
    rounds: int = 0
    choices: int = 0
    missed: int = 0
    given_up: float = 0.0  # in jbits, at 1 jbit a spot

    def with_round(self, marks: Sequence[Mark]) -> "Tally":
        losses = [mark.given_up for mark in marks if mark.given_up]
        return Tally(
            self.rounds + 1, self.choices + len(marks), self.missed + len(losses), self.given_up + sum(losses)
        )

    def describe(self) -> State | None:
        if not self.choices:
            return None
        rounds = counted(self.rounds, "round")
        cost = f"Your play gives up {in_100(self.given_up / self.rounds, 'such rounds')}."
        return {
            "score": f"Tally: {self.choices - self.missed:,} of {self.choices:,} right.",
            "cost": cost if self.missed else "Nothing given up.",
            "exact": f"In {rounds}, your choices gave up {self.given_up:.4f} jbits, at 1 jbit a spot.",
        }


def round_key(logged: LoggedRound) -> str:
    """A restored bank may hold another round under the same number, so the cards and choices name it too."""
    hands = [(*hand.cards, *hand.decisions, *(each.side for each in hand.tickets)) for hand in logged.hands]
    return "; ".join(" ".join(map(str, part)) for part in [(logged.number, *logged.dealer), *hands])


Pages = tuple[Tally, dict[str, list[Mark]]]


def marks_file(path: Path, tell: Tell) -> PersonalRecord[Pages]:
    return PersonalRecord(Record(path, "The coach’s tally", _parse), tell, _salvage)


class MarkBook:
    """With no `file` it is kept in memory."""

    def __init__(self, file: PersonalRecord[Pages] | None = None) -> None:
        self.tally = Tally()
        self.rounds: dict[str, list[Mark]] = {}  # by `round_key`, oldest first
        self._file = file
        self._stored: Pages | None = None

    def refresh(self) -> None:
        """Catch up with another tab, or with a restore."""
        if self._file and (stored := self._file.read()) is not self._stored:
            self._stored = stored
            self.tally, self.rounds = stored or (Tally(), {})

    def add(self, key: str, marks: list[Mark]) -> None:
        """A round is marked once, whichever tab gets there first."""
        self.refresh()
        if key not in self.rounds:
            self.rounds = dict([*self.rounds.items(), (key, marks)][-LOG_LENGTH:])
            self.tally = self.tally.with_round(marks)
            self._save()

    def clear_tally(self) -> None:
        self.refresh()
        self.tally = Tally()
        self._save()

    def _save(self) -> None:
        if self._file:
            self._file.write({"tally": self.tally, "rounds": self.rounds})
            self.refresh()


def _parse(stored: Fields) -> Pages:
    return _read_tally(*stored["tally"]), {key: _read_marks(rows) for key, rows in stored["rounds"].items()}


def _salvage(stored: Fields) -> Fields:
    tally = Tally()
    with suppress(*UNSOUND):
        tally = _read_tally(*stored["tally"])
    return {"tally": tally, "rounds": sound_entries(stored.get("rounds", {}), _read_marks)}


def _read_tally(rounds: Any, choices: Any, missed: Any, given_up: Any) -> Tally:
    tally = Tally(_count(rounds), _count(choices), _count(missed), _number(given_up))
    return tally if tally.rounds else Tally()


def _read_marks(rows: Any) -> list[Mark]:
    return [_read_mark(*row) for row in rows]


def _read_mark(situation: Any, chosen: Any, values: Any, remembered: Any) -> Mark:
    if chosen not in values:
        raise ValueError(chosen)
    checked = {choice: _number(value) for choice, value in values.items()}
    return Mark(str(situation), chosen, checked, _count(remembered))


def _number(stored: Any) -> float:
    if not math.isfinite(number := float(str(stored))):
        raise ValueError(stored)
    return number


def _count(stored: Any) -> int:
    return int(_number(stored))
