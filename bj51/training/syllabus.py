"""The decisions to practise under one set of rules: the hands of each cell, and which cells matter most."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random

from bj51.cards import total_of_values
from bj51.chart import VALUE_NAMES
from bj51.chart.cells import row_of
from bj51.figures.charts import best_chart
from bj51.figures.first_decisions import Decision, first_decisions
from bj51.game import rulings
from bj51.game.odds import is_pair
from bj51.game.set_deal import view_after
from bj51.game.shoe import Setup
from bj51.rules import Rules
from bj51.training.record import Place
from bj51.view import View

_HOLE = 7  # it is never shown, and gives Riemann no blackjack


class Syllabus:
    """Making one is slow unless the rules' first decisions are stored. It pickles, so a job can."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.best = rules.shaping("chart"), best_chart(rules)
        self._hands: dict[Place, list[Decision]] = defaultdict(list)
        for decision in first_decisions(rules):
            self._hands[place_of(decision)].append(decision)
        self._longer: dict[Place, list[Decision]] = {}
        self.places = sorted(self._hands, key=self._importance, reverse=True)

    def add_longer(self, decisions: Iterable[Decision]) -> None:
        """Hands of three cards and more."""
        for decision in decisions:
            self._longer.setdefault(place_of(decision), []).append(decision)

    def has_longer(self, place: Place) -> bool:
        return place in self._longer

    def best_action(self, decision: Decision) -> str:
        """The best chart's."""
        return self.best.choose(decision.hand, decision.up, decision.values)

    def given_up(self, decision: Decision, action: str) -> float:
        """Against the chart's action, in stakes. It is negative where these very cards beat their total."""
        return decision.values[self.best_action(decision)] - decision.values[action]

    def is_right(self, decision: Decision, action: str) -> bool:
        return self.given_up(decision, action) <= 0

    def pick(self, place: Place, luck: Random, longer: bool = False) -> Decision:
        """One of a cell's hands, as often as they are dealt, and if possible no exception to the chart."""
        hands = (self._longer if longer else self._hands)[place]
        usual = [hand for hand in hands if min(self.given_up(hand, action) for action in hand.values) == 0]
        return luck.choices(usual or hands, [hand.chance for hand in usual or hands])[0]

    def deal(self, decision: Decision, luck: Random) -> View:
        """The decision as a table shows it, in any suits."""
        orders = permutations(luck.sample(decision.hand, len(decision.hand)))
        first, second, *drawn = next(order for order in orders if self._draws(order, decision.up))
        shoe, stack = list(self.rules.cards), []
        for value in (first, decision.up, second, *[_HOLE] * self.rules.hole_card, *drawn):
            stack.append(luck.choice([card for card in shoe if card.value == value]))
            shoe.remove(stack[-1])
        return view_after(Setup("practice", stack=tuple(stack)), (1,), ["hit"] * len(drawn), rules=self.rules)

    def _draws(self, order: Sequence[int], up: int) -> bool:
        """Whether the best chart would take these cards in this order."""
        held = (order[:size] for size in range(2, len(order)))
        return all(
            self.best.choose(hand, up, rulings.plays(hand, 1, up, self.rules)) == "hit" for hand in held
        )

    def _importance(self, place: Place) -> tuple[float, float]:
        """What the cell costs a beginner in a round; and where that is nothing, how often it comes."""
        hands = self._hands[place]
        cost = sum(
            hand.chance * max(0, *(self.given_up(hand, action) for action in _instincts(hand.hand)))
            for hand in hands
        )
        return cost, sum(hand.chance for hand in hands)


def place_of(decision: Decision) -> Place:
    hand = decision.hand
    return f"pair {VALUE_NAMES[hand[0]]}" if is_pair(hand) else row_of(hand), VALUE_NAMES[decision.up]


def _instincts(hand: Sequence[int]) -> tuple[str, ...]:
    """Beginners copy Riemann, or never risk a bust. Neither kind doubles, splits or surrenders."""
    points, soft = total_of_values(hand)
    if points >= 17:
        return ("stand",)
    return ("hit",) if soft or points < 12 else ("hit", "stand")
