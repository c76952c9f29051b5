"""The rules of a hand, on card values alone. The table, the solver and the simulator all ask here.

`values` run from 1 (ace) to 10, and a split hand's first is the card that was split. `hands` is how many
hands the spot holds, so 1 if it has not split. The bank is taken to cover everything.
"""

from collections.abc import Sequence, Sized
from functools import lru_cache
from itertools import product

from bj51.cards import total_of_values
from bj51.rules import BLACKJACK_ODDS, DOUBLING_TOTALS, INSURANCE_ODDS, Rules

Values = Sequence[int]

PLAYS = ("hit", "stand", "double", "split", "surrender")
ACE = 1
_HALF_STAKES_BACK: dict[str | None, int] = {"win": 4, "push": 2, "surrender": 1}
_NO_ROOM = {1: "This table does not allow a split.", 2: "A spot may split only once."}


# What a hand may do


def plays(values: Values, hands: int, up: int, rules: Rules) -> tuple[str, ...]:
    """What the hand is offered, in the order of `PLAYS`. Nothing, if it is finished.

    >>> plays([8, 8], 1, 10, Rules())
    ('hit', 'stand', 'double', 'split')
    """
    if is_finished(values, hands, rules):
        return ()
    return tuple(play for play, reason in why_not_plays(values, hands, up, rules).items() if not reason)


@lru_cache(maxsize=64)
def plays_under(rules: Rules) -> tuple[str, ...]:
    """Every play that some hand may be offered, in order, and then the Ⅰ peek."""
    offered = {play for hand in product(range(1, 11), repeat=2) for play in plays(hand, 1, 6, rules)}
    peek = () if why_not_peek([10, 6], 1, rules.open_table, rules) else ("peek",)
    return (*(play for play in PLAYS if play in offered), *peek)


def is_finished(values: Values, hands: int, rules: Rules) -> bool:
    """A hand that may neither hit nor split stands by itself, if it is not bust."""
    return bool(why_not_hit(values, hands, rules) and why_not_split(values, hands, rules))


def why_not_plays(values: Values, hands: int, up: int, rules: Rules) -> dict[str, str | None]:
    """For each play, why a hand that is not finished may not make it, or None if it may."""
    return {
        "hit": why_not_hit(values, hands, rules),
        "stand": None,
        "double": why_not_double(values, hands, rules),
        "split": why_not_split(values, hands, rules),
        "surrender": why_not_surrender(values, hands, up, rules),
    }


def why_not_hit(values: Values, hands: int, rules: Rules) -> str | None:
    if total_of_values(values).points >= 21:
        return "A hand of 21 or more takes no card."
    if hands > 1 and values[0] == ACE and not rules.hit_split_aces:
        return "A split ace takes only one card."
    return None


def why_not_double(values: Values, hands: int, rules: Rules) -> str | None:
    if len(values) > 2:
        return "You may double only on a hand's first two cards."
    if hands > 1 and values[0] == ACE:
        return "A split ace may not double."
    if hands > 1 and not rules.double_after_split:
        return "This table does not allow a double after a split."
    if totals := DOUBLING_TOTALS.get(rules.double_on):
        points, soft = total_of_values(values)
        if soft or points not in totals:
            return f"This table allows a double only on a hard {totals[0]} to {totals[-1]}."
    return None


def why_not_split(values: Values, hands: int, rules: Rules) -> str | None:
    if len(values) > 2:
        return "You may split only on a hand's first two cards."
    if hands >= rules.split_hands:
        return _NO_ROOM.get(rules.split_hands) or f"A spot may hold only {rules.split_hands} hands."
    if values[0] != values[1]:
        return "A split needs two cards of equal value."
    if hands > 1 and values[0] == ACE and not rules.resplit_aces:
        return "Aces may be split only once."
    return None


def why_not_surrender(values: Values, hands: int, up: int, rules: Rules) -> str | None:
    if not rules.surrender:
        return "This table does not offer surrender."
    if len(values) > 2:
        return "You may surrender only on a hand's first two cards."
    if hands > 1:
        return "A split hand may not surrender."
    if up == ACE and not rules.hole_card:
        return "With no hole card, you may not surrender against an ace."
    return None


def why_not_peek(cards: Sized, hands: int, hole_shown: bool, rules: Rules) -> str | None:
    if hole_shown:
        return "The hole card is already face up."
    if not rules.marker_peek:
        return "This table does not offer the Ⅰ peek."
    if len(cards) > 2:
        return "You may peek only on a hand's first two cards."
    if hands > 1:
        return "A split hand may not peek."
    return None


def offers_insurance(up: int, rules: Rules) -> bool:
    return up == ACE and rules.insurance and not rules.open_table


# How it ends


def is_natural(values: Values, hands: int = 1) -> bool:
    return ACE in values and 10 in values and len(values) == 2 and hands == 1


def riemann_draws(points: int, soft: bool, rules: Rules) -> bool:
    """It is written so that NumPy arrays pass through too."""
    return points < 17 + (soft & rules.hits_soft_17)


def showdown(points: int, riemann_points: int) -> str:
    """The outcome of a hand that is no natural, when Riemann has no blackjack."""
    if points > 21:
        return "bust"
    if riemann_points > 21 or points > riemann_points:
        return "win"
    return "push" if points == riemann_points else "lose"


def against_blackjack(natural: bool) -> str:
    """The outcome of a hand that is neither bust nor surrendered, when Riemann has blackjack."""
    return "push" if natural else "lose"


def payout(outcome: str | None, stake: int, rules: Rules) -> int:
    """What comes back for a stake in cents, the stake included.

    >>> payout("blackjack", 100, Rules()), payout("surrender", 100, Rules())
    (250, 50)
    """
    if outcome == "blackjack":
        won, staked = BLACKJACK_ODDS[rules.blackjack_pays]
        return stake + stake * won // staked
    return stake * _HALF_STAKES_BACK.get(outcome, 0) // 2


def insurance_cost(stake: int) -> int:
    return stake // 2


def insurance_payout(cost: int) -> int:
    """What comes back if Riemann has blackjack, the cost included."""
    won, staked = INSURANCE_ODDS
    return cost + cost * won // staked
