"""The best chart for a table's rules, as a card to read or to print."""

from itertools import groupby

from bj51 import Rules
from bj51.chart import LOOKS, ROWS, UP_CARDS, Chart
from bj51.figures import best_chart, edge
from bj51.text.display import chart_rules
from bj51.text.money import signed
from bj51_widgets.awaited import Awaited
from bj51_widgets.plots.chart_grid import USED_ROWS, face, in_words
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.table.index_list import IndexList

_PARTS = {"hard": "Hard totals", "soft": "Soft totals: an ace counts 11", "pair": "Pairs"}
_NO_SPLIT = "play it by its total"


class BestChart:
    def __init__(self, presenter: Presenter) -> None:
        self._cards = Awaited(presenter, describe)
        self.indices = IndexList(presenter)

    def describe(self, rules: Rules) -> State:
        blank = {"ups": [], "parts": [], "looks": [], "note": "Working out the chart for these rules…"}
        card = self._cards.get(rules.shaping("edge")) or {"rules": chart_rules(rules), **blank}
        return card | {"indices": self.indices.describe(rules)}


def describe(rules: Rules) -> State:
    """It goes with every answer to the page, so a row is only its letters, which "looks" explains."""
    chart = best_chart(rules)
    used = {chart[row, up] for row in _shown_rows(chart) for up in UP_CARDS}
    return {
        "rules": chart_rules(rules),
        "ups": [face(up) for up in UP_CARDS],
        "parts": [{"title": title, "rows": _rows(chart, kind)} for kind, title in _PARTS.items()],
        "looks": [
            {"letters": letters, "tint": tint, "play": _NO_SPLIT if play == "no split" else in_words(play)}
            for play, (letters, tint) in LOOKS.items()
            if play in used
        ],
        "note": _note(rules),
    }


def _shown_rows(chart: Chart) -> tuple[str, ...]:
    """Soft 12 is two aces, so its row matters only where they are not always split."""
    return ROWS if any(chart["pair A", up] == "no split" for up in UP_CARDS) else USED_ROWS


def _rows(chart: Chart, kind: str) -> list[tuple[str, str]]:
    """Each row's label and letters. Neighbouring totals that are played alike share a row."""

    def letters(row: str) -> str:
        return " ".join(LOOKS[chart[row, up]][0] for up in UP_CARDS)

    rows = [row for row in _shown_rows(chart) if row.startswith(kind)]
    if kind == "pair":
        return [(f"{_number(row)}, {_number(row)}", letters(row)) for row in rows]
    runs = [(list(run), shared) for shared, run in groupby(rows, letters)]
    return [(_span(run), shared) for run, shared in runs]


def _span(rows: list[str]) -> str:
    return f"{_number(rows[0])}–{_number(rows[-1])}" if rows[1:] else _number(rows[0])


def _number(row: str) -> str:
    return face(row.split()[1])


def _note(rules: Rules) -> str:
    return (
        f"Played by this chart on a fresh shoe, your edge is {signed(100 * edge(rules))}%. "
        "It knows only your hand’s total and the up card, so it never insures, peeks or buys a ticket. "
        "The coach weighs each card seen, and sometimes does better."
    )
