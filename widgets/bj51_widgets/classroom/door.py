"""The way in to a class table: which link or room this tab is in, and who is playing there.

A tab plays for one student at a time, and nothing that another tab does can change who that is.
"""

import hashlib
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from bj51 import Error
from bj51.classroom import places, rooms
from bj51.classroom.activity import LONGEST_QUERY, Activity
from bj51.classroom.pins import PIN_DIGITS, Lock, is_spare
from bj51.classroom.places import Place, RoomPlace, Status
from bj51.classroom.progress import Progress
from bj51.classroom.rooms import Standing
from bj51.classroom.text import LONGEST_NAME, name_order
from bj51.saving.records import DamagedError
from bj51_widgets.message import Message
from bj51_widgets.presenter import State

IDLE_SECONDS = 15 * 60  # then someone else may have sat down
READING_SECONDS = 60 * 60  # the same with nothing left to score, when a review may be open for a whole lesson

_CLOSED = "This room is closed, so nobody new can join. If you played here, you can still see your play."
_REMOVED = "Your teacher has taken this entry off the board, or it never got there. Whose play is it?"
_FORGOTTEN = (
    "If you have forgotten your PIN, ask your teacher, whose board has a spare for each play on it. "
    "Or start again as someone new, with an initial after your name."
)
_WHY_A_PIN = "It keeps your play from anyone else who uses this device."
_CLAIMED = "You can put it back under a name that your teacher will know, or erase it from this device."


class _Bookmark(NamedTuple):
    """What a tab keeps for itself across reloads and menus."""

    query: str = ""  # that of the page's address, which a typed code or a menu leaves behind
    link: str = ""
    player: str = ""
    used_at: int = 0


class Door:
    """`given` is the activity that a notebook's cell names, which only a link overrules."""

    def __init__(self, folder: Path, given: Activity | None) -> None:
        self.folder, self._given = folder, given
        self.place: Place | None = None  # None while a room's code is asked for
        self.progress: Progress | None = None  # None while it is asked who is playing
        self.status = Status()
        self._query = self._notice = ""
        self._claimed = False  # whether whoever is here has said that a removed play is theirs
        self._knocking: Progress | None = None  # the play whose PIN is asked for
        self._used_spare = False
        self._used_at = int(time.time())

    def arrive(self, hello: Message) -> None:
        """Following a link asks who is playing. A reload, Back or the menu goes on as before."""
        query, bookmark = hello.text("query", LONGEST_QUERY), _read_bookmark(hello)
        try:
            linked = places.names_a_place(query)
        except Error as error:
            raise Error(f"This link cannot be played. {error} Check it with your teacher.") from None
        reloaded = "reloaded" in hello and hello.get("reloaded", bool)
        if linked and not (reloaded and bookmark and bookmark.query == query):
            link, bookmark = query, None
        elif self._given and not linked:
            link = ""
        else:
            link = bookmark.link if bookmark else places.last_link(self.folder)
        self._query = query
        try:
            self._go_to(link)
        except Error as error:  # the room may have gone, and there must be a way on
            self._notice = str(error)
        if bookmark and (progress := self._find(bookmark.player, _ticket_of)):
            self.progress, self._used_at = progress, bookmark.used_at

    def catch_up(self) -> None:
        """Another tab may have played on, and the teacher may have changed the room."""
        if self.place is None:
            return
        if self.progress and self.progress.version:  # a guest is not saved until they deal
            try:
                self.progress = self.place.load(self.progress.play)
            except DamagedError:  # the question that follows says so
                self.progress = None
        self.status = self.place.check_in(self.progress)
        self._claimed &= self.status.standing is Standing.REMOVED
        if self.status.standing is Standing.GONE:
            self._notice = f"Your teacher has deleted room {self.place.code}, and every play in it."
            self.place = self.progress = self._knocking = None
            places.remember_link(self.folder, "")
        elif self._may_be_someone_else():
            self.progress, self._notice = None, "Nobody has played here for a while, so choose your name."

    def seated(self) -> Progress:
        if self.progress is None:
            raise Error("Say who is playing first.")
        if self.status.standing is Standing.REMOVED:
            raise Error("Join again first.")
        if self._needs_a_pin():
            raise Error("Choose a PIN first.")
        return self.progress

    def keep(self, progress: Progress) -> None:
        self._here().save(progress)
        self.progress, self._used_at = progress, int(time.time())

    def do_room(self, message: Message) -> None:
        self._enter(RoomPlace(self.folder, message.text("code")))

    def do_ask_room(self, message: Message) -> None:
        self._enter(None)

    def do_leave(self, message: Message) -> None:
        self._go_to("")
        places.remember_link(self.folder, "")

    def do_ask_who(self, message: Message) -> None:
        self._enter(self.place)

    def do_join(self, message: Message) -> None:
        if self.progress:
            raise Error("Someone is playing already. Press “Not you?” first.")
        self._seat(self._here().join(message.text("name", longest=1000), _pin_in(message)))

    def do_resume(self, message: Message) -> None:
        progress = self._chosen(message.text("player"))
        self._enter(self.place)
        if progress.lock:
            self._knocking = progress
        else:
            self._seat(progress)

    def do_unlock(self, message: Message) -> None:
        progress, pin = self._chosen(key_of(self._knocking) if self._knocking else ""), _pin_in(message)
        self._seat(self._here().unlock(progress, pin))
        self._used_spare = is_spare(progress.play, pin)

    def do_pin(self, message: Message) -> None:
        if not (self.progress and self._needs_a_pin()):
            raise Error("No PIN is being asked for. Reload the page.")
        self.keep(replace(self.progress, lock=Lock.of(self.progress.play, _pin_in(message))))
        self._used_spare = False

    def do_claim(self, message: Message) -> None:
        self._claimed = self.status.standing is Standing.REMOVED

    def do_name(self, message: Message) -> None:
        """A guest is named once. After that, only a teacher's removal lets a play take another name."""
        if self.progress is None or (self.progress.name and not self._claimed):
            raise Error("A play keeps its name. If it is not yours, press “Not you?”.")
        self._seat(self._here().join(message.text("name", longest=1000), _pin_in(message), self.progress))

    def do_erase(self, message: Message) -> None:
        self._here().erase(self.progress if self.progress and self._claimed else self.seated())
        self._enter(self.place)
        self._notice = "That play has been erased from this device."

    @property
    def bookmark(self) -> State:
        link = self.place.link if self.place else "room="
        player = _ticket_of(self.progress) if self.progress else ""
        return _Bookmark(self._query, link, player, self._used_at)._asdict()

    def describe(self) -> State | None:
        """What must be answered before the table is shown, if anything."""
        if self.place is None:
            field = _form("Find the room", "room", _box("Room code", "code", longest=20))
            return screen("Join a room", self._notice, field=field, ways=[way("Play with no room", "leave")])
        someone_else = way("I am someone else", "ask_who")
        if self._knocking:
            field = _form("Open my play", "unlock", _box("Your PIN", "pin", longest=20, secret=True))
            return screen(f"Are you {self._knocking.name}?", _FORGOTTEN, field=field, ways=[someone_else])
        if self.progress is None:
            return self._ask_who(self.place)
        if self._needs_a_pin():
            field = _form("Keep this PIN", "pin", _new_pin_box())
            return screen(f"A new PIN for {self.progress.name}", _WHY_A_PIN, field=field, ways=[someone_else])
        if self._claimed:
            ways = [way("Erase my play", "erase"), someone_else]
            return screen("Join again", _CLAIMED, field=_form("Join again", "name", _name_box()), ways=ways)
        if self.status.standing is Standing.REMOVED:
            ways = [way("This is my play", "claim"), someone_else]
            return screen(f"“{self.progress.name}” is not on the board", _REMOVED, ways=ways)
        return None

    def _ask_who(self, place: Place) -> State:
        plays, problems = place.plays()
        plays.sort(key=lambda each: name_order(each.name))
        closed = self.status.standing is Standing.CLOSED
        notice = " ".join(filter(None, [self._notice, _CLOSED if closed else "", *dict.fromkeys(problems)]))
        ways = []
        if rooms.served():
            ways.append(way("Join another room" if place.code else "Join a room", "ask_room"))
        if place.link:
            ways.append(way("Leave this room" if place.code else "Leave these deals", "leave"))
        return screen(
            "Who is playing?",
            notice or ("Your teacher will see this name, and your choices." if place.link else ""),
            players=[{"key": key_of(each), "label": _label(each)} for each in plays],
            field=None if closed else name_field("Start", "join", others=bool(plays)),
            ways=ways,
        )

    def _go_to(self, link: str) -> None:
        if link:
            self._enter(places.place_of(self.folder, link))
            return
        place = Place(self.folder, self._given or Activity())
        self._enter(place)
        if not any(place.plays()):  # a visitor who is in no class, on a device that nobody has shared
            self.progress = Progress(place.activity)

    def _enter(self, place: Place | None) -> None:
        self.place, self.progress, self.status, self._notice = place, None, Status(), ""
        self._claimed, self._knocking, self._used_spare = False, None, False
        if place and place.link:
            places.remember_link(self.folder, place.link)

    def _seat(self, progress: Progress) -> None:
        self.progress, self._used_at, self._notice = progress, int(time.time()), ""
        self._knocking, self._used_spare = None, False

    def _here(self) -> Place:
        if self.place is None:
            raise Error("Type the room’s code first.")
        return self.place

    def _find(self, key: str, known_by: Callable[[Progress], str]) -> Progress | None:
        plays = self.place.plays().readable if self.place else []
        return next((each for each in plays if known_by(each) == key), None)

    def _chosen(self, key: str) -> Progress:
        progress = self._find(key, key_of)
        if progress is None:
            raise Error("That play is no longer on this device. Choose again.")
        return progress

    def _needs_a_pin(self) -> bool:
        return bool(self.progress and self.progress.name and (self._used_spare or not self.progress.lock))

    def _may_be_someone_else(self) -> bool:
        if not (self.progress and self.progress.version):
            return False
        reading = self.progress.complete or self.status.standing is Standing.CLOSED
        return time.time() - self._used_at > (READING_SECONDS if reading else IDLE_SECONDS)


def key_of(progress: Progress) -> str:
    """What a page knows a play by. The id itself would let it be handed in by someone else."""
    return _digest(progress.play)


def _ticket_of(progress: Progress) -> str:
    """What lets a tab back in after a reload. The list of players does not give it away."""
    return _digest(progress.play + (progress.lock.digest if progress.lock else ""))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _pin_in(message: Message) -> str:
    return message.text("pin") if "pin" in message else ""


def screen(title: str, notice: str, **parts: object) -> State:
    return {"title": title, "notice": notice, "players": [], "field": None, "ways": [], **parts}


def way(label: str, request: str, primary: bool = False) -> State:
    return {"label": label, "request": request, "primary": primary}


def _form(submit: str, request: str, *boxes: State) -> State:
    return {"submit": submit, "request": request, "boxes": list(boxes)}


def _box(label: str, name: str, longest: int, secret: bool = False) -> State:
    return {"label": label, "name": name, "longest": longest, "secret": secret}


def _name_box(others: bool = False) -> State:
    return _box(
        "Someone new: your name or initials" if others else "Your name or initials", "name", LONGEST_NAME
    )


def _new_pin_box() -> State:
    return _box(f"Make up a PIN of {PIN_DIGITS} digits, to open your play again", "pin", PIN_DIGITS)


def name_field(submit: str, request: str, others: bool = False) -> State:
    return _form(submit, request, _name_box(others), _new_pin_box())


def _label(progress: Progress) -> str:
    who = progress.name or f"the guest who is at deal {max(len(progress.run), 1)}"
    return f"Continue as {who}"


def _read_bookmark(hello: Message) -> _Bookmark | None:
    try:
        kept = Message(hello.get("bookmark", dict))
        texts = (kept.text(part, LONGEST_QUERY) for part in ("query", "link", "player"))
        return _Bookmark._make([*texts, kept.get("used_at", int)])
    except Error:  # a new tab has none
        return None
