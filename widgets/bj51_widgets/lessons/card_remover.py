"""Take cards out of an ordinary deck, and compare the edge and the chart with the whole deck's."""

from typing import ClassVar

from bj51.errors import Error, whole_number
from bj51.reader import TypedCards, read_cards
from bj51_widgets.lessons.chart_grid import USED_ROWS, face, grid, in_words
from bj51_widgets.lessons.figures import ORDINARY, chart_and_edge
from bj51_widgets.lessons.prose import faces
from bj51_widgets.lessons.units import percent
from bj51_widgets.lessons.working import WorkingPanel
from bj51_widgets.old_panel import Message, State
from bj51_widgets.presenters import scene

MOST_REMOVED = 5


class CardRemover(WorkingPanel):
    """The best charts of a 52-card deck and of that deck `without` up to five cards, side by side."""

    script = "lessons/card_remover.js"
    styles: ClassVar[tuple[str, ...]] = ("cards.css", "lessons/choices.css")

    def __init__(self, without: TypedCards = "2C") -> None:
        self._whole_chart, self._whole_edge = chart_and_edge(ORDINARY)
        self._remove(without)
        super().__init__()
        self._publish()

    def __repr__(self) -> str:
        edges = f"The edge goes from {percent(self._whole_edge)} to {percent(self._edge)}."
        return "\n".join([f"Taken out: {faces(self._removed) or 'nothing'}. {edges}", *self._reversals()])

    def _remove(self, without: TypedCards) -> None:
        removed = read_cards(without, ORDINARY)
        if len(removed) > MOST_REMOVED:
            raise Error(f"Up to {MOST_REMOVED} cards can be out at once. Put one back first.")
        self._chart, self._edge = chart_and_edge(ORDINARY, " ".join(map(str, removed)))
        self._removed = removed

    def _do_take(self, message: Message) -> None:
        self._change([*self._removed, message.get("value", int)])

    def _do_put_back(self, message: Message) -> None:
        place = whole_number(message.get("place", int), "The place", 0, MOST_REMOVED - 1)
        self._change(self._removed[:place] + self._removed[place + 1 :])

    def _change(self, without: TypedCards) -> None:
        self._work("Working out the new chart…", lambda: self._remove(without))

    def _reversals(self) -> list[str]:
        return [
            f"{face(row).capitalize()} against {face(up)}: {_reversal(before, after)}."
            for row, up, before, after in self._whole_chart.differences(self._chart)
            if row in USED_ROWS
        ]

    def _describe(self) -> State:
        reversals = self._reversals()
        return {
            "removed": [scene.card(card) for card in self._removed],
            "verdict": f"Your edge: {percent(self._edge)}",
            "change": f"With all 52 cards it is {percent(self._whole_edge)}. "
            f"Plays that change: {len(reversals) or 'none'}.",
            "reversals": reversals,
            "progress": self._progress,
            "charts": [
                {"title": "All 52 cards", **grid(self._whole_chart, self._chart, USED_ROWS)},
                {
                    "title": f"Without {faces(self._removed)}" if self._removed else "Nothing taken out",
                    **grid(self._chart, self._whole_chart, USED_ROWS),
                },
            ],
        }


def _reversal(before: str, after: str) -> str:
    old, new = before.split("/")[0], after.split("/")[0]
    return f"{old} becomes {new}" if old != new else f"“{in_words(before)}” becomes “{in_words(after)}”"
