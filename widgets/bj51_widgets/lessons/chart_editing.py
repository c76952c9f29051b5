"""The reader's own chart, which a browser keeps. static/lessons/chart_editing.js draws it."""

from bj51.chart import PAIR_PLAYS, PAIR_ROWS, TOTAL_PLAYS, UP_CARDS, Chart
from bj51.errors import Error
from bj51.figures import best_chart
from bj51.rules import Rules
from bj51_widgets.lessons.chart_runs import ChartRun, chart_text, read_chart
from bj51_widgets.message import Message
from bj51_widgets.plots.chart_grid import USED_ROWS, grid
from bj51_widgets.presenter import Presenter, State

PARTS = {
    label: [row for row in USED_ROWS if row.startswith(kind)]
    for label, kind in {"Hard": "hard", "Soft": "soft", "Pairs": "pair"}.items()
}
RUNS_KEPT = 5


class EditingPresenter(Presenter):
    """It offers any other `starts` before the best chart and Riemann's, and begins from the first of all."""

    def __init__(self, starts: dict[str, Chart] | None = None) -> None:
        super().__init__()
        self._best = best_chart(Rules())
        self._starts = {
            **(starts or {}),
            "The best chart": self._best,
            "Riemann’s rule": Chart.copy_riemann(),
        }
        self._first = next(iter(self._starts.values()))
        self.chart = self._first.copy()
        self._runs: list[ChartRun] = []
        self._seed = 0

    def do_change(self, message: Message) -> None:
        row = message.text("row")
        cell = row, message.pick("column", UP_CARDS)
        plays = [
            play for play in (PAIR_PLAYS if row in PAIR_ROWS else TOTAL_PLAYS) if "surrender" not in play
        ]
        now = self.chart[cell]
        self.chart[cell] = plays[(plays.index(now) + 1) % len(plays) if now in plays else 0]

    def do_start_from(self, message: Message) -> None:
        self.chart = message.pick("option", list(self._starts.values())).copy()

    def do_restore(self, message: Message) -> None:
        """Take up what the browser kept, unless a cell or another view has already done work here."""
        if self._seed or self.chart != self._first:
            return
        try:
            kept = Message(message.get("kept", dict))
            chart, seed = read_chart(kept), kept.number("seed", 0, 10**9)
            runs = [ChartRun.read(Message(run)) for run in kept.get("runs", list)[:RUNS_KEPT]]
        except Error:
            raise Error("The chart that this browser kept cannot be read, so this is a new one.") from None
        self.chart, self._seed, self._runs = chart, seed, runs

    def describe(self) -> State:
        return {
            "parts": [
                {"label": label, **grid(self.chart, self._best, rows)} for label, rows in PARTS.items()
            ],
            "starts": list(self._starts),
            "kept": {
                "chart": chart_text(self.chart),
                "seed": self._seed,
                "runs": [run.kept() for run in self._runs],
            },
        }
