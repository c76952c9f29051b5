"""Any `bj51.Table`, to play freely. Nothing is saved but what its bank saves."""

from bj51 import Error, Table
from bj51.errors import quote, whole_number
from bj51.rules import MOST_SPOTS
from bj51_widgets.message import Message
from bj51_widgets.panel import shown_in
from bj51_widgets.presenter import State
from bj51_widgets.table.coach import Coaching
from bj51_widgets.table.game import Game
from bj51_widgets.table.seat import TablePanel, TablePresenter


@shown_in(TablePanel)
class TableWidget(TablePresenter):
    """A card table to play by touch, mouse or keyboard. With no `table`, it makes a new one in memory.

    >>> widget = TableWidget(Table(stack="T 9 6 8"), spots=1)
    >>> widget.table.deal(1).actions
    ('hit', 'stand', 'double')
    """

    def __init__(self, table: Table | None = None, *, spots: int = 2, coach: Coaching = False) -> None:
        if not isinstance(table, Table | None):
            raise Error(f"TableWidget shows a bj51.Table, not {quote(table)}.")
        super().__init__()
        self._game = Game(self, table or Table(), whole_number(spots, "spots", 1, MOST_SPOTS), coach)
        self.parts = self._game.parts

    def handle(self, message: Message) -> None:
        self._game.calendar.follow(message)
        super().handle(message)

    def describe(self) -> State:
        return self._game.describe()

    def __repr__(self) -> str:
        return repr(self.table)
