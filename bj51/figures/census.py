"""When seeing spot 2's cards changes spot 1's first decision, over every opening deal of the default game."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from bj51.chart import VALUE_NAMES
from bj51.figures.store import stored
from bj51.game.odds import take_out, two_cards, whole_shoe
from bj51.game.rulings import is_natural
from bj51.rules import Rules

_RULES = Rules()

_TwoCards = tuple[int, int]


class Row(NamedTuple):
    """One opening deal, by card values. The cards are text that `action_values` and `Table` can read."""

    spot1: str  # such as "T 6"
    spot2: str
    up: str
    best_alone: str  # the best action without spot 2's cards
    best_seeing: str  # and with them
    gain: float  # what seeing them is worth in this deal, in stakes
    probability: float  # that a fresh shoe gives this deal, and Riemann no blackjack

    @property
    def changed(self) -> bool:
        return self.best_alone != self.best_seeing

    @property
    def stack(self) -> str:
        """The five face-up cards in the order of the deal, for `Table(stack=...)`."""
        first, second = self.spot1.split(), self.spot2.split()
        return " ".join([first[0], second[0], self.up, first[1], second[1]])


@dataclass(frozen=True, repr=False)
class Census:
    rows: tuple[Row, ...]  # every deal in which spot 1 has a decision

    @property
    def changes(self) -> tuple[Row, ...]:
        """The deals in which the best action changes, largest gain first."""
        return tuple(sorted((row for row in self.rows if row.changed), key=lambda row: -row.gain))

    @property
    def share_changed(self) -> float:
        """The share of spot 1's first decisions that change, by probability."""
        return sum(row.probability for row in self.changes) / sum(row.probability for row in self.rows)

    @property
    def gain_per_deal(self) -> float:
        """What looking at spot 2 for that one decision is worth, in stakes for each deal."""
        return sum(row.probability * row.gain for row in self.changes)

    def __repr__(self) -> str:
        return (
            f"Of {len(self.rows):,} situations, {len(self.changes):,} change: {self.share_changed:.3%} of "
            f"spot 1's first decisions, worth {self.gain_per_deal:.4%} of a stake for each deal."
        )


@cache
def load() -> Census:
    """The census that comes with the package.

    >>> len(load().changes)
    891
    """
    rows = []
    for hand, up, chance in _openings():
        entry, unseen = _census(hand, up), take_out(whole_shoe(_RULES), [*hand, up])
        spot1, alone, changes = _text(hand), entry["alone"], entry["changes"]
        size, fatal = sum(unseen) - 2, {1: 10, 10: 1}.get(up)
        for other, other_chance in two_cards(unseen):
            blackjack = (unseen[fatal - 1] - other.count(fatal)) / size if fatal else 0
            spot2 = _text(other)
            seeing, gain = changes.get(spot2, (alone, 0.0))
            probability = chance * other_chance * (1 - blackjack)
            rows.append(Row(spot1, spot2, VALUE_NAMES[up], alone, seeing, gain, probability))
    return Census(tuple(rows))


def _openings() -> Iterator[tuple[_TwoCards, int, float]]:
    """Each hand for spot 1 but a natural, with each up card, and the chance of the three cards."""
    shoe = whole_shoe(_RULES)
    for hand, chance in two_cards(shoe):
        for up in VALUE_NAMES:
            if (ups := shoe[up - 1] - hand.count(up)) and not is_natural(hand):
                yield hand, up, chance * ups / (sum(shoe) - 2)


@stored(lambda: [(hand, up) for hand, up, _ in _openings()])
def _census(hand: _TwoCards, up: int) -> dict[str, Any]:
    """One opening's entry: its best action alone, and each hand on spot 2 that changes it."""
    from bj51.solver.openings import values_beside_spot_2
    from bj51.solver.spots import best_action

    seeing = values_beside_spot_2(hand, up, _RULES)
    alone, changes = best_action(seeing.pop(())), {}
    for other, values in seeing.items():
        if (best := best_action(values)) != alone:
            changes[_text(other)] = [best, round(values[best] - values[alone], 10)]
    return {"alone": alone, "changes": changes}


@cache
def _text(hand: tuple[int, ...]) -> str:
    return " ".join(VALUE_NAMES[value] for value in hand)
