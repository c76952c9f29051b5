"""A class's plays on disk, whether they came through a room, a file or a code.

Each play has a folder of its own. So thirty kernels need no lock, and a play that the teacher has removed
cannot be written back by its student, since its folder has gone.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from bj51.classroom.activity import NEWEST_FORMAT, Activity, check_finished
from bj51.classroom.hand_in import MOST_PLAYERS, HandIn, check_play_id
from bj51.classroom.records import erase, renew, saving
from bj51.classroom.text import check_name
from bj51.errors import Error, whole_number
from bj51.saving.records import DamagedError, Record

_FILE = "play.json"
_ENTRY = "This student's entry"
_NOTICES = "The list of what was not loaded"


class Remark(NamedTuple):
    """On a file or a code that the teacher added."""

    name: str
    text: str
    refused: bool = True
    remnant: str = ""  # of a damaged code, by which it is known when it comes again whole


class Kept(NamedTuple):
    hand_ins: tuple[HandIn, ...]
    unreadable: dict[str, str]  # why, by play


class Plays:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._refusals = Record(folder / "refused.json", _NOTICES, _parse_refusals, version=2)

    def __len__(self) -> int:
        return len(self.ids())

    def ids(self) -> list[str]:
        return sorted(path.parent.name for path in self._folder.glob(f"p*/{_FILE}"))

    def read(self) -> Kept:
        """Every play. One that cannot be read is reported, and spoils no other."""
        hand_ins, unreadable = [], {}
        for play in self.ids():
            try:
                if hand_in := self.get(play):
                    hand_ins.append(hand_in)
            except Error as error:
                unreadable[play] = str(error)
        return Kept(tuple(hand_ins), unreadable)

    def get(self, play: str) -> HandIn | None:
        return self._entry(play).read()

    def put(self, hand_in: HandIn) -> None:
        """Add a play, or bring it up to date. It never loses a deal."""
        with saving(_ENTRY):
            self._folder.mkdir(exist_ok=True)
            self._entry(hand_in.play).path.parent.mkdir(exist_ok=True)
            self._write(hand_in, self.get_or_mend(hand_in))

    def update(self, hand_in: HandIn) -> bool:
        """Bring a play up to date, if it is here. Returns whether it is."""
        kept = self.get_or_mend(hand_in)
        if kept is None:
            return False
        with saving(_ENTRY):
            try:
                self._write(hand_in, kept)
            except FileNotFoundError:
                return False
        return True

    def get_or_mend(self, hand_in: HandIn) -> HandIn | None:
        """The entry for this play. The student's own copy takes the place of a damaged one."""
        try:
            return self.get(hand_in.play)
        except DamagedError:
            with saving(_ENTRY):
                self._write(hand_in, None)
            return hand_in

    def remove(self, play: str) -> None:
        erase(self._entry(play).path.parent)

    def clear(self) -> None:
        erase(self._folder)

    def refusals(self) -> list[Remark]:
        """They name students, so they are kept with the plays, and erased with them."""
        try:
            return self._refusals.read() or []
        except Error as error:
            return [Remark("An earlier notice", str(error))]

    def keep_refusals(self, refusals: Sequence[Remark]) -> None:
        with saving(_NOTICES):
            self._folder.mkdir(exist_ok=True)
            renew(self._refusals, {"refused": [(each.name, each.text, each.remnant) for each in refusals]})

    def _entry(self, play: str) -> Record[HandIn]:
        path = self._folder / check_play_id(play) / _FILE
        return Record(path, _ENTRY, lambda stored: _parse(stored, play), NEWEST_FORMAT)

    def _write(self, hand_in: HandIn, kept: HandIn | None) -> None:
        if kept is None or (hand_in != kept and len(hand_in.deals) >= len(kept.deals)):
            fields = {"name": hand_in.name, **vars(hand_in.activity), "player": hand_in.player}
            renew(
                self._entry(hand_in.play),
                {**fields, "deals": hand_in.deals, "format": hand_in.activity.format},
            )


def _parse_refusals(stored: dict[str, Any]) -> list[Remark]:
    return [Remark(str(name), str(text), remnant="".join(rest)) for name, text, *rest in stored["refused"]]


def _parse(stored: dict[str, Any], play: str) -> HandIn:
    activity = Activity.named(stored["scene"], stored["seed"])
    deals = tuple(map(tuple, stored["deals"]))
    check_finished(activity, deals)
    player = whole_number(stored["player"], "player", 1, MOST_PLAYERS)
    return HandIn(check_name(stored["name"]), activity, play, player, deals)
