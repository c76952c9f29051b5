"""Where a student plays: under a class link, or in a room. One browser may hold several students' plays."""

import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

from bj51.classroom import rooms
from bj51.classroom.activity import Activity, read_query
from bj51.classroom.hand_in import MOST_PLAYERS
from bj51.classroom.pins import Lock
from bj51.classroom.progress import Progress, SavedPlays
from bj51.classroom.records import renew
from bj51.classroom.rooms import Standing
from bj51.classroom.scenes import RULES
from bj51.classroom.text import check_new_name
from bj51.errors import Error, quote
from bj51.saving.records import Record

LINK_SECONDS = 12 * 3600  # for so long, the menu leads back to the link that a browser last opened


class Status(NamedTuple):
    """How things stand for one student, or for someone who has not said who they are."""

    standing: Standing = Standing.IN
    reviews_held: bool = False


class Place(SavedPlays):
    """Who may play here, and who hears of it. `link` is the query that leads back here, if any does."""

    code = ""

    def __init__(self, folder: Path, activity: Activity, link: str = "") -> None:
        super().__init__(folder, activity)
        self.link, self.title = link, activity.title

    def join(self, name: str, pin: str, progress: Progress | None = None) -> Progress:
        """Put a name on `progress`, or else on a new play, and a PIN if it has none."""
        name = check_new_name(name)
        others = [each for each in self.plays().readable if not (progress and each.play == progress.play)]
        if any(each.name.casefold() == name.casefold() for each in others):
            raise Error(
                f"Someone has already played on this device as “{name}”. "
                "If that was you, choose that player. If not, add an initial."
            )
        player = min(max((each.player for each in others), default=0) + 1, MOST_PLAYERS)
        named = (progress or Progress(self.activity, player=player)).named(name)
        named = replace(named, lock=named.lock or Lock.of(named.play, pin))
        self.save(named)  # first, so that no entry reaches a board with nobody behind it
        try:
            self._admit(named)
        except Error:
            if progress:
                self.save(progress)
            else:
                self.erase(named)
            raise
        return named

    def unlock(self, progress: Progress, pin: str) -> Progress:
        """Wrong guesses are saved, so that a reload does not bring more."""
        if progress.lock is None:
            return progress
        opens = progress.lock.opens(progress.play, pin)
        lock = Lock(progress.lock.digest) if opens else progress.lock.after_wrong_guess()
        tried = replace(progress, lock=lock)
        if tried != progress:
            self.save(tried)
        if not opens:
            raise Error(f"That is not the PIN for “{progress.name}”.")
        return tried

    def check_in(self, progress: Progress | None) -> Status:
        """Pass on any finished deal that the teacher does not have yet."""
        return Status()

    def _admit(self, progress: Progress) -> None:
        """Anyone may play under a link."""


class RoomPlace(Place):
    """Its plays lie in the room's own folder, so deleting the room erases them."""

    def __init__(self, visitor_folder: Path, typed: str) -> None:
        store = rooms.served()
        if store is None:
            raise Error("There are no rooms on this host. Ask your teacher for a class link.")
        room = store.find(typed)
        folder = store.device_folder(room.code, visitor_folder.name)
        super().__init__(folder, room.activity, urlencode({"room": room.code}))
        self._store, self.code = store, room.code
        # The seed is left out, since a link with it would open a review that is being held back.
        self.title = f"Room {room.code}: {room.title or room.activity.details.title}"

    def check_in(self, progress: Progress | None) -> Status:
        try:
            room = self._store.find(self.code)
        except rooms.NoRoom:
            return Status(Standing.GONE)
        if progress is None:
            return Status(Standing.CLOSED if room.closed else Standing.IN)
        return Status(self._store.report(self.code, progress.hand_in(progress.name)), room.reviews_held)

    def erase(self, progress: Progress) -> None:
        super().erase(progress)
        plays = self._store.plays(self.code)
        if progress.play not in plays.ids():  # a join that was cut short may have left a draft there
            plays.remove(progress.play)

    def _admit(self, progress: Progress) -> None:
        self._store.join(self.code, progress.hand_in(progress.name))


def names_a_place(query: str) -> bool:
    for setting in read_query(query, "stack", "stakes", "coach", "casino", *RULES.to_dict()):
        raise Error(
            f"A class link sets a scene and a seed, but not {quote(setting)}. "
            "A link with other cards or rules is made under Class → Your own deals."
        )
    return "room" in read_query(query, "room") or Activity.from_query(query) is not None


def place_of(visitor_folder: Path, query: str) -> Place | None:
    """Where a link leads. It is None if the link leaves a room's code to be typed."""
    if code := read_query(query, "room").get("room"):
        return RoomPlace(visitor_folder, code)
    activity = Activity.from_query(query)
    return Place(visitor_folder, activity, activity.query) if activity else None


def remember_link(visitor_folder: Path, link: str) -> None:
    with suppress(Error, OSError):  # it only saves following the link again
        renew(_last_link(visitor_folder), {"link": link, "at": int(time.time())})


def last_link(visitor_folder: Path) -> str:
    with suppress(Error):
        return _last_link(visitor_folder).read() or ""
    return ""


def _last_link(visitor_folder: Path) -> Record[str]:
    def parse(stored: dict[str, Any]) -> str:
        return str(stored["link"]) if time.time() - stored["at"] < LINK_SECONDS else ""

    return Record(visitor_folder / "class-link.json", "The last link", parse)
