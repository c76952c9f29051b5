"""A table for lessons: a set deal at fixed stakes on a practice bank, with a reset."""

from collections.abc import Sequence

from bj51 import Table
from bj51_widgets.presenters.base import State
from bj51_widgets.presenters.message import Message
from bj51_widgets.presenters.table.coach import Coach
from bj51_widgets.presenters.table.seat import Seat, TablePresenter

_WELCOME = "The stakes are down. Press Deal when you are ready."


class Practice(TablePresenter):
    def __init__(self, table: Table, stakes: Sequence[int], caption: str = "", coach: bool = False) -> None:
        super().__init__()
        self._stakes = table.kind.check_stakes(stakes, table.bank.funds, table.rules)
        self._caption = caption
        self._coach = Coach(self, on=True) if coach else None
        self._sit(table)

    @property
    def table(self) -> Table:
        return self._seat.table

    def do_deal(self, message: Message) -> None:
        self.table.deal(*self._stakes, version=message.get("version", int))

    def do_reset(self, message: Message) -> None:
        self._seat.close()
        self._sit(self.table.restarted())

    def describe(self) -> State:
        view, refusal = self._seat.look(), self.table.why_not_deal(*self._stakes)
        if refusal and not view.round.open:
            refusal = "The practice bank cannot cover the stakes. Press Reset."
        coach = {"coach": self._coach.describe(self.table, view)} if self._coach else {}
        return {
            **self._seat.describe(view, view.round.stakes or self._stakes, refusal, welcome=_WELCOME),
            **coach,
            "caption": self._caption,
            "reset": True,
        }

    def close(self) -> None:
        self._seat.close()
        super().close()

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self._caption, repr(self.table)]))

    def _sit(self, table: Table) -> None:
        self._seat = Seat(self, table)
        self.parts = (self._seat, self._coach) if self._coach else (self._seat,)
