"""A round as a learning agent meets it: what it sees, what it is offered, and in the end what it has won."""

from collections.abc import Collection, Iterable

from bj51.cards import Card, Total
from bj51.game.play import Play
from bj51.game.shoe import Setup, Shoe
from bj51.rules import CENTS_PER_JBIT, Rules

ACTIONS = ("stand", "hit", "double", "split", "surrender")  # by number

Observation = tuple[int, ...]

_BALANCE_CENTS = 100 * CENTS_PER_JBIT  # it covers every double and split
_SETUP = Setup()


def observe(total: Total, up: int, offered: Collection[str] = ()) -> Observation:
    """(total, up card, soft, may double, may split, may surrender). An ace up is 1."""
    return (total.points, up, int(total.soft), *[int(action in offered) for action in ACTIONS[2:]])


class Episode:
    """One round at one spot, from a shoe of these `cards`, top first. Insurance is declined.

    >>> import bj51
    >>> episode = Episode(bj51.shuffled_shoe(51), Rules())
    >>> episode.observation[:3], episode.offered
    ((18, 9, 0), ('hit', 'stand', 'double'))
    >>> episode.act("hit")
    >>> episode.offered, episode.reward
    ((), -1.0)
    """

    observation: Observation  # of the hand that is to play, or else of the last one
    offered: tuple[str, ...]  # nothing, once the round is over
    reward: float  # the net in first stakes, which is 0 until then

    def __init__(self, cards: Iterable[Card], rules: Rules) -> None:
        self._play = Play.deal(_SETUP, Shoe(0, "", rules, tuple(cards)), rules, (1,), _BALANCE_CENTS)
        if self._play.round.phase == "insurance":
            self._play.act("decline")
        self._look()

    def act(self, action: str) -> None:
        self._play.act(action)
        self._look()

    def _look(self) -> None:
        play, round_ = self._play, self._play.round
        hand = round_.hands[-1 if round_.active is None else round_.active]
        self.offered = play.rulebook.legal_actions(round_, play.balance_cents)
        self.observation = observe(hand.total, round_.dealer_cards[0].value, self.offered)
        self.reward = (round_.net_cents or 0) / CENTS_PER_JBIT
