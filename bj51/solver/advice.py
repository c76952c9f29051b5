"""Advice on the decision that a table is waiting for."""

from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from bj51.errors import Error, check_flag, quote
from bj51.game import rulings
from bj51.game.odds import Counts, blackjack_chance, insurance_gain, natural_pays, take_out, whole_shoe
from bj51.question import Held, Odds, Question, watches_both_hands
from bj51.solver.hands import standing, state_of, value_hand
from bj51.solver.own_values import given_the_peek, own_values, ticket_odds
from bj51.solver.shoes import NONE_DRAWN, Situation, check_solvable
from bj51.solver.spots import actions_of, best_action, could_run_out, room, worth
from bj51.view import View


@dataclass(frozen=True)
class Advice:
    """The best action, and the exact value of each one offered, in units of the spot's first stake."""

    action: str
    values: dict[str, float]
    unseen: dict[int, int]  # how many cards of each value from 1 (ace) to 10, a face-down hole card too
    recall: bool  # whether the cards of earlier rounds were counted
    tickets: dict[str, float] = field(default_factory=dict)  # each side on sale: its chance less its price


def advise(view: View, recall: bool = False, *, other_spots: bool = True) -> Advice:
    """Value the decision in `view`, from the cards face up in this round.

    `recall=True` also counts the cards shown since the shuffle. `other_spots=False` values the same
    decision as though this round's other spots had not been seen.

    >>> import bj51
    >>> advise(bj51.Table(stack="T 5 T 6 4 7").deal(1, 1)).action
    'stand'
    """
    if not isinstance(view, View):
        raise Error(f"advise takes a view, such as table.view, not {quote(view)}.")
    check_flag(recall, "recall")
    check_flag(other_spots, "other_spots")
    question = Question.of(view, recall)
    question, unseen, values, odds = answer(question if other_spots else question._replace(seen=()))
    recall = recall and len(question.earlier) == len(view.earlier_cards)
    tickets = {side: its_odds.value for side, its_odds in odds.items()}
    return Advice(best_action(values), values, dict(enumerate(unseen, 1)), recall, tickets)


class Answer(NamedTuple):
    question: Question  # without the earlier rounds, if they could not be counted
    unseen: Counts
    values: dict[str, float]
    tickets: dict[str, Odds]


def answer(question: Question) -> Answer:
    check_solvable(question.rules)
    # A continuation shoe would bring the earlier cards back, so near one they are not counted.
    if could_run_out(_situation(question), _room(question)):
        question = question._replace(earlier=())
    situation = _situation(question)
    if min(situation.unseen) < 0 or could_run_out(situation, _room(question)):
        raise Error("So many cards are on the table that the shoe could run out, so no value here is exact.")
    if "decline" in question.actions:
        values = _insurance_values(situation, question.hand)
    elif len(question.hands) > 1 and watches_both_hands(question.rules):
        values = _both_hands_values(situation, question.hands, question.place)
    else:
        values = own_values(situation, question.hand, question.actions, len(question.hands))
    offered = {action: values[action] for action in question.actions}
    return Answer(
        question, situation.unseen, offered, ticket_odds(situation, question.hand, dict(question.prices))
    )


def _situation(question: Question) -> Situation:
    held = (value for hand in question.hands for value in hand.values)
    unseen = take_out(whole_shoe(question.rules), (*held, *question.seen, *question.earlier, question.up))
    situation = Situation(unseen, question.up, question.rules)
    return situation.showing(question.hole) if question.hole else situation


def _room(question: Question) -> int:
    hands = len(question.hands)
    rooms = [room(hand.values, question.rules, hands) for hand in question.hands[question.place :]]
    # Beside a finished hand the others may all bust, and Riemann still draws.
    return sum(rooms) + 9 * (question.place + rooms.count(0))


def _insurance_values(situation: Situation, hand: tuple[int, ...]) -> dict[str, float]:
    blackjack = blackjack_chance(situation.unseen, situation.up)
    played = situation.case_chances(NONE_DRAWN).item()
    if rulings.is_natural(hand):
        decline = (1 - blackjack) * natural_pays(situation.rules)
    else:
        best = max(own_values(situation, hand, actions_of(hand, situation)).values()) if played else 0
        decline = played * best - (1 - played)
    return {"insure": decline + insurance_gain(blackjack), "decline": decline}


@lru_cache(maxsize=256)
def _both_hands_values(situation: Situation, hands: tuple[Held, ...], place: int) -> dict[str, float]:
    first, second = hands
    state = np.array([state_of(hands[place].values)])
    if place == 0:
        moves = value_hand(
            situation, NONE_DRAWN, state, later=partial(worth, situation, second.values, hands=2)
        )
        return given_the_peek(situation, moves._asdict())
    finished = first.stake * standing(situation, NONE_DRAWN, np.array([state_of(first.values)]))
    moves = value_hand(situation, NONE_DRAWN, state)
    return given_the_peek(situation, {action: finished + value for action, value in moves._asdict().items()})
