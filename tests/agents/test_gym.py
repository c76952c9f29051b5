from collections import Counter
from types import SimpleNamespace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import bj51
from bj51 import Rules
from bj51.game.shoe import Setup
from bj51.policies import policy_edge
from bj51.rules import ONE_SPOT_EXTRAS
from bj51.site import lite_python, packs
from bj51.solver import policy_game
from bj51.text.reader import read_cards
from episodes import assert_mean_return, below_17, episode, whimsical

NAME = "bj51.gym:Blackjack51-v0"


def stacked(rules):
    """An environment, and the list of cards from which it deals each episode."""
    env, cards = gymnasium.make(NAME, rules=rules).unwrapped, []
    env.np_random = SimpleNamespace(permutation=lambda _: np.array(cards, object))
    return env, cards


def dealt(typed, **rules):
    env, cards = stacked(Rules(**rules))
    cards += read_cards(typed, env.rules)
    observation, info = env.reset()
    return env, observation, info["action_mask"].tolist()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", [None, Rules.preset("strip"), Rules.preset("european")])
def test_it_passes_gymnasiums_checker(rules):
    check_env(gymnasium.make(NAME, rules=rules).unwrapped)


def test_a_split_is_one_episode_and_insurance_is_declined():
    env, observation, mask = dealt("8 A 8 6 3 T T", insurance=True, surrender=True)
    assert (observation, mask) == ((16, 1, 0, 1, 1, 1), [1, 1, 1, 1, 1])
    assert env.step(3)[:4] == ((11, 1, 0, 1, 0, 0), 0, False, False)
    assert env.step(2)[:4] == ((18, 1, 0, 1, 0, 0), 0, False, False)
    assert env.step(4)[:4] == ((18, 1, 0, 0, 0, 0), 3, True, False)  # not offered, so it stands
    with pytest.raises(bj51.Error, match="reset"):
        env.step(0)


@pytest.mark.parametrize(("cards", "reward"), [("A 9 T 9", 1.5), ("9 A 7 T", -1), ("A T T A", 0)])
def test_a_round_with_no_decision_is_one_step(cards, reward):
    env, observation, mask = dealt(cards)
    assert mask == [1, 0, 0, 0, 0]
    assert env.step(1)[:3] == (observation, reward, True)


def test_nonsense_is_refused_and_the_episode_goes_on():
    env, _, _ = dealt("T 9 T 9")
    with pytest.raises(bj51.Error, match=r"4 \(surrender\), not 'stand'"):
        env.step("stand")
    assert env.step(0)[1] == 1


@pytest.mark.parametrize("extra", ONE_SPOT_EXTRAS)
def test_the_extras_are_refused(extra):
    with pytest.raises(bj51.Error, match=extra):
        gymnasium.make(NAME, rules=Rules(**{extra: True}))
    with pytest.raises(bj51.Error, match=extra):
        policy_edge(below_17, Rules(**{extra: True}))


def test_its_mean_return_is_the_policys_edge():
    assert_mean_return(gymnasium.make(NAME), below_17, 3000, policy_edge(below_17))


class CardWanted(Exception):
    pass


def want_a_card(*_):
    raise CardWanted


def mean_of_every_deal(rules, shoe, policy):
    """Each way that the shoe can fall, laying a card only when the engine wants one."""
    env, cards = stacked(rules)
    by_value = {card.value: card for card in rules.cards}

    def mean(top, left):
        cards[:] = top
        try:
            return episode(env, policy)
        except CardWanted:
            assert left, "the cards ran out"
            ways = (n * mean([*top, by_value[v]], left - Counter([v])) for v, n in left.items())
            return sum(ways) / left.total()

    return mean([], Counter(shoe))


def splitting_once(observation):
    """It splits where it could also surrender, and hits a later pair only if it might have split that."""
    *_, may_split, may_surrender = observation
    return may_split and (3 if may_surrender else 1)


def splitting_low(observation):
    """Aces and eights, as often as it may. A pair that must stay whole is doubled, or else hit."""
    total, _, _, may_double, may_split, _ = observation
    return 4 if total > 16 else 3 if may_split else 2 if may_double else 1


@pytest.mark.parametrize(
    ("policy", "shoe", "rules"),
    [
        (splitting_once, {1: 1, 9: 4, 10: 8}, {"split_hands": 3}),
        (splitting_low, {8: 5, 10: 10}, {"split_hands": 4, "hole_card": False}),
        (splitting_low, {1: 4, 10: 10}, {"split_hands": 3, "resplit_aces": True}),
        (splitting_low, {1: 4, 10: 10}, {"split_hands": 3, "resplit_aces": True, "hit_split_aces": True}),
        (whimsical(1), {1: 2, 6: 2, 10: 8}, {"hole_card": False, "double_after_split": False}),
    ],
)
def test_every_deal_of_a_small_shoe_averages_to_the_policys_edge(policy, shoe, rules, monkeypatch):
    rules = Rules(decks=2, surrender=True, **rules)
    monkeypatch.setattr(Setup, "start", want_a_card)
    monkeypatch.setattr(policy_game, "whole_shoe", lambda _: tuple(shoe.get(v, 0) for v in range(1, 11)))
    monkeypatch.setattr(policy_game, "_game", policy_game._PolicyGame)  # so that the small shoe is not kept
    assert policy_edge(policy, rules) == pytest.approx(mean_of_every_deal(rules, shoe, policy), abs=1e-12)


@pytest.mark.parametrize("site", [packs, lite_python])
def test_a_site_ships_the_grades_and_not_the_environment(site):
    assert dict(site._own_files()).keys() & {"bj51/gym.py", "bj51/policies.py"} == {"bj51/policies.py"}
