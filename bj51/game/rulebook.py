"""The rulings as a table needs them: of a round, a shoe and a bank. Those on values are in `rulings`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bj51.cards import Card, Cards, total
from bj51.game import market, rulings
from bj51.game.round import Hand, Round, cost_cents
from bj51.game.rulings import PLAYS
from bj51.game.shoe import Shoe
from bj51.game.shuffle import shuffle
from bj51.rules import PEEK_FEE_PART, Rules
from bj51.text.money import jbits

INSURANCE_ANSWERS = ("insure", "decline")
ACTIONS = (*PLAYS, *INSURANCE_ANSWERS, "peek")
_NO_HAND = "No hand is in play. Deal first."
_INSURANCE_FIRST = {
    action: None if action in INSURANCE_ANSWERS else "Answer the offer of insurance first."
    for action in ACTIONS
}


@dataclass(frozen=True)
class Rulebook:
    """It holds no state, and `Play` asks it at every step. A planted fault overrides one method."""

    # What is offered

    def legal_actions(self, round_: Round, balance_cents: int) -> tuple[str, ...]:
        if round_.active is None:
            return ()
        hand = round_.hands[round_.active]
        allowed = [action for action, reason in self._refusals(round_, hand).items() if not reason]
        if self.covers(hand.stake_cents, balance_cents):  # nothing costs more than the stake
            return tuple(allowed)
        return tuple([action for action in allowed if not self._why_not_afford(action, hand, balance_cents)])

    def why_not(self, action: str, round_: Round, balance_cents: int) -> str | None:
        """Why `action` is not offered now, or None if it is."""
        if round_.active is None:
            return _NO_HAND
        if action in INSURANCE_ANSWERS and round_.phase != "insurance":
            return "Insurance is not on offer."
        if action == "stand" and round_.phase == "playing":  # the commonest, and never refused
            return None
        hand = round_.hands[round_.active]
        return self._refusals(round_, hand)[action] or self._why_not_afford(action, hand, balance_cents)

    def why_not_plays(self, hand: Hand, up: Card, rules: Rules) -> dict[str, str | None]:
        """For each play, why this hand may not make it, or None if it may."""
        return rulings.why_not_plays(hand.values, hand.spot_hands, up.value, rules)

    def _refusals(self, round_: Round, hand: Hand) -> Mapping[str, str | None]:
        if round_.phase == "insurance":
            return _INSURANCE_FIRST
        rules, hole_shown = round_.rules, round_.turned_after is not None
        refusals = self.why_not_plays(hand, round_.dealer_cards[0], rules)
        refusals["peek"] = rulings.why_not_peek(hand.cards, hand.spot_hands, hole_shown, rules)
        return refusals

    def _why_not_afford(self, action: str, hand: Hand, balance_cents: int) -> str | None:
        cost = self.peek_fee_cents(hand) if action == "peek" else cost_cents(hand, action)
        return self._why_not_pay(cost, balance_cents) if cost else None

    def why_market_is_shut(self, round_: Round) -> str | None:
        if not round_.rules.market:
            return "This table has no next-hit market."
        if round_.active is None:
            return _NO_HAND
        if round_.phase == "insurance":
            return "Answer the offer of insurance first."
        if not market.is_open(round_.hands[round_.active]):
            return "The market is open only on a hard 12 to 20, where a hit may bust."
        return None

    def ticket_prices(self, round_: Round) -> dict[str, int]:
        """Each side's price while the market is open, whether or not the bank covers it."""
        if round_.active is None or self.why_market_is_shut(round_):
            return {}
        return {side: market.price_cents(round_.hands[round_.active], side) for side in market.SIDES}

    def why_not_ticket(self, side: str, round_: Round, balance_cents: int) -> str | None:
        """Why no ticket on this side is on sale now, or None if one is."""
        shut = self.why_market_is_shut(round_)
        return shut or self._why_not_pay(self.ticket_prices(round_)[side], balance_cents)

    def covers(self, cost: int, balance_cents: int) -> bool:
        return cost <= balance_cents

    def _why_not_pay(self, cost: int, balance_cents: int) -> str | None:
        if self.covers(cost, balance_cents):
            return None
        return f"That takes {jbits(cost)} more, and the bank holds {jbits(balance_cents)}."

    def finished(self, hand: Hand, up: Card, rules: Rules, balance_cents: int) -> bool:
        """It has stood, or is left with no choice: `rulings.is_finished`, and the bank counts too."""
        if hand.outcome or "stand" in hand.decisions or "double" in hand.decisions:
            return True
        if not rulings.why_not_hit(hand.values, hand.spot_hands, rules):  # most hands, and quick to ask
            return False
        refused = self.why_not_plays(hand, up, rules)
        return bool(
            refused["hit"] and (refused["split"] or self._why_not_afford("split", hand, balance_cents))
        )

    # The cards

    def shuffle(self, cards: Iterable[Card], seed: str, number: int) -> list[Card]:
        return shuffle(cards, seed, number)

    def needs_fresh_shoe(self, shoe: Shoe, rules: Rules, spots: int) -> bool:
        """Whether a deal to this many spots starts the next shoe. An untouched shoe is never replaced."""
        if shoe.rules is not rules and shoe.rules != rules:
            return True
        return shoe.position > 0 and shoe.cards_left < rules.fresh_shoe_below(spots)

    def held_out(self, round_: Round, face_down: Card | None) -> list[Card]:
        """What a continuation shoe is shuffled without: every card on the table, unless that leaves none."""
        on_table = round_.face_up + ([face_down] if face_down else [])
        return on_table if len(on_table) < len(round_.rules.cards) else []

    def deal_order(self, hands: int) -> tuple[int | None, ...]:
        """Who gets each opening card before the hole card: a hand's place, or None for Riemann."""
        return (*range(hands), None, *range(hands))

    def hole_dealt_up(self, rules: Rules) -> bool:
        return rules.open_table

    def riemann_plays(self, round_: Round) -> bool:
        """Whether any hand is left for him to beat."""
        return any(hand.outcome is None for hand in round_.hands)

    def dealer_draws(self, cards: Cards, rules: Rules) -> bool:
        return rulings.riemann_draws(*total(cards), rules)

    # The money

    def against_blackjack(self, hand: Hand) -> str:
        return rulings.against_blackjack(hand.natural)

    def payout_cents(self, hand: Hand, rules: Rules) -> int:
        """What returns to the bank, the stake included."""
        return rulings.payout(hand.outcome, hand.stake_cents, rules)

    def insurance_payout_cents(self, hand: Hand) -> int:
        """What insurance returns if Riemann has blackjack, its cost included."""
        return rulings.insurance_payout(hand.insurance_cents)

    def peek_fee_cents(self, hand: Hand) -> int:
        return hand.stake_cents // PEEK_FEE_PART

    def ticket_is_right(self, hand: Hand, side: str) -> bool:
        """`hand` has just taken the card that the ticket was bought on."""
        return (hand.total.points > 21) == (side == "bust")

    def ticket_payout_cents(self, hand: Hand) -> int:
        """Each right ticket pays the hand's stake, whatever became of the hand."""
        return hand.stake_cents * sum(bool(ticket.right) for ticket in hand.tickets)


RULEBOOK = Rulebook()
