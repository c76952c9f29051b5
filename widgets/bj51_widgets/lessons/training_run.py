"""A notebook's learner at the 51-card table, and what it has learnt so far as a chart."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple, Protocol

import bj51
from bj51.cards import Card, Total, total_of_values
from bj51.chart import PAIR_ROWS, VALUE_NAMES, Chart
from bj51.episode import Episode, Observation, observe

_RULES = bj51.Rules()
_VALUES = {name: value for value, name in VALUE_NAMES.items()}

_Met = tuple[Observation, bool]  # what was seen, and whether it could be split


class Learner(Protocol):
    def play(self, game: Episode, /) -> None:
        """Play the round to its end, and learn from it."""

    def value(self, choice: tuple[Observation, str], /) -> float:
        """What it now takes an action to be worth, given the first three numbers of an observation."""


class Learnt(NamedTuple):
    hands: int
    chart: Chart
    met: frozenset[tuple[str, str]]  # the cells in which it has had a choice
    edge: float  # the chart's, exactly


class _WatchedEpisode(Episode):
    def __init__(self, cards: Iterable[Card], met: set[_Met]) -> None:
        super().__init__(cards, _RULES)
        self._met = met

    def act(self, action: str) -> None:
        self._met.add((self.observation[:3], "split" in self.offered))
        super().act(action)


class TrainingRun:
    def __init__(self, learner: Learner, seed: str) -> None:
        self._learner, self._random, self._hands = learner, Random(seed), 0
        self._met: set[_Met] = set()

    def play_until(self, hands: int) -> Learnt:
        """Each hand is dealt from a fresh shuffle, as an exact grade supposes."""
        while self._hands < hands:
            cards = list(_RULES.cards)
            self._random.shuffle(cards)
            self._learner.play(_WatchedEpisode(cards, self._met))
            self._hands += 1
        chart, met = Chart(), set()
        for row, up, _ in list(chart):
            seen = observe(_total(row), _VALUES[up])[:3]
            chart[row, up] = self._play(row, seen)
            if (seen, True) in self._met or (seen, row in PAIR_ROWS) in self._met:
                met.add((row, up))
        return Learnt(hands, chart, frozenset(met), bj51.chart_edge(chart))

    def _play(self, row: str, seen: Observation) -> str:
        def best(*offered: str) -> str:
            return max(offered, key=lambda action: self._learner.value((seen, action)))

        if row in PAIR_ROWS:
            return "split" if best("hit", "stand", "double", "split") == "split" else "no split"
        otherwise = best("hit", "stand")
        return f"double/{otherwise}" if best(otherwise, "double") == "double" else otherwise


def _total(row: str) -> Total:
    kind, name = row.split()
    return total_of_values([_VALUES[name]] * 2) if kind == "pair" else Total(int(name), kind == "soft")
