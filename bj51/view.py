"""What a player sees, and Riemann's prompt."""

from dataclasses import dataclass, field, replace
from typing import Any

from bj51.cards import Card, total
from bj51.errors import Error, either, quote
from bj51.game.funds import Funds
from bj51.game.market import SIDES
from bj51.game.odds import whole_shoe
from bj51.game.round import Hand, Round, cost_cents
from bj51.game.rulebook import ACTIONS, RULEBOOK, Rulebook
from bj51.game.rulings import plays_under
from bj51.game.shoe import Setup, Shoe
from bj51.rules import Rules
from bj51.text import display
from bj51.text.money import jbits, winnings


@dataclass(frozen=True, init=False, repr=False)
class View:
    """A table at one moment. It holds nothing that the player could not see.

    >>> from bj51 import Table
    >>> view = Table(stack="TS 9H 6D 8C").deal(1)
    >>> view.to_dict()["dealer"], view.unseen[10], view.why_not("split")
    (['9H', None], 15, 'A split needs two cards of equal value.')
    """

    round: Round  # the open round, or else the last one
    funds: Funds
    rules: Rules  # of the open round, or else of the next deal
    version: int
    round_number: int
    cards_left: int
    earlier_cards: tuple[Card, ...]  # shown in earlier rounds, and still out of the shoe
    short_shoe: tuple[int, ...]  # the values of a `shoe=` that is in use, sorted to hide their order
    rulebook: Rulebook
    shuffled: bool  # the cards of `round` are back in the shoe
    actions: tuple[str, ...] = field(init=False)

    def __init__(
        self,
        round: Round,
        funds: Funds,
        rules: Rules,
        version: int = 0,
        round_number: int = 0,
        cards_left: int = 0,
        earlier_cards: tuple[Card, ...] = (),
        short_shoe: tuple[int, ...] = (),
        rulebook: Rulebook = RULEBOOK,
        shuffled: bool = False,
    ) -> None:
        # A simulated player gets a view at each decision, and a frozen class's own __init__ is slow.
        vars(self).update(
            round=round,
            funds=funds,
            rules=rules,
            version=version,
            round_number=round_number,
            cards_left=cards_left,
            earlier_cards=earlier_cards,
            short_shoe=short_shoe,
            rulebook=rulebook,
            shuffled=shuffled,
            actions=rulebook.legal_actions(round, funds.balance_cents),
        )

    @classmethod
    def of(
        cls,
        setup: Setup,
        shoe: Shoe | None,
        round_: Round,
        funds: Funds,
        rules: Rules,
        version: int = 0,
        round_number: int = 0,
        rulebook: Rulebook = RULEBOOK,
    ) -> "View":
        """What may be shown of a table. This is the one place where a shoe's secrets are left behind."""
        short: tuple[int, ...] = ()
        if setup.first_shoe and (shoe is None or shoe.number == 0):
            short = tuple(sorted(card.value for card in setup.first_shoe))
        if shoe is None:
            return cls(Round(rules), funds, rules, version, 0, len(short or rules.cards), (), short, rulebook)
        earlier = shoe.gone_before(round_.cards_dealt)
        return cls(round_, funds, rules, version, round_number, shoe.cards_left, earlier, short, rulebook)

    def after_a_shuffle(self) -> "View":
        """The same settled round, beside the whole shoe that the next deal will use."""
        return replace(self, cards_left=len(self.rules.cards), earlier_cards=(), short_shoe=(), shuffled=True)

    @property
    def rules_changed(self) -> bool:
        """Whether the next deal is under other rules than the last, and so starts a new shoe."""
        return self.rules != self.round.rules

    @property
    def phase(self) -> str:
        """One of "betting" (before the first deal), "insurance", "playing" and "settled"."""
        return self.round.phase

    @property
    def dealer(self) -> tuple[Card | None, ...]:
        return self.round.dealer

    @property
    def hole(self) -> Card | None:
        """The hole card, once it is face up."""
        return None if self.round.turned_after is None else self.round.dealer_cards[1]

    @property
    def unseen(self) -> dict[int, int]:
        """How many of the shoe's cards of each value, 1 (ace) to 10, have not been shown."""
        if self.shuffled:
            return dict(enumerate(whole_shoe(self.rules), 1))
        start = map(self.short_shoe.count, range(1, 11)) if self.short_shoe else whole_shoe(self.round.rules)
        left = dict(enumerate(start, 1))
        if self.round.cards_dealt > len(self.round.rules.cards):  # resplits took a second pack
            left = {value: 2 * count for value, count in left.items()}
        for card in (*self.earlier_cards, *self.round.face_up):
            left[card.value] -= 1
        return left

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.round.hands

    @property
    def active(self) -> int | None:
        """The place in `hands` of the hand that is to decide."""
        return self.round.active

    @property
    def balance_cents(self) -> int:
        return self.funds.balance_cents

    @property
    def net_cents(self) -> int | None:
        """What the round won or lost, once it is settled."""
        return self.round.net_cents

    def why_not(self, action: str) -> str | None:
        """Why an action is not offered, or None if it is."""
        if action not in ACTIONS:
            return f"{quote(action)} is not an action."
        return self.rulebook.why_not(action, self.round, self.balance_cents)

    @property
    def plays(self) -> tuple[str, ...]:
        """Every play that some hand may be offered under these rules, in order."""
        return plays_under(self.rules)

    @property
    def peek_fee_cents(self) -> int | None:
        """What the Ⅰ peek costs the hand that is to decide, at a table that has it."""
        if self.active is None or "peek" not in self.plays:
            return None
        return self.rulebook.peek_fee_cents(self.hands[self.active])

    @property
    def ticket_prices(self) -> dict[str, int]:
        """Each side's price in cents while the market is open, whether or not the bank covers it."""
        return self.rulebook.ticket_prices(self.round)

    @property
    def market(self) -> dict[str, int]:
        """The price in cents of each side that is on sale."""
        return {side: cents for side, cents in self.ticket_prices.items() if not self.why_not_ticket(side)}

    def why_not_ticket(self, side: str) -> str | None:
        """Why no ticket on "bust" or "safe" is on sale, or None if one is."""
        if side not in SIDES:
            raise Error(f"A ticket is {either(map(repr, SIDES))}, not {quote(side)}.")
        return self.rulebook.why_not_ticket(side, self.round, self.balance_cents)

    @property
    def prompt(self) -> str:
        """What Riemann says. He asks and reports; he never chooses."""
        if self.active is None:
            return self._report() if self.phase == "settled" else "Place your stakes, and I will deal."
        hand = self.hands[self.active]
        seat = display.seat(self.round, self.active)
        if self.phase == "insurance":
            return f"{seat}, I show an ace: insure for {jbits(cost_cents(hand, 'insure'))}, or decline?"
        mine = " and ".join("ace" if card.value == 1 else str(card.value) for card in self.round.dealer_cards)
        return f"{seat}, {hand.total} against my {mine}: {either(self.actions)}?"

    def _report(self) -> str:
        cards = self.round.dealer_cards
        points = total(cards).points
        if points == 21 and len(cards) == 2:
            mine = "I have blackjack."
        elif points > 21:
            mine = f"I bust with {points}."
        elif self.rulebook.dealer_draws(cards, self.round.rules):
            mine = f"No hand is left to beat, so I stay on {points}."
        else:
            mine = f"I stand on {points}."
        return f"{mine} {winnings(self.net_cents or 0)}"

    def to_dict(self) -> dict[str, Any]:
        return {
            **self.round.to_dict(),
            "actions": list(self.actions),
            "active": self.active,
            "market": self.market,
            "phase": self.phase,
            "prompt": self.prompt,
            "balance_cents": self.balance_cents,
            "cards_left": self.cards_left,
            "round_number": self.round_number,
            "rules": self.rules.to_dict(),
            "version": self.version,
        }

    def _footer(self) -> list[str]:
        offers = [f"a {side} ticket for {jbits(cents)}" for side, cents in self.market.items()]
        lines = [self.prompt]
        if "peek" in self.actions:
            lines.append(f"The peek costs {jbits(self.peek_fee_cents or 0)}.")
        if offers:
            lines.append(f"With a hit you may buy {either(offers)}.")
        return [*lines, f"Bank: {jbits(self.balance_cents)}. Shoe: {self.cards_left} cards."]

    def __repr__(self) -> str:
        return display.as_text(self.round, self._footer())

    def _repr_html_(self) -> str:
        return display.as_html(self.round, self._footer())
