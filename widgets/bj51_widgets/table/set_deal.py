"""A set deal at fixed stakes on a practice bank, with a reset."""

from collections.abc import Sequence

from bj51 import Table
from bj51_widgets.message import Message
from bj51_widgets.presenter import State
from bj51_widgets.table.coach import Coach, Coaching
from bj51_widgets.table.mark_book import MarkBook
from bj51_widgets.table.seat import Seat, TablePresenter

_WELCOME = "The stakes are down. Press Deal when you are ready."


class SetDeal:
    def __init__(
        self, presenter: TablePresenter, table: Table, stakes: Sequence[int], coach: Coaching
    ) -> None:
        self._stakes = table.kind.check_stakes(stakes, table.bank.funds, table.rules)
        self._coach = Coach(presenter, coach) if coach else None
        self.seat = Seat(presenter, table)
        self.parts = (self, self.seat, *filter(None, [self._coach]))

    def do_deal(self, message: Message) -> None:
        self.seat.table.deal(*self._stakes, version=message.get("version", int))

    def do_reset(self, message: Message) -> None:
        self.seat.move_to(self.seat.table.restarted())
        if self._coach:
            self._coach.book = MarkBook()

    def describe(self) -> State:
        table, view = self.seat.table, self.seat.look()
        refusal = table.why_not_deal(*self._stakes)
        if refusal and not view.round.open:
            refusal = "The practice bank cannot cover the stakes. Press Reset."
        coach = self._coach.describe(table, view) if self._coach else {}
        return {
            **self.seat.describe(view, view.round.stakes or self._stakes, refusal, welcome=_WELCOME),
            **coach,
            "reset": True,
        }
