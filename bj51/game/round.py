"""A round as everyone at the table sees it, folded from its events."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from bj51.cards import Card, Cards, Total, total
from bj51.game import events as ev
from bj51.game import rulings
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
    number: int = 1  # among its spot's hands, in the order of play
    spot_hands: int = 1  # how many hands its spot holds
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
    def values(self) -> list[int]:
        return [card.value for card in self.cards]

    @property
    def split(self) -> bool:
        return self.spot_hands > 1

    @property
    def natural(self) -> bool:
        return rulings.is_natural(self.values, self.spot_hands)

    @property
    def doubled(self) -> bool:
        return "double" in self.decisions

    @property
    def ticket_cents(self) -> int:
        """What its tickets cost."""
        return sum(ticket.price_cents for ticket in self.tickets) if self.tickets else 0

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
            "cards": [card.text for card in self.cards],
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
            "dealer": [card and card.text for card in self.dealer],
            "dealer_total": total(self.dealer_cards).points,
            "hands": [hand.to_dict() for hand in self.hands],
            "net_cents": self.net_cents,
        }


def cost_cents(hand: Hand, action: str) -> int:
    """What an action adds to the money at stake. A fee is not a stake."""
    if action == "insure":
        return rulings.insurance_cost(hand.stake_cents)
    return hand.stake_cents if action in ("double", "split") else 0


# Makes a named tuple from all its fields in order, in a third of the time that its class takes.
_make = tuple.__new__


class Draft:
    """A round as it happens. Each kind of event is a method, which changes the round in place and notes it.

    A `Round` and the events are made only on request: to make them at each step halves the speed.
    """

    def __init__(self, round_: Round) -> None:
        (
            self.rules,
            self.stakes,
            hands,
            self.dealer_cards,
            self.dealer_arrivals,
            self.cards_dealt,
            self.turned_after,
            self.active,
            self.phase,
            self.shoe_started,
        ) = round_
        self.hands = list(hands)
        self.noted: list[tuple[Any, ...]] = []  # each event's class, then its fields
        self._round, self._as_of = round_, 0  # the last that was made, and after how many events

    def as_round(self) -> Round:
        if self._as_of != len(self.noted):
            self._as_of = len(self.noted)
            fields = (
                self.rules,
                self.stakes,
                tuple(self.hands),
                self.dealer_cards,
                self.dealer_arrivals,
                self.cards_dealt,
                self.turned_after,
                self.active,
                self.phase,
                self.shoe_started,
            )
            self._round = _make(Round, fields)
        return self._round

    def open(self, rules: Rules, stakes: tuple[int, ...], balance_cents: int) -> None:
        self.noted.append((ev.Opened, rules, stakes, balance_cents))
        self.rules, self.stakes, self.phase = rules, stakes, "dealing"
        self.hands = [Hand(spot, jbits * CENTS_PER_JBIT) for spot, jbits in enumerate(stakes, 1) if jbits]

    def start_shoe(self, number: int, continuation: bool) -> None:
        self.noted.append((ev.ShoeStarted, number, continuation))
        self.shoe_started = ev.ShoeStarted(number, continuation)

    def deal(self, place: int | None, card: Card) -> None:
        self.noted.append((ev.Dealt, place, card))
        if place is None:
            self.dealer_cards = Cards((*self.dealer_cards, card))
            self.dealer_arrivals += (self.cards_dealt,)
        else:
            hand = self.hands[place]
            cards, arrivals = Cards((*hand.cards, card)), (*hand.arrivals, self.cards_dealt)
            self.hands[place] = _make(Hand, (hand.spot, hand.stake_cents, cards, arrivals, *hand[4:]))
        self.cards_dealt += 1

    def deal_hole(self) -> None:
        self.noted.append((ev.HoleDealt,))
        self.dealer_arrivals += (self.cards_dealt,)
        self.cards_dealt += 1

    def peek(self) -> None:
        self.noted.append((ev.Peeked,))
        self.phase = "playing"

    def begin_play(self) -> None:
        self.noted.append((ev.PlayBegan,))
        self.phase = "playing"

    def ask(self, place: int) -> None:
        self.noted.append((ev.Asked, place))
        self.active = place
        if self.phase == "dealing":  # play has not begun
            self.phase = "insurance"

    def decide(self, place: int, action: str, balance_cents: int) -> None:
        self.noted.append((ev.Decided, place, action, balance_cents))
        hand = self.hands[place]
        cost, hand = cost_cents(hand, action), _with(hand, "decisions", (*hand.decisions, action))
        if action == "insure":
            hand = _with(hand, "insurance_cents", cost)
        elif action == "double":
            hand = _with(hand, "stake_cents", hand.stake_cents + cost)
        self.hands[place], self.active = hand, None
        if action == "split":
            self._split(place)

    def _split(self, place: int) -> None:
        """The hand keeps its first card, and the new hand lies next after it."""
        hand = self.hands[place]
        self.hands[place : place + 1] = (
            hand._replace(cards=Cards(hand.cards[:1]), arrivals=hand.arrivals[:1]),
            Hand(hand.spot, hand.stake_cents, Cards(hand.cards[1:]), hand.arrivals[1:]),
        )
        held = hand.spot_hands + 1
        for number, at in enumerate(range(place - hand.number + 1, place - hand.number + 1 + held), 1):
            self.hands[at] = self.hands[at]._replace(number=number, spot_hands=held)

    def resolve(self, place: int, outcome: str) -> None:
        self.noted.append((ev.Resolved, place, outcome))
        self.hands[place] = _with(self.hands[place], "outcome", outcome)

    def turn_hole(self, card: Card) -> None:
        self.noted.append((ev.HoleTurned, card))
        self.dealer_cards, self.turned_after = Cards((*self.dealer_cards, card)), self.cards_dealt

    def settle(self, payouts_cents: tuple[int, ...], insurance_payouts_cents: tuple[int, ...]) -> None:
        self.noted.append((ev.Settled, payouts_cents, insurance_payouts_cents))
        paid = zip(self.hands, payouts_cents, insurance_payouts_cents, strict=True)
        self.hands, self.phase = [], "settled"
        for hand, payout, insured in paid:
            if insured:
                hand = hand._replace(insurance_payout_cents=insured)
            self.hands.append(_with(hand, "payout_cents", payout))

    def buy_peek(self, place: int, fee_cents: int) -> None:
        self.noted.append((ev.PeekBought, place, fee_cents))
        self.hands[place] = self.hands[place]._replace(peek_cents=fee_cents)

    def buy_ticket(self, place: int, side: str, price_cents: int) -> None:
        self.noted.append((ev.TicketBought, place, side, price_cents))
        hand = self.hands[place]
        self.hands[place] = hand._replace(tickets=(*hand.tickets, Ticket(side, price_cents)))

    def judge_ticket(self, place: int, right: bool) -> None:
        self.noted.append((ev.TicketJudged, place, right))
        *earlier, newest = self.hands[place].tickets
        self.hands[place] = self.hands[place]._replace(tickets=(*earlier, newest._replace(right=right)))

    def pay_tickets(self, place: int, cents: int) -> None:
        self.noted.append((ev.TicketsPaid, place, cents))
        self.hands[place] = self.hands[place]._replace(ticket_payout_cents=cents)


# Each method takes its event's fields, in order.
_METHODS: dict[type[ev.Event], Callable[..., None]] = {
    ev.Opened: Draft.open,
    ev.ShoeStarted: Draft.start_shoe,
    ev.Dealt: Draft.deal,
    ev.HoleDealt: Draft.deal_hole,
    ev.Peeked: Draft.peek,
    ev.PlayBegan: Draft.begin_play,
    ev.Asked: Draft.ask,
    ev.Decided: Draft.decide,
    ev.Resolved: Draft.resolve,
    ev.HoleTurned: Draft.turn_hole,
    ev.Settled: Draft.settle,
    ev.PeekBought: Draft.buy_peek,
    ev.TicketBought: Draft.buy_ticket,
    ev.TicketJudged: Draft.judge_ticket,
    ev.TicketsPaid: Draft.pay_tickets,
}


def fold(events: Iterable[ev.Event]) -> Round:
    return apply(Round(Rules()), *events)


def apply(round_: Round, *events: ev.Event) -> Round:
    """The round after more events."""
    draft = Draft(round_)
    for event in events:
        _METHODS[type(event)](draft, *vars(event).values())
    return draft.as_round()


_HAND_FIELDS = {name: place for place, name in enumerate(Hand._fields)}


def _with(hand: Hand, field: str, value: object) -> Hand:
    """`hand._replace`, in a quarter of the time, for the changes that every round makes."""
    fields: list[object] = list(hand)
    fields[_HAND_FIELDS[field]] = value
    return _make(Hand, fields)
