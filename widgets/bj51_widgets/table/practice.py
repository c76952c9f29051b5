"""A table for lessons: a set deal on a practice bank, with a reset."""

from collections.abc import Sequence

from bj51 import Rules, Table
from bj51.game.shuffle import Seed
from bj51.reader import TypedCards
from bj51_widgets.old_panel import Message, State
from bj51_widgets.table.widget import TableWidget


class PracticeTable(TableWidget):
    """Plays `stack` (or `shoe`) as `bj51.Table` does, at fixed stakes. Reset brings the same cards back."""

    def __init__(
        self,
        stack: TypedCards | None = None,
        *,
        stakes: Sequence[int] = (1,),
        caption: str = "",
        rules: Rules | None = None,
        seed: Seed = 51,
        shoe: TypedCards | None = None,
        coach: bool = False,
    ) -> None:
        table = Table(seed=seed, rules=rules, stack=stack, shoe=shoe)
        self._set_stakes = table.kind.check_stakes(stakes, table.view.funds, table.rules)
        self._caption = str(caption)
        self._offers_coach = coach
        super().__init__(table, spots=len(stakes), coach=coach)

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self._caption, super().__repr__()]))

    def _seat(self, table: Table, stakes: Sequence[int] = ()) -> None:
        super()._seat(table, self._set_stakes)

    def _do_reset(self, message: Message) -> None:
        self._seat(self._table.restarted())

    def _describe(self) -> State:
        state = super()._describe()
        for drawer in ("stakes", "log", "rule_card"):
            del state[drawer]
        if not self._offers_coach:
            del state["coach"]
        if self._table.view.phase == "betting":
            state["felt"]["prompt"] = state["spoken"] = "The stakes are down. Press Deal when you are ready."
        return {**state, "caption": self._caption, "reset": True}
