"""A teacher's rooms: opening one, its door, and its key. The key is in no state, so no page can draw it."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from bj51.classroom.activity import LONGEST_QUERY, Activity
from bj51.classroom.links import room_link, with_port
from bj51.classroom.rooms import Board, NoRoom, Room, Rooms, new_seed, read_code, shared_addresses
from bj51.classroom.scenes import SCENES
from bj51.classroom.text import LONGEST_NAME, LONGEST_SEED
from bj51.errors import Error
from bj51_widgets.classroom.teacher.links import qr_rows
from bj51_widgets.classroom.teacher.place import BoardInView
from bj51_widgets.message import Message
from bj51_widgets.presenter import State

MOST_KEYS = 50

_SWITCHES = ("admitting", "closed", "reviews_held")
_ONLY_HERE = (
    "Only this computer can reach the server. For a class, start it with “bj51 serve --host 0.0.0.0”. "
    "The room will still be here."
)
_KEY_FILE = """The key to Blackjack 51's room {code} ({heading})

{key}

Keep it off the projector: it shows the students' names and scores.
On another device, open Class > For teachers on the same server, and then "Enter a room's key".
"""


class RoomControls:
    """`origin` is where the teacher's own page reached the server."""

    def __init__(
        self, place: BoardInView, rooms: Rooms, origin: str, download: Callable[[Message, str, bytes], None]
    ) -> None:
        self._place, self._rooms, self._download = place, rooms, download
        self._origin = origin
        self._linked: Activity | None = None

    def offer(self, query: str) -> None:
        """A new room may also play the teacher's own deals that this page's address names."""
        linked = Activity.from_query(query)
        self._linked = linked if linked and linked.own else None

    def do_open_room(self, message: Message) -> None:
        activity = Activity.named(
            message.text("scene", LONGEST_QUERY), message.text("seed").strip() or new_seed()
        )
        title, held = message.text("title", LONGEST_NAME), message.get("reviews_held", bool)
        self._make_space()
        self._keep(self._rooms.open(activity, title, held))

    def do_unlock(self, message: Message) -> None:
        board = self._rooms.unlock(message.text("key", longest=2000))
        if not self._place.desk.keys().get(board.code):
            self._make_space()
        self._keep(board)

    def do_go(self, message: Message) -> None:
        code = message.text("room")
        self._place.go(code and read_code(code))

    def do_switch(self, message: Message) -> None:
        name = message.one_of("switch", _SWITCHES, "switch")
        self._board().change(**{name: message.get("on", bool)})

    def do_address(self, message: Message) -> None:
        self._place.change(address=message.text("address"))

    def do_save_key(self, message: Message) -> None:
        board = self._board()
        text = _KEY_FILE.format(code=board.code, heading=board.room.heading, key=board.key)
        self._download(message, f"bj51-key-{board.code}.txt", text.encode())

    def do_forget_room(self, message: Message) -> None:
        self._forget(self._board().code)

    def do_delete_room(self, message: Message) -> None:
        board = self._board()
        board.delete()
        self._forget(board.code)

    def describe(self) -> State:
        board, linked = self._place.board, self._linked
        own = [[linked.scene, linked.heading]] if linked else []
        return {
            "scenes": [*own, *([name, scene.title] for name, scene in SCENES.items())],
            "linked": bool(linked),
            "longest": {"seed": LONGEST_SEED, "title": LONGEST_NAME},
            "mine": self._mine(),
            "room": board and self._describe_room(board.room),
        }

    def _describe_room(self, room: Room) -> State:
        addresses = [address.rstrip("/") for address in (self._origin, *shared_addresses())]
        links = {address: room_link(with_port(address), room.code) for address in addresses}
        reachable = [address for address, link in links.items() if not link.warning]
        chosen = self._place.setting.address
        address = chosen if chosen in reachable else (reachable or addresses)[0]
        return {
            **{name: getattr(room, name) for name in ("code", *_SWITCHES)},
            "own_query": room.activity.query if room.activity.own else None,
            "addresses": reachable,
            "address": address,
            "join_at": f"{address.removeprefix('http://')}/join",
            "url": links[address].url,
            "qr": qr_rows(links[address].url),
            "warning": None if reachable else _ONLY_HERE,
        }

    def _board(self) -> Board:
        if self._place.board is None:
            raise Error("No room is on this page. Open one, or enter its key.")
        return self._place.board

    def _mine(self) -> list[list[str]]:
        mine = []
        for code, key in self._place.desk.keys().items():
            try:
                mine.append([code, _listing(self._rooms.unlock(key).room)])
            except NoRoom:
                continue
            except Error:  # choosing it mends it, or says why not
                mine.append([code, f"{code} · needs attention"])
        return mine

    def _make_space(self) -> None:
        """For one more key, by dropping those that open nothing now."""
        desk = self._place.desk
        for code, key in desk.keys().items():
            with suppress(Error):  # a room that cannot be read may yet be mended
                try:
                    self._rooms.unlock(key)
                except NoRoom:
                    desk.forget_key(code)
        if len(desk.keys()) >= MOST_KEYS:
            raise Error(f"This browser holds {MOST_KEYS} rooms, which is its limit. Delete one first.")

    def _keep(self, board: Board) -> None:
        self._place.desk.keep_key(board.code, board.key)
        self._place.go(board.code)

    def _forget(self, code: str) -> None:
        self._place.desk.forget_key(code)
        self._place.go("")


def _listing(room: Room) -> str:
    opened = datetime.fromtimestamp(room.opened)
    return f"{room.code}, {opened.day} {opened:%b}{', closed' if room.closed else ''} · {room.heading}"
