"""Many shoes at once. A shoe is one 64-bit integer, which packs how many cards of each value are drawn.

    | tens | nines | ... | threes | twos | aces | note |
      5      5             5        6      6      4     bits

So drawing a card is an addition, and sorting brings equal shoes together.
"""

from dataclasses import dataclass

import numpy as np

from bj51.game import rulings
from bj51.game.odds import Counts, take_out
from bj51.game.rulings import Values
from bj51.rules import ONE_SPOT_EXTRAS, Rules, check_rules, check_taught
from bj51.solver.arrays import Floats, Ints

# Each type is stated, since in a browser NumPy's default integer has 32 bits.
VALUES = np.arange(1, 11, dtype=np.int64)
_NOTE_BITS = 4  # free for a caller to add one card's value to a shoe, and read it back with `note_of`
_NOTE_MASK = 0b1111
_COUNT_BITS = np.array([6, 6, 5, 5, 5, 5, 5, 5, 5, 5], np.int64)
_SHIFTS = _NOTE_BITS + np.cumsum(_COUNT_BITS) - _COUNT_BITS
_MASKS = 2**_COUNT_BITS - 1
ONE: Ints = 2**_SHIFTS  # add ONE[value - 1] to draw a card
NONE_DRAWN: Ints = np.zeros(1, np.int64)

_TAUGHT = (
    *("decks", "marker", "hits_soft_17", "insurance", "blackjack_pays", "penetration", *ONE_SPOT_EXTRAS),
    *("split_hands", "resplit_aces", "hit_split_aces", "hole_card"),
)


def check_solvable(rules: object) -> Rules:
    """A caller's `rules=` argument, unless it has a setting that the solver would pass over."""
    return check_taught(check_rules(rules), _TAUGHT, "The solver")


def played_out(no_blackjack: Floats, whole: Floats | float, rules: Rules) -> Floats:
    """The part of a `whole` chance in which hands are played. Riemann's peek ends a round with blackjack."""
    return no_blackjack if rules.hole_card else np.full_like(no_blackjack, whole)


def note_of(shoes: Ints) -> Ints:
    return shoes & _NOTE_MASK


def without_note(shoes: Ints) -> Ints:
    return shoes - note_of(shoes)


def only(values: slice, shoes: Ints) -> Ints:
    """Each shoe as though it had lost only its cards of these values, which count from 0 for the ace."""
    their_bits: Ints = (ONE * _MASKS)[values].sum()
    return shoes & their_bits


def drawn(shoes: Ints) -> Ints:
    """How many cards of each value (rows) have left each shoe (columns)."""
    counts: Ints = (shoes >> _SHIFTS[:, None]) & _MASKS[:, None]
    return counts


def drawn_of(value: int, shoes: Ints) -> Ints:
    counts: Ints = (shoes >> _SHIFTS[value - 1]) & _MASKS[value - 1]
    return counts


def how_many_drawn(shoes: Ints) -> Ints:
    if len(shoes) > 4096:  # a row at a time spares memory
        return sum((drawn_of(value, shoes) for value in range(1, 11)), NONE_DRAWN)
    sizes: Ints = drawn(shoes).sum(axis=0)
    return sizes


@dataclass(frozen=True)
class Situation:
    """What a question starts from. Every shoe in its working is `unseen` less some drawn cards."""

    unseen: Counts  # with a face-down hole card among them
    up: int
    rules: Rules
    hole: int | None = None  # its value, if it is face up
    supposed: tuple[int, ...] = ()  # values of a face-down hole card to play for too, as if each were seen

    def plays(self, hand: Values, hands: int = 1) -> tuple[str, ...]:
        return rulings.plays(hand, hands, self.up, self.rules) or ("stand",)

    def showing(self, hole: int) -> "Situation":
        """After a look at the hole card."""
        return Situation(take_out(self.unseen, [hole]), self.up, self.rules, hole)

    @property
    def points(self) -> int:
        """In the unseen cards and the hole card, with aces as 1."""
        return int(VALUES @ self.unseen) + (self.hole or 0)

    def left(self, shoes: Ints) -> Ints:
        left: Ints = np.array(self.unseen)[:, None] - drawn(shoes)
        return left

    def chances(self, shoes: Ints) -> Floats:
        """The chance of each value (rows) being the next card of each shoe (columns), his peek aside."""
        left = self.left(shoes)
        chances: Floats = left / np.maximum(left.sum(axis=0), 1)
        return chances

    def no_blackjack(self, shoes: Ints) -> Floats:
        """The chance in each shoe that the hole card does not give Riemann blackjack."""
        if self.hole or self.up not in (1, 10):
            return np.ones(len(shoes))
        fatal = 11 - self.up
        fatal_left = self.unseen[fatal - 1] - drawn_of(fatal, shoes)
        chance: Floats = 1 - fatal_left / np.maximum(sum(self.unseen) - how_many_drawn(shoes), 1)
        return chance

    def case_chances(self, shoes: Ints) -> Floats:
        """By [shoe, case]. Case 0 is that the round is played out; the rest, each `supposed` hole card."""
        played = played_out(self.no_blackjack(shoes), 1, self.rules)[:, None]
        if not self.supposed:
            return played
        return np.column_stack([played, self.chances(shoes)[np.array(self.supposed) - 1].T])
