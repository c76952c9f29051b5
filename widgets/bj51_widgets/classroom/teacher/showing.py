"""One board's plays as the teacher's page has them."""

from functools import partial

from bj51.classroom.activity import LONGEST_QUERY
from bj51.classroom.codes import write_code
from bj51.classroom.pins import spare_pin
from bj51.classroom.plays import Kept
from bj51.errors import Error, quote
from bj51.jobs import Job
from bj51.text.money import counted
from bj51_widgets.classroom.teacher.discuss import Discussion
from bj51_widgets.classroom.teacher.intake import Intake
from bj51_widgets.classroom.teacher.place import BoardInView
from bj51_widgets.classroom.teacher.results import scores_of
from bj51_widgets.classroom.teacher.roster import Roster
from bj51_widgets.classroom.teacher.valuing import Valuing
from bj51_widgets.message import Message
from bj51_widgets.presenter import Presenter, State

_SCREENS = ("", "door", "discuss")


class Showing:
    """None of this follows the page to another board."""

    def __init__(self, presenter: Presenter, place: BoardInView) -> None:
        self._presenter, self._place = presenter, place
        self.code, self._plays = place.setting.room, place.plays
        self.intake, self.valuing = Intake(presenter, self._plays), Valuing(presenter)
        self.discussion = Discussion()
        self.roster = Roster(Kept((), {}))
        self._spare_for = ""
        self._scoring: Job[bytes] | None = None

    def catch_up(self) -> None:
        board, setting = self._place.board, self._place.setting
        self.roster = Roster(self._plays.read(), setting.activity, board.room.activity.query if board else "")
        discussing = setting.projecting == "discuss"
        if discussing and self.intake.waiting and not self.discussion.begun:
            self.valuing.forget()  # the files that are on their way count too
            return
        self.valuing.follow(self.roster.hand_ins, live=board is not None)
        if discussing:
            self.discussion.offer(self.valuing.results.misses)

    def do_show(self, message: Message) -> None:
        query = message.text("activity", LONGEST_QUERY)
        if query not in (each.query for each in self.roster.counts):
            raise Error(f"Nobody has handed in {quote(query)}. Choose from the list.")
        self.valuing.forget()
        self._place.change(activity=query)

    def do_project(self, message: Message) -> None:
        screen = message.one_of("screen", _SCREENS, "screen")
        if screen == "discuss" and self.valuing.of != self.roster.hand_ins:
            self.valuing.forget()  # the first results set the slides, so they must be the whole class's
        self.discussion, self._spare_for = Discussion(), ""
        self._place.change(projecting=screen)

    def do_spare_pin(self, message: Message) -> None:
        self._spare_for = message.text("play")

    def do_hide_names(self, message: Message) -> None:
        self._place.change(hide_names=message.get("on", bool))

    def do_remove(self, message: Message) -> None:
        self._plays.remove(message.text("play"))

    def do_remove_idle(self, message: Message) -> None:
        for hand_in in self._plays.read().hand_ins:
            if not hand_in.deals:
                self._plays.remove(hand_in.play)

    def do_scores(self, message: Message) -> None:
        hand_ins = self.roster.hand_ins
        if not any(hand_in.deals for hand_in in hand_ins):
            raise Error("There are no scores yet, since nobody has finished a deal.")
        send = partial(self._presenter.download, message, self._file_name("scores", "csv"))
        self._stop_scoring()
        if self.valuing.of == hand_ins:
            send(self.valuing.results.scores)
        else:  # many splits take seconds, and the board must not wait
            self._scoring = self._presenter.start_job(partial(scores_of, hand_ins), send)

    def do_download_plays(self, message: Message) -> None:
        codes = [write_code(hand_in) for hand_in in self._plays.read().hand_ins if hand_in.deals]
        if not codes:
            raise Error("There is nothing to download yet, since nobody has finished a deal.")
        self._presenter.download(message, self._file_name("plays", "txt"), "\n".join([*codes, ""]).encode())

    def close(self) -> None:
        self._presenter.stop_metered_job()
        self._stop_scoring()
        self.valuing.forget()

    def describe(self) -> State:
        setting, waiting = self._place.setting, len(self.intake.waiting)
        status = self.roster.status(in_a_room=self._place.board is not None)
        status = f"Adding {counted(waiting, 'file')}…" if waiting else status
        spare = not setting.hide_names and any(each.play == self._spare_for for each in self.roster.hand_ins)
        return {
            **self.roster.describe(setting.hide_names),
            **self.intake.describe(setting.hide_names),
            "status": status,
            "valuing": None if self.valuing.results.scores else status if waiting else self.valuing.doing,
            "spare": {"play": self._spare_for, "pin": spare_pin(self._spare_for)} if spare else None,
            "can_discuss": bool(self.valuing.results.misses),
            "hide_names": setting.hide_names,
            "projecting": setting.projecting,
            "discussion": self.discussion.describe(),
        }

    def _stop_scoring(self) -> None:
        if self._scoring:
            self._scoring.stop()

    def _file_name(self, what: str, suffix: str) -> str:
        return f"{'-'.join(filter(None, ['bj51', what, self.code]))}.{suffix}"
