"""What can happen in a round. How each event is stored is in `saving/codec.py`."""

from dataclasses import dataclass

from bj51.cards import Card
from bj51.rules import Rules


class Event:
    """Each kind is a frozen dataclass."""


@dataclass(frozen=True)
class Opened(Event):
    rules: Rules
    stakes: tuple[int, ...]  # jbits for each spot, 0 where it sits out
    balance_cents: int  # before the stakes left


@dataclass(frozen=True)
class ShoeStarted(Event):
    number: int
    continuation: bool


@dataclass(frozen=True)
class Dealt(Event):
    hand: int | None  # a place in Round.hands, or None for Riemann
    card: Card


@dataclass(frozen=True)
class HoleDealt(Event):
    """It names no card: the hole card stays in the shoe's keeping until it is turned."""


@dataclass(frozen=True)
class Peeked(Event):
    """Riemann has looked for his blackjack."""


@dataclass(frozen=True)
class PlayBegan(Event):
    """With no hole card there is no peek, so this ends the deal and any offers of insurance."""


@dataclass(frozen=True)
class Asked(Event):
    hand: int


@dataclass(frozen=True)
class Decided(Event):
    hand: int
    action: str
    balance_cents: int  # at the call, since another table can spend it and change what is offered


@dataclass(frozen=True)
class Resolved(Event):
    hand: int
    outcome: str


@dataclass(frozen=True)
class HoleTurned(Event):
    card: Card


@dataclass(frozen=True)
class Settled(Event):
    payouts_cents: tuple[int, ...]  # for each hand, its stake included
    insurance_payouts_cents: tuple[int, ...]


@dataclass(frozen=True)
class PeekBought(Event):
    """The player has paid to see the hole card."""

    hand: int
    fee_cents: int


@dataclass(frozen=True)
class TicketBought(Event):
    hand: int
    side: str
    price_cents: int


@dataclass(frozen=True)
class TicketJudged(Event):
    """The card has come, so the hand's newest ticket is known to be right or wrong."""

    hand: int
    right: bool


@dataclass(frozen=True)
class TicketsPaid(Event):
    hand: int
    cents: int
