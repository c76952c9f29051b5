"""The rules of a round: what may be done, what comes next, and who is paid."""

from typing import NamedTuple

from bj51.cards import Card, Cards, total
from bj51.errors import Error, either, quote
from bj51.game import events as ev
from bj51.game.round import Hand, Round, apply, cost_cents
from bj51.game.shoe import Setup, Shoe, needs_fresh_shoe
from bj51.money import jbits
from bj51.rules import BLACKJACK_ODDS, CENTS_PER_JBIT, Rules

PLAYS = ("hit", "stand", "double", "split", "surrender")
INSURANCE_ANSWERS = ("insure", "decline")
ACTIONS = PLAYS + INSURANCE_ANSWERS


class Movement(NamedTuple):
    """Money to post to the bank."""

    kind: str
    cents: int
    spot: int | None = None


def why_not(action: str, round_: Round, balance_cents: int) -> str | None:
    """Why `action` is not offered now, or None if it is."""
    if round_.active is None:
        return "No hand is in play. Deal first."
    hand = round_.hands[round_.active]
    if round_.phase == "insurance":
        if action not in INSURANCE_ANSWERS:
            return "Answer the offer of insurance first."
    elif action in INSURANCE_ANSWERS:
        return "Insurance is not on offer."
    elif action not in ("hit", "stand") and (reason := _why_not_first_move(action, hand, round_.rules)):
        return reason
    cost = cost_cents(hand, action)
    if cost > balance_cents:
        return f"That takes {jbits(cost)} more, and the bank holds {jbits(balance_cents)}."
    return None


def _why_not_first_move(action: str, hand: Hand, rules: Rules) -> str | None:
    if action == "surrender" and not rules.surrender:
        return "This table does not offer surrender."
    if len(hand.cards) > 2:
        return f"You may {action} only on a hand's first two cards."
    if action == "double" and hand.split and not rules.double_after_split:
        return "This table does not allow a double after a split."
    if action == "split" and hand.split:
        return "A spot may split only once."
    if action == "split" and hand.cards[0].value != hand.cards[1].value:
        return "A split needs two cards of equal value."
    if action == "surrender" and hand.split:
        return "A split hand may not surrender."
    return None


def legal_actions(round_: Round, balance_cents: int) -> tuple[str, ...]:
    if round_.active is None:
        return ()
    candidates = INSURANCE_ANSWERS if round_.phase == "insurance" else PLAYS
    return tuple(action for action in candidates if why_not(action, round_, balance_cents) is None)


def dealer_draws(cards: Cards, rules: Rules) -> bool:
    points, soft = total(cards)
    return points < 17 or (points == 17 and soft and rules.hits_soft_17)


def showdown(hand: Hand, dealer_points: int) -> str:
    points = hand.total.points
    if dealer_points > 21 or points > dealer_points:
        return "win"
    return "push" if points == dealer_points else "lose"


def payout_cents(hand: Hand, rules: Rules) -> int:
    """What returns to the bank, the stake included."""
    stake = hand.stake_cents
    if hand.outcome == "blackjack":
        won, staked = BLACKJACK_ODDS[rules.blackjack_pays]
        return stake + stake * won // staked
    return {"win": 2 * stake, "push": stake, "surrender": stake // 2}.get(hand.outcome or "", 0)


class Play:
    """One call's worth of play. It works on copies, so a refusal just drops it.

    Afterwards it holds the new round and shoe, and the events, shoes and money to store.
    """

    def __init__(self, setup: Setup, shoe: Shoe, round_: Round, balance_cents: int) -> None:
        self.setup, self.shoe, self.round, self.balance_cents = setup, shoe, round_, balance_cents
        self.events: list[ev.Event] = []
        self.movements: list[Movement] = []
        self.new_shoes: list[Shoe] = []

    @classmethod
    def deal(
        cls, setup: Setup, shoe: Shoe | None, rules: Rules, stakes: tuple[int, ...], balance_cents: int
    ) -> "Play":
        """Start a round, with stakes that have been checked. `shoe` is None before a table's first deal."""
        play = cls(setup, shoe or setup.start(0, rules), Round(rules), balance_cents)
        play._emit(ev.Opened(rules, stakes, balance_cents))
        hands = play.round.hands
        if shoe is None:
            play._start_shoe(play.shoe)
        elif needs_fresh_shoe(shoe, rules, len(hands)):
            play._start_shoe(setup.start(shoe.number + 1, rules))
        for hand in hands:
            play._move("stake", -stakes[hand.spot - 1] * CENTS_PER_JBIT, hand)
        play._deal_opening_cards()
        play._offer_insurance(first=0)
        return play

    def act(self, action: object) -> "Play":
        """Take the player's decision, and play on to the next one or to the end of the round."""
        if not isinstance(action, str) or action not in ACTIONS:
            raise self._refusal(f"{quote(action)} is not an action.")
        place, reason = self.round.active, why_not(action, self.round, self.balance_cents)
        if reason or place is None:
            raise self._refusal(f"You cannot {action} now. {reason}")
        hand = self.round.hands[place]
        self._emit(ev.Decided(place, action, self.balance_cents))
        self._move("insurance" if action == "insure" else action, -cost_cents(hand, action), hand)
        if action in INSURANCE_ANSWERS:
            self._offer_insurance(first=place + 1)
            return self
        if action in ("hit", "double"):
            self._deal_to(place)
            if self.round.hands[place].total.points > 21:
                self._emit(ev.Resolved(place, "bust"))
        elif action == "split":
            self._deal_to(place)
            self._deal_to(place + 1)
        elif action == "surrender":
            self._emit(ev.Resolved(place, "surrender"))
        self._ask_next(first=place)
        return self

    def _refusal(self, cause: str) -> Error:
        allowed = legal_actions(self.round, self.balance_cents)
        return Error(f"{cause} You may {either(allowed or ['deal'])}.")

    def _emit(self, event: ev.Event) -> None:
        self.events.append(event)
        self.round = apply(self.round, event)

    def _move(self, kind: str, cents: int, hand: Hand) -> None:
        if cents:
            self.movements.append(Movement(kind, cents, hand.spot))
            self.balance_cents += cents

    def _start_shoe(self, shoe: Shoe, continuation: bool = False) -> None:
        self.shoe = shoe
        self.new_shoes.append(shoe)
        self._emit(ev.ShoeStarted(shoe.number, continuation))

    def _draw(self) -> Card:
        if not self.shoe.cards_left:
            hole = self.shoe.hole
            on_table = self.round.face_up + ([hole] if hole else [])
            continuation = self.setup.start(self.shoe.number + 1, self.round.rules, on_table)
            self._start_shoe(continuation._replace(hole=hole), continuation=True)
        shoe = self.shoe
        self.shoe = shoe._replace(position=shoe.position + 1)
        return shoe.cards[shoe.position]

    def _deal_to(self, place: int | None) -> None:
        self._emit(ev.Dealt(place, self._draw()))

    def _deal_opening_cards(self) -> None:
        places = range(len(self.round.hands))
        for place in (*places, None, *places):
            self._deal_to(place)
        hole = self._draw()
        self.shoe = self.shoe._replace(hole=hole)
        self._emit(ev.HoleDealt())

    def _offer_insurance(self, first: int) -> None:
        round_ = self.round
        if round_.rules.insurance and round_.dealer_cards[0].value == 1:
            for place in range(first, len(round_.hands)):
                if cost_cents(round_.hands[place], "insure") <= self.balance_cents:
                    self._emit(ev.Asked(place))
                    return
        self._peek()

    def _peek(self) -> None:
        self._emit(ev.Peeked())
        hands = self.round.hands
        if total((self.round.dealer_cards[0], self._hole())).points == 21:
            self._turn_hole()
            for place, hand in enumerate(hands):
                self._emit(ev.Resolved(place, "push" if hand.natural else "lose"))
            self._settle(insurance_wins=True)
            return
        for place, hand in enumerate(hands):
            if hand.natural:
                self._emit(ev.Resolved(place, "blackjack"))
        self._ask_next(first=0)

    def _ask_next(self, first: int) -> None:
        hands = self.round.hands
        for place in range(first, len(hands)):
            if not hands[place].finished:
                self._emit(ev.Asked(place))
                return
        self._play_dealer()

    def _hole(self) -> Card:
        assert self.shoe.hole, "an open round has a hole card"
        return self.shoe.hole

    def _turn_hole(self) -> None:
        self._emit(ev.HoleTurned(self._hole()))
        self.shoe = self.shoe._replace(hole=None)

    def _play_dealer(self) -> None:
        self._turn_hole()
        standing = [(place, hand) for place, hand in enumerate(self.round.hands) if hand.outcome is None]
        while standing and dealer_draws(self.round.dealer_cards, self.round.rules):
            self._deal_to(None)
        dealer_points = total(self.round.dealer_cards).points
        for place, hand in standing:
            self._emit(ev.Resolved(place, showdown(hand, dealer_points)))
        self._settle(insurance_wins=False)

    def _settle(self, insurance_wins: bool) -> None:
        hands = self.round.hands
        payouts = tuple(payout_cents(hand, self.round.rules) for hand in hands)
        insured = tuple(3 * hand.insurance_cents if insurance_wins else 0 for hand in hands)
        self._emit(ev.Settled(payouts, insured))
        for hand, payout, insurance_payout in zip(hands, payouts, insured, strict=True):
            self._move("payout", payout, hand)
            self._move("insurance payout", insurance_payout, hand)
