"""Exact grades for a policy, which is a function from an observation to an action's number.

They are for our game, as `bj51.gym` plays it, and for Gymnasium's own Blackjack-v1. None needs Gymnasium.
"""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from bj51.cards import Total
from bj51.episode import ACTIONS, Observation, observe
from bj51.errors import Error, either, quote, whole_number
from bj51.rules import ONE_SPOT_EXTRAS, Rules, check_rules
from bj51.solver.policy_game import policy_net
from bj51.solver.shoes import check_solvable
from bj51.textbook import CHANCES, HANDS, TextbookGame, standing

Policy = Callable[[Observation], Any]


class ActionValues(NamedTuple):
    """An action's number is its index."""

    stand: float
    hit: float


def policy_edge(policy: Policy, rules: Rules | None = None) -> float:
    """The exact mean return of an episode of Blackjack51-v0. An action that is not offered counts as stand.

    The policy is asked once about each observation at which it can come to have a choice.

    >>> round(policy_edge(lambda observation: int(observation[0] < 17)), 3)
    -0.056
    """
    ask = _asking(policy, ACTIONS)

    def choose(total: Total, up: int, offered: Collection[str]) -> str:
        action = ask(observe(total, up, offered))
        return action if action in offered else "stand"

    return policy_net(choose, check_solvable(check_agents_rules(rules)))


def textbook_edge(policy: Policy | None = None) -> float:
    """The exact mean return of an episode of Blackjack-v1. With no policy, that of the best one.

    >>> round(textbook_edge(), 10), round(textbook_edge(lambda observation: int(observation[0] < 17)), 10)
    (-0.0431131054, -0.07585166)
    """
    if policy is None:
        return TextbookGame().edge()
    ask = _asking(policy, ACTIONS[:2])
    return TextbookGame(lambda hand, up: ask(observe(hand, up)[:3]) == "hit").edge()


def textbook_values() -> dict[Observation, ActionValues]:
    """For each observation of Blackjack-v1, the values of standing and of hitting with best play afterwards.

    A soft 21 is one of three cards or more, and so no natural.

    >>> round(textbook_values()[20, 1, 0].stand, 10)
    0.1460948391
    """
    best = TextbookGame()
    return {
        observe(hand, up)[:3]: ActionValues(standing(hand.points, up), best.hitting(hand, up))
        for hand in HANDS
        for up in CHANCES
    }


def read_action(number: object, actions: Sequence[str] = ACTIONS) -> str:
    """True is 1, as it is to Gymnasium, so that `observation[0] < 17` is a policy."""
    if isinstance(number, bool | np.bool_):
        number = int(number)
    try:
        return actions[whole_number(number, "An action", 0, len(actions) - 1)]
    except Error:
        allowed = either(f"{place} ({action})" for place, action in enumerate(actions))
        raise Error(f"An action is {allowed}, not {quote(number)}.") from None


def check_agents_rules(given: object) -> Rules:
    rules = check_rules(given)
    for extra in ONE_SPOT_EXTRAS:
        if getattr(rules, extra):
            raise Error(f"An agent has no observation or action for {extra}=True. Turn it off.")
    return rules


def _asking(policy: Policy, actions: Sequence[str]) -> Callable[[Observation], str]:
    if not callable(policy):
        raise Error(
            "A policy is a function from an observation to an action's number, such as "
            f"lambda observation: int(observation[0] < 17), not a {type(policy).__name__}."
        )

    @cache
    def ask(observation: Observation) -> str:
        try:
            number = policy(observation)
        except Exception as cause:
            raise Error(f"At the observation {observation}, the policy raised {cause!r}.") from cause
        try:
            return read_action(number, actions)
        except Error as refusal:
            raise Error(f"At the observation {observation}, the policy gave no action. {refusal}") from None

    return ask
