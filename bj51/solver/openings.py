"""Sums and surveys over every opening deal. They are slow, so `bj51.figures` stores them."""

from collections.abc import Sequence

import numpy as np

from bj51.game.odds import blackjack_chance, hole_chances, natural_pays, take_out, two_cards, whole_shoe
from bj51.game.rulings import Values, is_natural
from bj51.rules import Rules
from bj51.solver.arrays import Ints
from bj51.solver.dealer import outcomes
from bj51.solver.own_values import own_values
from bj51.solver.shoes import NONE_DRAWN, ONE, Situation, check_solvable
from bj51.solver.spots import actions_of, best_action, values_of


def best_play_against(up: int, rules: Rules) -> tuple[float, float]:
    """With this up card, off the top of the shoe: one spot's net under best play, and how often it peeks."""
    shoe, net, peeks = take_out(whole_shoe(check_solvable(rules)), [up]), 0.0, 0.0
    for hand, chance in two_cards(shoe):
        situation = Situation(take_out(shoe, hand), up, rules)
        if is_natural(hand):
            net += chance * (1 - blackjack_chance(situation.unseen, up)) * natural_pays(rules)
            continue
        played = chance * situation.case_chances(NONE_DRAWN).item()
        net -= chance - played
        for its_chance, known in _as_dealt(situation):
            values = own_values(known, tuple(sorted(hand)), actions_of(hand, known))
            net += played * its_chance * max(values.values())
            peeks += played * its_chance * (best_action(values) == "peek")
    return net, peeks


def _as_dealt(situation: Situation) -> list[tuple[float, Situation]]:
    """What the player may know at the first decision, with its chance."""
    if not situation.rules.open_table:
        return [(1, situation)]
    holes = hole_chances(situation.unseen, situation.up)
    return [(chance, situation.showing(hole)) for hole, chance in holes.items()]


def values_beside_spot_2(
    hand: tuple[int, int], up: int, rules: Rules
) -> dict[tuple[int, ...], dict[str, float]]:
    """Spot 1's own values on seeing each hand that spot 2 can hold, and under `()` on seeing none."""
    situation = Situation(take_out(whole_shoe(rules), [*hand, up]), up, rules)
    others = [(), *(other for other, _ in two_cards(situation.unseen))]
    shoes = _less(others)
    working = values_of(situation, shoes, hand, situation.plays(hand))
    table = np.column_stack(list(working.values())) / situation.case_chances(shoes)
    return {
        other: dict(zip(working, row, strict=True)) for other, row in zip(others, table.tolist(), strict=True)
    }


def outcomes_against(up: int, hands: Sequence[Values], rules: Rules) -> list[dict[int | str, float]]:
    """How Riemann ends from this up card, beside each of these hands."""
    situation = Situation(take_out(whole_shoe(rules), [up]), up, rules)
    return outcomes(situation, _less(hands))


def _less(hands: Sequence[Values]) -> Ints:
    return np.array([sum(ONE[value - 1] for value in hand) for hand in hands], np.int64)
