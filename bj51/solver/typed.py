"""Exact answers to typed questions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from bj51.cards import Card, Cards, total_of_values
from bj51.errors import Error, quote, whole_number
from bj51.game import market
from bj51.game.odds import is_pair, take_out, whole_shoe
from bj51.game.round import Hand
from bj51.game.rulings import Values, is_natural
from bj51.question import Odds
from bj51.rules import CENTS_PER_JBIT, Rules
from bj51.solver.dealer import outcomes
from bj51.solver.own_values import given_the_peek, own_values, ticket_odds
from bj51.solver.shoes import NONE_DRAWN, Situation, check_solvable
from bj51.solver.spots import actions_of, could_run_out, most_hands, room, values_of, worth
from bj51.text.reader import TypedCards, read_groups

MOST_JOINT_SHOES = 500_000
_MOST_STAKE = 1_000_000


def action_values(
    hand: TypedCards,
    up: TypedCards,
    seen: TypedCards = "",
    rules: Rules | None = None,
    hole: TypedCards | None = None,
) -> dict[str, float]:
    """The expected net result of each action, in stakes, with best play after it.

    Riemann has peeked and has no blackjack, unless the game has no hole card. `seen` is any other cards known
    to be out of the shoe, and `hole` is his hole card if it is face up. The Ⅰ peek's value is net of its fee.

    >>> round(action_values("T 6", up="T", seen="5 4")["stand"], 4)
    -0.5637
    """
    situation, values = _read_one_hand(hand, up, seen, rules, hole)
    return dict(own_values(situation, tuple(sorted(values)), actions_of(values, situation)))


def market_odds(
    hand: TypedCards,
    up: TypedCards,
    seen: TypedCards = "",
    rules: Rules | None = None,
    hole: TypedCards | None = None,
) -> dict[str, Odds]:
    """Each ticket's chance and price, if the next-hit market is on and open to this hand."""
    situation, values = _read_one_hand(hand, up, seen, rules, hole)
    staked = Hand(1, CENTS_PER_JBIT, Cards(Card(value, 0) for value in values))
    sides = market.SIDES if situation.rules.market and market.is_open(staked) else ()
    prices = {side: market.price_cents(staked, side) / staked.stake_cents for side in sides}
    return ticket_odds(situation, values, prices)


def joint_values(
    spot1: TypedCards,
    spot2: TypedCards,
    up: TypedCards,
    stakes: Sequence[int] = (1, 1),
    seen: TypedCards = "",
    rules: Rules | None = None,
) -> dict[str, float]:
    """For each action of spot 1, the expected net result of both spots together, in jbits.

    >>> round(joint_values("T 6", "T 9", up="9", stakes=(1, 8))["hit"], 2)
    1.66
    """
    situation, (first, second) = _read([spot1, spot2], up, seen, rules)
    if situation.rules.one_spot:
        raise Error(
            "Joint values are for two spots, and marker_peek, market and open_table are for one. "
            "Turn them off, or ask action_values."
        )
    _check_decision(first)
    if len(second) != 2:
        raise Error(f"Spot 2 has yet to play, so it holds two cards, not {len(second)}.")
    if any(is_pair(hand) and most_hands(hand[0], situation.rules) > 2 for hand in (first, second)):
        raise Error(
            "A joint value is exact only if a pair can be split once at most. "
            "Use split_hands=2, or ask action_values."
        )
    stake1, stake2 = _read_stakes(stakes)
    _check_shoe(
        situation, could_run_out(situation, room(first, situation.rules) + room(second, situation.rules))
    )
    _check_budget(situation, first, second)
    later = partial(worth, situation, second, stake=stake2)
    values = values_of(situation, NONE_DRAWN, first, situation.plays(first), stake1, later)
    return given_the_peek(situation, values)


def dealer_outcomes(
    up: TypedCards, *, seen: TypedCards = "", rules: Rules | None = None
) -> dict[int | str, float]:
    """The chance that Riemann ends on 17, 18, 19, 20, 21 or "bust", given that he has no blackjack.

    With no hole card he has not peeked, so "blackjack" is one more outcome.

    >>> round(dealer_outcomes("6", rules=Rules(marker=False))["bust"], 4)
    0.4208
    """
    situation, _ = _read([], up, seen, rules)
    _check_shoe(situation, situation.points <= 16 - situation.up)
    return outcomes(situation, NONE_DRAWN)[0]


def joint_shoes(situation: Situation, first: Values, second: Values) -> int:
    """A bound on how many different shoes the two spots can leave for Riemann: a measure of the work."""
    points = max(room(first, situation.rules) + room(second, situation.rules) - 9, 0)
    by_points = np.ones(1, np.int64)
    for value, count in enumerate(situation.unseen, 1):
        some_of_this_value = np.arange(min(value * count, points) + 1) % value == 0
        by_points = np.convolve(by_points, some_of_this_value)[: points + 1]
    return int(by_points.sum())


def _read_one_hand(
    hand: TypedCards, up: TypedCards, seen: TypedCards, rules: Rules | None, hole: TypedCards | None
) -> tuple[Situation, Values]:
    situation, (values, holes) = _read([hand, "" if hole is None else hole], up, seen, rules)
    if len(holes) > 1:
        raise Error(f"Riemann has one hole card, such as '6', not {len(holes)}.")
    if holes and not situation.rules.hole_card:
        raise Error("This game has no hole card. Leave it out, or choose a game that has one.")
    if situation.rules.open_table and not holes:
        raise Error("At the open table the hole card is face up. Give it too, as hole='6' or --hole 6.")
    if is_natural([situation.up, *holes]):
        raise Error("That hole card gives Riemann blackjack, which ends the round before any decision.")
    situation = replace(situation, hole=holes[0]) if holes else situation
    _check_decision(values)
    _check_shoe(situation, could_run_out(situation, room(values, situation.rules)))
    return situation, values


def _read(
    hands: list[TypedCards], up: TypedCards, seen: TypedCards, rules: Rules | None
) -> tuple[Situation, list[Values]]:
    rules = check_solvable(rules)
    groups = read_groups([up, "" if seen is None else seen, *hands], rules)
    if len(groups[0]) != 1:
        raise Error(f"Riemann shows one up card, such as 'T', not {len(groups[0])}.")
    unseen = take_out(whole_shoe(rules), (card.value for group in groups for card in group))
    return Situation(unseen, groups[0][0].value, rules), [[c.value for c in hand] for hand in groups[2:]]


def _read_stakes(stakes: object) -> tuple[int, int]:
    if not isinstance(stakes, tuple | list) or len(stakes) != 2:
        raise Error(
            f"stakes must be the jbits on each of the two spots, such as (1, 8), not {quote(stakes)}."
        )
    first, second = (whole_number(stake, "A stake", 1, _MOST_STAKE) for stake in stakes)
    return first, second


def _check_decision(hand: Values) -> None:
    points = total_of_values(hand).points
    if len(hand) < 2:
        cause = "A hand starts with two cards"
    elif is_natural(hand):
        cause = "A natural takes no decision"
    elif points >= 21:
        cause = "A hand of 21 stands by itself" if points == 21 else f"A hand of {points} is bust"
    else:
        return
    raise Error(f"{cause}. Give two or more cards that total less than 21, such as 'T 6'.")


def _check_shoe(situation: Situation, too_few: bool) -> None:
    if too_few:
        raise Error(
            f"The unseen cards ({sum(situation.unseen)}) could run out before the round ends, and then the "
            "answer would depend on the next shoe. Give fewer seen cards."
        )
    if not situation.case_chances(NONE_DRAWN).item():
        raise Error("Every unseen card would give Riemann blackjack. Leave one unseen that would not.")


def _check_budget(situation: Situation, first: Values, second: Values) -> None:
    shoes = joint_shoes(situation, first, second)
    if shoes > MOST_JOINT_SHOES:
        raise Error(
            f"That joint question is too large: these hands can leave {shoes:,} different shoes, "
            f"and the limit is {MOST_JOINT_SHOES:,}. Use one deck and at most one pair, or ask action_values."
        )
