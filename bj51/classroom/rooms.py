"""A server's rooms. A room's code lets a student in, and only its key opens its board.

docs/files.md describes the files.
"""

import hashlib
import os
import re
import secrets
import time
import unicodedata
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from bj51.classroom.activity import NEWEST_FORMAT, Activity
from bj51.classroom.hand_in import HandIn
from bj51.classroom.plays import Plays
from bj51.classroom.pool import MOST_STUDENTS, Pool
from bj51.classroom.records import erase, renew, saving
from bj51.classroom.text import check_name
from bj51.errors import Error, check_flag, quote, whole_number
from bj51.saving.home import home
from bj51.saving.records import DamagedError, Record

FOLDER_VARIABLE = "BJ51_ROOMS"  # how `bj51 serve` tells its kernels
ADDRESSES_VARIABLE = "BJ51_ADDRESSES"  # and at which addresses a class can reach it
OWN_COMPUTER_VARIABLE = "BJ51_OWN_COMPUTER"  # and that this page is open on the server itself
MOST_ROOMS = 200

_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # with no vowel, a code spells no word
_CODE_LETTERS = 5
_CODE = re.compile(f"[{_LETTERS}]{{{_CODE_LETTERS}}}")
_KEY_GROUPS = 4  # after the code, and as long as it: 84 bits
_KEY = re.compile(f"{_CODE.pattern}(-{_CODE.pattern}){{{_KEY_GROUPS}}}")
_SETTINGS, _LOCK = "room.json", "key.json"


class NoRoom(Error):
    """There is no such room, or the key is not its own."""


class Room(NamedTuple):
    """What anyone with the code may know."""

    code: str
    activity: Activity
    title: str
    opened: int  # in seconds since 1970
    admitting: bool = True
    closed: bool = False  # nobody joins, and no more deals are taken
    reviews_held: bool = False

    @property
    def heading(self) -> str:
        return f"{self.title}: {self.activity.title}" if self.title else self.activity.title


class Standing(Enum):
    """What became of a student's report."""

    IN = auto()
    CLOSED = auto()
    REMOVED = auto()
    GONE = auto()


class Board:
    """A room as the holder of its key has it."""

    def __init__(self, folder: Path, key: str) -> None:
        self._folder, self.code, self.key = folder, folder.name, key
        self.plays = _plays_in(folder)

    @property
    def room(self) -> Room:
        return _read_room(self._folder)

    def change(self, **switches: Any) -> None:
        _write_room(self._folder, self.room._replace(**switches))

    def mend(self) -> bool:
        """Rebuild damaged settings from the plays, with every switch on its safe side. Says if it had to."""
        with suppress(DamagedError):
            _read_room(self._folder)
            return False
        plays = self.plays.read().hand_ins
        joined = [each for each in plays if any(self._folder.glob(f"device-*/*/*{each.play}.json"))]
        activity = next(iter(Pool(joined or plays).activities()), Activity(seed=new_seed()))
        room = Room(self.code, activity, "", int(time.time()), closed=True, reviews_held=True)
        _write_room(self._folder, room)
        return True

    def delete(self) -> None:
        erase(self._folder)


class Rooms:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find(self, typed: str) -> Room:
        return _read_room(self._folder / read_code(typed))

    def device_folder(self, code: str, visitor: str) -> Path:
        """Where one browser keeps its progress in this room. It is erased with the room."""
        return self._folder_of(code) / f"device-{visitor}"

    def join(self, code: str, hand_in: HandIn) -> None:
        """Someone who is in already may join again, under any name."""
        room = self.find(code)
        plays = self._plays_for(room, hand_in)
        if room.closed:
            raise Error("This room is closed. Ask your teacher to reopen it.")
        if plays.update(hand_in):
            return
        if not room.admitting:
            raise Error("This room is taking no new students. Ask your teacher to let you in.")
        if len(plays) < MOST_STUDENTS:
            plays.put(hand_in)
            if len(plays) <= MOST_STUDENTS:
                return
            plays.remove(hand_in.play)  # others came in at the same moment
        raise Error(f"This room is full: it holds {MOST_STUDENTS} students. Tell your teacher.")

    def report(self, code: str, hand_in: HandIn) -> Standing:
        """Put a student's finished deals on the board. With nothing new, nothing is written."""
        try:
            room = self.find(code)
        except NoRoom:
            return Standing.GONE
        plays = self._plays_for(room, hand_in)
        if room.closed:
            return Standing.CLOSED if plays.get_or_mend(hand_in) else Standing.REMOVED
        return Standing.IN if plays.update(hand_in) else Standing.REMOVED

    def open(self, activity: Activity, title: str = "", reviews_held: bool = False) -> Board:
        title = check_name(title) if title.strip() else ""
        if len(self.codes()) >= MOST_ROOMS and not os.environ.get(OWN_COMPUTER_VARIABLE):
            raise Error(
                f"This server holds {MOST_ROOMS} rooms, which is its limit. Delete one of yours, or open "
                "the room on the server’s own computer, at 127.0.0.1. A class link still works."
            )
        with saving("The room"):
            folder = self._new_folder()
        key = _set_key(folder)
        _write_room(folder, Room(folder.name, activity, title, int(time.time()), reviews_held=reviews_held))
        return Board(folder, key)

    def unlock(self, typed: str) -> Board:
        """Takes the key, or its whole file. Every wrong key gets one refusal, which never repeats it."""
        in_file = _KEY.search(typed)
        letters = _letters(in_file[0] if in_file else typed)
        code = letters[:_CODE_LETTERS]
        if _CODE.fullmatch(code):
            digest = _lock(self._folder / code).read()
            if secrets.compare_digest(str(digest).encode(), _digest(letters).encode()):
                return Board(self._folder / code, "-".join(re.findall("." * _CODE_LETTERS, letters)))
        raise NoRoom("That key opens no room here. Paste the key, or all of its key file.")

    # The rest needs no key, and is for whoever runs the server.

    def codes(self) -> list[str]:
        names = (path.parent.name for path in self._folder.glob(f"*/{_SETTINGS}"))
        return sorted(filter(_CODE.fullmatch, names))

    def unused(self) -> list[Room]:
        """Those in which no deal was finished."""
        unused = []
        for code in self.codes():
            with suppress(Error):  # what cannot be read is left as it is
                kept = self.plays(code).read()
                if not (kept.unreadable or any(hand_in.deals for hand_in in kept.hand_ins)):
                    unused.append(self.find(code))
        return unused

    def plays(self, code: str) -> Plays:
        return _plays_in(self._folder_of(code))

    def new_key(self, code: str) -> str:
        """The old one opens nothing from now on."""
        return _set_key(self._folder_of(code))

    def delete(self, code: str) -> None:
        erase(self._folder_of(code))

    def _folder_of(self, typed: str) -> Path:
        """Even that of a damaged room."""
        folder = self._folder / read_code(typed)
        if not (folder / _SETTINGS).is_file():
            raise _no_room(folder.name)
        return folder

    def _plays_for(self, room: Room, hand_in: HandIn) -> Plays:
        if hand_in.activity != room.activity:
            raise Error(f"Room {room.code} plays other deals than these. Open its link again.")
        return _plays_in(self._folder / room.code)

    def _new_folder(self) -> Path:
        self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        while True:
            folder = self._folder / _random_letters(_CODE_LETTERS)
            with suppress(FileExistsError):
                folder.mkdir()
                return folder


def served() -> Rooms | None:
    """The rooms of the server that this runs under. Only `bj51 serve` has any."""
    folder = os.environ.get(FOLDER_VARIABLE)
    return Rooms(Path(folder)) if folder else None


def shared_addresses() -> list[str]:
    return os.environ.get(ADDRESSES_VARIABLE, "").split()


def usual_folder() -> Path:
    return home() / "rooms"


def new_seed() -> str:
    """With no seed, the plain class link would deal a room's cards, and open a review that is held back."""
    return secrets.token_hex(4)


def read_code(typed: str) -> str:
    """Letter case, spaces and dashes do not count."""
    code = _letters(typed)
    if not _CODE.fullmatch(code):
        raise NoRoom(f"{quote(typed)} is not a room's code, which is {_CODE_LETTERS} consonants. Look again.")
    return code


def _letters(typed: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()


def _random_letters(count: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(count))


def _digest(letters: str) -> str:
    return hashlib.sha256(letters.encode()).hexdigest()


def _set_key(folder: Path) -> str:
    key = "-".join([folder.name, *(_random_letters(_CODE_LETTERS) for _ in range(_KEY_GROUPS))])
    with saving("The room's key"):
        renew(_lock(folder), {"sha256": _digest(_letters(key))})
    return key


def _lock(folder: Path) -> Record[str]:
    return Record(folder / _LOCK, f"The lock of room {folder.name}", lambda stored: str(stored["sha256"]))


def _plays_in(folder: Path) -> Plays:
    return Plays(folder / "plays")


def _no_room(code: str) -> NoRoom:
    return NoRoom(f"There is no room {code} here. Check the code with your teacher.")


def _settings(folder: Path) -> Record[Room]:
    def parse(stored: dict[str, Any]) -> Room:
        activity = Activity.named(stored["scene"], stored["seed"])
        opened = whole_number(stored["opened"], "opened", 0, 2**33)
        switches = {name: check_flag(stored[name], name) for name in Room._field_defaults}
        return Room(folder.name, activity, str(stored["title"]), opened, **switches)

    return Record(folder / _SETTINGS, f"Room {folder.name}", parse, NEWEST_FORMAT)


def _read_room(folder: Path) -> Room:
    room = _settings(folder).read()
    if room is None:
        raise _no_room(folder.name)
    return room


def _write_room(folder: Path, room: Room) -> None:
    fields = {**room._asdict(), **vars(room.activity), "format": room.activity.format}
    del fields["code"], fields["activity"]
    with saving("The room"):
        renew(_settings(folder), fields)
