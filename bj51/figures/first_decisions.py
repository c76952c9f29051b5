"""The odds of one spot's first decisions and some later ones: off the top of the shoe, after any peek."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from bj51.cards import total_of_values
from bj51.figures.games import preset_games
from bj51.figures.store import stored
from bj51.game.odds import blackjack_chance, bust_chance, take_out, two_cards, whole_shoe
from bj51.game.rulings import PLAYS, Values
from bj51.rules import Rules

_LONGER_HANDS_A_CELL = 16


class Decision(NamedTuple):
    hand: tuple[int, ...]
    up: int
    chance: float  # that a round brings it
    values: dict[str, float]  # of each action, in stakes, when the best chart plays on after it
    hit_busts: float
    stand_wins: float
    riemann_busts: float


def first_decisions(rules: Rules) -> list[Decision]:
    """They are stored for the presets."""
    shoe, decisions = whole_shoe(rules), []
    deal_chances = {up: dict(two_cards(take_out(shoe, [up]))) for up in range(1, 11)}
    for first, second, up, values, stand_wins, riemann_busts in _first_decisions(rules.shaping("chart")):
        hand = first, second
        unseen = take_out(shoe, [*hand, up])
        peeked = rules.hole_card and blackjack_chance(unseen, up)
        chance = shoe[up - 1] / sum(shoe) * deal_chances[up][hand] * (1 - peeked)
        offered = {play: value for play, value in zip(PLAYS, values, strict=True) if value is not None}
        hit_busts = bust_chance(hand, unseen, up, rules.hole_card)
        decisions.append(Decision(hand, up, chance, offered, hit_busts, stand_wins, riemann_busts))
    return decisions


def later_decisions(rules: Rules) -> list[Decision]:
    """The commonest hands of three cards and more, for each total and up card. They are not stored."""
    from bj51.solver.strategy import later_values

    decisions = []
    for up in range(1, 11):
        by_total = defaultdict(list)
        for found in later_values(rules, up):
            by_total[total_of_values(found[0])].append(found)
        kept = [found for alike in by_total.values() for found in alike[:_LONGER_HANDS_A_CELL]]
        odds = _standing_odds([hand for hand, _, _ in kept], up, rules)
        for (hand, chance, values), standing in zip(kept, odds, strict=True):
            hit_busts = bust_chance(hand, take_out(whole_shoe(rules), [*hand, up]), up, rules.hole_card)
            decisions.append(Decision(hand, up, chance, values, hit_busts, *standing))
    return decisions


@stored(lambda: [(rules.shaping("chart"),) for rules in preset_games()])
def _first_decisions(rules: Rules) -> list[list[Any]]:
    from bj51.solver.strategy import first_values

    rows, found = [], first_values(rules)
    for up in range(1, 11):
        hands = [hand for hand, against in found if against == up]
        for hand, standing in zip(hands, _standing_odds(hands, up, rules), strict=True):
            values = found[hand, up]
            by_play = [round(values[play], 5) if play in values else None for play in PLAYS]
            rows.append([*hand, up, by_play, *standing])
    return rows


def _standing_odds(hands: Sequence[Values], up: int, rules: Rules) -> Iterator[tuple[float, float]]:
    """For each hand, how often standing wins, and how often Riemann busts."""
    from bj51.solver.openings import outcomes_against

    for hand, endings in zip(hands, outcomes_against(up, hands, rules), strict=True):
        wins = endings["bust"] + sum(endings[ending] for ending in range(17, total_of_values(hand).points))
        yield round(wins, 3), round(endings["bust"], 3)
