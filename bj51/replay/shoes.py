"""The shoes of an export: shuffled again where the seed is disclosed, else rebuilt from the cards shown."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bj51.cards import CARD_BY_TEXT, Card
from bj51.errors import Error, quote
from bj51.game.shoe import Setup, Shoe, Shuffle
from bj51.game.shuffle import shuffle
from bj51.reader import read_cards
from bj51.replay.reading import Record
from bj51.rules import Rules


@dataclass(frozen=True, repr=False)
class RecordedSetup(Setup):
    seeds: tuple[str | None, ...] = ()  # as the file lists them
    last_shoe_cards: tuple[object, ...] = ()  # as the file deals them
    surplus: list[object] = field(default_factory=list)  # the first of those that the shoe cannot hold

    @classmethod
    def of(cls, export: Record) -> "RecordedSetup":
        seeds = tuple(shoe["seed"] for shoe in export["shoes"])
        stack, shoe = (tuple(map(_card, export[name])) for name in ("stack", "shoe"))
        if stack and shoe:
            raise Error("That export is damaged: it has both a stack and a shoe. Export it again.")
        return cls(export["seed"], stack, shoe, seeds, _last_shoe_cards(export["rounds"]))

    def is_secret(self, number: int) -> bool:
        """Whether this shoe's order cannot be worked out. Only the last shoe may keep its seed back."""
        set_deal = number == 0 and self.first_shoe
        last = number == len(self.seeds) - 1
        return last and self.seed is None and self.seeds[number] is None and not set_deal

    def seed_for(self, number: int) -> str:
        if number >= len(self.seeds):
            raise Error(f"It starts shoe {number}, which the file's list of shoes lacks.")
        seed = self.seeds[number] if self.seed is None else self.seed
        if seed is None and number < len(self.seeds) - 1:
            raise Error(f"Shoe {number} is finished, so the file must disclose its seed.")
        return seed or ""

    def start(
        self, number: int, rules: Rules, held_out: Iterable[Card] = (), shuffle: Shuffle = shuffle
    ) -> Shoe:
        if number == 0:
            read_cards(self.stack + self.first_shoe, rules)
        shoe = super().start(number, rules, held_out, shuffle)
        if not self.is_secret(number):
            return shoe
        known = len(self.stack) if number == 0 else 0
        top, rest = list(shoe.cards[:known]), list(shoe.cards[known:])
        for text in self.last_shoe_cards[known:]:
            card = CARD_BY_TEXT.get(text) if isinstance(text, str) else None
            if card is None or card not in rest:
                self.surplus.append(text)
                break
            rest.remove(card)
            top.append(card)
        return shoe._replace(cards=(*top, *rest))

    def listed(self, count: int) -> list[Record]:
        """What an export lists for the first `count` shoes."""
        return [
            {"number": n, "seed": self.seeds[n] if self.seed is None else self.seed} for n in range(count)
        ]


def _card(text: str) -> Card:
    if text not in CARD_BY_TEXT:
        raise Error(f"That export is damaged: {quote(text)} in its set deal is not a card. Export it again.")
    return CARD_BY_TEXT[text]


def _last_shoe_cards(rounds: list[Record]) -> tuple[object, ...]:
    cards: list[object] = []
    for record in rounds:
        hole = next((e.get("card") for e in record["events"] if e.get("event") == "hole_turned"), None)
        for event in record["events"]:
            match event.get("event"):
                case "shoe_started":
                    cards = []
                case "dealt":
                    cards.append(event.get("card"))
                case "hole_dealt":
                    cards.append(hole)
    return tuple(cards)
