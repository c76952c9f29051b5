"""The table that a class link or a room opens: the same deals for everyone, a review, and the hand-in."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from bj51 import Error, StaleError
from bj51.classroom import rooms
from bj51.classroom.activity import Actions, Activity
from bj51.classroom.hand_in import write_hand_in
from bj51.classroom.progress import Progress
from bj51.classroom.review import review_deals
from bj51.classroom.rooms import Standing
from bj51.jobs import Report
from bj51_widgets.classroom import desk as table
from bj51_widgets.classroom.door import Door, screen, way
from bj51_widgets.classroom.review import describe_review
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.presenter import State
from bj51_widgets.table import surface
from bj51_widgets.visitors import VisitorsPresenter

_HAND_IN_NOW = "That was the last deal. Hand in your play below."
_RESETTING = (
    "Reset brings the same cards back, for practice. The score of each finished deal stays, "
    "and so does the review. It does not start a new player."
)


class _Reviewable(NamedTuple):
    activity: Activity
    scored: tuple[Actions, ...]
    repeat: tuple[Actions, ...] | None  # a whole play since a reset


@shown_in(Panel)
class ClassTable(VisitorsPresenter):
    """Plays the room, or the scene and seed, that the page's link names, or else those given here."""

    script = "classroom/student.js"
    styles = (*surface.STYLES, "classroom/seats.css", "classroom/student.css")

    door: Door

    def __init__(self, scene: str = "", seed: str = "") -> None:
        super().__init__()
        self._given = Activity.named(scene, seed) if scene or seed else None
        self._resetting: Progress | None = None  # the play that it is being asked about
        self._reviewing: _Reviewable | None = None
        self._review: State = {}
        self._files_sent = 0

    def begin_visit(self, folder: Path, hello: Message) -> None:
        self.door = Door(folder, self._given)
        self.door.arrive(hello)
        self.parts = [self.door]

    def handle(self, message: Message) -> None:
        if self.folder and message.text("do") != "hello":
            playing = self.door.progress
            self._catch_up()
            if playing and self.door.progress is None:  # the door says why, and the request is not theirs
                return
        super().handle(message)

    def do_deal(self, message: Message) -> None:
        self.door.keep(self._current(message).deal())

    def do_act(self, message: Message) -> None:
        self.door.keep(self._current(message).act(message.text("action")))

    def do_reset(self, message: Message) -> None:
        """It only asks, since this is the button that the next student on a device reaches for."""
        progress = self._current(message)
        progress.reset()  # a refusal comes before the question
        self._resetting = progress if progress.run or progress.scored else None

    def do_practise(self, message: Message) -> None:
        if self._resetting is None:
            raise StaleError("The table had already moved on, so nothing was done. Press Reset again.")
        self.door.keep(self._resetting.reset())

    def do_cancel(self, message: Message) -> None:
        self._resetting = None

    def do_hand_in(self, message: Message) -> None:
        progress = self.door.seated()
        if self._in_room():
            raise Error("There is nothing to hand in: each deal reaches your teacher by itself.")
        if not progress.scored:
            raise Error("There is nothing to hand in yet. Finish a deal first.")
        hand_in = progress.hand_in(progress.name)
        self.download(message, hand_in.file_name, write_hand_in(hand_in))
        self._files_sent += 1

    def do_review(self, message: Message) -> None:
        if self._reviewing is None:
            held = self.door.status.reviews_held
            raise Error(table.HELD if held else "The review opens after the last deal. Play on.")
        if not (self._review or self.progress()):
            self.start_metered_job("Valuing your choices…", partial(_review, self._reviewing), self._reviewed)

    def describe(self) -> State:
        if self.folder is None:
            return table.describe_empty() | self.describe_saving()
        # Here, so that a finished deal is on the board before its click is answered, and so that no state
        # goes out with a review that is by now held back.
        self.guarded(self._catch_up)
        door, progress = self.door, self.door.progress
        question = door.describe() or self._reset_question()
        return {
            **(self._describe_play(progress) if progress and not question else table.describe_empty()),
            **self.describe_saving(),
            "door": question,
            "heading": self._heading(None if question else progress),
            "bookmark": door.bookmark,
            "in_room": self._in_room(),
            "held": self._is_held(),
        }

    def __repr__(self) -> str:
        return f"{(self._given or Activity()).title}. Run this notebook to play it."

    def _catch_up(self) -> None:
        before = self.door.status
        self.door.catch_up()
        if self.door.status != before:
            self.clear_error()  # such as that the room is closed, once it has reopened
        if self._resetting != self.door.progress or self.door.status.standing is not Standing.IN:
            self._resetting = None
        reviewable = None if self.door.status.reviews_held else self._reviewable()
        if reviewable != self._reviewing:
            self.stop_metered_job()
            self._reviewing, self._review = reviewable, {}

    def _current(self, message: Message) -> Progress:
        progress = self.door.seated()
        if self.door.status.standing is Standing.CLOSED:
            raise Error(table.CLOSED)
        if message.text("version") != table.version_of(progress):
            raise StaleError(table.MOVED_ON)
        return progress

    def _in_room(self) -> bool:
        return bool(self.door.place and self.door.place.code)

    def _reviewable(self) -> _Reviewable | None:
        """Every deal, or in a closed room those that were finished in time."""
        progress, standing = self.door.progress, self.door.status.standing
        if not (progress and progress.scored) or standing is Standing.REMOVED:
            return None
        if not (progress.complete or standing is Standing.CLOSED):
            return None
        repeat = progress.run if progress.finished and progress.practice else None
        return _Reviewable(progress.activity, progress.scored, repeat)

    def _is_held(self) -> bool:
        return self.door.status.reviews_held and self._reviewable() is not None

    def _reviewed(self, review: State) -> None:
        self._review = review

    def _describe_play(self, progress: Progress) -> State:
        status = self.door.status
        in_room = self._in_room()
        hand_in = table.describe_delivery(progress, status) if in_room else table.describe_hand_in(progress)
        return {
            "notice": _HAND_IN_NOW if progress.finished and not in_room else None,
            **table.describe(progress, status),
            "review": self._review if self._reviewing else None,
            "hand_in": hand_in,
            "files_sent": self._files_sent,
        }

    def _heading(self, progress: Progress | None) -> State:
        ways = []
        if progress and progress.version:
            ways.append(way("Not you?", "ask_who"))
        elif progress and rooms.served():
            ways.append(way("Join a room", "ask_room"))
        if progress:
            ways.append(way("Reset", "reset"))
        title = self.door.place.title if self.door.place else ""
        return {"title": title, "name": progress.name if progress else "", "ways": ways}

    def _reset_question(self) -> State | None:
        if self._resetting is None:
            return None
        name = self._resetting.name
        ways = [
            way("Yes, practise again", "practise", primary=True),
            way("No, I am someone else", "ask_who", primary=True),
            way("Cancel", "cancel"),
        ]
        return screen(f"Are you {name}?" if name else "Did you play these deals?", _RESETTING, ways=ways)


def _review(played: _Reviewable, report: Report) -> State:
    activity = played.activity
    scored, repeat = (
        review_deals(activity.deals, run, report) for run in (played.scored, played.repeat or ())
    )
    return describe_review(repeat or scored, scored if repeat else None, activity.details.stacked)
