"""A person's record that has one entry for each set of rules, and travels in their backup."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from bj51.rules import Rules
from bj51.saving.personal import Fields, PersonalRecord, Tell, sound_entries
from bj51.saving.records import Record
from bj51.saving.store import rules_text

T = TypeVar("T")


class ByRules(Generic[T]):
    """An entry is stored as JSON writes it. `parse` reads one back, and raises if it is unsound."""

    def __init__(self, path: Path, what: str, parse: Callable[[Any], T], tell: Tell) -> None:
        self._parse = parse
        self._file = PersonalRecord(Record(path, what, self._parse_all), tell, self._salvage)
        self._stored: dict[str, T] | None = None
        self._entries: dict[str, T] = {}  # these go on even if the file cannot be written

    def read(self, rules: Rules) -> T | None:
        return self._current().get(rules_text(rules))

    def write(self, rules: Rules, entry: T) -> None:
        self._current()[rules_text(rules)] = entry
        self._file.write({"games": self._entries})

    def _current(self) -> dict[str, T]:
        if (stored := self._file.read()) is not self._stored:
            self._stored, self._entries = stored, dict(stored or {})
        return self._entries

    def _parse_all(self, fields: Fields) -> dict[str, T]:
        return {rules: self._parse(entry) for rules, entry in fields["games"].items()}

    def _salvage(self, fields: Fields) -> Fields:
        sound = sound_entries(fields["games"], self._parse)
        return {"games": sound} if sound else {}
