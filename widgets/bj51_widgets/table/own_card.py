"""A chart in and out as CSV: the best one to take away, and what the visitor's own costs at these rules."""

from bj51 import Error, Rules, Table
from bj51.chart import Chart
from bj51.chart.sheet import MOST_BYTES
from bj51.figures import best_chart
from bj51.jobs import Job, unreported
from bj51.text.money import gain_in_100, signed
from bj51_widgets.message import Message
from bj51_widgets.plots.chart_grid import face, in_words
from bj51_widgets.presenter import Presenter, State

_CELLS_NAMED = 10


class OwnCard:
    """The file is read again under each set of rules, since letters such as Ph depend on them."""

    def __init__(self, presenter: Presenter, table: Table) -> None:
        self._presenter, self._table = presenter, table
        self._name, self._file = "", b""
        self._priced_for: Rules | None = None
        self._shown: State = {}
        self._job: Job[State] | None = None

    def do_chart_csv(self, message: Message) -> None:
        self._presenter.download(message, "blackjack51-chart.csv", best_chart(self._rules).to_csv().encode())

    def do_price_card(self, message: Message) -> None:
        if not message.buffers:
            raise Error("No file arrived. Choose it again.")
        self._name, self._file = message.text("name", 255), bytes(message.buffers[0])
        self._price()

    def describe(self) -> State:
        if self._priced_for not in (None, self._rules):
            self._price()
        return {"limit": MOST_BYTES, "name": self._name, **self._shown}

    @property
    def _rules(self) -> Rules:
        return self._table.rules.shaping("edge")

    def _price(self) -> None:
        if self._job:
            self._job.stop()
        self._priced_for = self._rules
        try:
            chart = Chart.from_csv(self._file, self._rules)
        except Error as error:
            self._refuse(error)
        else:
            self._shown = {"verdict": "Working out what it costs…"}
            self._job = self._presenter.start_job(unreported(_cost, chart), self._show, self._refuse)

    def _show(self, shown: State) -> None:
        self._shown = shown

    def _refuse(self, error: Exception) -> None:
        self._shown = {}
        if not isinstance(error, Error):
            raise error
        self._shown = {"problem": error.for_visitor}


def _cost(chart: Chart) -> State:
    from bj51 import chart_cost  # it loads NumPy, which play does without

    found = chart_cost(chart)
    points, rest = round(100 * found.cost, 3), found.cells[_CELLS_NAMED:]
    if points > 0:
        verdict = f"At these rules it costs you {points:.3f} jbits in every 100 staked."
    elif points < 0:
        verdict = f"It gains {-points:.3f} jbits in every 100 staked, by playing a pair apart from its total."
    else:
        verdict = "At these rules it is as good as the best chart."
    return {
        "verdict": verdict,
        "edges": f"Your edge is {signed(100 * found.edge, 3)}% by your card, "
        f"and {signed(100 * found.best_edge, 3)}% by the best chart.",
        "cells": [
            [
                f"{face(row[0].upper() + row[1:])} against {face(up)}",
                in_words(mine),
                in_words(best),
                gain_in_100(gain),
            ]
            for row, up, mine, best, gain in found.cells[:_CELLS_NAMED]
        ],
        "rest": f"The other {len(rest)}: {gain_in_100(sum(cell.gain for cell in rest))}." if rest else None,
    }
