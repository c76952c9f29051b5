"""What the classic table's extras are worth to a buyer, in the 51-card game."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

import bj51
from bj51.chart import VALUE_NAMES
from bj51.figures.charts import best_chart
from bj51.figures.store import stored
from bj51.game.odds import first_hands, whole_shoe
from bj51.rules import Rules
from bj51.verdict import PEEK_FEE
from bj51.view import View

_WITH_PEEK, _WITH_MARKET = Rules(marker_peek=True), Rules(market=True)
_SIXTEENS = 300


class Look(NamedTuple):
    """A look at the hole card, at one first decision off the top of the shoe."""

    hand: str  # such as "T 6"
    up: str
    chance: float  # that a round has this decision
    worth: float  # what the look adds to best play, in stakes, before any fee


@cache
def looks() -> tuple[Look, ...]:
    """One for each first decision, the most valuable first."""
    shoe, found = whole_shoe(_WITH_PEEK), []
    for up, name in VALUE_NAMES.items():
        for (hand, chance), worth in zip(first_hands(shoe, up), _looks_against(up), strict=True):
            cards = " ".join(VALUE_NAMES[value] for value in hand)
            found.append(Look(cards, name, chance * shoe[up - 1] / sum(shoe), worth))
    return tuple(sorted(found, key=lambda look: -look.worth))


@stored(lambda: [(up,) for up in VALUE_NAMES])
def _looks_against(up: int) -> list[float]:
    def worth(hand: tuple[int, int]) -> float:
        values = bj51.action_values(list(hand), [up], rules=_WITH_PEEK)
        gain = values.pop("peek") + PEEK_FEE - max(values.values())
        return abs(round(gain, 9))  # rounding can leave −0.0

    return [worth(hand) for hand, _ in first_hands(whole_shoe(_WITH_PEEK), up)]


def market_hits(seed: int) -> Iterator[View]:
    """Endless play by the chart at 1 jbit: each view at which it is about to hit with the market open."""
    table = bj51.Table(seed=seed, rules=_WITH_MARKET, bank=bj51.Bank(opening_jbits=10**6))
    chart = best_chart(_WITH_MARKET)
    while True:
        view = table.deal(1)
        while view.actions:
            action = chart.action(view)
            if action == "hit" and view.market:
                yield view
            view = table.act(action)


def bust_chance(view: View) -> float:
    """That a hit busts the hand, for a player who remembers the shoe. The market must be open."""
    from bj51.solver.typed import market_odds

    assert view.active is not None
    others = [card for place, hand in enumerate(view.hands) if place != view.active for card in hand.cards]
    hand, up, seen = view.hands[view.active].cards, view.round.dealer_cards, [*view.earlier_cards, *others]
    return market_odds(list(hand), list(up), seen, view.rules)["bust"].chance


def sixteens() -> list[tuple[int, float]]:
    """For each of a run of hits on hard 16: how many cards of the shoe had been seen, and `bust_chance`."""
    return [(int(seen), chance) for seen, chance in _sixteens(_SIXTEENS)]


@stored(lambda: [(_SIXTEENS,)])
def _sixteens(count: int) -> list[list[float]]:
    hits = (view for view in market_hits(51) if view.hands[view.active or 0].total.points == 16)
    return [
        [len(view.earlier_cards) + len(view.round.face_up), round(bust_chance(view), 4)]
        for view in islice(hits, count)
    ]
