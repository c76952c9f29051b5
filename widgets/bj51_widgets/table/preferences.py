"""What a visitor chose at a table, apart from play: the coach and the next stakes."""

from pathlib import Path
from typing import NamedTuple

from bj51.rules import MOST_SPOTS
from bj51.saving.personal import Fields, PersonalRecord, Tell
from bj51.saving.records import Record
from bj51_widgets.table.stakes import LONGEST_TYPED


class Preferences(NamedTuple):
    coach: bool = False
    stakes: tuple[str, ...] = ()  # as typed
    after_round: int = 0  # a later deal's stakes take their place
    coach_waits: bool = False
    coach_recall: bool = True


def preferences_file(path: Path, tell: Tell) -> PersonalRecord[Preferences]:
    return PersonalRecord(Record(path, "Your choice of stakes and coaching", _parse), tell)


def _parse(stored: Fields) -> Preferences:
    return Preferences(
        stored["coach"] is True,
        tuple(str(stake)[:LONGEST_TYPED] for stake in stored["stakes"][:MOST_SPOTS]),
        int(stored["after_round"]),
        coach_waits=stored.get("coach_waits") is True,  # an older file has neither
        coach_recall=stored.get("coach_recall") is not False,
    )
