"""The stakes chosen for the next deal."""

import re
from collections.abc import Sequence

from bj51 import Table
from bj51.game.kinds import Kind
from bj51.view import View
from bj51_widgets.message import Message
from bj51_widgets.presenter import State

LONGEST_TYPED = 20
# Thousands may be parted as any country does. "1.5" and "1,5" are no whole numbers, and stay as text.
_WHOLE_NUMBER = re.compile(r"\d+|[1-9]\d{0,2}([,'’\s]\d{3})+")


class Stakes:
    def __init__(self, table: Table, spots: int) -> None:
        self._table, self._spots = table, spots
        self.typed: list[str] = []
        self.after_round = 0  # the last round that was dealt when they were chosen
        self._funds = table.bank.funds
        self.start_again()

    @property
    def jbits(self) -> list[int | str]:
        """What is not a number stays as text, for the table to refuse in its own words."""
        return [_read(text) for text in self.typed]

    @property
    def on_the_felt(self) -> list[int]:
        return [stake if isinstance(stake, int) else 0 for stake in self.jbits]

    def choose(self, stakes: Sequence[object], after_round: int = 0) -> None:
        self.typed, self.after_round = [str(stake) for stake in stakes], after_round

    def start_again(self) -> None:
        self.choose([self._least()] * self._spots)

    def keep_up(self, view: View) -> None:
        """Stakes stay for the next round, whoever dealt the last: this page, a cell or an earlier visit."""
        if view.round_number != self.after_round:
            dealt = view.round.stakes or self.typed
            self.choose([*dealt, *[0] * (self._spots - len(dealt))], view.round_number)
        elif view.funds.balance_cents > self._funds.balance_cents and self._funds.fresh_batch_allowed:
            self.make_dealable()  # a fresh batch, taken here or at another table
        if view.rules.one_spot and len(self.typed) > 1:
            self.typed = [next((text for text in self.typed if _read(text)), "0")]
        elif not view.rules.one_spot:
            self.typed += ["0"] * (self._spots - len(self.typed))
        self._funds = view.funds

    def make_dealable(self) -> None:
        """Stakes that the table would refuse give way to the least, if it would take those."""
        least = [self._least() if stake else 0 for stake in self.jbits]
        if self._table.why_not_deal(*self.jbits) and not self._table.why_not_deal(*least):
            self.choose(least, self.after_round)

    def do_stake(self, message: Message) -> None:
        spot = message.number("spot", 1, len(self.typed))
        self.typed[spot - 1] = message.text("jbits", LONGEST_TYPED)

    def describe(self, view: View, problem: str | None) -> State:
        locked = describe_locked(self._table.kind, self.typed)
        if view.round.open:
            return locked
        minimum = self._table.kind.least_stake(view.funds)
        return {**locked, "locked": False, "problem": problem, "minimum": minimum}

    def _least(self) -> int:
        return self._table.kind.least_stake(self._table.bank.funds)


def describe_locked(kind: Kind, typed: Sequence[str]) -> State:
    return {"jbits": list(typed), "chips": kind.chips, "longest": LONGEST_TYPED, "locked": True}


def _read(text: str) -> int | str:
    return int(re.sub(r"\D", "", text)) if _WHOLE_NUMBER.fullmatch(text.strip()) else text
