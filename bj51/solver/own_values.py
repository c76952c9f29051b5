"""From the working values of one shoe to what a player is told: each action, the Ⅰ peek and the tickets."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np

from bj51.game.odds import bust_chance, hole_chances
from bj51.game.rulings import Values
from bj51.question import PEEK_FEE, Odds, watches_both_hands
from bj51.solver.arrays import Floats
from bj51.solver.resplits import planned_split
from bj51.solver.shoes import NONE_DRAWN, Situation
from bj51.solver.spots import most_hands, values_of


@lru_cache(maxsize=1024)
def own_values(
    situation: Situation, hand: tuple[int, ...], actions: tuple[str, ...], hands: int = 1
) -> dict[str, float]:
    """The cached values of one hand, in a spot that holds `hands`. Copy them before handing them out."""
    if "peek" not in actions:
        return given_the_peek(situation, _working_values(situation, hand, actions, hands))
    # One pass plays the hand blind, and for each hole card. The bank is taken to cover any play after a peek.
    supposing = replace(situation, supposed=tuple(hole_chances(situation.unseen, situation.up)))
    values = _working_values(supposing, hand, situation.plays(hand), hands)
    best_by_hole = np.max(list(values.values()), axis=0)[:, 1:]
    values["peek"] = best_by_hole.sum(axis=1, keepdims=True) - PEEK_FEE * situation.case_chances(NONE_DRAWN)
    return given_the_peek(situation, {action: values[action] for action in actions})


def _working_values(
    situation: Situation, hand: Values, plays: tuple[str, ...], hands: int
) -> dict[str, Floats]:
    if "split" not in plays or watches_both_hands(situation.rules):
        return values_of(situation, NONE_DRAWN, hand, plays)
    values = values_of(situation, NONE_DRAWN, hand, [play for play in plays if play != "split"])
    values["split"] = planned_split(situation, hand[0], most_hands(hand[0], situation.rules) - hands + 1)
    return {play: values[play] for play in plays}


def given_the_peek(situation: Situation, values: dict[str, Floats]) -> dict[str, float]:
    """The one division that turns working values into values given that his peek, if any, found nothing."""
    chance = situation.case_chances(NONE_DRAWN).item()
    return {action: value[0, 0].item() / chance for action, value in values.items()}


def ticket_odds(situation: Situation, hand: Values, prices: Mapping[str, float]) -> dict[str, Odds]:
    """For each side that has a price."""
    if not prices:
        return {}
    hole_is_down = situation.rules.hole_card and not situation.hole
    bust = bust_chance(hand, situation.unseen, situation.up, hole_is_down)
    return {side: Odds(bust if side == "bust" else 1 - bust, price) for side, price in prices.items()}
