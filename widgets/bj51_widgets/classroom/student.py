"""The table that a class link opens: the same deals for everyone, a review, and the hand-in."""

from dataclasses import replace
from pathlib import Path

from bj51 import Bank, Error, StaleError, Table
from bj51.classroom import progress as saved
from bj51.classroom.activity import BANK_JBITS, STAKES, Activity, replay
from bj51.classroom.hand_in import write_hand_in
from bj51.classroom.progress import Progress
from bj51.classroom.review import review_deal
from bj51.classroom.text import LONGEST_NAME
from bj51.errors import quote
from bj51.money import jbits
from bj51.rules import CENTS_PER_JBIT
from bj51_widgets.old_panel import Message, State
from bj51_widgets.presenters.class_review import describe_review
from bj51_widgets.table.notices import rule_card
from bj51_widgets.table.widget import TableWidget
from bj51_widgets.visitors import visitor_folder

_REQUESTS = ("hello", "deal", "act", "reset", "review", "hand_in", "next_player")
_DEALING = f"Each spot stakes {jbits(CENTS_PER_JBIT)}, and every deal has a fresh shoe."


class ClassTable(TableWidget):
    """Plays the scene and seed that the page's link names, or else those given here."""

    script = "classroom/student.js"
    styles = (*TableWidget.styles, "classroom/student.css")

    def __init__(self, scene: str = "", seed: str = "") -> None:
        self._progress = Progress(Activity.named(scene, seed))
        self._folder: Path | None = None
        self._review: State | None = None
        super().__init__(spots=len(STAKES))

    @property
    def table(self) -> Table:
        raise Error("A class table is played only on the page. For your own, use TableWidget(bj51.Table()).")

    def __repr__(self) -> str:
        return f"{self._progress.activity.title}. Run this notebook to play it."

    def _handle(self, message: Message) -> None:
        request = message.text("do")
        if request not in _REQUESTS:
            raise Error(f"The page asked for {quote(request)}, which a class table does not do.")
        if self._folder is None and request != "hello":
            raise Error("You are not seated yet. Reload the page.")
        if self._folder:
            self._catch_up(self._folder)
        super()._handle(message)

    def _do_hello(self, message: Message) -> None:
        folder = visitor_folder(message)
        if self._folder is None:
            try:
                linked = Activity.from_query(message.text("query", longest=2000))
            except Error as error:
                raise Error(f"This link cannot be played. {error} Check it with your teacher.") from None
            activity = linked or self._progress.activity
            self._show(saved.load(folder, activity) or Progress(activity))
            self._folder = folder
        elif folder != self._folder:
            raise Error("This table is another visitor's. Reload the page for your own.")

    def _do_deal(self, message: Message) -> None:
        self._keep(self._current(message).deal())

    def _do_act(self, message: Message) -> None:
        self._keep(self._current(message).act(message.text("action")))

    def _do_reset(self, message: Message) -> None:
        self._keep(self._progress.reset())

    def _do_next_player(self, message: Message) -> None:
        self._keep(self._current(message).for_next_player())

    def _do_hand_in(self, message: Message) -> None:
        hand_in = self._progress.hand_in(message.text("name", longest=1000))
        self._download(message, hand_in.file_name, write_hand_in(hand_in))
        self._keep(replace(self._progress, name=hand_in.name))

    def _do_review(self, message: Message) -> None:
        progress = self._progress
        if not progress.finished:
            raise Error("The review opens after the last deal. Play on.")
        deals = progress.activity.deals
        run, scored = [], []
        try:
            for done, deal in enumerate(deals):
                self._review = {"working": f"Valuing deal {done + 1} of {len(deals)}…"}
                self._publish()
                run.append(review_deal(deal, progress.run[done]))
                scored.append(review_deal(deal, progress.scored[done]))
        finally:
            self._review = None
        self._review = describe_review(run, scored if progress.practice else None)

    def _catch_up(self, folder: Path) -> None:
        """Another tab may have played on."""
        stored = saved.load(folder, self._progress.activity)
        if stored and stored != self._progress:
            self._show(stored)

    def _current(self, message: Message) -> Progress:
        if message.get("version", int) != self._progress.version:
            raise StaleError("The table had already moved on, so nothing was done. Look again, then choose.")
        return self._progress

    def _keep(self, progress: Progress) -> None:
        assert self._folder
        saved.save(self._folder, progress)
        self._show(progress)

    def _show(self, progress: Progress) -> None:
        """Lay out the deal in hand, on a table of its own."""
        deal = progress.activity.deals[max(len(progress.run), 1) - 1]
        table = Table(seed=deal.seed, stack=deal.stack or None, bank=Bank(opening_jbits=BANK_JBITS))
        if progress.run:
            table.deal(*STAKES)
            for action in progress.run[-1]:
                table.act(action)
        if progress.version != self._progress.version:
            self._review = None
        self._table.bank.close()
        self._table, self._progress = table, progress

    def _describe(self) -> State:
        if self._folder is None:
            return {"felt": None}
        progress, state = self._progress, super()._describe()
        activity, number = progress.activity, len(progress.run)
        total = activity.details.deals
        earlier = [replay(*played) for played in zip(activity.deals, progress.run[:-1], strict=False)]
        bank = self._table.view.balance_cents + sum(round_.net_cents or 0 for round_ in earlier)
        repeat = progress.practice >= max(number, 1)

        state["felt"]["round"] = f"{progress.play} {number}"
        state["felt"]["shoe"]["note"] = "new each deal"
        if not number:
            state["felt"]["prompt"] = state["spoken"] = "One jbit on each spot. Deal when you are ready."
        state["buttons"]["deal"] = progress.why_not_deal()
        return {
            **{part: state[part] for part in ("felt", "spoken", "buttons")},
            "rule_card": rule_card(self._table.rules, daily=False, spots=len(STAKES), dealing=_DEALING),
            "version": progress.version,
            "caption": activity.title,
            "reset": True,
            "scores": [
                {"label": "Practice bank", "value": jbits(bank)},
                {
                    "label": "Repeat, not scored" if repeat else "Deal",
                    "value": f"{number} of {total}" if number else f"{total} to play",
                },
            ],
            "about": None if progress.finished else f"{activity.details.about} {_scoring(progress)}",
            "review": (self._review or {}) if progress.finished else None,
            "hand_in": {
                "play": progress.play,
                "name": progress.name,
                "longest": LONGEST_NAME,
                "holds": _holds(progress),
            },
        }


def _scoring(progress: Progress) -> str:
    if progress.practice:
        return "You have reset. A deal that you had finished keeps the score of its first play."
    return "You are scored on your choices, not on what you win. Only your first play of each deal counts."


def _holds(progress: Progress) -> str:
    done, total = len(progress.scored), progress.activity.details.deals
    if not done:
        return "Finish a deal, and you can download your play for your teacher."
    deals = f"all {total} deals" if done == total else f"{done} of the {total} deals"
    player = f" It says that you are player {progress.player} in this browser." if progress.player > 1 else ""
    return f"The file holds your first play of {deals}.{player}"
