"""Edit a strategy chart by tapping its cells, and simulate it."""

from functools import partial
from string import ascii_uppercase

from bj51.chart import Chart
from bj51.text.money import counted
from bj51_widgets.lessons.chart_editing import RUNS_KEPT, EditingPresenter
from bj51_widgets.lessons.chart_runs import ROUNDS, ChartRun, run_chart
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.plots.chart_grid import face, in_words
from bj51_widgets.presenter import State


@shown_in(Panel, "chart")
class ChartEditor(EditingPresenter):
    """`chart` is the reader's as edited so far, at first the best. A run is one spot, shuffled each round."""

    script = "lessons/chart_editor.js"
    styles = ("meter.css", "choices.css", "lessons/chart_editor.css")

    _latest = ""  # the newest name

    def __repr__(self) -> str:
        return f"{self._status()}\n{self.chart!r}"

    def _status(self) -> str:
        edits = len(self.chart.differences(self._best))
        if not edits:
            return "This is the best chart."
        name = self._name_of(self.chart) or "Your chart"
        return f"{name} differs from the best in {counted(edits, 'cell')}."

    def _name_of(self, chart: Chart) -> str | None:
        named = {"The best": self._best, "Riemann’s rule": Chart.copy_riemann()}
        named |= {run.name: run.chart for run in self._runs}
        return next((name for name, other in named.items() if other == chart), None)

    def _new_name(self) -> str:
        """The letter after the latest, so that a name is not used again as soon as its run is dropped."""
        taken = [run.name for run in self._runs]
        names = [f"Chart {letter}" for letter in ascii_uppercase]
        used = (names.index(name) for name in [self._latest, *taken] if name in names)
        start = max(used, default=-1) + 1
        return next(name for name in names[start:] + names if name not in taken)

    def _changes(self, chart: Chart) -> str:
        """What sets a chart apart from the best, in a few words."""
        edits = chart.differences(self._best)
        if len(edits) == 1:
            return f"{face(edits[0].row)} against {face(edits[0].up)}: {in_words(edits[0].mine)}"
        return f"{len(edits)} changes" if edits else ""

    def do_simulate(self, message: Message) -> None:
        label = message.pick("option", list(ROUNDS))
        self._seed += 1
        name = self._name_of(self.chart)
        if not name:
            name = self._latest = self._new_name()
        work = partial(run_chart, name, self.chart.copy(), label, self._seed)
        self.start_metered_job("Starting the simulator…", work, self._keep_run)

    def _keep_run(self, found: ChartRun) -> None:
        self._runs = [found, *self._runs[: RUNS_KEPT - 1]]

    def do_go_back(self, message: Message) -> None:
        name = message.text("name")
        self.chart = next((run.chart.copy() for run in self._runs if run.name == name), self.chart)

    def describe(self) -> State:
        return {
            **super().describe(),
            "status": self._status(),
            "rounds": list(ROUNDS),
            "runs": [
                {
                    "name": run.name,
                    "changes": self._changes(run.chart),
                    "cells": [run.rounds, run.simulated, run.exact],
                }
                for run in self._runs
            ],
        }
