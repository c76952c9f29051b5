"""A histogram of many players' results, beside the bell that their edge and spread predict."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import ceil, sqrt
from statistics import NormalDist

from bj51.errors import Error, quote, whole_number
from bj51.figures.runs import long_run
from bj51.game.shuffle import Seed, seed_text
from bj51.jobs import Report
from bj51.rules import CENTS_PER_JBIT
from bj51.text.money import amount, counted, jbits, signed
from bj51_widgets.lessons.batches import FIGURE_STYLES, batch_asked, batch_buttons
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.presenter import Presenter, State

MOST_PLAYERS = 5000
_MOST_ROUNDS = 10_000
_STAKES = (1, 1)
_PLAYERS_AT_ONCE = 100  # which bounds a job's memory, and how long it takes to stop
_PLAYERS_FOR_A_BELL = 30
_BAR_WIDTHS = (0.5, 1, 2, 5, 10, 20, 50)  # jbits
# Results come in half jbits, so a bar's edges lie a quarter from any, and no bar holds winners and losers.
_EDGE = 0.25


def play(players: int, rounds: int, seed: str, report: Report) -> list[int]:
    """Each player's net cents. They take the same seats in turn."""
    from bj51.simulation import round_results

    nets: list[int] = []
    while seated := min(players - len(nets), _PLAYERS_AT_ONCE):
        report(len(nets) / players, "Playing…")
        cents = round_results(seated * rounds, seed=f"{seed} {len(nets)}", stakes=_STAKES)
        nets += cents.reshape(seated, -1).sum(axis=1).tolist()
    return nets


def bell(rounds: int) -> NormalDist:
    """Of a player's net jbits."""
    run = long_run(_STAKES)
    return NormalDist(sum(_STAKES) * run["mean"] * rounds, sum(_STAKES) * run["spread"] * sqrt(rounds))


@shown_in(Panel)
class GrowingBell(Presenter):
    """The reader seats players, who each play one of `rounds` rounds: at first, `start`.

    >>> GrowingBell(rounds=(1, 10), start=10)
    The more rounds they play,...
    """

    script = "lessons/moving/growing_bell.js"
    styles = ("meter.css", *FIGURE_STYLES)

    def __init__(
        self, rounds: Sequence[int] = (1, 10, 100, 1000), start: int = 100, *, seed: Seed = 51
    ) -> None:
        super().__init__()
        if not isinstance(rounds, list | tuple | range) or start not in rounds:
            raise Error(
                f"rounds lists the choices, with start={quote(start)} among them: not {quote(rounds)}."
            )
        self._choices = [whole_number(each, "A number of rounds", 1, _MOST_ROUNDS) for each in rounds]
        self._rounds, self._seed = self._choices[rounds.index(start)], seed_text(seed)
        self._wanted = self._run = 0  # the players asked for run ahead of those who have played
        self._nets: list[int] = []
        self._newest = 0

    def __repr__(self) -> str:
        lines = [
            f"  after {counted(rounds, 'round')}: centre {signed(curve.mean)} jbits, "
            f"spread {curve.stdev:,.1f}, {_share_ahead(curve):.0%} of it ahead"
            for rounds, curve in zip(self._choices, map(bell, self._choices), strict=True)
        ]
        return "\n".join(["The more rounds they play, the closer players' results come to a bell:", *lines])

    def do_add(self, message: Message) -> None:
        if not self.progress():  # after a stop or a failure, those who never played are forgotten
            self._wanted = len(self._nets)
        self._wanted += batch_asked(message, self._wanted, MOST_PLAYERS)
        self._catch_up()

    def do_choose(self, message: Message) -> None:
        """As many players start afresh, so that the shapes can be compared."""
        self._rounds = message.pick("option", self._choices)
        self._begin(self._wanted if self.progress() else len(self._nets))

    def do_again(self, message: Message) -> None:
        self._begin(0)

    def describe(self) -> State:
        curve = bell(self._rounds)
        width = min(_BAR_WIDTHS, key=lambda width: abs(width - curve.stdev / 4))
        # Bar 0 ends with those who broke even, and bar 1 starts with those who are just ahead.
        places = [ceil(net / CENTS_PER_JBIT / width) for net in self._nets]
        reach = max([ceil((abs(curve.mean) + 3.6 * curve.stdev) / width), *map(abs, places)])
        counts = Counter(places)
        bars = [
            {"left": (place - 1) * width + _EDGE, "count": counts[place], "ahead": place > 0}
            for place in range(-reach, reach + 1)
        ]
        outline = [bars[0]["left"] + step * width / 4 for step in range(4 * len(bars) + 1)]
        return {
            "choices": [f"{rounds:,}" for rounds in self._choices],
            "chosen": self._choices.index(self._rounds),
            "batches": batch_buttons(len(self._nets), MOST_PLAYERS),
            "axis": f"Jbits won or lost in {counted(self._rounds, 'round')}",
            "run": self._run,
            "players": len(places),
            "width": width,
            "bars": bars,
            "arrivals": [place + reach for place in places[len(places) - self._newest :]],
            "bell": [(net, round(curve.pdf(net) * width, 5)) for net in outline if self._shows_bell],
            "finding": self._finding(curve),
        }

    @property
    def _shows_bell(self) -> bool:
        return len(self._nets) >= _PLAYERS_FOR_A_BELL

    def _begin(self, wanted: int) -> None:
        self.stop_metered_job()
        self._wanted, self._run, self._nets, self._newest = wanted, self._run + 1, [], 0
        self._catch_up()

    def _catch_up(self) -> None:
        """Taps that come during a job wait for it, since a browser takes seconds to start another."""
        if (missing := self._wanted - len(self._nets)) and not self.progress():
            work = partial(play, missing, self._rounds, f"{self._seed} {self._run} {len(self._nets)}")
            self.start_metered_job("Playing…", work, self._seat)

    def _seat(self, nets: list[int]) -> None:
        self._nets += nets
        self._newest = len(nets)
        self._catch_up()

    def _finding(self, curve: NormalDist) -> str:
        nets, rounds = self._nets, counted(self._rounds, "round")
        if not nets:
            return f"Each player plays {rounds} by the best chart, with 1 jbit on each of two spots."
        if len(nets) == 1:
            return f"After {rounds}, the first player ends on {jbits(nets[0], signed=True)}."
        ahead = sum(net > 0 for net in nets)
        predicted = f"; the bell says {_share_ahead(curve):.0%}" if self._shows_bell else ""
        return (
            f"Ahead after {rounds}: {ahead:,} of {len(nets):,} players ({ahead / len(nets):.0%}{predicted}). "
            f"Results: {amount(min(nets), signed=True)} to {jbits(max(nets), signed=True)}."
        )


def _share_ahead(curve: NormalDist) -> float:
    return 1 - curve.cdf(_EDGE)
