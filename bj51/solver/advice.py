"""Advice on the decision that a table is waiting for."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from bj51.errors import Error, check_flag, quote
from bj51.game.round import Hand
from bj51.game.rulebook import RULEBOOK
from bj51.solver.arrays import Floats, Ints
from bj51.solver.hands import play, standing, state_of
from bj51.solver.questions import after_peek, own_values
from bj51.solver.shoes import NONE_DRAWN, Situation, counts_without
from bj51.solver.spots import best_action, could_run_out, is_natural, room, worth
from bj51.view import View


@dataclass(frozen=True)
class Advice:
    """The best action, and the exact value of each one offered, in units of the spot's first stake."""

    action: str
    values: dict[str, float]
    unseen: dict[int, int]  # how many cards of each value from 1 (ace) to 10, the hole card among them
    recall: bool  # whether the cards of earlier rounds were counted


def advise(view: View, recall: bool = False, *, other_spots: bool = True) -> Advice:
    """Value the decision in `view`, from the cards face up in this round.

    `recall=True` also counts the cards shown since the shuffle. `other_spots=False` values the same
    decision as though this round's other spots had not been seen.
    """
    if not isinstance(view, View):
        raise Error(f"advise takes a view, such as table.view, not {quote(view)}.")
    check_flag(recall, "recall")
    check_flag(other_spots, "other_spots")
    if view.active is None:
        raise Error("No hand is waiting for a decision. Deal first.")
    hand, up = view.hands[view.active], view.round.dealer_cards[0]
    spot = [other for other in view.hands if other.spot == hand.spot]
    face_up = [up, *(card for other in (view.hands if other_spots else spot) for card in other.cards)]

    situation = Situation(counts_without([*face_up, *view.earlier_cards], view.rules), up.value, view.rules)
    # A continuation shoe would bring the earlier cards back, so near one they are not counted.
    if not recall or could_run_out(situation, _room(spot)):
        recall, situation = False, Situation(counts_without(face_up, view.rules), up.value, view.rules)

    if view.phase == "insurance":
        values = _insurance_values(situation, _values(hand))
    elif not hand.split:
        values = own_values(situation, _values(hand), view.actions)
    elif hand is spot[0]:
        values = _first_split_values(situation, _values(hand), _values(spot[1]))
    else:
        values = _second_split_values(situation, _values(hand), _values(spot[0]), 1 + spot[0].doubled)
    offered = {action: values[action] for action in view.actions}
    return Advice(best_action(offered), offered, dict(enumerate(situation.unseen, 1)), recall)


def _values(hand: Hand) -> tuple[int, ...]:
    return tuple(sorted(card.value for card in hand.cards))


def _room(spot: list[Hand]) -> int:
    # Beside a finished hand the others may all bust, and Riemann still draws.
    return sum(
        9 if RULEBOOK.finished(hand) else room(_values(hand), may_split=not hand.split) for hand in spot
    )


@lru_cache(maxsize=64)
def _insurance_values(situation: Situation, hand: tuple[int, ...]) -> dict[str, float]:
    blackjack = 1 - situation.no_blackjack(NONE_DRAWN).item()
    decline = worth(situation, NONE_DRAWN, hand).item() - (0 if is_natural(hand) else blackjack)
    return {"insure": decline + blackjack - (1 - blackjack) / 2, "decline": decline}


@lru_cache(maxsize=256)
def _first_split_values(
    situation: Situation, hand: tuple[int, ...], waiting: tuple[int, ...]
) -> dict[str, float]:
    def second_hand(shoes: Ints) -> Floats:
        choices = play(situation, shoes, np.full(len(shoes), state_of(waiting)))
        return choices.best(situation.rules.double_after_split)

    choices = play(situation, NONE_DRAWN, np.array([state_of(hand)]), later=second_hand)
    return after_peek(situation, choices._asdict())


@lru_cache(maxsize=256)
def _second_split_values(
    situation: Situation, hand: tuple[int, ...], finished: tuple[int, ...], its_stake: int
) -> dict[str, float]:
    first = its_stake * standing(situation, NONE_DRAWN, np.array([state_of(finished)]))
    choices = play(situation, NONE_DRAWN, np.array([state_of(hand)]))
    return after_peek(situation, {action: first + value for action, value in choices._asdict().items()})
