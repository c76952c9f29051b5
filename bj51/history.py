"""Settled rounds, as the log shows them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from bj51.cards import Card
from bj51.game.events import Decided, Event, TicketBought
from bj51.game.funds import Funds
from bj51.game.round import Hand, Round, apply, fold
from bj51.rules import Rules
from bj51.text import display
from bj51.text.money import jbits
from bj51.view import View

LOG_LENGTH = 100


class Entry(NamedTuple):
    """One movement of money."""

    receipt: str
    kind: str
    cents: int
    balance_cents: int  # after this entry
    table: str | None
    round: int | None
    spot: int | None

    @property
    def number(self) -> int:
        """Its place in the ledger, from 1."""
        return int(self.receipt.removeprefix("R"))


@dataclass(frozen=True, repr=False)
class LoggedRound:
    number: int
    events: tuple[Event, ...]
    entries: tuple[Entry, ...]

    @cached_property
    def round(self) -> Round:
        return fold(self.events)

    @property
    def dealer(self) -> tuple[Card, ...]:
        return self.round.dealer_cards

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.round.hands

    @property
    def net_cents(self) -> int:
        return self.round.net_cents or 0

    @property
    def receipts(self) -> list[str]:
        return [entry.receipt for entry in self.entries]

    def decisions(self) -> list[tuple[View, str, str | None]]:
        """Each in turn: the cards and balance that the player saw, the action, and any ticket's side."""
        made: list[tuple[View, str, str | None]] = []
        round_ = Round(Rules())
        for event in self.events:
            if isinstance(event, Decided):
                view = View(round_, Funds(event.balance_cents), round_.rules, round_number=self.number)
                made.append((view, event.action, None))
            elif isinstance(event, TicketBought):
                made[-1] = (view, "hit", event.side)
            round_ = apply(round_, event)
        return made

    def to_dict(self) -> dict[str, Any]:
        return {"number": self.number, **self.round.to_dict(), "receipts": self.receipts}

    def _footer(self) -> list[str]:
        net = jbits(self.net_cents, signed=True)
        return [f"Round {self.number}: {net}. Receipts: {' '.join(self.receipts)}"]

    def __repr__(self) -> str:
        return display.as_text(self.round, self._footer())

    def _repr_html_(self) -> str:
        return display.as_html(self.round, self._footer())


class Log(list[LoggedRound]):
    """A table's last rounds, newest first."""

    def __repr__(self) -> str:
        return "\n\n".join(map(repr, self)) or "No round has been settled yet."

    def _repr_html_(self) -> str:
        return "".join(logged._repr_html_() for logged in self) or repr(self)
