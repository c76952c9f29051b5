"""A table for lessons: a set deal under a caption."""

from collections.abc import Sequence

from bj51 import Rules, Table
from bj51.game.shuffle import Seed
from bj51.text.reader import TypedCards
from bj51_widgets.panel import shown_in
from bj51_widgets.presenter import State
from bj51_widgets.table.coach import Coaching
from bj51_widgets.table.seat import TablePanel, TablePresenter
from bj51_widgets.table.set_deal import SetDeal


@shown_in(TablePanel)
class PracticeTable(TablePresenter):
    """Plays `stack` (or `shoe`) as `bj51.Table` does, at fixed stakes. Reset brings the same cards back.

    >>> PracticeTable("T 9 6 8", stakes=[2]).table.deal(2).prompt
    'Spot 1, 16 against my 9: hit, stand or double?'
    """

    def __init__(
        self,
        stack: TypedCards | None = None,
        *,
        stakes: Sequence[int] = (1,),
        caption: str = "",
        rules: Rules | None = None,
        seed: Seed = 51,
        shoe: TypedCards | None = None,
        coach: Coaching = False,
    ) -> None:
        super().__init__()
        self._caption = str(caption)
        self._deal = SetDeal(self, Table(seed=seed, rules=rules, stack=stack, shoe=shoe), stakes, coach)
        self.parts = self._deal.parts

    def describe(self) -> State:
        return {**self._deal.describe(), "caption": self._caption}

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self._caption, repr(self.table)]))
