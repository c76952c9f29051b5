"""A round as everyone at the table sees it, folded from its events."""

from collections.abc import Iterable
from functools import reduce
from typing import Any, NamedTuple

from bj51.cards import Card, Cards, Total, total
from bj51.game import events as ev
from bj51.rules import CENTS_PER_JBIT, Rules


class Ticket(NamedTuple):
    """A bet on whether one hit would bust."""

    side: str
    price_cents: int
    right: bool | None = None  # None until the card comes


class Hand(NamedTuple):
    spot: int
    stake_cents: int
    cards: Cards = Cards()
    arrivals: tuple[int, ...] = ()  # each card's place in the round's order of cards
    decisions: tuple[str, ...] = ()
    split: bool = False  # one of a split spot's two hands
    insurance_cents: int = 0
    outcome: str | None = None
    payout_cents: int | None = None
    insurance_payout_cents: int = 0
    peek_cents: int = 0
    tickets: tuple[Ticket, ...] = ()
    ticket_payout_cents: int = 0

    @property
    def total(self) -> Total:
        return total(self.cards)

    @property
    def natural(self) -> bool:
        return len(self.cards) == 2 and not self.split and self.total.points == 21

    @property
    def doubled(self) -> bool:
        return "double" in self.decisions

    @property
    def ticket_cents(self) -> int:
        """What its tickets cost."""
        return sum(ticket.price_cents for ticket in self.tickets)

    @property
    def net_cents(self) -> int | None:
        if self.payout_cents is None:
            return None
        paid = self.stake_cents + self.insurance_cents + self.peek_cents + self.ticket_cents
        return self.payout_cents + self.insurance_payout_cents + self.ticket_payout_cents - paid

    def to_dict(self) -> dict[str, Any]:
        points, soft = self.total
        return {
            "spot": self.spot,
            "cards": [str(card) for card in self.cards],
            "total": points,
            "soft": soft,
            "stake_cents": self.stake_cents,
            "insurance_cents": self.insurance_cents,
            "peek_cents": self.peek_cents,
            "tickets": [ticket._asdict() for ticket in self.tickets],
            "decisions": list(self.decisions),
            "outcome": self.outcome,
            "net_cents": self.net_cents,
        }


class Round(NamedTuple):
    """Nothing here is secret: the hole card enters only when it is turned."""

    rules: Rules
    stakes: tuple[int, ...] = ()
    hands: tuple[Hand, ...] = ()
    dealer_cards: Cards = Cards()  # face up
    dealer_arrivals: tuple[int, ...] = ()  # the hole card's too
    cards_dealt: int = 0
    turned_after: int | None = None  # cards dealt when the hole card was turned
    active: int | None = None
    phase: str = "betting"  # then "dealing", perhaps "insurance", "playing" and "settled"
    peeked: bool = False
    shoe_started: ev.ShoeStarted | None = None

    @property
    def open(self) -> bool:
        return self.phase not in ("betting", "settled")

    @property
    def hole_is_down(self) -> bool:
        return len(self.dealer_arrivals) > len(self.dealer_cards)

    @property
    def dealer(self) -> tuple[Card | None, ...]:
        """Riemann's cards, with None for a face-down one."""
        return (*self.dealer_cards, None) if self.hole_is_down else tuple(self.dealer_cards)

    @property
    def face_up(self) -> list[Card]:
        return [*self.dealer_cards, *(card for hand in self.hands for card in hand.cards)]

    @property
    def net_cents(self) -> int | None:
        return sum(hand.net_cents or 0 for hand in self.hands) if self.phase == "settled" else None

    def to_dict(self) -> dict[str, Any]:
        return {
            "dealer": [card and str(card) for card in self.dealer],
            "dealer_total": total(self.dealer_cards).points,
            "hands": [hand.to_dict() for hand in self.hands],
            "net_cents": self.net_cents,
        }


def fold(events: Iterable[ev.Event]) -> Round:
    return reduce(apply, events, Round(Rules()))


def apply(round_: Round, event: ev.Event) -> Round:
    """The round after one more event. The commonest events come first."""
    match event:
        case ev.Dealt():
            if (place := event.hand) is None:
                return _dealt_to_dealer(round_, event.card)
            hand = _dealt_to_hand(round_.hands[place], event.card, round_.cards_dealt)
            return _with_hands(round_, _swap(round_, place, hand), round_.active, new_cards=1)
        case ev.Asked():
            if round_.phase == "playing":
                return _with_hands(round_, round_.hands, event.hand)
            return round_._replace(active=event.hand, phase="playing" if round_.peeked else "insurance")
        case ev.Decided():
            hands = _after_decision(round_.hands[event.hand], event.action)
            return _with_hands(round_, _swap(round_, event.hand, *hands), active=None)
        case ev.Resolved():
            hand = round_.hands[event.hand]._replace(outcome=event.outcome)
            return _with_hands(round_, _swap(round_, event.hand, hand), round_.active)
        case ev.Opened():
            staked = [(spot, jbits) for spot, jbits in enumerate(event.stakes, 1) if jbits]
            hands = tuple([Hand(spot, jbits * CENTS_PER_JBIT) for spot, jbits in staked])
            return Round(event.rules, event.stakes, hands, phase="dealing")
        case ev.HoleDealt():
            return _dealt_to_dealer(round_)
        case ev.Peeked():
            return round_._replace(peeked=True)
        case ev.HoleTurned():
            turned = Cards((*round_.dealer_cards, event.card))
            return round_._replace(dealer_cards=turned, turned_after=round_.cards_dealt)
        case ev.Settled():
            paid = zip(round_.hands, event.payouts_cents, event.insurance_payouts_cents, strict=True)
            hands = tuple(h._replace(payout_cents=won, insurance_payout_cents=ins) for h, won, ins in paid)
            return round_._replace(hands=hands, phase="settled")
        case ev.ShoeStarted():
            return round_._replace(shoe_started=event)
        case ev.PeekBought() | ev.TicketBought() | ev.TicketJudged() | ev.TicketsPaid():
            hand = _after_extra(round_.hands[event.hand], event)
            return _with_hands(round_, _swap(round_, event.hand, hand), round_.active)
    raise TypeError(f"not an event: {event!r}")


def cost_cents(hand: Hand, action: str) -> int:
    """What an action adds to the money at stake. A fee is not a stake."""
    if action == "insure":
        return hand.stake_cents // 2
    return hand.stake_cents if action in ("double", "split") else 0


def _swap(round_: Round, place: int, *hands: Hand) -> tuple[Hand, ...]:
    return round_.hands[:place] + hands + round_.hands[place + 1 :]


def _with_hands(round_: Round, hands: tuple[Hand, ...], active: int | None, new_cards: int = 0) -> Round:
    """Most events end here, so it is spelled out: `_replace` takes three times as long."""
    rules, stakes, _, dealer_cards, arrivals, dealt, turned_after, _, phase, peeked, started = round_
    dealt += new_cards
    return Round(
        rules, stakes, hands, dealer_cards, arrivals, dealt, turned_after, active, phase, peeked, started
    )


def _dealt_to_hand(hand: Hand, card: Card, arrival: int) -> Hand:
    spot, stake_cents, cards, arrivals = hand[:4]
    return Hand(spot, stake_cents, Cards((*cards, card)), (*arrivals, arrival), *hand[4:])


def _dealt_to_dealer(round_: Round, *face_up: Card) -> Round:
    return round_._replace(
        dealer_cards=Cards(round_.dealer_cards + face_up),
        dealer_arrivals=(*round_.dealer_arrivals, round_.cards_dealt),
        cards_dealt=round_.cards_dealt + 1,
    )


def _after_extra(
    hand: Hand, event: ev.PeekBought | ev.TicketBought | ev.TicketJudged | ev.TicketsPaid
) -> Hand:
    match event:
        case ev.PeekBought():
            return hand._replace(peek_cents=event.fee_cents)
        case ev.TicketBought():
            return hand._replace(tickets=(*hand.tickets, Ticket(event.side, event.price_cents)))
        case ev.TicketJudged():
            *earlier, newest = hand.tickets
            return hand._replace(tickets=(*earlier, newest._replace(right=event.right)))
        case ev.TicketsPaid():
            return hand._replace(ticket_payout_cents=event.cents)


def _after_decision(hand: Hand, action: str) -> tuple[Hand, ...]:
    cost = cost_cents(hand, action)
    hand = hand._replace(decisions=(*hand.decisions, action))
    if action == "insure":
        return (hand._replace(insurance_cents=cost),)
    if action == "double":
        return (hand._replace(stake_cents=hand.stake_cents + cost),)
    if action == "split":
        first = hand._replace(cards=Cards(hand.cards[:1]), arrivals=hand.arrivals[:1], split=True)
        return first, Hand(hand.spot, cost, Cards(hand.cards[1:]), hand.arrivals[1:], split=True)
    return (hand,)
