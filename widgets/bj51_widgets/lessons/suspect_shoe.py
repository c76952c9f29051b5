"""A shoe that may be short of tens, and the chance that it is, as its cards are turned over."""

from itertools import accumulate
from math import perm

from bj51.cards import Card
from bj51.game.shuffle import Seed, seed_key, seed_text, shuffle
from bj51.rules import Rules
from bj51.text.money import counted
from bj51_widgets.lessons.batches import FIGURE_STYLES, batch_asked, batch_buttons
from bj51_widgets.message import Message
from bj51_widgets.panel import Panel, shown_in
from bj51_widgets.presenter import Presenter, State
from bj51_widgets.table import scene

_TENS = [card for card in Rules(decks=6).cards if card.value == 10]
_OTHERS = [card for card in Rules(decks=6).cards if card.value != 10]
MISSING = 24
CUT = 3 * (len(_TENS) + len(_OTHERS)) // 4  # the cards that are dealt from a shoe

_SIZES = (1, 10, 100)
_CARDS_SHOWN = 7


def suspect_shoe(seed: str) -> list[Card]:
    """Short on the toss of a coin. Any tens may be the missing ones, so a ten's face gives nothing away."""
    missing = MISSING * (seed_key(seed) % 2)
    return shuffle(_OTHERS + shuffle(_TENS, seed, 1)[missing:], seed, 0)


def chance_short(tens: int, others: int) -> float:
    """From even odds, once these cards are out."""
    fair, short = (
        perm(held, tens) * perm(len(_OTHERS), others) / perm(held + len(_OTHERS), tens + others)
        for held in (len(_TENS), len(_TENS) - MISSING)
    )
    return short / (fair + short)


@shown_in(Panel)
class SuspectShoe(Presenter):
    """Six decks, from which a coin's toss has taken 24 tens or none. The reader turns the cards over.

    >>> SuspectShoe()
    The chance that this shoe is short of tens:
      after 0 cards: 50%...
    """

    script = "lessons/moving/suspect_shoe.js"
    styles = ("cards.css", *FIGURE_STYLES, "plots/settling.css", "lessons/moving/suspect_shoe.css")

    _counted: bool

    def __init__(self, *, seed: Seed = 51) -> None:
        super().__init__()
        self._seed = seed_text(seed)
        self._earlier: list[float] = []
        self._begin(0)

    def __repr__(self) -> str:
        lines = (f"  after {counted(n, 'card')}: {_in_words(self._beliefs[n])}" for n in (0, *_SIZES, CUT))
        return "\n".join(["The chance that this shoe is short of tens:", *lines])

    def do_add(self, message: Message) -> None:
        if not self._counted:
            self._turned += batch_asked(message, self._turned, CUT, _SIZES)

    def do_again(self, message: Message) -> None:
        """The shoe is counted, and only then replaced."""
        if self._counted:
            self._earlier = self._line()
            self._begin(self._number + 1)
        else:
            self._counted = True

    def describe(self) -> State:
        seen = self.cards[: self._turned]
        return {
            "cards": [scene.card(card) for card in seen[-_CARDS_SHOWN:]],
            "tens": [place for place, card in enumerate(seen, 1) if card.value == 10],
            "line": self._line(),
            "earlier": self._earlier,
            "belief": _in_words(self._beliefs[self._turned]),
            "most": CUT,
            "batches": {
                **batch_buttons(CUT if self._counted else self._turned, CUT, _SIZES),
                "again": "Bring another shoe" if self._counted else "Count the whole shoe",
            },
            "finding": self._verdict() if self._counted else self._finding(),
        }

    def _begin(self, number: int) -> None:
        self._number, self._turned, self._counted = number, 0, False
        self.cards = suspect_shoe(f"{self._seed} {number}")
        self._tens = list(accumulate((card.value == 10 for card in self.cards[:CUT]), initial=0))
        self._beliefs = [chance_short(tens, seen - tens) for seen, tens in enumerate(self._tens)]

    def _line(self) -> list[float]:
        return [round(belief, 4) for belief in self._beliefs[: self._turned + 1]]

    def _finding(self) -> str:
        turned = self._turned
        if not turned:
            return "You have seen no card, so the chance that this shoe is short is still the coin’s: 50%."
        return (
            f"{'That is the cut card. ' * (turned == CUT)}With {counted(self._tens[turned], 'ten')} in "
            f"{counted(turned, 'card')}, the chance that it is short is {_in_words(self._beliefs[turned])}."
        )

    def _verdict(self) -> str:
        tens, belief = len(self.cards) - len(_OTHERS), self._beliefs[self._turned]
        short = tens < len(_TENS)
        return (
            f"It is {'short' if short else 'fair'}: it holds {tens} tens. After "
            f"{counted(self._turned, 'card')}, you gave that "
            f"{_in_words(belief if short else 1 - belief)}."
        )


def _in_words(chance: float) -> str:
    """Only what is certain is said to be."""
    return "under 1%" if 0 < chance < 0.01 else "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"
