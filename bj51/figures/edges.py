"""What a card is worth to the edge, and the edge of best play: for one spot, off the top of the shoe."""

from itertools import product
from typing import NamedTuple

import bj51
from bj51.chart import UP_CARDS
from bj51.figures.games import ORDINARY
from bj51.figures.prices import looks
from bj51.figures.store import stored
from bj51.game.odds import whole_shoe
from bj51.rules import Rules

_WITH_PEEK, _OPEN_TABLE = Rules(marker_peek=True), Rules(open_table=True)


@stored(lambda: [(ORDINARY,)])
def removal_effects(rules: Rules, /) -> dict[str, float]:
    """For each card, how much the edge changes when it is taken out and the chart is made to suit."""
    whole = bj51.chart_edge(rules=rules)
    return {
        card.replace("T", "10"): round(bj51.chart_edge(rules=rules, without=card) - whole, 10)
        for card in UP_CARDS
    }


def best_play_edge(rules: Rules) -> float:
    """The edge of a player who weighs every card seen, and uses the Ⅰ peek or the open table if it is on.

    >>> f"{best_play_edge(Rules()):.3%}"
    '0.548%'
    """
    # Nobody counts cards here, so nobody insures or buys a ticket.
    return _over_up_cards("net", rules.changed(insurance=False, market=False, penetration=None))


class HoleCardWorth(NamedTuple):
    """What it is worth to know the hole card, in the 51-card game under best play."""

    plain: float  # the edge without it
    with_peek: float  # the edge with the Ⅰ peek, after its fees
    peek_share: float  # the share of first decisions at which the peek is worth its fee
    open_table: float  # the edge at the open table


def hole_card_worth() -> HoleCardWorth:
    """It is stored.

    >>> f"{hole_card_worth().open_table:.1%}"
    '11.4%'
    """
    share = _over_up_cards("peeks", _WITH_PEEK) / sum(look.chance for look in looks())
    return HoleCardWorth(
        best_play_edge(Rules()), best_play_edge(_WITH_PEEK), share, best_play_edge(_OPEN_TABLE)
    )


def _over_up_cards(figure: str, rules: Rules) -> float:
    shoe = whole_shoe(rules)
    return sum(count * _best_play(up, rules)[figure] for up, count in enumerate(shoe, 1)) / sum(shoe)


@stored(lambda: product(range(1, 11), [Rules(), ORDINARY, _WITH_PEEK, _OPEN_TABLE]))
def _best_play(up: int, rules: Rules) -> dict[str, float]:
    from bj51.solver.openings import best_play_against

    net, peeks = best_play_against(up, rules)
    return {"net": round(net, 10), "peeks": round(peeks, 10)}
