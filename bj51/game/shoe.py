"""The shoe, which alone holds secrets: the order of the undealt cards, and the hole card."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bj51.cards import Card
from bj51.game.shuffle import shuffle
from bj51.rules import Rules

Shuffle = Callable[[Iterable[Card], str, int], list[Card]]


class Shoe(NamedTuple):
    number: int
    seed: str
    rules: Rules
    cards: tuple[Card, ...]
    held_out: tuple[Card, ...] = ()  # on the table when this continuation shoe was shuffled
    position: int = 0
    hole: Card | None = None  # kept until the round settles, even once it is face up

    @property
    def cards_left(self) -> int:
        return len(self.cards) - self.position

    def gone_before(self, latest: int) -> tuple[Card, ...]:
        """The cards that are out of this shoe, oldest first, less the `latest`."""
        if not self.held_out:  # a long shoe's cards are then copied only once
            return self.cards[: self.position - latest] if latest < self.position else ()
        return (self.held_out + self.cards[: self.position])[:-latest]

    def dealt_to(self, position: int, hole: Card | None) -> "Shoe":
        """The shoe once this many cards have left it, keeping that hole card."""
        return tuple.__new__(Shoe, (*self[:-2], position, hole))  # `_replace`, in a quarter of the time

    def __repr__(self) -> str:
        return f"<shoe {self.number}, {self.cards_left} cards left>"


@dataclass(frozen=True, repr=False)
class Setup:
    """Where a table's shoes come from."""

    seed: str | None = None
    stack: tuple[Card, ...] = ()
    first_shoe: tuple[Card, ...] = ()

    def seed_for(self, number: int) -> str:
        """The seed of shoe `number`. With no seed of its own, a table draws one for each shoe."""
        return secrets.token_hex(16) if self.seed is None else self.seed

    def start(
        self, number: int, rules: Rules, held_out: Iterable[Card] = (), shuffle: Shuffle = shuffle
    ) -> Shoe:
        seed, held_out = self.seed_for(number), tuple(held_out)
        if number == 0 and self.first_shoe:
            return Shoe(0, seed, rules, self.first_shoe)
        stack = self.stack if number == 0 else ()
        rest = _without(shuffle(_without(rules.cards, held_out), seed, number), stack)
        return Shoe(number, seed, rules, (*stack, *rest), held_out)


def _without(cards: Iterable[Card], unwanted: Iterable[Card]) -> list[Card]:
    kept = list(cards)
    texts = [card.text for card in kept]  # which compare far faster than cards
    for card in unwanted:
        earliest = texts.index(card.text)
        del kept[earliest], texts[earliest]
    return kept
