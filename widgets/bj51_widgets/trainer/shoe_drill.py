"""The Shoe drill. The saved record is the sitting, so a reload or another tab goes on with the same shoe."""

from pathlib import Path

from bj51 import Error, Rules
from bj51.errors import whole_number
from bj51.jobs import unreported
from bj51.saving.personal import Tell
from bj51.training import shoe_record
from bj51.training.by_rules import ByRules
from bj51.training.counter import CardCounter
from bj51.training.prices import Prices, price_slips
from bj51.training.record import Place
from bj51.training.shoe_record import LARGEST_COUNT, ShoeRecord
from bj51.training.sitting import Mark, Move, Sitting
from bj51_widgets.awaited import Awaited
from bj51_widgets.message import Message
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.trainer import shoe_scene, shoe_words


class ShoeDrill:
    def __init__(self, presenter: Presenter, folder: Path, tell: Tell, rules: Rules, ramp: bool) -> None:
        """With no `ramp` every bet is one jbit, and only the count and the play are marked."""
        self._presenter, self._tell, self._rules, self._ramp = presenter, tell, rules.without_extras(), ramp
        self._file = ByRules(folder / "shoe-record.json", "Your record of shoes", shoe_record.parse, tell)
        self._unsaved = shoe_record.first_record()  # until the first move under these rules
        self._counter = Awaited(presenter, CardCounter.under, "Working out the index plays")
        self._sitting: Sitting | None = None
        self._prices: dict[Mark, float | None] = {}
        self._pricing = False

    def practise(self, rules: Rules) -> None:
        if rules.without_extras() != self._rules:
            self._rules, self._unsaved = rules.without_extras(), shoe_record.first_record()

    def learnt(self) -> list[Place]:
        return shoe_record.learnt(self._record())

    def do_shoe(self, message: Message) -> None:
        name, number = message.text("action"), message.get("number", int) if "number" in message else 0
        move = Move(name, whole_number(number, "The running count", -LARGEST_COUNT, LARGEST_COUNT))
        sitting = self._current()
        if sitting is None:
            self._counter.retry()
        elif message.text("version") == shoe_scene.version(sitting):  # else a double tap, or another tab's
            self._file.write(self._rules, self._after(sitting, move))

    def describe(self) -> State:
        sitting = self._current()
        if sitting is None:
            return shoe_scene.describe_waiting(self._rules, self._counter.progress)
        self._price(sitting)
        shown = shoe_scene.describe(sitting, self._ramp)
        said = shoe_words.describe(sitting, self._record(), self._prices, self._ramp)
        # A verdict takes the slip, so the question moves under the buttons.
        hint = " ".join(filter(None, [shown["prompt"], shown["note"]])) if said["verdict"] else None
        return shown | said | {"hint": hint}

    def _after(self, sitting: Sitting, move: Move) -> ShoeRecord:
        if sitting.phase == "finished":
            return shoe_record.after_sitting(self._record(), sitting.marks, self._prices)
        if move.name == "deal" and sitting.phase == "told":
            move = Move("go")
        if move.name == ("deal" if self._ramp else "bet"):
            raise Error("Choose a bet." if self._ramp else "Every bet is 1 jbit here.")
        marked = len(sitting.marks)
        sitting.make(move)
        return shoe_record.after_move(self._record(), sitting, sitting.marks[marked:])

    def _record(self) -> ShoeRecord:
        return self._file.read(self._rules) or self._unsaved

    def _current(self) -> Sitting | None:
        """None until the index plays have been worked out."""
        counter, record, sitting = self._counter.get(self._rules), self._record(), self._sitting
        if counter is None:
            return None
        if sitting and (sitting.rules, sitting.seed, sitting.moves) == (
            self._rules,
            record["seed"],
            record["moves"],
        ):
            return sitting
        self._sitting, self._prices = Sitting(counter, self._rules, record["seed"]), {}
        try:
            for move in record["moves"]:
                self._sitting.make(move)
        except Error:
            self._tell("Your shoe could be played back only in part, so it goes on from there.")
            self._file.write(self._rules, shoe_record.after_move(record, self._sitting, []))
        return self._sitting

    def _price(self, sitting: Sitting) -> None:
        def keep(prices: Prices) -> None:
            self._pricing = False
            if sitting is self._sitting:
                self._prices |= prices

        def give_up(error: Exception) -> None:
            keep(dict.fromkeys(slips))
            raise error

        slips = [mark for mark in sitting.marks if not mark.right and mark not in self._prices]
        if slips and not self._pricing:
            self._pricing = True
            self._presenter.start_job(
                unreported(price_slips, slips, sitting.counter, sitting.rules), keep, give_up
            )
