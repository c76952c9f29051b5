"""The order of a round: what comes next, from the deal to the payouts. Each ruling is the rulebook's."""

from collections.abc import Iterable
from typing import NamedTuple

from bj51.cards import Card, total
from bj51.errors import Error, either, quote
from bj51.game import rulings
from bj51.game.events import Event
from bj51.game.market import SIDES, price_cents
from bj51.game.round import Draft, Hand, Round, cost_cents
from bj51.game.rulebook import ACTIONS, INSURANCE_ANSWERS, RULEBOOK, Rulebook
from bj51.game.shoe import Setup, Shoe
from bj51.rules import CENTS_PER_JBIT, Rules


class Movement(NamedTuple):
    """Money to post to the bank."""

    kind: str
    cents: int
    spot: int | None = None


class Play:
    """One call's worth of play. It works on copies, so a refusal just drops it.

    Afterwards it holds the new round and shoe, and the events, shoes and money to store.
    """

    def __init__(
        self, setup: Setup, shoe: Shoe, round_: Round, balance_cents: int, rulebook: Rulebook = RULEBOOK
    ) -> None:
        self.setup, self.balance_cents, self.rulebook = setup, balance_cents, rulebook
        self._shoe, self._position, self._hole_card = shoe, shoe.position, shoe.hole
        self._draft = Draft(round_)
        self.noted = self._draft.noted
        self.movements: list[Movement] = []
        self.new_shoes: list[Shoe] = []

    @property
    def round(self) -> Round:
        return self._draft.as_round()

    @property
    def events(self) -> list[Event]:
        return [kind(*fields) for kind, *fields in self.noted]

    @property
    def shoe(self) -> Shoe:
        return self._shoe.dealt_to(self._position, self._hole_card)

    @classmethod
    def deal(
        cls,
        setup: Setup,
        shoe: Shoe | None,
        rules: Rules,
        stakes: tuple[int, ...],
        balance_cents: int,
        rulebook: Rulebook = RULEBOOK,
    ) -> "Play":
        """Start a round, with stakes that have been checked. `shoe` is None before a table's first deal."""
        first_shoe = shoe or setup.start(0, rules, shuffle=rulebook.shuffle)
        play = cls(setup, first_shoe, Round(rules), balance_cents, rulebook)
        play._draft.open(rules, stakes, balance_cents)
        hands = play._draft.hands
        if shoe is None:
            play._start_shoe(first_shoe)
        elif rulebook.needs_fresh_shoe(shoe, rules, len(hands)):
            play._start_shoe(play._next_shoe())
        for hand in hands:
            play._move("stake", -stakes[hand.spot - 1] * CENTS_PER_JBIT, hand)
        play._deal_opening_cards()
        play._offer_insurance(first=0)
        return play

    def act(self, action: object, ticket: object = None) -> "Play":
        """Take the player's decision, and play on to the next one or to the end of the round."""
        if not isinstance(action, str) or action not in ACTIONS:
            raise self._refusal(f"{quote(action)} is not an action.")
        place, reason = self._draft.active, self.rulebook.why_not(action, self.round, self.balance_cents)
        if reason or place is None:
            raise self._refusal(f"You cannot {action} now. {reason}")
        side = None if ticket is None else self._check_ticket(action, ticket)
        hand = self._draft.hands[place]
        self._draft.decide(place, action, self.balance_cents)
        if cost := cost_cents(hand, action):
            self._move("insurance" if action == "insure" else action, -cost, hand)
        if action in INSURANCE_ANSWERS:
            self._offer_insurance(first=place + 1)
            return self
        if action in ("hit", "double"):
            self._hit(place, side)
        elif action == "split":
            self._deal_to(place)
            self._deal_to(place + 1)
        elif action == "surrender":
            self._draft.resolve(place, "surrender")
        elif action == "peek":
            self._sell_peek(place)
        self._ask_next(first=place)
        return self

    def _check_ticket(self, action: str, ticket: object) -> str:
        if not isinstance(ticket, str) or ticket not in SIDES:
            raise Error(f"A ticket is {either(map(repr, SIDES))}, not {quote(ticket)}.")
        if action != "hit":
            raise Error(f"A ticket is sold only with a hit. Hit, or {action} without one.")
        if reason := self.rulebook.why_not_ticket(ticket, self.round, self.balance_cents):
            raise Error(f"You cannot buy that ticket now. {reason} You may hit without one.")
        return ticket

    def _refusal(self, cause: str) -> Error:
        allowed = self.rulebook.legal_actions(self.round, self.balance_cents)
        return Error(f"{cause} You may {either(allowed or ['deal'])}.")

    def _move(self, kind: str, cents: int, hand: Hand) -> None:
        if cents:
            self.movements.append(Movement(kind, cents, hand.spot))
            self.balance_cents += cents

    def _next_shoe(self, held_out: Iterable[Card] = ()) -> Shoe:
        return self.setup.start(self._shoe.number + 1, self._draft.rules, held_out, self.rulebook.shuffle)

    def _start_shoe(self, shoe: Shoe, continuation: bool = False) -> None:
        self._shoe, self._position = shoe, 0
        self.new_shoes.append(shoe)
        self._draft.start_shoe(shoe.number, continuation)

    def _draw(self) -> Card:
        if self._position == len(self._shoe.cards):
            on_table = self.rulebook.held_out(
                self.round, self._hole_card if self.round.hole_is_down else None
            )
            self._start_shoe(self._next_shoe(on_table), continuation=True)
        self._position += 1
        return self._shoe.cards[self._position - 1]

    def _deal_to(self, place: int | None) -> None:
        self._draft.deal(place, self._draw())

    def _deal_opening_cards(self) -> None:
        for place in self.rulebook.deal_order(len(self._draft.hands)):
            self._deal_to(place)
        if not self._draft.rules.hole_card:
            return
        self._hole_card = self._draw()
        self._draft.deal_hole()
        if self.rulebook.hole_dealt_up(self._draft.rules):
            self._turn_hole()

    def _offer_insurance(self, first: int) -> None:
        draft = self._draft
        if rulings.offers_insurance(draft.dealer_cards[0].value, draft.rules):
            for place in range(first, len(draft.hands)):
                if cost_cents(draft.hands[place], "insure") <= self.balance_cents:
                    self._draft.ask(place)
                    return
        self._begin_play()

    def _begin_play(self) -> None:
        if self._hole_card:
            self._draft.peek()
            if self._judge_blackjacks(self._hole_card):
                return
        else:
            self._draft.begin_play()
        self._ask_next(first=0)

    def _judge_blackjacks(self, second_card: Card) -> bool:
        """Riemann knows his second card. His blackjack ends the round, and otherwise a natural wins."""
        his = rulings.is_natural((self._draft.dealer_cards[0].value, second_card.value))
        if his:
            self._turn_hole()
        for place, hand in enumerate(self._draft.hands):
            if his and hand.outcome is None:
                self._draft.resolve(place, self.rulebook.against_blackjack(hand))
            elif hand.natural:
                self._draft.resolve(place, "blackjack")
        if his:
            self._settle(insurance_wins=True)
        return his

    def _sell_peek(self, place: int) -> None:
        hand = self._draft.hands[place]
        fee = self.rulebook.peek_fee_cents(hand)
        self._draft.buy_peek(place, fee)
        self._move("peek", -fee, hand)
        self._turn_hole()

    def _hit(self, place: int, side: str | None) -> None:
        """One card, with a ticket on this side of it if one is named."""
        if side:
            price = price_cents(self._draft.hands[place], side)
            self._draft.buy_ticket(place, side, price)
            self._move("ticket", -price, self._draft.hands[place])
        self._deal_to(place)
        hand = self._draft.hands[place]
        if side:
            self._draft.judge_ticket(place, self.rulebook.ticket_is_right(hand, side))
        if hand.total.points > 21:
            self._draft.resolve(place, "bust")

    def _ask_next(self, first: int) -> None:
        hands, up, rules = self._draft.hands, self._draft.dealer_cards[0], self._draft.rules
        for place in range(first, len(hands)):
            if not self.rulebook.finished(hands[place], up, rules, self.balance_cents):
                self._draft.ask(place)
                return
        self._play_dealer()

    def _turn_hole(self) -> None:
        if self._hole_card and self._draft.turned_after is None:
            self._draft.turn_hole(self._hole_card)

    def _play_dealer(self) -> None:
        if self._hole_card:
            self._turn_hole()
        else:
            self._deal_to(None)
            if self._judge_blackjacks(self._draft.dealer_cards[1]):
                return
        if self.rulebook.riemann_plays(self.round):
            while self.rulebook.dealer_draws(self._draft.dealer_cards, self._draft.rules):
                self._deal_to(None)
        dealer_points = total(self._draft.dealer_cards).points
        for place, hand in enumerate(self._draft.hands):
            if hand.outcome is None:
                self._draft.resolve(place, rulings.showdown(hand.total.points, dealer_points))
        self._settle(insurance_wins=False)

    def _settle(self, insurance_wins: bool) -> None:
        hands, book = self._draft.hands, self.rulebook
        for place, hand in enumerate(hands):
            if hand.tickets:
                self._draft.pay_tickets(place, book.ticket_payout_cents(hand))
        payouts = tuple([book.payout_cents(hand, self._draft.rules) for hand in hands])
        insured = tuple(map(book.insurance_payout_cents, hands)) if insurance_wins else (0,) * len(hands)
        self._draft.settle(payouts, insured)
        self._hole_card = None
        for hand, payout in zip(self._draft.hands, payouts, strict=True):
            self._move("payout", payout, hand)
            if insurance_wins or hand.tickets:
                self._move("insurance payout", hand.insurance_payout_cents, hand)
                self._move("ticket payout", hand.ticket_payout_cents, hand)
