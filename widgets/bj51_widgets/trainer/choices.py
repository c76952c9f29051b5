"""What a visitor has chosen to practise."""

from dataclasses import replace
from pathlib import Path

from bj51.saving.personal import Fields, PersonalRecord, Tell
from bj51_widgets.table.rules_link import practice_choices
from bj51_widgets.table.settings import GAME_TITLES

# Each choice's values, with their labels. The first is a new visitor's.
OPTIONS = {
    "drill": {"hands": "Hands", "count": "Count", "shoe": "Shoe"},
    "rules": GAME_TITLES,
    "focus": {"all": "All", "hard": "Hard", "soft": "Soft", "pair": "Pairs", "card": "Card"},
    "card_ms": {"2000": "2 s", "1000": "1 s", "500": "0.5 s", "300": "0.3 s"},
}

Choices = dict[str, str]


def first() -> Choices:
    return {name: next(iter(values)) for name, values in OPTIONS.items()}


def choices_file(folder: Path, tell: Tell) -> PersonalRecord[Choices]:
    return PersonalRecord(replace(practice_choices(folder), parse=_parse), tell)


def _parse(stored: Fields) -> Choices:
    """A choice or a value that only another release has is no damage."""
    return first() | {name: stored[name] for name in OPTIONS if stored.get(name) in OPTIONS[name]}
