"""Today's five: the same five deals for everyone on one date, and a person's record of their days."""

import datetime
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from bj51.classroom.activity import Actions, Activity
from bj51.classroom.progress import Progress, check_run
from bj51.classroom.scenes import CHALLENGE, Scene
from bj51.errors import Error
from bj51.saving.personal import Fields, PersonalRecord, Tell
from bj51.saving.records import UNSOUND, Record

DEALS = 5


class Five(Activity):
    """The first five deals of a challenge, which like every scene deals the same for ever."""

    @classmethod
    def of(cls, day: datetime.date) -> "Five":
        # A class's seed is read in small letters, so no day's review can give away a class's deals.
        return cls(CHALLENGE, f"Five {day}")

    @property
    def details(self) -> Scene:
        return Scene("Today’s five", "Five close calls, the same for everyone on this date.", DEALS)


class Entry(NamedTuple):
    """One day's play. It is never reset, so each deal is scored once."""

    run: tuple[Actions, ...] = ()
    given_up: float | None = None  # once it is finished and valued

    @property
    def presses(self) -> int:
        return len(self.run) + sum(map(len, self.run))

    def progress(self, day: datetime.date) -> Progress:
        return Progress(Five.of(day), play="", run=self.run)


class Diary:
    def __init__(self, folder: Path, tell: Tell) -> None:
        record = Record(folder / "five-record.json", "Your record of Today’s five", _parse)
        self._file, self._tell = PersonalRecord(record, tell, _sound_days), tell

    @property
    def days(self) -> dict[datetime.date, Entry]:
        return self._file.read() or {}

    def day_to_open(self, today: datetime.date) -> datetime.date:
        """Today, unless midnight came in the middle of yesterday's."""
        last = max(self.days, default=today)
        return last if (today - last).days == 1 and self.days[last].given_up is None else today

    def read(self, day: datetime.date) -> Entry:
        """Only here are a day's choices put to the rules, since dealing every day would be slow."""
        entry = self.days.get(day, Entry())
        try:
            check_run(entry.run, Five.of(day))
        except (Error, *UNSOUND):
            self._tell("Your saved play of this day was damaged, so it starts afresh.")
            return Entry()
        return entry

    def write(self, day: datetime.date, entry: Entry) -> None:
        days = {**self.days, day: entry}
        self._file.write({"days": {str(each): days[each]._asdict() for each in sorted(days)}})


def _parse(stored: Fields) -> dict[datetime.date, Entry]:
    return dict(_read_day(*each) for each in stored["days"].items())


def _read_day(day: str, stored: Any) -> tuple[datetime.date, Entry]:
    run, given_up = tuple(tuple(map(str, actions)) for actions in stored["run"]), stored["given_up"]
    if given_up is not None and not (0 <= given_up < 1000 and len(run) == DEALS):
        raise ValueError("not a score")
    return datetime.date.fromisoformat(day), Entry(run, given_up)


def _sound_days(stored: Fields) -> Fields:
    sound = {}
    for day, entry in stored["days"].items():
        with suppress(*UNSOUND):
            _read_day(day, entry)
            sound[day] = entry
    return {"days": sound}
