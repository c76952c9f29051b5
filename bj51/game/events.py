"""What can happen in a round, and its JSON. Saved files hold these: a change needs a new format."""

from dataclasses import dataclass
from typing import Any

from bj51.cards import CARD_BY_TEXT, Card
from bj51.errors import Error, quote
from bj51.rules import Rules, rules_from_dict


@dataclass(frozen=True)
class Opened:
    rules: Rules
    stakes: tuple[int, ...]  # jbits for each spot, 0 where it sits out
    balance_cents: int  # before the stakes left


@dataclass(frozen=True)
class ShoeStarted:
    number: int
    continuation: bool


@dataclass(frozen=True)
class Dealt:
    hand: int | None  # a place in Round.hands, or None for Riemann
    card: Card


@dataclass(frozen=True)
class HoleDealt:
    """It names no card: the hole card stays in the shoe's keeping until it is turned."""


@dataclass(frozen=True)
class Peeked:
    pass


@dataclass(frozen=True)
class Asked:
    hand: int


@dataclass(frozen=True)
class Decided:
    hand: int
    action: str
    balance_cents: int  # at the call, since another table can spend it and change what is offered


@dataclass(frozen=True)
class Resolved:
    hand: int
    outcome: str


@dataclass(frozen=True)
class HoleTurned:
    card: Card


@dataclass(frozen=True)
class Settled:
    payouts_cents: tuple[int, ...]  # for each hand, its stake included
    insurance_payouts_cents: tuple[int, ...]


Event = Opened | ShoeStarted | Dealt | HoleDealt | Peeked | Asked | Decided | Resolved | HoleTurned | Settled

_TYPES: dict[str, type[Event]] = {
    "opened": Opened,
    "shoe_started": ShoeStarted,
    "dealt": Dealt,
    "hole_dealt": HoleDealt,
    "peeked": Peeked,
    "asked": Asked,
    "decided": Decided,
    "resolved": Resolved,
    "hole_turned": HoleTurned,
    "settled": Settled,
}
_NAMES = {kind: name for name, kind in _TYPES.items()}


def event_to_dict(event: Event) -> dict[str, Any]:
    record = {"event": _NAMES[type(event)], **vars(event)}
    if "card" in record:
        record["card"] = str(record["card"])
    elif isinstance(event, Opened):
        record.update(rules=event.rules.to_dict(), stakes=list(event.stakes))
    elif isinstance(event, Settled):
        record.update({name: list(cents) for name, cents in vars(event).items()})
    return record


def event_from_dict(record: dict[str, Any]) -> Event:
    try:
        fields = {name: tuple(value) if type(value) is list else value for name, value in record.items()}
        if "card" in record:
            fields["card"] = CARD_BY_TEXT[record["card"]]
        if "rules" in record:
            fields["rules"] = rules_from_dict(record["rules"])
        return _TYPES[fields.pop("event")](**fields)  # type: ignore[index, arg-type]
    except (AttributeError, KeyError, TypeError):
        raise Error(f"{quote(record)} is not an event of a round.") from None
