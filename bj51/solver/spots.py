"""Best play of one spot, from many shoes at once. Values are as in `hands`."""

from collections.abc import Collection, Mapping

import numpy as np

from bj51.game import rulings
from bj51.game.odds import natural_pays
from bj51.game.rulings import Values
from bj51.rules import Rules
from bj51.solver.arrays import Floats, Ints, distinct
from bj51.solver.hands import TWO_CARDS, Later, returned, standing, state_of, value_hand
from bj51.solver.shoes import ONE, VALUES, Situation, note_of, without_note

ROUNDING = 1e-12  # values this close differ only by floating point's error


def actions_of(hand: Values, situation: Situation) -> tuple[str, ...]:
    """What an unsplit hand below 21 may do, if the bank covers it."""
    no_peek = rulings.why_not_peek(hand, 1, bool(situation.hole), situation.rules)
    return situation.plays(hand) + (() if no_peek else ("peek",))


def most_hands(card: int, rules: Rules, hands: int = 1) -> int:
    """How many hands a spot can come to by splitting pairs of this value."""
    return hands if rulings.why_not_split([card, card], hands, rules) else most_hands(card, rules, hands + 1)


def values_of(
    situation: Situation,
    shoes: Ints,
    hand: Values,
    actions: Collection[str],
    stake: float = 1,
    later: Later = None,
) -> dict[str, Floats]:
    """The value of each action in each shoe, with that of the `later` hands."""
    values = value_hand(situation, shoes, np.full(len(shoes), state_of(hand)), stake, later)._asdict()
    if "split" in actions:
        values["split"] = _split(situation, shoes, hand[0], stake, later)
    if "surrender" in actions:
        lost = stake * (1 - returned("surrender", situation.rules))
        values["surrender"] = -lost * situation.case_chances(shoes) + (later(shoes) if later else 0)
    return {action: values[action] for action in actions}


def worth(situation: Situation, hand: Values, shoes: Ints, stake: float = 1, hands: int = 1) -> Floats:
    """What a hand's first two cards are worth in each shoe, if it plays last. Its spot holds `hands`."""
    if rulings.is_natural(hand, hands):
        return stake * natural_pays(situation.rules) * situation.no_blackjack(shoes)[:, None]
    values = values_of(situation, shoes, hand, situation.plays(hand, hands), stake)
    best: Floats = np.max(list(values.values()), axis=0)
    return best


def _split(situation: Situation, shoes: Ints, card: int, stake: float, later: Later) -> Floats:
    # Both second cards come at once. These arrays are by [first hand's, second hand's, shoe].
    left = situation.left(shoes)
    ways = left[:, None] * (left - np.eye(10, dtype=int)[:, :, None])
    first, second, origin = (ways > 0).nonzero()
    dealt = shoes[origin] + ONE[first] + ONE[second]
    states = TWO_CARDS[card - 1]
    offered = [situation.plays([card, value], 2) for value in range(1, 11)]
    may = np.array([[play in plays for plays in offered] for play in ("hit", "double")])

    def second_hand(noted: Ints) -> Floats:
        """Each shoe notes the value of this hand's second card."""
        its_card = note_of(noted) - 1
        moves = value_hand(situation, without_note(noted), states[its_card], stake, later)
        return moves.best(*may[:, its_card])

    if not may.any():
        # Both stand, and by symmetry they are worth the same.
        values = 2 * stake * standing(situation, dealt, states[first])
        if later:
            different, place = distinct(dealt)
            values += later(different)[place]
    else:
        noted = dealt + VALUES[second]
        values = value_hand(situation, noted, states[first], stake, second_hand).best(*may[:, first])
    chances = ways[first, second, origin] / ways.sum(axis=(0, 1))[origin]
    return np.column_stack([np.bincount(origin, chances * case, len(shoes)) for case in values.T])


def best_action(values: Mapping[str, float]) -> str:
    """The action of the highest value. The first wins a tie, which rounding does not break."""
    best = max(values.values())
    return next(action for action, value in values.items() if value >= best - ROUNDING)


def room(hand: Values, rules: Rules, hands: int = 1) -> int:
    """The most points, aces as 1, that a hand can still draw. It ends on 30 at most: a ten drawn to 20."""
    if rulings.is_finished(hand, hands, rules):
        return 0
    if rulings.why_not_split(hand, hands, rules):
        return 30 - sum(hand)
    made = most_hands(hand[0], rules) - hands + 1
    if rulings.why_not_hit(hand, 2, rules):
        return 10 * made + made - 2 + 9  # these cannot bust: see `could_run_out`
    return 30 * made - sum(hand)


def could_run_out(situation: Situation, room: int) -> bool:
    """Whether the unseen cards hold so few points that hands with this much room might need more.

    Riemann draws to a hard 16 at most, and only if some hand ended on 21 or less, 9 short of its room.
    Or a hand of 20, 10 short of its room, wants a card when only the hole card is left.
    """
    return situation.points <= room + max(16 - situation.up - 9, 0)
