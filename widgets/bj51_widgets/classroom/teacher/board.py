"""The teacher's board. Plays come from a room, from files or from codes; charts and tables go under it."""

from pathlib import Path

from bj51.classroom import rooms
from bj51.classroom.activity import LONGEST_QUERY
from bj51.classroom.desk import Desk
from bj51_widgets.classroom.teacher.intake import LIMITS
from bj51_widgets.classroom.teacher.place import BoardInView
from bj51_widgets.classroom.teacher.results import Sheet
from bj51_widgets.classroom.teacher.rooms import RoomControls
from bj51_widgets.classroom.teacher.showing import Showing
from bj51_widgets.message import Message
from bj51_widgets.panel import ChartPanel, Panel, shown_in
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.visitors import VisitorsPresenter

POLL_SECONDS = 0.5  # how often the page of a room asks for the state


class _UnderThePool(Presenter):
    styles = ("classroom/teacher.css",)
    sheet = Sheet()

    def show(self, sheet: Sheet) -> None:
        if sheet != self.sheet:
            self.sheet = sheet
            self.publish()


@shown_in(ChartPanel, "show")
class ClassCharts(_UnderThePool):
    script = "classroom/charts.js"

    def __repr__(self) -> str:
        return "The class's charts appear here once files are added."

    def describe(self) -> State:
        return {"charts": list(self.sheet.charts), "saved": True}


@shown_in(Panel, "show")
class ClassTables(_UnderThePool):
    script = "classroom/tables.js"

    def __repr__(self) -> str:
        return "The class's tables appear here once files are added."

    def describe(self) -> State:
        return {"results": self.sheet.tables, "saved": True}


@shown_in(Panel, "charts", "tables")
class ClassPool(VisitorsPresenter):
    """The board of a room, or of hand-in files and codes. Show its `charts` and `tables` under it."""

    script = "classroom/pool.js"
    styles = (
        *("meter.css", "cards.css", "classroom/seats.css"),
        *("classroom/teacher.css", "classroom/board.css", "classroom/projector.css"),
    )

    def __init__(self) -> None:
        super().__init__()
        self.charts, self.tables = ClassCharts(), ClassTables()
        self._place: BoardInView | None = None
        self._controls: RoomControls | None = None
        self._showing: Showing | None = None

    def __repr__(self) -> str:
        return str(self.state["board"]["status"]) if self.state.get("board") else "No hand-ins yet."

    def begin_visit(self, folder: Path, hello: Message) -> None:
        self._place = BoardInView(Desk(folder), rooms.served(), hello)
        if store := self._place.rooms:
            self._controls = RoomControls(self._place, store, hello.text("origin"), self.download)

    def handle(self, message: Message) -> None:
        if message.text("do") != "hello":
            self._catch_up()
            if showing := self._showing:
                showing.valuing.hurry()
                self.parts = [showing, showing.intake, showing.discussion, self._controls]
        super().handle(message)

    def do_hello(self, message: Message) -> None:
        super().do_hello(message)
        if self._controls and "query" in message:
            self._controls.offer(message.text("query", LONGEST_QUERY))

    def do_stop(self, message: Message) -> None:
        if self._showing:
            self._showing.intake.give_up("You stopped the reading. Add it again.")

    def do_clear(self, message: Message) -> None:
        if self._place:
            self._place.plays.clear()
            self._leave_board()

    def publish(self) -> State:
        """Students and other tabs write to the disk, so each state begins with a look at it."""
        with self.lock:
            self.guarded(self._catch_up)
            for under in (self.charts, self.tables):
                under.show(self._sheet())
            return super().publish()

    def progress(self) -> State | None:
        # A page may be closed before its last batch, and the next must be able to stop the wait.
        receiving = self._showing and self._showing.intake.waiting
        return super().progress() or ({"fraction": None, "text": "Receiving files…"} if receiving else None)

    def describe(self) -> State:
        return {
            "limits": LIMITS,
            "setting": self._place and self._place.setting._asdict(),
            "poll_seconds": POLL_SECONDS if self._place and self._place.board else None,
            **self.describe_saving(),
            "rooms": self._controls and self._controls.describe(),
            "board": self._showing and self._showing.describe(),
        }

    def _catch_up(self) -> None:
        if self._place is None:
            return
        try:
            self._place.try_key()
        finally:
            if self._showing and self._showing.code != self._place.setting.room:
                self._leave_board()
            self._showing = self._showing or Showing(self, self._place)
            self._showing.catch_up()

    def _leave_board(self) -> None:
        if self._showing:
            self._showing.close()
        self._showing = None

    def _sheet(self) -> Sheet:
        if not (self._showing and self._place):
            return Sheet()
        results = self._showing.valuing.results
        return results.anonymous if self._place.setting.hide_names else results.named
