"""A learner's chart fills in beside the reader's own, and both are graded exactly."""

from collections.abc import Callable, Mapping
from itertools import product

import bj51
from bj51.chart import UP_CARDS, Chart
from bj51.errors import Error
from bj51.figures import edge
from bj51.game.shuffle import Seed, seed_text
from bj51.jobs import Job
from bj51.text.money import counted
from bj51_widgets.lessons.batches import FIGURE_STYLES, batch_asked, batch_buttons
from bj51_widgets.lessons.chart_editing import PARTS, EditingPresenter
from bj51_widgets.lessons.training_run import Learner, Learnt, TrainingRun
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.plots.chart_grid import grid_of, square
from bj51_widgets.plots.units import percent
from bj51_widgets.presenter import State

MOST_HANDS = 10**6
_SIZES = (100, 10_000, 100_000)
_EARLIER_RUNS = 3


def rule_of_thumb() -> Chart:
    """Riemann's rule, but against a 2 to 6 it never risks a bust."""
    chart = Chart.copy_riemann()
    for points, up in product(range(12, 17), range(2, 7)):
        chart[f"hard {points}", up] = "stand"
    return chart


def _next_grade(hands: int) -> int:
    """After how many hands it is graded next. A request may have to wait for one such stretch."""
    step = 100 if hands < 1000 else 500 if hands < 20_000 else 2000
    return hands - hands % step + step


@shown_in(Panel)
class LearningRace(EditingPresenter):
    """`learners` maps a button's label to a function that makes a new `Learner`.

    A notebook's class cannot be sent to another Python, so it learns in this one, a short job at a time.
    The page asks for each. Its other requests then get a turn, and the learning ends if it is closed.
    """

    script = "lessons/learning_race.js"
    styles = ("meter.css", *FIGURE_STYLES, "plots/settling.css", "lessons/learning_race.css")

    def __init__(self, learners: Mapping[str, Callable[[], Learner]], *, seed: Seed = 51) -> None:
        super().__init__({"A rule of thumb": rule_of_thumb()})
        self._learners, self._shuffles, self._number = learners, seed_text(seed), 0
        self._riemanns, self._top = bj51.chart_edge(Chart.copy_riemann()), edge(bj51.Rules())
        self._job: Job[Learnt] | None = None
        self._line: list[tuple[int, float]] = []
        self._earlier: list[list[tuple[int, float]]] = []
        self._begin(0)

    def __repr__(self) -> str:
        return self._finding(bj51.chart_edge(self.chart))

    @property
    def _hands(self) -> int:
        return self.learnt.hands if self.learnt else 0

    def do_add(self, message: Message) -> None:
        self._wanted += batch_asked(message, self._wanted, MOST_HANDS, _SIZES)
        self.do_go_on(message)

    def do_go_on(self, message: Message) -> None:
        if self._is_due():
            run, hands = self._run, min(self._wanted, _next_grade(self._hands))
            self._job = self.start_job(lambda report: run.play_until(hands), self._keep, self._give_up)

    def do_stop(self, message: Message) -> None:
        self._wanted = self._hands

    def do_again(self, message: Message) -> None:
        self._begin(self._chosen)

    def do_choose(self, message: Message) -> None:
        chosen = message.number("option", 0, len(self._learners) - 1)
        if chosen != self._chosen:
            self._begin(chosen)

    def progress(self) -> State | None:
        if self._hands >= self._wanted:
            return None
        return {"fraction": self._hands / self._wanted, "text": f"{self._wanted - self._hands:,} to go"}

    def describe(self) -> State:
        yours = bj51.chart_edge(self.chart)
        levels = {"You": yours, "Riemann’s rule": self._riemanns, "The best chart": self._top}
        return {
            **super().describe(),
            "learners": list(self._learners),
            "chosen": self._chosen,
            "batches": {**batch_buttons(self._wanted, MOST_HANDS, _SIZES), "again": "A new learner"},
            "due": self._is_due(),
            "most": MOST_HANDS,
            "line": list(self._line),
            "earlier": self._earlier,
            "levels": [{"edge": at, "text": f"{name} {percent(at, 1)}"} for name, at in levels.items()],
            "grades": {"its": self.learnt and percent(self.learnt.edge), "yours": percent(yours)},
            "learnt": [grid_of(self._square, rows, UP_CARDS) for rows in PARTS.values()],
            "finding": self._finding(yours),
        }

    def _begin(self, chosen: int) -> None:
        if self._job:
            self._job.stop()
        if self._line:
            self._earlier = [*self._earlier, self._line][-_EARLIER_RUNS:]
            self._number += 1
        self._run = TrainingRun(list(self._learners.values())[chosen](), f"{self._shuffles} {self._number}")
        self._chosen, self._wanted, self._job, self._line = chosen, 0, None, []
        self.learnt: Learnt | None = None

    def _is_due(self) -> bool:
        return self._job is None and self._hands < self._wanted

    def _keep(self, learnt: Learnt) -> None:
        self.learnt, self._job, self._wanted = learnt, None, max(self._wanted, learnt.hands)
        self._line.append((learnt.hands, learnt.edge))

    def _give_up(self, cause: Exception) -> None:
        self._job, self._wanted = None, self._hands
        raise Error(f"The learner stopped with {type(cause).__name__}: {cause}") from cause

    def _square(self, row: str, up: str) -> State | None:
        if self.learnt and (row, up) in self.learnt.met:
            return square(self.learnt.chart[row, up], self.learnt.chart[row, up] != self._best[row, up])
        return None

    def _finding(self, yours: float) -> str:
        if not self.learnt:
            return f"It has played no hand, and knows nothing. Your chart’s edge is {percent(yours)}."
        now = f"After {counted(self._hands, 'hand')} its edge is {percent(self.learnt.edge)}."
        caught, passed = (
            next((f"{hands:,} hands" for hands, its in self._line if its >= level), None)
            for level in (yours, self._riemanns)
        )
        if caught:
            return f"{now} It first caught you at {caught}."
        if self.chart == self._best:
            return f"{now} Yours is the best chart, so it can hope only to draw level."
        if passed:
            return f"{now} It passed Riemann’s rule at {passed}, but you still lead."
        return f"{now} You lead."
