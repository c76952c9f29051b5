"""The game as a Gymnasium environment. It needs the extra "gym", so nothing else imports this module."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete, Tuple

from bj51.episode import ACTIONS, Episode, Observation
from bj51.errors import Error
from bj51.policies import check_agents_rules, read_action
from bj51.rules import Rules

Info = dict[str, Any]


class Blackjack51(gymnasium.Env[Observation, Any]):
    """An episode is one round at one spot, from a fresh shoe. Its last reward is the net in first stakes.

    Insurance is declined, and an action that is not offered counts as stand. A round with no decision is one
    step that offers only stand, so that the mean return is the edge.

    >>> env = gymnasium.make("bj51.gym:Blackjack51-v0", rules=Rules(surrender=True))
    >>> observation, info = env.reset(seed=51)
    >>> info["action_mask"].tolist(), env.step(4)[1:3]
    ([1, 1, 1, 0, 1], (-0.5, True))
    """

    def __init__(self, rules: Rules | None = None, render_mode: str | None = None) -> None:
        self.rules, self.render_mode = check_agents_rules(rules), render_mode
        parts: list[gymnasium.Space[Any]] = [Discrete(size) for size in (32, 11, 2, 2, 2, 2)]
        self.observation_space = Tuple(parts)
        self.action_space = Discrete(len(ACTIONS))
        self._cards = np.array(self.rules.cards, dtype=object)
        self._episode: Episode | None = None

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        episode = self._episode = Episode(self.np_random.permutation(self._cards).tolist(), self.rules)
        return episode.observation, _info(episode)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        episode, chosen = self._episode, read_action(action)
        if episode is None:
            raise Error("No episode is in play. Call reset() to deal the next one.")
        if episode.offered:
            episode.act(chosen if chosen in episode.offered else "stand")
        if not episode.offered:
            self._episode = None
        return episode.observation, episode.reward, not episode.offered, False, _info(episode)


def _info(episode: Episode) -> Info:
    offered = episode.offered or ("stand",)
    return {"action_mask": np.array([action in offered for action in ACTIONS], np.int8)}


gymnasium.register("Blackjack51-v0", "bj51.gym:Blackjack51")
