"""Edit a strategy chart by tapping its cells, and simulate it."""

from functools import partial

import bj51
from bj51.chart import PAIR_PLAYS, PAIR_ROWS, TOTAL_PLAYS, UP_CARDS, Chart
from bj51.errors import whole_number
from bj51.figures import chart_and_edge
from bj51.jobs import Report
from bj51_widgets.lessons.chart_grid import USED_ROWS, grid
from bj51_widgets.lessons.units import percent
from bj51_widgets.presenters.base import Presenter, State
from bj51_widgets.presenters.message import Message

ROUNDS = {"1,000": 10**3, "100,000": 10**5, "10 million": 10**7}

_PARTS = {"Hard": "hard", "Soft": "soft", "Pairs": "pair"}
_RUNS_KEPT = 5


def run_chart(chart: Chart, label: str, seed: int, report: Report) -> list[str]:
    """A row of the table of runs. One spot, shuffled every round, is the game whose exact edge is known."""
    run = bj51.simulate(
        ROUNDS[label],
        seed=seed,
        stakes=(1,),
        shuffle_every_round=True,
        strategy=chart,
        threads=1,  # a class may share the server
        progress=lambda done, total: report(done / total, f"{done:,} of {total:,} rounds"),
    )
    return [label, f"{percent(run.mean)} ±\u00a0{100 * run.stderr:.2f}", percent(bj51.chart_edge(chart))]


class ChartEditorPresenter(Presenter):
    script = "lessons/chart_editor.js"
    styles = ("meter.css", "lessons/choices.css")

    def __init__(self) -> None:
        super().__init__()
        self._best, _ = chart_and_edge(bj51.Rules())
        self.chart = self._best.copy()
        self._runs: list[list[str]] = []
        self._seed = 0

    def __repr__(self) -> str:
        return f"{self._status()}\n{self.chart!r}"

    def _status(self) -> str:
        edits = len(self.chart.differences(self._best))
        return (
            f"Your chart differs from the best in {edits} cell{'s' * (edits > 1)}."
            if edits
            else "This is the best chart."
        )

    def do_change(self, message: Message) -> None:
        row = message.text("row")
        cell = row, UP_CARDS[whole_number(message.get("column", int), "The column", 0, len(UP_CARDS) - 1)]
        plays = [
            play for play in (PAIR_PLAYS if row in PAIR_ROWS else TOTAL_PLAYS) if "surrender" not in play
        ]
        now = self.chart[cell]
        self.chart[cell] = plays[(plays.index(now) + 1) % len(plays) if now in plays else 0]

    def do_start_from(self, message: Message) -> None:
        self.chart = Chart.copy_riemann() if message.get("riemann", bool) else self._best.copy()

    def do_simulate(self, message: Message) -> None:
        label = list(ROUNDS)[whole_number(message.get("option", int), "The option", 0, len(ROUNDS) - 1)]
        self._seed += 1
        work = partial(run_chart, self.chart.copy(), label, self._seed)
        self.start_metered_job("Starting the simulator…", work, self._keep_run)

    def _keep_run(self, found: list[str]) -> None:
        self._runs = [found, *self._runs[: _RUNS_KEPT - 1]]

    def describe(self) -> State:
        parts = [
            {
                "label": label,
                **grid(self.chart, self._best, (row for row in USED_ROWS if row.startswith(kind))),
            }
            for label, kind in _PARTS.items()
        ]
        return {
            "parts": parts,
            "status": self._status(),
            "rounds": list(ROUNDS),
            "runs": self._runs,
        }
