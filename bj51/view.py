"""What a player sees, and Riemann's prompt."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bj51 import display
from bj51.cards import Card, total
from bj51.errors import either
from bj51.game import play
from bj51.game.round import Hand, Round, cost_cents
from bj51.money import jbits
from bj51.rules import Rules
from bj51.stakes import Funds


@dataclass(frozen=True, repr=False)
class View:
    """A table at one moment. It holds nothing that the player could not see."""

    round: Round  # the open round, or else the last one
    funds: Funds
    rules: Rules  # of the open round, or else of the next deal
    version: int = 0
    round_number: int = 0
    cards_left: int = 0
    earlier_cards: tuple[Card, ...] = ()  # shown in earlier rounds, and still out of the shoe

    @property
    def phase(self) -> str:
        """One of "betting" (before the first deal), "insurance", "playing" and "settled"."""
        return self.round.phase

    @property
    def dealer(self) -> tuple[Card | None, ...]:
        return self.round.dealer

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

    @cached_property
    def actions(self) -> tuple[str, ...]:
        return play.legal_actions(self.round, self.balance_cents)

    def why_not(self, action: str) -> str | None:
        """Why an action is not offered, or None if it is."""
        return play.why_not(action, self.round, self.balance_cents)

    @property
    def prompt(self) -> str:
        """What Riemann says. He asks and reports; he never chooses."""
        if self.active is None:
            return self._report() if self.phase == "settled" else "Place your stakes, and I will deal."
        hand, up = self.hands[self.active], self.round.dealer_cards[0]
        seat = display.seat(self.round, self.active)
        if self.phase == "insurance":
            return f"{seat}, I show an ace: insure for {jbits(cost_cents(hand, 'insure'))}, or decline?"
        return (
            f"{seat}, {hand.total} against my {'ace' if up.value == 1 else up.value}: {either(self.actions)}?"
        )

    def _report(self) -> str:
        cards = self.round.dealer_cards
        points, net = total(cards).points, self.net_cents or 0
        if points == 21 and len(cards) == 2:
            mine = "I have blackjack."
        elif points > 21:
            mine = f"I bust with {points}."
        elif play.dealer_draws(cards, self.round.rules):
            mine = f"No hand is left to beat, so I stay on {points}."
        else:
            mine = f"I stand on {points}."
        return (
            f"{mine} You {'win' if net > 0 else 'lose'} {jbits(abs(net))}."
            if net
            else f"{mine} You break even."
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            **self.round.to_dict(),
            "actions": list(self.actions),
            "active": self.active,
            "phase": self.phase,
            "prompt": self.prompt,
            "balance_cents": self.balance_cents,
            "cards_left": self.cards_left,
            "round_number": self.round_number,
            "rules": self.rules.to_dict(),
            "version": self.version,
        }

    def _footer(self) -> list[str]:
        return [self.prompt, f"Bank: {jbits(self.balance_cents)}. Shoe: {self.cards_left} cards."]

    def __repr__(self) -> str:
        return display.as_text(self.round, self._footer())

    def _repr_html_(self) -> str:
        return display.as_html(self.round, self._footer())
